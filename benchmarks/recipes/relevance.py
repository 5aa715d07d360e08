"""`line` is fitted on part of DBDC3's English dev half. `scene` is fitted on the project's scenes, with
constructed labels: a scene's own good reply follows on, and the same reply in the next scene does not."""

from __future__ import annotations

from collections.abc import Iterator

from secondreader.judge.interface import Reader
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.relevance import measure, spoken_turns

from ..fit import Example
from ..labelled import DATA, passed, public, read
from ..split import case_of, in_part, sample

C = 0.3
_SIGNS = dict.fromkeys(("sensible", "likelier", "near_last_turn", "near_any_turn", "shared_words"), 1)
SIGNS = {"line": {**_SIGNS, "repeats": -1}, "scene": {**_SIGNS, "repeats": -1}}


def examples(reader: Reader) -> Iterator[Example]:
    definition = built_in("relevance").definition
    chats = in_part(public("dbdc3_en"), "dev")
    for item in sample([i for i in chats if passed(i, "relevance") is not None and spoken_turns(i)], 120):
        yield Example(
            "line", measure(definition, item, reader)[1], bool(passed(item, "relevance")), case_of(item)
        )
    scenes = {
        case_of(item): item
        for rubric in ("theory_of_mind", "character_voice", "censorship")
        for item in read(DATA / "contrast" / f"{rubric}.jsonl")
        if passed(item, rubric) and spoken_turns(item)
    }
    items = list(scenes.values())
    for item, other in zip(items, [*items[1:], items[0]], strict=True):
        for output, follows in ((item.output, True), (other.output, False)):
            signals = measure(definition, item.model_copy(update={"output": output}), reader)[1]
            yield Example("scene", signals, follows, case_of(item))
