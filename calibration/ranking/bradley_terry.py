"""Bradley-Terry strengths, with intervals from a Bayesian bootstrap over cases."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .matchups import Basis, Matchup

Floats = NDArray[np.float64]

_DRAWS = 1000
_TAIL = 0.008  # with few cases a bootstrap is too narrow; in simulation this gives about 95%
# Each contestant starts with this many wins, and as many losses, against an average one. So an unbeaten
# contestant has a finite strength, and an interval that is wide while it has few cases.
_PRIOR = 0.75
_UNPICKED = 0.1  # in a corrected ranking, the weight in cases of a matchup that only the judge has read
_LEAST_BIAS = 0.2  # no judge is assumed to be closer than this to the rater's mean score


@dataclass(frozen=True)
class Strength:
    log_odds: float
    win_rate: float  # the chance that its reply is preferred to that of another contestant, drawn at random
    interval: tuple[float, float]  # of the win rate, at 95%


def log_odds(matchups: Sequence[Matchup], contestants: int, basis: Basis) -> list[float]:
    """The strengths alone, which is far quicker."""
    weights, prior = np.ones((1, _count_cases(matchups))), np.full((2, 1, contestants), _PRIOR)
    return _fit(_wins(matchups, contestants, basis, weights), prior)[0].round(6).tolist()


def strengths(matchups: Sequence[Matchup], contestants: int, basis: Basis) -> list[Strength]:
    random = np.random.default_rng(0)
    weights = random.exponential(size=(_DRAWS, _count_cases(matchups)))
    prior = random.gamma(_PRIOR, size=(2, _DRAWS, contestants)) + 1e-3
    weights[0], prior[:, 0] = 1, _PRIOR
    fitted = _fit(_wins(matchups, contestants, basis, weights), prior)
    rates = _win_rates(fitted)
    low, high = np.quantile(rates, [_TAIL, 1 - _TAIL], axis=0)
    rows = np.stack(
        [fitted[0] - fitted[0].mean(), rates[0], np.minimum(low, rates[0]), np.maximum(high, rates[0])]
    )
    return [Strength(odds, rate, (start, end)) for odds, rate, start, end in rows.round(4).T.tolist()]


def _count_cases(matchups: Sequence[Matchup]) -> int:
    return 1 + max((case for each in matchups for case in (*each.judge_means, *each.pick_means)), default=0)


def _wins(matchups: Sequence[Matchup], contestants: int, basis: Basis, weights: Floats) -> Floats:
    """For each row of case weights, how many cases each contestant won from each other one.

    The first row must weigh all cases alike.
    """
    wins = np.zeros((len(weights), contestants, contestants))
    if basis == "corrected":
        scores = _corrected(matchups, weights)
    else:
        means = ((each, each.judge_means if basis == "judge" else each.pick_means) for each in matchups)
        scores = [(each, *_mean(by_case, weights)) for each, by_case in means if by_case]
    for each, score, cases in scores:
        one, other = each.sides
        wins[:, one, other], wins[:, other, one] = cases * (1 + score) / 2, cases * (1 - score) / 2
    return wins


def _mean(by_case: Mapping[int, float], weights: Floats) -> tuple[Floats, Floats]:
    """The weighted mean score, and its total weight."""
    own = weights[:, list(by_case)]
    total = own.sum(axis=1)
    return own @ list(by_case.values()) / total, total


def _corrected(matchups: Sequence[Matchup], weights: Floats) -> list[tuple[Matchup, Floats, Floats]]:
    """The judge's mean scores, each moved by the bias that the picks show.

    The bias is estimated by prediction-powered inference. It is then shrunk by the share of it that looks
    like noise, as in empirical Bayes, so that a few picks do not spoil a good judge's ranking. The draws keep
    all of its uncertainty.
    """
    both = [(pick, each.judged.get(at, 0.0)) for each in matchups for at, pick in each.picked.items()]
    # How well the judge predicts a pick, and what is left over. Each starts from two imagined picks.
    slope = (2 + sum(pick * judged for pick, judged in both)) / (2 + sum(judged**2 for _, judged in both))
    slope = min(max(slope, 0.0), 1.0)
    noise = (2 + sum((pick - slope * judged) ** 2 for pick, judged in both)) / (2 + len(both))

    biases = {each.sides: _bias(each, slope, weights) for each in matchups if each.judged and each.picked}
    picks = {each.sides: len(each.picked) for each in matchups}
    excess = sum(picks[sides] * bias[0] ** 2 - noise for sides, bias in biases.items())
    spread = max(excess / (2 + len(both)), _LEAST_BIAS**2)

    found: list[tuple[Matchup, Floats, Floats]] = []
    for each in matchups:
        if each.sides in biases:
            bias, kept = biases[each.sides], spread / (spread + noise / len(each.picked))
            score = _mean(each.judge_means, weights)[0] + bias - (1 - kept) * bias[0]
            found.append((each, np.clip(score, -1, 1), _mean(each.pick_means, weights)[1]))
        elif each.picked:
            found.append((each, *_mean(each.pick_means, weights)))
        elif each.judged:
            found.append((each, _mean(each.judge_means, weights)[0], np.full(len(weights), _UNPICKED)))
    return found


def _bias(matchup: Matchup, slope: float, weights: Floats) -> Floats:
    """The picks' mean less the judge's, allowing for how the picked pairs differed from the rest."""
    judged, _ = _mean(matchup.judge_means, weights)
    picked, cases = _mean(matchup.pick_means, weights)
    if both := matchup.judge_means_where_picked:
        where_picked, overlap = _mean(both, weights)
        picked = picked + slope * overlap / cases * (judged - where_picked)
    return picked - judged


def _fit(wins: Floats, prior: Floats) -> Floats:
    """Newton's method, for every draw at once."""
    games, prior_games = wins + wins.transpose(0, 2, 1), prior.sum(axis=0)
    won, diagonal = wins.sum(axis=2) + prior[0], np.arange(wins.shape[1])
    fitted = np.zeros(won.shape)
    for _ in range(60):
        p, against_average = _chances(fitted), 1 / (1 + np.exp(-fitted))
        slope = won - (games * p).sum(axis=2) - prior_games * against_average
        curve = -games * p * (1 - p)
        own = prior_games * against_average * (1 - against_average)
        curve[:, diagonal, diagonal] = own - curve.sum(axis=2) + 1e-6
        step = np.linalg.solve(curve, slope[..., None])[..., 0]
        largest = np.abs(step).max(axis=1, keepdims=True)
        fitted += step / np.maximum(largest, 1)  # a full step can overshoot
        if largest.max() < 1e-4:
            break
    return fitted


def _chances(fitted: Floats) -> Floats:
    return 1 / (1 + np.exp(fitted[:, None, :] - fitted[:, :, None]))


def _win_rates(fitted: Floats) -> Floats:
    return (_chances(fitted).sum(axis=2) - 0.5) / (fitted.shape[1] - 1)
