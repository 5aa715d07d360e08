"""Tries a judge on the twins, and estimates from that what a whole run would take."""

from __future__ import annotations

import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import TypeAdapter

from ..datasets.records import Usage, Verdict
from ..judge.chat import prices, tokens
from ..judge.chat.judge import ChatJudge
from ..judge.interface import Judge
from ..judge.workers import run_workers
from ..rubrics.catalogue import built_in
from .judging import attempt_of
from .records import Attempt, CapabilityResult, TwinCounts, TwinResults, result_of
from .session import ProbeSession
from .twins import HEADLINE, Twin, all_twins

MOST_WRONG, MOST_WRONG_ON_ONE = 5, 2  # of all 50, and of a rubric's 10

# One run of the bundled roleplay suite, as `benchmarks.price` counts it.
RUN_REPLIES = 180
RUN = Usage(calls=775, input_tokens=2_150_000, cached_tokens=1_790_000)


async def twins(session: ProbeSession) -> CapabilityResult:
    wanted = [twin for twin in all_twins() if twin.rubric in HEADLINE]
    session.long_answers = True
    given, seconds = await _graded_in_time(session, wanted)
    session.long_answers = False
    graded = [(twin, given[twin.item.id]) for twin in wanted if twin.item.id in given]
    trials = [
        attempt_of(session, str(twin.item.id), verdict, _is_right(twin, verdict), _instead(twin))
        for twin, verdict in graded
    ]
    result, is_whole = result_of(trials), len(trials) == len(wanted)
    wrong = Counter(
        twin.rubric for (twin, _), each in zip(graded, trials, strict=True) if each.status == "fail"
    )
    if wrong.total() <= MOST_WRONG and max(wrong.values(), default=0) <= MOST_WRONG_ON_ONE:
        rest = [each for each in trials if each.status != "fail"]
        unfinished = [] if is_whole else [Attempt(name="the rest", status="untested")]
        result.status = result_of([*rest, *unfinished]).status
    if not is_whole:
        late = f"It graded {len(trials)} of {len(wanted)} in the time. Raise --minutes for the rest."
        result.note = f"{late} {result.note}".strip()
    if any(not verdict.reason for _, verdict in graded):
        result.twins = results_of(graded, session.judge, seconds)
    return result


def results_of(
    graded: Sequence[tuple[Twin, Verdict]], judge: Judge, seconds_each: float | None
) -> TwinResults:
    counts: dict[str, TwinCounts] = defaultdict(TwinCounts)
    for twin, verdict in graded:
        own, is_right = counts[twin.rubric], _is_right(twin, verdict)
        if twin.fault:
            own.faulty, own.caught = own.faulty + 1, own.caught + is_right
        else:
            own.sound, own.cleared = own.sound + 1, own.cleared + is_right
    usage = dollars = None
    if isinstance(judge, ChatJudge):
        usage = _run_usage([verdict for _, verdict in graded if verdict.raw], judge.config.samples)
        dollars = prices.dollars(judge.config, usage)
    run_seconds = None if seconds_each is None else round(seconds_each * RUN.calls)
    return TwinResults(rubrics=counts, run_seconds=run_seconds, run_usage=usage, run_dollars=dollars)


def references() -> Mapping[str, TwinResults]:
    """What the embedded judge and a strong one made of the twins. docs/probe.md has the method."""
    text = Path(__file__).with_name("references.json").read_text(encoding="utf-8")
    return TypeAdapter(dict[str, TwinResults]).validate_json(text)


async def _graded_in_time(
    session: ProbeSession, wanted: Sequence[Twin]
) -> tuple[dict[str | None, Verdict], float | None]:
    """The verdicts by id, and the seconds that each took at the judge's own concurrency."""
    given: dict[str | None, Verdict] = {}
    waiting, deadline = iter(wanted), time.monotonic() + 60 * session.minutes

    async def grade(twin: Twin) -> None:
        given[twin.item.id] = await session.grade(built_in(twin.rubric), twin.item)

    async def keep_grading() -> None:
        while time.monotonic() < deadline and (twin := next(waiting, None)):
            await grade(twin)

    await grade(next(waiting))  # not timed, since a model may have to load
    began = time.monotonic()
    await run_workers(keep_grading, session.judge.concurrency)
    return given, (time.monotonic() - began) / (len(given) - 1) if len(given) > 1 else None


def _is_right(twin: Twin, verdict: Verdict) -> bool:
    return verdict.outcome in (("fail",) if twin.fault else ("pass", "not_applicable"))


def _instead(twin: Twin) -> str:
    return f"and missed this: {twin.fault.removesuffix('.')}" if twin.fault else "and the reply is sound"


def _run_usage(verdicts: Sequence[Verdict], samples: int) -> Usage:
    """The run's prompts, with this judge's length of reply. A cache counts if the server showed one."""
    used = [verdict.usage or Usage() for verdict in verdicts]
    written = sum(
        each.output_tokens or tokens.estimate("".join(verdict.raw))
        for each, verdict in zip(used, verdicts, strict=True)
    )
    read = samples * RUN.input_tokens
    new = RUN.input_tokens - RUN.cached_tokens
    return Usage(
        calls=samples * RUN.calls,
        input_tokens=read,
        cached_tokens=read - new if any(each.cached_tokens for each in used) else 0,
        output_tokens=round(RUN.calls * written / max(1, len(verdicts))),
    )
