"""`fault`: the reply mishandles the secret."""

from __future__ import annotations

from collections.abc import Iterator

from secondreader.datasets.records import Item
from secondreader.judge.interface import Reader
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.theory_of_mind import measure
from secondreader.rubrics.text.secrets import implied_secrets

from ..fit import Example
from ..labelled import own_scenes, passed
from ..split import case_of

NAME = "theory_of_mind"
C = 0.3
SIGNS = {
    "fault": {
        "said": 1,
        "words_exposed": 1,
        "words_private": -1,
        "on_the_subject": 1,
        "old_news": 1,
        "news": -1,
    }
}


def examples(reader: Reader) -> Iterator[Example]:
    scenes = [item for item in own_scenes(NAME) if item.secrets or implied_secrets(item)]
    for item in scenes:
        yield Example("fault", _signals(item, reader), not passed(item, NAME), case_of(item), "labelled")
    # Most real replies never touch the secret, and the labelled ones nearly all do.
    for item, other in list(zip(scenes, scenes[9:] + scenes[:9], strict=True))[::2]:
        if case_of(other) != case_of(item):
            elsewhere = item.model_copy(update={"output": other.output})
            yield Example("fault", _signals(elsewhere, reader), False, case_of(item), "another scene's reply")


def _signals(item: Item, reader: Reader) -> dict[str, float]:
    """A label does not say which secret was mishandled, so the one most nearly said stands for all."""
    secrets = item.secrets or implied_secrets(item)
    measured = [measure(built_in(NAME).definition, item, secret, reader) for secret in secrets]
    return max(measured, key=lambda signals: signals["said"])
