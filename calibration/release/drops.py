"""Tests a comparison's hypotheses, and rates each drop that is found as amber or red."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ..rates.cells import Cell, summed
from ..words import percent
from .comparison import Change, Concern, Outcomes
from .paired import ALPHA, Pair, exact_p, exact_size, failures, holm, rise, rise_interval, smallest_rise
from .pairing import EVERY_ARM, Hypothesis, Pairing, hypothesis

_STEEP = 0.5  # a rise in failures of this size is at least amber, however few the rolls
_SEVERAL = 5  # so is half that rise, if it comes to this many replies
_FEW = 4  # rolls that must all fail for a case to have collapsed


@dataclass(frozen=True)
class Drop:
    hypothesis: Hypothesis
    status: Literal["amber", "red"]
    pairs: dict[Cell, Pair]
    size: float
    p: float
    one_case: bool


def drops(tested: Sequence[Hypothesis]) -> list[Drop]:
    """All the hypotheses of a comparison share one 5% chance of a false red."""
    alike: dict[tuple[int, str], list[Hypothesis]] = defaultdict(list)
    for each in tested:
        alike[id(each.pairing), each.measure].append(each)
    blocking = _blocking(tested)
    adjusted = dict(zip(map(id, blocking), holm([each.p for each in blocking]), strict=True))
    for_whole, for_case = _levels(blocking)
    baselines = len({each.pairing.alignment.baseline.name for each in tested})
    found: list[Drop] = []
    for group in alike.values():
        if group[0].measure == "more_not_applicable":
            # This can be harmless, so it is only amber, and only at a Bonferroni-corrected level.
            sure = [each for each in group if each.p <= ALPHA / len(tested)]
            found += _most_serious([_whole(each, "amber") for each in sure])
            continue
        scopes = len(group) * baselines
        whole = _most_serious(
            [d for each in group for d in _overall(each, adjusted[id(each)] <= for_whole, scopes)]
        )
        by_case: dict[tuple[str, str | None], list[Drop]] = defaultdict(list)
        for each in group:
            for case, drop in _in_cases(each, for_case, scopes):
                by_case[case].append(drop)
        cases = [drop for own in by_case.values() for drop in _most_serious(own)]
        if whole and whole[0].status == "red":
            cases = [drop for drop in cases if drop.status == "red"]
        found += [*whole, *sorted(cases, key=lambda drop: (drop.status != "red", drop.p))]
    return found


def concern(drop: Drop) -> Concern:
    scope, cell = drop.hypothesis.scope, next(iter(drop.pairs))
    baseline, kind = drop.hypothesis.pairing.alignment.baseline.name, drop.hypothesis.measure
    figures = []
    for index in (0, 1):
        bad, of = (sum(getattr(pair[index], part) for pair in drop.pairs.values()) for part in ("bad", "of"))
        shown = of - bad if kind == "drop" else bad
        figures.append(f"{shown:,}/{of:,}" + ("" if drop.one_case else f" ({percent(shown / of)})"))
    what = {
        "drop": "Passes fell",
        "more_ungraded": "Empty and ungraded replies rose",
        "more_not_applicable": "Replies judged not applicable, which no rate counts, rose",
    }[kind]
    where = (f" in {cell.title}" if drop.one_case else "") + (f" for {scope}" if scope != EVERY_ARM else "")
    sure = drop.status == "red" or kind == "more_not_applicable"
    message = f"{what}{where} from {figures[0]} in {baseline} to {figures[1]}."
    return Concern(
        kind=kind,
        status=drop.status,
        message=message if sure else f"{message} That could be chance: roll again, with more rolls.",
        baseline=baseline,
        model=scope.model,
        preset=scope.preset,
        case=cell.case if drop.one_case else None,
        variant=cell.variant if drop.one_case else None,
    )


def change(pairing: Pairing, tested: Sequence[Hypothesis]) -> Change | None:
    """None if no cell was passed or failed on both sides."""
    pairs = {
        cell: Pair(failures(old), failures(new))
        for cell, (old, new) in pairing.pairs.items()
        if old.decided and new.decided
    }
    if not pairs:
        return None
    whole = hypothesis(pairing, "drop", EVERY_ARM, pairs)
    low, high = rise_interval(whole.pairs)
    smallest = smallest_rise(whole.pairs, ALPHA / len(_blocking(tested)))
    earlier = {pairing.alignment.key(cell): old for cell, (old, _) in pairing.pairs.items()}
    return Change(
        baseline=pairing.alignment.baseline.name,
        before=Outcomes.of(summed(earlier.values())),
        after=Outcomes.of(summed(new for _, new in pairing.pairs.values())),
        cases=len(whole.cases),
        drop=round(rise(whole.pairs), 4),
        interval=(round(low, 4), round(high, 4)),
        p=float(f"{whole.p:.4g}"),
        smallest_drop=smallest and round(smallest, 2),
    )


def _blocking(tested: Sequence[Hypothesis]) -> list[Hypothesis]:
    return [each for each in tested if each.measure != "more_not_applicable"]


def _levels(blocking: Sequence[Hypothesis]) -> tuple[float, float]:
    """The significance levels for the Holm-corrected tests together, and for the cases of each hypothesis.

    At 5% each, the two kinds of test would raise up to 8% of false alarms between them. So the Holm tests
    get whatever the case tests cannot use. With few rolls that is nearly all, and it is never under half.
    """

    def spent(level: float) -> float:
        several = (each.pairs for each in blocking if len(each.cases) > 1)
        return sum(exact_size(case, level / len(cases)) for cases in several for case in cases)

    level = ALPHA / max(len(blocking), 1)
    if (used := spent(level)) > ALPHA / 2:
        used = spent(level := level / 2)
    return ALPHA - used, level


def _whole(tested: Hypothesis, status: Literal["amber", "red"]) -> Drop:
    pairs = {cell: pair for case in tested.cases.values() for cell, pair in case.items()}
    return Drop(tested, status, pairs, rise(tested.pairs), tested.p, len(tested.cases) == 1)


def _overall(tested: Hypothesis, red: bool, scopes: int) -> Iterator[Drop]:
    size, replies = rise(tested.pairs), sum(pair.after.of for case in tested.pairs for pair in case)
    steep = size >= _STEEP or (size >= _STEEP / 2 and size * replies >= _SEVERAL)
    steep = steep and (tested.scope == EVERY_ARM or (size >= _STEEP and tested.p <= ALPHA))
    if red:
        yield _whole(tested, "red")
    elif steep or tested.p <= ALPHA / scopes:
        yield _whole(tested, "amber")


def _in_cases(tested: Hypothesis, level: float, scopes: int) -> Iterator[tuple[tuple[str, str | None], Drop]]:
    """Tests each case on its own, since the t-test never detects a drop in only one."""
    cases = len(tested.cases)
    for case, pairs in tested.cases.items() if cases > 1 else ():
        own = list(pairs.values())
        if (size := rise([own])) > 0:
            p = exact_p(own)
            if p <= level / cases:
                yield case, Drop(tested, "red", pairs, size, p, True)
            elif p <= ALPHA / (cases * scopes) or (p <= ALPHA and size >= _STEEP) or _collapsed(tested, own):
                yield case, Drop(tested, "amber", pairs, size, p, True)


def _collapsed(tested: Hypothesis, pairs: Sequence[Pair]) -> bool:
    """A fall from 3 of 4 passing to none is not significant, but is too steep to call green."""
    fell = all(old.share < _STEEP and new.bad == new.of >= _FEW for old, new in pairs)
    return fell and tested.scope == EVERY_ARM


def _most_serious(found: Sequence[Drop]) -> list[Drop]:
    """Scopes overlap, so only one drop is reported: the widest, unless a part of it fell much further."""
    top = [drop for drop in found if drop.status == "red"] or list(found)
    steepest = max((drop.size for drop in top), default=0)
    near = [drop for drop in top if drop.size >= 0.7 * steepest]
    return sorted(near, key=lambda drop: (-len(drop.pairs), -drop.size))[:1]
