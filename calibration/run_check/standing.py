"""Where a run check stands, in figures and in sentences."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pydantic import BaseModel, Field

from ..rates.cells import listed
from ..words import count
from .bounds import ErrorCount
from .check import RunCheck

_FEWEST_TO_ESTIMATE = 5  # replies in the sample
_FEWEST_TO_WARN = 3  # errors; fewer are too often luck


class ErrorBound(BaseModel):
    found: int = Field(description="Among the replies that were read.")
    at_most: int = Field(description="Among the unread replies, at 95%.")
    estimate: float | None = Field(description="Among the unread, at the rate of the sample. Null at first.")
    limit: int = Field(description="The check goes on until `at_most` is this or less.")
    over_limit: bool = Field(description="The judge is, or probably is, over the limit on this run.")


class Standing(BaseModel):
    run: str
    finished: bool
    replies: int
    read: int
    left: int = Field(description="About how many more to read. It is 0 only if the check is finished.")
    why: str = Field(description="Why that many are left.")
    statement: str = Field(description="What is known so far. It is true after every label.")
    hidden_faults: ErrorBound = Field(
        description="Passed by the judge on every rubric, and failed by a rater."
    )
    wrong_flags: ErrorBound = Field(description="Failed by the judge, and passed by a rater on every rubric.")
    ungraded: int = Field(description="Unread replies that lack a verdict. The bounds leave them out.")
    left_out: list[str] = Field(description="The rubrics that the check does not cover.")
    warnings: list[str]
    on_grading: list[str] = Field(default=[], exclude=True)  # the warnings that grading again would clear


def standing_of(check: RunCheck, *, pending: str | None = None, undoable: str | None = None) -> Standing:
    """`pending` says why grading is unfinished, if it is.

    `undoable` is the content of a reply whose answer can still be taken back. It counts as read, but moves no
    bound yet, since that would give its verdict away.
    """
    pool, unread = check.pool, len(check.unread)
    read = sum(each.roll.content in check.read for each in pool.replies)
    ungraded, left = sum(each.stratum == "ungraded" for each in check.unread), check.left
    lagging = bool(left and undoable and undoable in check.read)
    if lagging:
        check = check.without(undoable or "")
        left = min(max(1, check.left - 1), unread)
    hidden, wrong = _bound(check.hidden_faults, unread), _bound(check.wrong_flags, unread)
    on_grading = [*_left_out(check), *filter(None, [pending])]
    return Standing(
        run=pool.run,
        finished=not left,
        replies=len(pool.replies),
        read=read,
        left=left,
        why=" ".join(_reasons(check, hidden, wrong, ungraded)) if left else "Nothing is left to read.",
        statement=" ".join(_statement(check, read, unread, ungraded, hidden, wrong, lagging)),
        hidden_faults=hidden,
        wrong_flags=wrong,
        ungraded=ungraded,
        left_out=sorted([*pool.unasked, *check.unreliable]),
        warnings=[*_warnings(check, hidden, wrong, finished=not left), *on_grading],
        on_grading=on_grading,
    )


def _bound(errors: ErrorCount, unread: int) -> ErrorBound:
    likely = errors.likely_over and not errors.settled and errors.found >= _FEWEST_TO_WARN
    return ErrorBound(
        found=round(errors.found),
        at_most=min(errors.at_most, unread),
        estimate=round(errors.estimate, 1)
        if errors.sampled >= _FEWEST_TO_ESTIMATE or not errors.unread
        else None,
        limit=errors.limit,
        over_limit=likely or errors.found > errors.limit,
    )


def _statement(
    check: RunCheck,
    read: int,
    unread: int,
    ungraded: int,
    hidden: ErrorBound,
    wrong: ErrorBound,
    lagging: bool,
) -> Iterator[str]:
    pool, rest = check.pool, unread - ungraded
    if unasked := len(pool.replies) - pool.size:
        yield f"{count(unasked, 'reply needs', 'replies need')} no reading (empty, or graded by code)."
    if pool.size:
        yield f"You have read {read:,} of {pool.size:,}."
    counts = check.hidden_faults, check.wrong_flags
    sampled = any(each.sampled for each in counts)
    if rest and not sampled and all(each.found + each.unread <= each.limit for each in counts):
        yield (
            f"The judge graded only {count(rest, 'unread reply', 'unread replies')} in full. Even if it is"
            " wrong on every one, the run is within your limits, so no sample is needed."
        )
    elif rest and not sampled:
        yield "Nothing is known yet of the judge's errors on the rest."
    elif rest:
        yield (
            f"Of the {f'{rest:,} others that have all their verdicts' if ungraded else f'other {rest:,}'},"
            f" with 95% confidence, {_at_most(hidden, 'has', 'have')} a fault that the judge let"
            f" through{_likely(hidden, lagging)}, and {_at_most(wrong, 'is', 'are')} flagged"
            f" wrongly{_likely(wrong, lagging)}."
        )
    if pool.unasked:
        yield f"This says nothing of {listed(pool.unasked, 30)}, which went ungraded."
    if check.stage == "finished" and check.unreliable:
        yield f"The judge missed most failures on {listed(check.unreliable, 30)}, so those need review still."


def _at_most(bound: ErrorBound, one: str, many: str) -> str:
    return f"at most {count(bound.at_most, one, many)}" if bound.at_most else f"none {one}"


def _likely(bound: ErrorBound, lagging: bool) -> str:
    if bound.estimate is None or not bound.at_most:
        return ""
    if bound.estimate:
        return f" (probably about {min(math.ceil(bound.estimate - 0.5) or 1, bound.at_most):,})"
    if bound.found:
        return ""
    return " (none found before your last answer)" if lagging else " (you have found none)"


def _reasons(check: RunCheck, hidden: ErrorBound, wrong: ErrorBound, ungraded: int) -> Iterator[str]:
    if hidden.over_limit:
        yield "The judge lets too many faults through, so every reply is to be read."
    elif check.stage == "flags":
        yield "Too many of the judge's flags may be wrong, so you are now asked only about flagged replies."
    elif check.stage == "begin":
        yield "Your earlier labels are enough. Read one more here to finish the run check."
    elif check.stage == "sample":
        yield (
            f"A random sample must show that the rest holds at most {count(hidden.limit, 'hidden fault')}"
            f" and {count(wrong.limit, 'wrong flag')}."
        )
    if ungraded and not hidden.over_limit:
        yield (
            f"{count(ungraded, 'reply lacks', 'replies lack')} the judge's verdict on at least one question."
            " A sample cannot speak for such a reply, so you read every one."
        )
    if check.stage == "sample" and (ahead := check.read_ahead):
        yield (
            f"{count(ahead, 'reply was', 'replies were')} read ahead of the random order, and may not count"
            " until the earlier ones are read. Another rater may have those open."
        )
    if partly := len(check.answers) - len(check.read):
        yield f"{count(partly, 'reply has', 'replies have')} labels on only some questions, and may recur."


def _warnings(check: RunCheck, hidden: ErrorBound, wrong: ErrorBound, *, finished: bool) -> Iterator[str]:
    if hidden.over_limit:
        yield (
            f"You failed {count(hidden.found, 'reply', 'replies')} that the judge passed, and the limit for"
            f" the whole run is {hidden.limit:,}. A stronger judge or a retune would save reading."
        )
    if wrong.over_limit:
        yield (
            f"You did not fail {count(wrong.found, 'reply', 'replies')} that the judge flagged, and the limit"
            f" for the whole run is {wrong.limit:,}."
        ) + " At that rate every flagged reply must be read." * (not finished)
    if unblind := sum(not each.blind for each in check.read.values()) if check.stage == "sample" else 0:
        yield (
            f"{count(unblind, 'reply was', 'replies were')} not read blind, or helped to make this version"
            " of a rubric, so those labels can count only against the judge. A reply is no longer blind once"
            " a report or the release gate has given its verdict away."
        )


def _left_out(check: RunCheck) -> Iterator[str]:
    if names := [name for name in check.pool.unasked if name not in check.pool.checks]:
        yield (
            f"The run check leaves out {count(len(names), 'rubric')} that the judge did not grade:"
            f" {listed(names)}. To include {'it' if len(names) == 1 else 'them'}, grade the run again. The"
            " embedded judge cannot answer every rubric, and a chat judge can."
        )
