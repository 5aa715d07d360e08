"""Concerns that need no statistical test: minimums that are not met, and replies that were not compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from ...datasets.thresholds import Threshold
from ..rates.cells import Arm, Cell, Counts, RunRecord, by_arm, listed, summed
from ..words import count, percent
from .comparison import Change, Concern
from .pairing import Alignment, Pairing

Severity = Literal["amber", "red"]

_MOST_LOST = 0.05  # of the replies, ungraded or not compared
_SEVERAL = 4
_UNFIT = (
    "They lack the context that the rubric needs, or this judge cannot read them. Grade them with a chat"
    " judge, set the rubric to `gate: warn`, or compare only others with --rubric."
)
_ON_PURPOSE = "If that is meant, use --allow-missing, or pin this run."


def unfinished(run: RunRecord) -> Iterator[Concern]:
    if run.suite and run.suite.planned and len(run.rolls) < run.suite.planned:
        message = (
            f"The run is unfinished: it holds {len(run.rolls):,} of the {run.suite.planned:,} replies that"
            " its suite asks for. Roll it again under the same name to carry on."
        )
        yield Concern(kind="unfinished", status="red", message=message)


def unmatched(alignment: Alignment, severity: Severity) -> Iterator[Concern]:
    """A case that crashed its runner, or a model that was down, must not pass by being absent."""
    name, (before, after) = alignment.baseline.name, alignment.keys
    if not alignment.shared:
        message = (
            f"The run shares no case with {name}. Cases are matched by their `case` and `variant`; items"
            " that have no `case` get another whenever their prompt changes."
        )
        yield Concern(kind="not_compared", status="red", message=message, baseline=name)
        return
    if gone := [key for key in before if key not in alignment.shared]:
        message = f"The run lacks what {name} has: {_describe_missing(gone, after)}."
        yield _missing(message, severity, name)
    known = {key.arm for key in before}
    if new := [key.arm for key in after if key.arm not in known]:
        message = (
            f"{name} has nothing to compare with {listed(arm or '(not named)' for arm in map(str, new))}."
        )
        yield Concern(kind="not_compared", status="amber", message=message, baseline=name)
    keys = ((roll.cell.arm, alignment.key(roll.cell)) for roll in alignment.run.rolls)
    replies = ((arm, key in alignment.shared, 1) for arm, key in keys if key.arm in known)
    yield from _uncompared(replies, f"are of cases that {name} lacks", severity, name)


def _uncompared(
    replies: Iterable[tuple[Arm, bool, int]], why: str, severity: Severity, baseline: str
) -> Iterator[Concern]:
    """Too many uncompared replies could hide a drop. Each entry is (arm, was it compared, how many)."""
    whole, alone = Counter[Arm](), Counter[Arm]()
    for arm, compared, number in replies:
        whole[arm] += number
        alone[arm] += 0 if compared else number
    arm = max(+alone, key=lambda each: alone[each] / whole[each], default=None)
    if arm is not None and alone[arm] > _MOST_LOST * whole[arm]:
        status = severity if 2 * alone[arm] > whole[arm] else "amber"
        share = f"{alone[arm]:,} of {whole[arm]:,} replies{_by(arm, whole)}"
        if alone[arm] * whole.total() == alone.total() * whole[arm]:  # no one model stands out
            share = f"{alone.total():,} of {whole.total():,} replies"
        message = f"{share} {why}, so they were not compared."
        advice = _ON_PURPOSE if status == "red" else "If that is meant, pin this run."
        yield Concern(kind="not_compared", status=status, message=f"{message} {advice}", baseline=baseline)


def left_out(pairing: Pairing, severity: Severity) -> Iterator[Concern]:
    """Concerns about cells that both runs hold, but that only one has graded on this rubric."""
    aligned = pairing.alignment
    name, present = aligned.baseline.name, [aligned.key(cell) for cell in pairing.cells]
    absent = aligned.shared - set(present)
    if gone := [key for key, counts in pairing.before.items() if key in absent and counts.decided]:
        yield _missing(
            f"It was graded in {name}, and not here, for {_describe_missing(gone, present)}.", severity, name
        )
    shared = (cell for cell in pairing.cells if aligned.key(cell) in aligned.shared)
    replies = ((cell.arm, cell in pairing.pairs, pairing.cells[cell].decided) for cell in shared)
    yield from _uncompared(replies, f"are of cases that {name} was not graded on", severity, name)
    if lapsed := [
        cell.title
        for cell, (old, new) in pairing.pairs.items()
        if min(old.total, new.total) >= _SEVERAL
        and (old.decided, new.not_applicable) == (old.total, new.total)
    ]:
        message = f"In {listed(lapsed)}, it applied to every reply of {name}, and applies to none now."
        yield Concern(kind="more_not_applicable", status="amber", message=message, baseline=name)
    was, now = (by_arm({cell: pair[i] for cell, pair in pairing.pairs.items()}) for i in (0, 1))
    for arm in now:
        if was[arm].decided and now[arm].not_applicable == now[arm].total:
            message = f"Every reply{_by(arm, now)} was judged not applicable, as they were not in {name}."
            yield _missing(message, severity, name)
        elif now[arm].decided and 2 * (was[arm].empty + was[arm].lost) > was[arm].total:
            message = f"Most replies{_by(arm, now)} in {name} are empty or ungraded, so it is no yardstick."
            yield Concern(kind="not_compared", status="red", message=message, baseline=name)
        elif now[arm].decided and not was[arm].decided:
            message = f"{name} passed or failed no reply{_by(arm, now)}, so no drop could be looked for."
            yield Concern(kind="not_compared", status="amber", message=message, baseline=name)


def inherited_drop(earlier: Change, now: Change) -> Iterator[Concern]:
    """Matching a baseline that had itself dropped does not show that the drop is mended."""
    if (earlier.after.rate or 0) < (earlier.before.rate or 0) <= (now.after.rate or 0):
        return
    message = (
        f"{now.baseline} had itself dropped since {earlier.baseline}, and this run may share that drop."
        f" Compare it with {earlier.baseline}, or pin {now.baseline} to accept the drop."
    )
    yield Concern(kind="earlier_drop", status="amber", message=message, baseline=now.baseline)


def ungraded(cells: Mapping[Cell, Counts]) -> Iterator[Concern]:
    """Concerns about empty and ungraded replies. No test finds these if the baseline has as many."""
    arms, whole = by_arm(cells), summed(cells.values())
    broken = {arm: counts for arm, counts in arms.items() if _mostly_ungraded(counts)}
    for arm, counts in ({Arm(None, None): whole} if len(broken) == len(arms) else broken).items():
        message = (
            f"Only {counts.decided:,} of {count(counts.total, 'reply', 'replies')}{_by(arm, arms)} passed or"
            f" failed: {counts.empty:,} empty, {counts.ungraded:,} ungraded."
        )
        if counts.unfit == counts.ungraded > counts.empty:
            message += f" {_UNFIT}"
        yield Concern(kind="ungraded", status="red", message=message, **arm._asdict())
    if broken:
        return
    if lost := [cell for cell, counts in cells.items() if 1 < counts.total == counts.empty + counts.lost]:
        message = f"Every reply is empty or ungraded in {listed(_cell_name(cell, arms) for cell in lost)}."
        yield Concern(kind="ungraded", status="amber", message=message)
    elif whole.ungraded > _MOST_LOST * whole.total:
        message = f"{whole.ungraded:,} of {whole.total:,} replies have no grade. {remedy(whole)}"
        yield Concern(kind="ungraded", status="amber", message=message)


def remedy(counts: Counts) -> str:
    """What the user can do about the ungraded replies."""
    return "Grade them again." if counts.lost > counts.unfit else _UNFIT


def below_minimum(cells: Mapping[Cell, Counts], threshold: Threshold) -> Iterator[Concern]:
    arms = by_arm(cells)
    if (least := threshold.min_pass_rate) is not None:
        if not any(counts.decided or counts.empty or counts.ungraded for counts in arms.values()):
            message = "Every reply was judged not applicable, so the minimum was never put to the test."
            yield Concern(kind="below_minimum", status="amber", message=message)
        for arm, counts in arms.items():
            yield from _check_minimum(counts, least, _by(arm, arms), arm._asdict())
    if (least := threshold.min_case_pass_rate) is not None:
        for cell, counts in sorted(cells.items(), key=lambda each: each[1].rate or 0):
            yield from _check_minimum(counts, least, f" in {_cell_name(cell, arms)}", cell._asdict())


def _check_minimum(
    counts: Counts, least: float, where: str, about: Mapping[str, str | None]
) -> Iterator[Concern]:
    minimum, rate = f"the minimum of {round(least * 100, 4):g}%", counts.rate

    def under(*counted_as_failures: int) -> bool:
        return counts.passed < (least - 1e-9) * (counts.decided + sum(counted_as_failures))

    if not counts.decided and counts.empty + counts.ungraded:
        status, message = "red", f"No reply{where} was graded, so nothing shows that it meets {minimum}."
    elif rate is not None and under():
        shown = percent(rate) if round(rate, 2) < least - 1e-9 else f"{int(rate * 1e4) / 100:g}%"
        status, message = (
            "red",
            f"{counts.passed:,}/{counts.decided:,} ({shown}) passed{where}, under {minimum}.",
        )
    elif under(counts.ungraded):
        left = count(counts.ungraded, "reply is", "replies are")
        status, message = "red", f"{left} ungraded{where}, so {minimum} may not be met. {remedy(counts)}"
    elif under(counts.ungraded, counts.empty):
        left = count(counts.empty, "empty reply", "empty replies")
        status, message = "amber", f"The rate{where} meets {minimum} only by leaving out {left}."
    else:
        return
    yield Concern.model_validate({"kind": "below_minimum", "status": status, "message": message, **about})


def _mostly_ungraded(counts: Counts) -> bool:
    nothing = counts.ungraded + counts.empty > 0 and not counts.decided
    return nothing or 2 * (counts.empty + counts.lost) > counts.total


def _missing(message: str, severity: Severity, baseline: str) -> Concern:
    message = f"{message} {_ON_PURPOSE}" if severity == "red" else message
    return Concern(kind="missing", status=severity, message=message, baseline=baseline)


def absent(baseline: str, severity: Severity) -> Concern:
    message = (
        f"It was graded in {baseline}, and has no verdicts in this run until you grade it on this rubric."
    )
    return _missing(message, severity, baseline)


def _by(arm: Arm, arms: Mapping[Arm, object]) -> str:
    return f" for {arm}" if len(arms) > 1 and str(arm) else ""


def _cell_name(cell: Cell, arms: Mapping[Arm, object]) -> str:
    return cell.title + _by(cell.arm, arms)


def _describe_missing(gone: Sequence[Cell], present: Sequence[Cell]) -> str:
    """Names a whole model or a whole case where all of it is missing, and otherwise the cell."""
    arms, cases = dict.fromkeys(key.arm for key in present), {key.title for key in present}
    return listed(
        (str(key.arm) or "the model that is not named")
        if key.arm not in arms
        else f"the case {key.title if key.title not in cases else _cell_name(key, arms)}"
        for key in gone
    )
