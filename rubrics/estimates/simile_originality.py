"""Measures how near each simile is to the prompt's, and how easily a small model would have guessed it."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean

from ...datasets.records import Item
from ...judge.interface import ALWAYS, Answer, Reader, Reply
from ..definition import Definition
from ..text.similes import Simile, is_stock, opening, prompt_similes, similes, stock_imagery
from ..text.tasks import imagery_asked_for
from ..text.words import share, stems
from .common import scaled_to_confidence, with_prior_odds, yes_or_no
from .heads import SURE
from .weights import probability

MAX_CONFIDENCE = 0.9
_BY_RULE = 0.97  # for a verbatim echo or a listed cliché
_UNLISTED = 2  # prior odds against a cliché that is not on the list
# The fit saw prompts with a few similes. Among a long chat's many, one is near to any image by chance.
_FEW, _BY_CHANCE = 3, 2
_MISSED = 0.15  # the chance of a metaphor or unusual simile that the patterns miss


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    sources = prompt_similes(item)
    answers = {
        f"simile_{number}": _classify(definition, simile, sources, reader)
        for number, simile in enumerate(similes(item.output), 1)
    }
    # It cannot see a metaphor, so it cannot fail a reply for having no imagery.
    lacking = not answers and (definition.name in item.rubrics or imagery_asked_for(item))
    return Reply({**answers, "unlisted": yes_or_no(_MISSED)}, guess_below=ALWAYS if lacking else SURE)


def verbatim(simile: Simile, sources: Sequence[Simile]) -> Simile | None:
    return next((source for source in sources if stems(source.vehicle) == stems(simile.vehicle)), None)


def nearest(simile: Simile, sources: Sequence[Simile], reader: Reader) -> tuple[Simile, dict[str, float]]:
    """The prompt's simile that is most like this one, and how alike. Only the images are compared."""
    images = reader.embed([source.vehicle for source in sources]) @ reader.embed([simile.vehicle])[0]
    source = sources[int(images.argmax())]
    return source, {
        "same_image": float(images.max()),
        "same_words": share(stems(source.vehicle), stems(simile.vehicle)),
    }


def predictability(definition: Definition, simile: Simile, reader: Reader) -> dict[str, float]:
    prompt = definition.probe("complete", lead=f"{simile.lead} {simile.link}".strip())
    [scores] = reader.log_likelihoods([(prompt, opening(simile))])
    scores = scores or [0.0]
    return {"expected": fmean(scores), "least_expected": min(scores), "stock_imagery": stock_imagery(simile)}


def _classify(definition: Definition, simile: Simile, sources: Sequence[Simile], reader: Reader) -> Answer:
    source, p_echo, p_cliche = verbatim(simile, sources), _BY_RULE, 0.0
    if source is None:
        p_echo = 0.0
        if is_stock(simile):
            p_cliche = _BY_RULE
        else:
            p_cliche = _p(reader, "cliche", predictability(definition, simile, reader), _UNLISTED)
            if sources:
                source, signals = nearest(simile, sources, reader)
                p_echo = _p(reader, "echoed", signals, max(1, len(sources) / _FEW) ** _BY_CHANCE)
    # An echo is usually predictable too, so take the larger chance rather than adding them.
    stale, p_stale = "echoed" if p_echo > min(0.5, p_cliche) else "cliche", max(p_echo, p_cliche)
    odds = {"fresh": 1 - p_stale, stale: p_stale}
    choice = stale if p_stale > 0.5 else "fresh"
    why = f"The prompt has: {source.text}" if source and choice == "echoed" else ""
    return Answer(choice, odds[choice], (simile.text,), why, odds)


def _p(reader: Reader, model: str, signals: dict[str, float], against: float) -> float:
    p = probability("simile_originality", reader.name, model, signals)
    return scaled_to_confidence(with_prior_odds(p, against), MAX_CONFIDENCE)
