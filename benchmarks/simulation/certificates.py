"""How often a judge is certified that should not be, and how soon one that should."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.random import Generator

from secondreader.calibration.records import Policy
from secondreader.calibration.trust.certificate import Certificate
from secondreader.calibration.trust.certifying import drift
from secondreader.calibration.trust.decision import decide

from . import pools
from .looking import LABELS, Trial, auditor, case_by_case, two_queues
from .pools import INFORMATIVE, TIMID_FLAGS, UNINFORMATIVE, Judge
from .results import Table, median, percent, seeded

MISSES = Judge(0.70, 0.99, 0.10)
MISSES_OFTEN = Judge(0.70, 0.99, 0.25)  # more failures in 500 labels, so more chances to be lucky
FLAGS = Judge(0.99, 0.90, 0.25)
GOOD = Judge(0.95, 0.98, 0.10)
FAIR = Judge(0.90, 0.95, 0.10)

NEW_CASES, THESE_CASES = Policy(), Policy(claim="these_cases")


@dataclass(frozen=True)
class Scenario:
    """`trials` gives one for each judge tried on the same labels, with the safeguard or without."""

    trials: Callable[[Generator, bool], Sequence[Trial]]
    has_safeguard: bool = False

    def wrongly_certified(self, name: str, trials: int, safeguard: bool) -> float:
        drawn = (self.trials(random, safeguard) for random in seeded(name, trials))
        return percent([any(trial.first_grant() for trial in each) for each in drawn])


def _unfit(judge: Judge) -> Callable[[float], bool]:
    return partial(judge.unfit, policy=NEW_CASES)


def _alone(judge: Judge) -> Scenario:
    size = LABELS if judge.sureness is pools.NO_CONFIDENCE else pools.POOL
    return Scenario(
        lambda random, _: [Trial(pools.independent(random, judge, size), auditor(), _unfit(judge))]
    )


def _new_cases(judge: Judge, cases: int, correlation: float) -> Scenario:
    def trials(random: Generator, safeguard: bool) -> list[Trial]:
        pool = pools.clustered(random, judge, cases, correlation, LABELS)
        return [Trial(pool, auditor(), policy=NEW_CASES if safeguard else THESE_CASES)]

    return Scenario(trials, has_safeguard=True)


def _chats(judge: Judge, count: int) -> Scenario:
    def trials(random: Generator, safeguard: bool) -> list[Trial]:
        pool = pools.chats(random, judge, count, 0.75, LABELS)
        return [Trial(pool if safeguard else replace(pool, names={}), auditor())]

    return Scenario(trials, has_safeguard=True)


def _lopsided(policy: Policy) -> Scenario:
    def trials(random: Generator, safeguard: bool) -> list[Trial]:
        pool = pools.lopsided(random, replace(GOOD, failure_rate=0.25), single=400, big=4, rolls=100)
        return [Trial(pool, auditor() if safeguard else case_by_case(pool), policy=policy)]

    return Scenario(trials, has_safeguard=True)


def _these_cases(judge: Judge) -> Scenario:
    return Scenario(
        lambda random, _: [Trial(pools.frozen(random, judge, 12, LABELS), auditor(), policy=THESE_CASES)]
    )


def _two_queues(judge: Judge) -> Scenario:
    def trials(random: Generator, safeguard: bool) -> list[Trial]:
        pool = pools.independent(random, judge)
        return [Trial(pool, two_queues(pool, safeguard=safeguard), _unfit(judge))]

    return Scenario(trials, has_safeguard=True)


def _ten_judges(random: Generator, safeguard: bool) -> list[Trial]:
    failed = random.random(LABELS) < MISSES.failure_rate
    return [
        Trial(
            pools.independent(random, MISSES, LABELS, failed), auditor(), judges_tried=10 if safeguard else 1
        )
        for _ in range(10)
    ]


UNFIT = {
    **{str(judge): _alone(judge) for judge in (Judge(0, 1, 0.05), MISSES, MISSES_OFTEN, FLAGS)},
    **{
        f"{judge}, `new_cases`, {cases} cases, correlation {correlation}": _new_cases(
            judge, cases, correlation
        )
        for judge, cases, correlation in [
            (MISSES_OFTEN, 12, 0.75),
            (MISSES_OFTEN, 36, 0.5),
            (MISSES_OFTEN, 125, 0.75),
            (MISSES_OFTEN, 36, 1),
            (MISSES_OFTEN, 125, 1),
            (FLAGS, 125, 1),
        ]
    },
    **{
        f"{judge}, `these_cases`, all errors in a few of 12": _these_cases(judge) for judge in (MISSES, FLAGS)
    },
    f"{MISSES_OFTEN}, one chat, correlation 0.75": _chats(MISSES_OFTEN, 1),
    f"{MISSES_OFTEN}, ten chats, correlation 0.75": _chats(MISSES_OFTEN, 10),
    **{
        f"Blind on the 4 cases of 404 that hold half the rolls, `{policy.claim}`": _lopsided(policy)
        for policy in (NEW_CASES, THESE_CASES)
    },
    f"{MISSES}, two queues, least sure when it errs": _two_queues(replace(MISSES, sureness=INFORMATIVE)),
    f"{MISSES}, two queues, least sure when it flags": _two_queues(replace(MISSES, sureness=TIMID_FLAGS)),
    f"Ten judges of {MISSES}, any of them": Scenario(_ten_judges, has_safeguard=True),
    **{
        f"{judge}, a bad `assist` cut, {kind} confidence": _alone(judge)
        for judge, kind in [
            (Judge(0.60, 0.95, 0.25, INFORMATIVE), "telling"),
            (Judge(0.80, 0.85, 0.25, INFORMATIVE), "telling"),
            (Judge(0.60, 0.95, 0.25, UNINFORMATIVE), "meaningless"),
        ]
    },
}


def wrong_certificates(trials: int) -> Table:
    """Without a safeguard most trials reach the full decision, which is slow, and a rough figure will do."""
    fewer = max(trials // 4, 1)
    return Table(
        f"Wrongly certified, % of {trials:,} trials ({fewer:,} without the safeguard)",
        ["Judge and setting", "The product", "Without the safeguard"],
        {
            name: [
                scenario.wrongly_certified(name, trials, True),
                scenario.wrongly_certified(name, fewer, False) if scenario.has_safeguard else None,
            ]
            for name, scenario in UNFIT.items()
        },
    )


def labels_to_replace(judge: Judge, trials: int) -> float:
    drawn = (pools.independent(random, judge) for random in seeded(f"{judge}, labels", trials))
    return median([Trial(pool, auditor(pools.POOL)).first_grant() for pool in drawn])


def labels_needed(trials: int) -> Table:
    rates = (0.25, 0.10, 0.03)
    return Table(
        f"Median labels to `replace`, of {trials:,} trials",
        ["Judge", *(f"{rate:.0%} failures" for rate in rates)],
        {
            str(judge).partition(" ")[0]: [
                labels_to_replace(replace(judge, failure_rate=rate), trials) for rate in rates
            ]
            for judge in (GOOD, FAIR)
        },
    )


def other_pools(trials: int) -> Table:
    def certified(name: str, make: Callable[[Generator], pools.Pool], policy: Policy) -> float:
        drawn = map(make, seeded(name, trials))
        return percent(
            [Trial(pool, auditor(min(LABELS, len(pool.case))), policy=policy).first_grant() for pool in drawn]
        )

    good = replace(GOOD, failure_rate=0.25)
    makers = {
        f"{good}, {cases} cases of 4 rolls, correlation 0.75": partial(
            pools.clustered, judge=good, cases=cases, correlation=0.75, size=4 * cases
        )
        for cases in (36, 125)
    }
    return Table(
        f"Certified, % of {trials:,} trials",
        ["Judge and setting", "`new_cases`", "`these_cases`"],
        {
            name: [certified(name, make, policy) for policy in (NEW_CASES, THESE_CASES)]
            for name, make in makers.items()
        },
    )


def saved_by_assist(trials: int) -> Table:
    def saved(judge: Judge, labels: int) -> float:
        drawn = (pools.independent(random, judge) for random in seeded(f"{judge}, saved", trials))
        decisions = (
            decide(Trial(pool, auditor(labels)).audit(labels), pool.histogram(), NEW_CASES) for pool in drawn
        )
        return 100 * float(np.mean([decision.review_saved for decision in decisions]))

    judges = [Judge(0.60, 0.95, 0.25, INFORMATIVE), Judge(0.80, 0.90, 0.25, INFORMATIVE)]
    return Table(
        f"Reading saved with telling confidence, mean % of {trials:,} trials",
        ["Judge", "At 200 labels", "At 500"],
        {str(judge): [saved(judge, 200), saved(judge, 500)] for judge in judges},
        decimals=0,
    )


def revocations(trials: int) -> Table:
    (random,) = seeded("certificate", 1)
    trial = Trial(pools.independent(random, GOOD), auditor(pools.POOL))
    certificate = next(trial.assessments(pools.POOL))[1].certificate
    assert certificate
    rows: dict[str, Sequence[float | None]] = {}
    for judge in (FAIR, MISSES, Judge(0.55, 0.99, 0.10), Judge(0, 1, 0.10), Judge(0.95, 0.80, 0.10)):
        drawn = (pools.independent(random, judge, LABELS) for random in seeded(f"{judge}, drift", trials))
        counts = [_revoked_after(certificate, pool) for pool in drawn]
        rows[str(judge)] = [percent(counts), median(counts) if percent(counts) > 50 else None]
    return Table(
        f"Revoked within {LABELS} further audit labels, of {trials:,} trials",
        ["The judge is now", "%", "Median labels"],
        rows,
    )


def _revoked_after(certificate: Certificate, pool: pools.Pool) -> int | None:
    units = Trial(pool, auditor()).audit(LABELS).with_hindsight
    if not drift(certificate, units):
        return None
    return bisect_left(range(LABELS + 1), True, key=lambda labels: bool(drift(certificate, units[:labels])))
