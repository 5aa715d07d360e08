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
    left_out: list[str] = Field(description="The rubrics that the statement says nothing of.")
    warnings: list[str]


def standing_of(check: RunCheck, *, pending: str | None = None, undoable: str | None = None) -> Standing:
    """`pending` says why grading is unfinished, if it is.

    `undoable` is the content of a reply whose answer can still be taken back. It counts as read, but moves no
    bound yet, since that would give its verdict away.
    """
    pool, unread = check.pool, len(check.unread)
    read = sum(each.roll.content in check.read for each in pool.replies)
    ungraded, left = sum(each.stratum == "ungraded" for each in check.unread), check.left
    if left and undoable and undoable in check.read:
        check = check.without(undoable)
        left = min(max(1, check.left - 1), unread)
    hidden, wrong = _bound(check.hidden_faults, unread), _bound(check.wrong_flags, unread)
    return Standing(
        run=pool.run,
        finished=not left,
        replies=len(pool.replies),
        read=read,
        left=left,
        why=" ".join(_reasons(check, hidden, wrong, ungraded)) if left else "Nothing is left to read.",
        statement=" ".join(_statement(check, read, unread, ungraded, hidden, wrong)),
        hidden_faults=hidden,
        wrong_flags=wrong,
        ungraded=ungraded,
        left_out=pool.left_out,
        warnings=[*_warnings(check, hidden, wrong), *filter(None, [pending])],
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
    check: RunCheck, read: int, unread: int, ungraded: int, hidden: ErrorBound, wrong: ErrorBound
) -> Iterator[str]:
    replies = check.pool.replies
    if unasked := sum(each.stratum is None for each in replies):
        yield f"{count(unasked, 'reply needs', 'replies need')} no reader: empty, or graded by checks alone."
    if unasked < len(replies):
        yield f"You have read {read:,} of {len(replies) - unasked:,}."
    if ungraded:
        yield f"{count(ungraded, 'unread reply lacks', 'unread replies lack')} a verdict."
    if rest := unread - ungraded:
        yield (
            f"Of the other {rest:,}, with 95% confidence, {_at_most(hidden, 'has', 'have')} a fault that the"
            f" judge let through{_likely(hidden)}, and {_at_most(wrong, 'is', 'are')} flagged"
            f" wrongly{_likely(wrong)}."
        )
    if check.pool.left_out and (rest or unasked or check.pool.checked):
        yield f"This says nothing of {listed(check.pool.left_out, 30)}, which went ungraded."


def _at_most(bound: ErrorBound, one: str, many: str) -> str:
    return f"at most {count(bound.at_most, one, many)}" if bound.at_most else f"none {one}"


def _likely(bound: ErrorBound) -> str:
    if bound.estimate is None or not bound.at_most:
        return ""
    if not bound.estimate:
        return " (you have found none)"
    return f" (probably about {min(math.ceil(bound.estimate - 0.5) or 1, bound.at_most):,})"


def _reasons(check: RunCheck, hidden: ErrorBound, wrong: ErrorBound, ungraded: int) -> Iterator[str]:
    if hidden.over_limit:
        yield "The judge lets too many faults through, so every reply is to be read."
    elif check.stage == "flags":
        yield f"Only flagged replies are left, since more than {wrong.limit:,} of the flags may be wrong."
    elif check.stage == "sample":
        yield (
            f"A random sample must show that the rest holds at most {count(hidden.limit, 'hidden fault')}"
            f" and {count(wrong.limit, 'wrong flag')}."
        )
    if ungraded and not hidden.over_limit:
        yield f"{count(ungraded, 'reply', 'replies')} must be read for want of a verdict."


def _warnings(check: RunCheck, hidden: ErrorBound, wrong: ErrorBound) -> Iterator[str]:
    if hidden.over_limit:
        yield (
            f"The judge has let {count(hidden.found, 'faulty reply', 'faulty replies')} through, and the"
            f" limit for the whole run is {hidden.limit:,}. A stronger judge or a retune would save reading."
        )
    if wrong.over_limit:
        yield (
            f"The judge has flagged {count(wrong.found, 'sound reply', 'sound replies')}, and the limit"
            f" for the whole run is {wrong.limit:,}. At that rate every flagged reply must be read."
        )
    if left_out := check.pool.left_out:
        yield (
            f"The check leaves out {count(len(left_out), 'rubric')} for want of verdicts:"
            f" {listed(left_out)}. To include {'it' if len(left_out) == 1 else 'them'}, first grade the"
            " run with a judge that can answer, such as a chat judge."
        )
    if unblind := sum(not each.blind for each in check.read.values()) if check.stage == "sample" else 0:
        yield (
            f"{count(unblind, 'reply was', 'replies were')} not read blind, or helped to make this version"
            " of a rubric, so those labels can count only against the judge."
        )
