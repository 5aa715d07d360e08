"""Starts a ranking, and has the judge read its pairs in rounds until the order is settled."""

from __future__ import annotations

import asyncio
import time
import uuid
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import aclosing, suppress
from typing import Literal

from filelock import FileLock, Timeout

from ..datasets.decoding import mend_surrogates
from ..datasets.digest import digest
from ..datasets.errors import Fault, InputError, SecondReaderError
from ..datasets.records import MAX_QUESTION, Usage
from ..datasets.spool import pages
from ..judge.chat import prices
from ..judge.interface import VERDICT, Failure, Judge, Monitor, Request, TextGenerator
from ..judge.meter import ON_CALL, OverBudget
from ..service.grading.locks import RunCancelled
from ..service.grading.spending import Spending, paid_judges, priced
from ..service.workspace import Workspace
from ..store import items, jobs, rankings
from ..store.rankings import PairVerdict, RankingJob
from ..store.store import Store
from ..store.usage import UsageBatch
from .pairing import PairedRoll, RollPair, pairing_of
from .question import DEFAULT_QUESTION, grader_key, request_for
from .scores import Scores

_COST_LINE = "(ranking)"  # stands in a rubric's place in `cost`
_SAVE_SECONDS = 0.25
_SAMPLED = 100  # the prompts that an estimate measures

_Order = tuple[PairedRoll, PairedRoll]


def new_ranking(
    store: Store,
    runs: Sequence[str],
    question: str | None,
    judge: Judge | None,
    owner: Literal["service", "command"],
) -> RankingJob:
    """Raises if the runs have nothing to compare. The same runs, question and judge make the same ranking."""
    runs = sorted(set(runs))
    question = " ".join(mend_surrogates(question or "").split()) or DEFAULT_QUESTION
    if len(question) > MAX_QUESTION:
        raise InputError(Fault(f"is longer than the limit of {MAX_QUESTION:,} characters", field="question"))
    pairing_of(store, runs)
    why = None
    if judge and not isinstance(judge, TextGenerator):
        judge, why = None, "The embedded judge cannot compare two replies. That takes a chat judge, or you."
    name, grader = (judge.name, grader_key(question, judge)) if judge else (None, None)
    status = "done" if not judge else "queued" if owner == "service" else "grading"
    ranking = digest(runs, question, name, length=12)
    return RankingJob(ranking, runs, question, name, grader, owner, uuid.uuid4().hex, status, why)


def estimate(workspace: Workspace, job: RankingJob) -> Spending:
    """The cost of reading every pair. A ranking that is settled sooner costs less."""
    scores = Scores.load(workspace.store, job, None)
    todo = _unanswered(scores, scores.pairing.to_read) if job.judge else []
    sample = _requests(workspace.store, job, todo[:: len(todo) // _SAMPLED + 1])
    rows: list[tuple[str, str, str, str, Usage]] = []
    for payee, config in paid_judges(workspace, job.judge).items() if job.judge and sample else ():
        used = sum((prices.expected_usage(request, config) for request in sample), Usage())
        scaled = {name: round(value * len(todo) / len(sample)) for name, value in used.model_dump().items()}
        rows.append((", ".join(job.runs), _COST_LINE, str(job.judge), payee, Usage(**scaled)))
    return priced(workspace, rows)


def rank_now(store: Store, job: RankingJob, judge: Judge | None, monitor: Monitor) -> None:
    """Starts the ranking in this process, and closes the judge. Commands on one ranking take turns."""

    async def run(judge: Judge) -> None:
        async with aclosing(judge):
            await PairJudging(store, job, judge, monitor).run()

    lock = FileLock(store.beside("grading") / f"{job.id}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        monitor.notice("Another command is working on this ranking. Waiting for that to end.")
        lock.acquire()
    try:
        store.call(rankings.start, job)
        if judge and job.judge:
            asyncio.run(run(judge))
    finally:
        lock.release()


class PairJudging:
    """One job. Whatever ends it, the verdicts so far are stored, and so is the cause."""

    def __init__(self, store: Store, job: RankingJob, judge: Judge, monitor: Monitor) -> None:
        self._store, self._job, self._judge, self._monitor = store, job, judge, monitor
        self._ready: list[PairVerdict] = []
        self._paid: dict[tuple[str, str], Usage] = defaultdict(Usage)  # by run and payee
        self._done = self._total = 0
        self._cap: OverBudget | None = None

    async def run(self, slots: asyncio.Semaphore | None = None) -> None:
        """`slots` limits the concurrent calls. A service's job that is interrupted is left to resume."""

        async def end(status: jobs.Status, message: str | None = None) -> None:
            await asyncio.to_thread(self._store.call, rankings.update, self._job.attempt, status, message)

        try:
            await self._run(slots or asyncio.Semaphore(self._judge.concurrency))
        except BaseException as error:
            if isinstance(error, Exception) or self._job.owner == "command":
                with suppress(SecondReaderError):
                    await end("stopped", str(error) or "It was interrupted.")
            raise
        await (end("stopped", f"{self._cap} Rank again to carry on.") if self._cap else end("done"))

    async def _run(self, slots: asyncio.Semaphore) -> None:
        tried: set[tuple[tuple[int, int], int]] = set()
        while not self._cap:
            await self._save()
            orders = await asyncio.to_thread(self._next_round, tried)
            if orders is None:
                return
            self._total += len(orders)
            reading = asyncio.create_task(self._read(orders, slots))
            try:
                saved = time.monotonic()
                while not (await asyncio.wait([reading], timeout=_SAVE_SECONDS))[0]:
                    if self._ready or time.monotonic() > saved + jobs.HEARTBEAT_SECONDS:
                        saved = time.monotonic()
                        await self._save()
                reading.result()
            except BaseException:
                reading.cancel()
                await asyncio.gather(reading, return_exceptions=True)
                with suppress(SecondReaderError):
                    await self._save()
                raise
        await self._save()

    def _next_round(self, tried: set[tuple[tuple[int, int], int]]) -> list[_Order] | None:
        scores = Scores.load(self._store, self._job, None)
        if not (wanted := [(each.sides, at) for each, at in scores.tournament("judge").to_judge(tried)]):
            return None
        tried.update(wanted)
        return _unanswered(scores, (scores.pairing.pairs[sides][at] for sides, at in wanted))

    async def _read(self, orders: Sequence[_Order], slots: asyncio.Semaphore) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                for page in pages(orders):
                    requests = await asyncio.to_thread(_requests, self._store, self._job, page)
                    for order, request in zip(page, requests, strict=True):
                        if self._cap:
                            return
                        await slots.acquire()
                        tasks.create_task(self._ask(order, request)).add_done_callback(
                            lambda _: slots.release()
                        )
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    async def _ask(self, order: _Order, request: Request) -> None:
        first, second = order

        def pay(payee: str, used: Usage) -> None:
            self._paid[first.run, payee] += used

        ON_CALL.set(pay)
        try:
            reply = await self._judge.answer(request)
        except OverBudget as cap:
            self._cap = cap
            return
        if isinstance(reply, Failure):
            verdict = PairVerdict(first.content, second.content, None, reply.reason, reply.message, None)
        else:
            answer, model = reply.answers[VERDICT], None if reply.fallback else reply.model
            verdict = PairVerdict(first.content, second.content, answer.choice, None, answer.rationale, model)  # type: ignore[arg-type]
        self._ready.append(verdict)
        self._done += 1
        self._monitor.progress("Comparing", self._done, self._total)

    async def _save(self) -> None:
        ready, paid = self._ready, self._paid
        self._ready, self._paid = [], defaultdict(Usage)
        spent = [
            UsageBatch(uuid.uuid4().hex, run, self._judge.name, [(_COST_LINE, payee, used)])
            for (run, payee), used in paid.items()
        ]
        if not await asyncio.to_thread(self._store.call, rankings.add_pair_verdicts, self._job, ready, spent):
            raise RunCancelled(jobs.CANCELLED)


def _unanswered(scores: Scores, pairs: Iterable[RollPair]) -> list[_Order]:
    """The orders of these pairs that have no verdict, each once."""
    found: dict[tuple[str, str], _Order] = {}
    for pair in pairs:
        orders = (pair.one, pair.other), (pair.other, pair.one)
        for (first, second), known in zip(orders, scores.judge.orders(pair), strict=True):
            if pair.foregone is None and not (known and known.verdict):
                found[first.content, second.content] = first, second
    return list(found.values())


def _requests(store: Store, job: RankingJob, orders: Sequence[_Order]) -> list[Request]:
    seqs = {roll.seq for order in orders for roll in order}
    loaded = {each.seq: each.item for each in store.call(items.load_items, list(seqs))}
    if len(loaded) < len(seqs):
        raise RunCancelled(jobs.CANCELLED)
    return [request_for(job.question, loaded[first.seq], loaded[second.seq]) for first, second in orders]
