"""Whether guarantees hold when the strictness is fitted on the very labels that they rest on."""

from __future__ import annotations

import math
from functools import partial

import numpy as np
from numpy.random import Generator
from scipy.special import expit, logit, ndtr, ndtri

from secondreader.calibration.rates.corrected import Corrected, Sample, correct
from secondreader.calibration.records import Policy
from secondreader.calibration.run_check.bounds import ErrorCount
from secondreader.calibration.run_check.check import Limits
from secondreader.calibration.trust.e_values import BAR, log_evidence
from secondreader.calibration.trust.strictness import JUDGES_OWN, best_line

from .coverage import RUN, measured
from .looking import LABELS
from .pools import Flags, Numbers
from .results import Table, percent, seeded

_REFIT = 20  # labels between retunes
_SPREAD = 1.5  # of a judge's log-odds within a class
_LENIENT = -0.5, 3.0  # the mean log-odds of failures and of passes
_POLICY, _LIMITS = Policy(), Limits()


def wrong_certificates(trials: int) -> Table:
    """At its best line each judge is exactly at both limits, so every line is at or over one."""
    rows: dict[str, list[float | None]] = {}
    for rate, best in ((0.10, 0.5), (0.25, 0.8), (0.50, 0.25)):
        name = f"{rate:.0%} failures, best line {best:g}"
        found = [_certificate_trial(random, rate, best) for random in seeded(name, trials)]
        rows[name] = [percent(column) for column in zip(*found, strict=True)]
    columns = ["Any line and cut", "The same, at a bar of 20", "A printed bound, at the fitted line"]
    return Table(f"Wrong, % of {trials:,} trials:", ["Judge", *columns], dict(rows))


def wrong_sample_bounds(trials: int) -> Table:
    """A run's replies are read in a random order, and every rubric's line is refitted as they are.

    The bar is 20 times the most versions that any rubric has had.
    """
    rows: dict[str, list[float | None]] = {}
    for size, rubrics, rate in ((180, 1, 0.3), (180, 4, 0.15), (180, 8, 0.1), (600, 4, 0.15)):
        name = f"{size} replies, {rubrics} × {rate:.0%} failures"
        found = [_sample_trial(random, size, rubrics, rate) for random in seeded(name, trials)]
        rows[name] = [percent(column) for column in zip(*found, strict=True)]
    hows = "fixed line", "refitted"
    columns = [f"{kind}, {how}" for how in hows for kind in ("Hidden faults", "Wrong flags")]
    return Table(f"A bound that is ever too low, % of {trials:,} trials:", ["Run", *columns], dict(rows))


def rate_coverage(trials: int) -> Table:
    """The labels that correct a run's pass rate are those that its line was fitted on."""
    rows = {
        f"{labels} labels, {how} line": measured(
            f"{labels}", partial(_rate_trial, labels, how == "fitted"), trials
        )
        for labels in (30, 60, 120)
        for how in ("fixed", "fitted")
    }
    return Table(
        f"Corrected rates, of {trials:,} trials:",
        ["Setting", "Gave a rate, %", "Coverage, %", "Width, points"],
        rows,
    )


def _rate_trial(labels: int, fitted: bool, random: Generator) -> tuple[Corrected, float]:
    failed = random.random(RUN) < 0.25
    odds = random.normal(np.where(failed, *_LENIENT), _SPREAD)
    flagged = odds < logit(_fitted(odds[:labels], failed[:labels]) if fitted else JUDGES_OWN)
    pairs = zip(failed[:labels].tolist(), flagged[:labels].tolist(), strict=True)
    sample = Sample.of((*pair, 1) for pair in pairs)
    return correct(int(flagged.sum()), int((~flagged).sum()), own=sample, every=sample), 0.75


def _certificate_trial(random: Generator, rate: float, best: float) -> tuple[bool, bool, bool]:
    centres = logit(best) + _SPREAD * ndtri([_POLICY.miss, 1 - _POLICY.false_flag])  # of failures and passes
    failed = random.random(LABELS) < rate
    odds = random.normal(np.where(failed, *centres), _SPREAD)
    # A line or cut that is over a limit errs on that class wherever the best line does. So the most that any
    # choice among them can show is the evidence at the best line, on either class alone.
    wrong = failed == (odds >= logit(best))
    most = max(
        log_evidence(wrong[side].cumsum(), np.arange(1, side.sum() + 1), limit).max(initial=0)
        for side, limit in ((failed, _POLICY.miss), (~failed, _POLICY.false_flag))
    )
    too_low = False
    for labels in range(_REFIT, LABELS, _REFIT):
        line = logit(_fitted(odds[:labels], failed[:labels]))
        true_rates = ndtr((centres[0] - line) / _SPREAD), ndtr((line - centres[1]) / _SPREAD)
        wrong = (failed == (odds >= line))[: labels + _REFIT]
        for side, true_rate in zip((failed, ~failed), true_rates, strict=True):
            side = side[: labels + _REFIT]
            evidence = log_evidence((wrong & side).cumsum(), side.cumsum(), float(true_rate))
            too_low |= bool(evidence[labels - 1 :].max() >= math.log(2 * BAR))
    return most >= math.log(2 * BAR), most >= math.log(BAR), too_low


def _sample_trial(random: Generator, size: int, rubrics: int, rate: float) -> tuple[bool, ...]:
    failed = random.random((rubrics, size)) < rate
    odds = random.normal(np.where(failed, *_LENIENT), _SPREAD)
    faulty, last = failed.any(axis=0), 2 * size // 3 if size < 300 else size // 3

    def too_low(lines: Numbers, looks: range, versions: int) -> Flags:
        flagged = (odds < logit(lines)[:, None]).any(axis=0)
        kinds = (~flagged, faulty, _LIMITS.hidden_faults), (flagged, ~faulty, _LIMITS.wrong_flags)
        return np.array([_ever_too_low(*each, looks, BAR * versions) for each in kinds])

    own = np.full(rubrics, JUDGES_OWN)
    fixed, refitted = too_low(own, range(1, last), 1), too_low(own, range(1, _REFIT), 1)
    tried = [{JUDGES_OWN} for _ in range(rubrics)]
    for labels in range(_REFIT, last, _REFIT):
        lines = np.array([_fitted(odds[each, :labels], failed[each, :labels]) for each in range(rubrics)])
        tried = [earlier | {line} for earlier, line in zip(tried, lines.tolist(), strict=True)]
        refitted |= too_low(lines, range(labels, labels + _REFIT), max(map(len, tried)))
    return *fixed.tolist(), *refitted.tolist()


def _fitted(odds: Numbers, failed: Flags) -> float:
    return best_line(list(zip(expit(odds).round(2).tolist(), (~failed).tolist(), strict=True)))


def _ever_too_low(stratum: Flags, wrong: Flags, share: float, looks: range, bar: float) -> bool:
    """Whether the run check's bound on the stratum's unread errors is too low after any of these looks."""
    sampled, found = stratum.cumsum().tolist(), (stratum & wrong).cumsum().tolist()
    replies, limit = sampled[-1], math.floor(share * len(stratum))
    return any(
        ErrorCount(replies, limit, replies - read, read, errors, bar=bar).at_most < found[-1] - errors
        for read, errors in {(sampled[look - 1], found[look - 1]) for look in looks}
    )
