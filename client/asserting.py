"""The assertion for pytest, or any other test runner."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ..datasets.errors import Fault, InputError, did_you_mean
from ..datasets.records import Verdict
from .results import Run

_EXAMPLES = 5


def assert_pass_rate(
    verdicts: Run | Iterable[Verdict], at_least: float, *, rubric: str | None = None, max_ungraded: float = 0
) -> None:
    """Fails unless each rubric passes this share of its replies. Rubrics and graders are never averaged.

    It also fails if a rubric passed or failed nothing, or if more than the share `max_ungraded` of its
    replies are empty or ungraded: a judge that is down must not make a test pass.
    """
    __tracebackhide__ = True
    for name, share in {"at_least": at_least, "max_ungraded": max_ungraded}.items():
        if not 0 <= share <= 1:
            raise InputError(Fault(f"should be a share from 0 to 1, not {share}", field=name))
    given = verdicts.verdicts if isinstance(verdicts, Run) else list(verdicts)
    groups: dict[tuple[str, str, str | None], list[Verdict]] = defaultdict(list)
    for each in given:
        if rubric in (None, each.rubric):
            groups[each.rubric, each.judge, each.version].append(each)
    if not groups:
        hint = did_you_mean(rubric, sorted({each.rubric for each in given})) if rubric else ""
        raise AssertionError(f"There are no verdicts{f' on {rubric!r}' if rubric else ''}{hint or '.'}")
    # A rubric that applies to no reply is ignored, so long as another one does. Presets often hold such
    # rubrics.
    applying = [own for own in groups.values() if any(each.outcome != "not_applicable" for each in own)]
    faults = [fault for own in applying or groups.values() if (fault := _fault(own, at_least, max_ungraded))]
    if faults:
        raise AssertionError("\n".join(faults))


def _fault(verdicts: Sequence[Verdict], at_least: float, max_ungraded: float) -> str | None:
    counts = Counter(each.outcome for each in verdicts)
    passed, decided, ungraded = counts["pass"], counts["pass"] + counts["fail"], counts["ungraded"]
    if ungraded > max_ungraded * len(verdicts) + 1e-9:
        said, shown = f"{ungraded:,} of {len(verdicts):,} replies are empty or ungraded", "ungraded"
    elif not decided:
        said, shown = f"none of {len(verdicts):,} replies was passed or failed", verdicts[0].outcome
    elif passed < at_least * decided - 1e-9:
        said = (
            f"{passed:,} of {decided:,} passed ({passed / decided:.1%}), under {round(at_least * 100, 4):g}%"
        )
        shown = "fail"
    else:
        return None
    examples = [_example(each) for each in verdicts if each.outcome == shown][:_EXAMPLES]
    return "\n".join([f"{verdicts[0].rubric}, judged by {verdicts[0].judge}: {said}.", *examples])


def _example(verdict: Verdict) -> str:
    quote = f" {verdict.evidence[0].quote[:120]!r}" if verdict.evidence else ""
    why = "".join(
        each if each.isprintable() else " " for each in f"{verdict.item}: {verdict.rationale[:200]}"
    )
    return f"  {why}{f' ({verdict.reason})' if verdict.reason else ''}{quote}"
