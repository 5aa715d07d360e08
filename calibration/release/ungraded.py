"""Whether the replies that have no grade could be hiding a drop."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..rates.cells import Counts, Result, summed
from ..words import count
from .comparison import Concern
from .drops import Drop, concern, drops
from .gaps import remedy
from .pairing import Pairing, hypotheses


def hidden_drops(pairings: Sequence[Pairing]) -> Iterator[tuple[str, Concern]]:
    """By rubric: what would be red if the run's ungraded replies all failed, and the baseline's passed."""
    if not any(counts.ungraded for each in pairings for pair in each.pairs.values() for counts in pair):
        return
    worst = [(_at_worst(each), each) for each in pairings]
    for drop in drops([hypothesis for each, _ in worst for hypothesis in hypotheses(each)]):
        if drop.status == "red" and drop.hypothesis.measure == "drop":
            pairing = next(real for each, real in worst if each is drop.hypothesis.pairing)
            if found := _explained(drop, pairing):
                yield pairing.now.rubric, found


def _at_worst(pairing: Pairing) -> Pairing:
    then = pairing.then
    passed: dict[int, Result] = {
        roll.seq: "pass" for roll in pairing.alignment.baseline.rolls if then.of(roll) in ("unfit", "lost")
    }
    return replace(
        pairing,
        then=replace(then, results=then.results | passed),
        cells={
            cell: replace(counts, failed=counts.failed + counts.ungraded, unfit=0, lost=0)
            for cell, counts in pairing.cells.items()
        },
    )


def _explained(drop: Drop, pairing: Pairing) -> Concern | None:
    aligned = pairing.alignment
    sides: dict[str, Counts] = {
        aligned.run.name: summed(pairing.cells[cell] for cell in drop.pairs),
        aligned.baseline.name: summed(pairing.before[key] for key in set(map(aligned.key, drop.pairs))),
    }
    ungraded = [
        f"{count(each.ungraded, 'reply', 'replies')} in {name}"
        for name, each in sides.items()
        if each.ungraded
    ]
    if not ungraded:
        return None
    where = f" in {next(iter(drop.pairs)).title}" if drop.one_case else ""
    message = (
        f"What is ungraded could hide a drop{where}: {' and '.join(ungraded)}."
        f" {remedy(summed(sides.values()))}"
    )
    return concern(drop).model_copy(update={"kind": "ungraded", "message": message})
