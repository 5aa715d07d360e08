"""Decides which labels count toward a certificate, and pairs each with the judge's verdict."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from operator import attrgetter
from typing import Literal

from ..records import Claim, DeclaredSample, Observation, Rating, VerdictSummary, last_by_each_rater

Exclusion = Literal[
    "not_human",
    "not_audited",
    "not_random",
    "not_blind",
    "spent",
    "before_revocation",
    "not_applicable",
    "judge_failed",
]

# These items are left out until they are graded. Counting them as "no error" would flatter the judge, which
# may well grade them next time, and wrongly.
_TRANSIENT_FAILURES = ("provider_error", "bad_reply", "budget")
_TAIL_LEVEL = 0.0005  # in each tail
_CRITICAL_Z = 3.5
_LEAST_VARIANCE = 2  # for the normal approximation
_BY_SEQ = attrgetter("seq")


@dataclass(slots=True)
class LabelVerdictPair:
    """The raters' answer on one item, paired with the judge's verdict."""

    observation: Observation
    verdict: VerdictSummary
    failed: bool  # the raters' answer
    seq: int  # of the label that decided that answer
    against_only: bool = False  # counted only if it is an accepted error, so it can never help the judge
    # A `not_applicable` on a failure is a miss. An ungraded item is no error: a person reads it.
    wrong: bool = field(init=False)
    is_evidence: bool = field(init=False)  # it can count for the judge, which graded it itself

    def __post_init__(self) -> None:
        outcome = self.verdict.outcome
        self.wrong = outcome != "ungraded" and self.failed != (outcome == "fail")
        self.is_evidence = self.verdict.graded and not self.against_only

    def accepted_error(self, cut: float) -> bool:
        """Whether the verdict is wrong, and confident enough that nobody would review it."""
        return self.wrong and self.verdict.confidence >= cut


@dataclass
class Audit:
    """The audited items by their blind labels, and again with the labels that were given in hindsight.

    A judge must pass on both lists, so a label that was given after seeing the verdict can only hurt it.
    """

    blind: list[LabelVerdictPair] = field(default_factory=list)
    with_hindsight: list[LabelVerdictPair] = field(default_factory=list)
    excluded: Counter[Exclusion] = field(default_factory=Counter)
    awaiting_verdict: int = 0  # audited items that this grader has not graded yet

    def graded(self, *, failed: bool) -> list[LabelVerdictPair]:
        """The blind failures, or passes, that the judge itself graded."""
        return [pair for pair in self.blind if pair.failed == failed and pair.is_evidence]

    def where(self, keep: Callable[[LabelVerdictPair], bool]) -> Audit:
        return Audit(list(filter(keep, self.blind)), list(filter(keep, self.with_hindsight)))

    def failures_ungraded(self) -> float:
        """The share of the blind failures that the judge itself did not grade."""
        failures = [pair for pair in self.blind if pair.failed]
        return sum(not pair.verdict.graded for pair in failures) / max(len(failures), 1)


def build_audit(
    observations: Iterable[Observation],
    verdicts: Mapping[str, VerdictSummary],
    *,
    claim: Claim = "new_cases",
    reached: Collection[str] = (),
    not_random: Collection[str] = (),
    spent_through: int = 0,
    revoked_at: int = 0,
    verdicts_after: int = 0,
    graded_runs: Collection[str] = (),
) -> Audit:
    """Pairs the labels that may count with one grader's verdicts, and counts the others by cause.

    `verdicts` are by observation key, and `reached` is the content that the audit order has reached. Labels
    up to `spent_through` were known when this version was made. Labels up to `revoked_at` and verdicts up to
    `verdicts_after` precede its last revocation. `graded_runs` are the runs in which it has any verdict, and
    `not_random` those whose labels were wrongly declared a random sample.
    """
    copies: dict[str, list[Observation]] = defaultdict(list)
    for observation in observations:
        copies[observation.content].append(observation)
    spent = spent_keys(chain.from_iterable(copies.values()), verdicts, claim, spent_through)
    audit = Audit()
    for content, group in copies.items():
        ratings: list[Rating] = []
        judged = None
        for each in reversed(group):
            ratings += [rating for rating in each.ratings if rating.kind == "human"]
            judged = each if each.key in verdicts else judged
        if len(ratings) > 1:
            ratings.sort(key=_BY_SEQ)
        why: Exclusion | None = None
        if not ratings:
            why = "not_human"
        elif content not in reached and not any(rating.declared for rating in ratings):
            why = "not_audited"
        elif not_random and content not in reached and any(run in not_random for run in group[0].runs):
            why = "not_random"
        elif spent and any(holdout_key(each, claim) in spent for each in group):
            why = "spent"
        elif (
            ratings[0].seq <= revoked_at
            or 0 < group[0].deleted_label_seq <= revoked_at
            or (judged and verdicts[judged.key].precedes_revocation(verdicts_after))
        ):
            why = "before_revocation"
        elif judged is None:
            # Wait for the whole run: the part that is graded first is not a random sample of it.
            audit.awaiting_verdict += any(each.run in graded_runs for each in group)
        elif verdicts[judged.key].reason in _TRANSIENT_FAILURES:
            why = "judge_failed"
        else:
            why = _add_to_audit(audit, judged, verdicts[judged.key], ratings)
        if why and judged:
            audit.excluded[why] += 1
    audit.blind.sort(key=_BY_SEQ)
    audit.with_hindsight.sort(key=_BY_SEQ)
    return audit


def not_drawn_at_random(declared: Iterable[DeclaredSample]) -> list[DeclaredSample]:
    """The samples whose share of flagged replies a random draw would give under 1 time in 1,000.

    Runs that are too small to show that alone are tested together.
    """
    found: list[DeclaredSample] = []
    others: dict[tuple[str, str], list[DeclaredSample]] = defaultdict(list)
    for each in declared:
        if each.labelled < each.items:
            (found if _implausible(each) else others[each.judge, each.version]).append(each)
    return found + [each for runs in others.values() if _implausible_together(runs) for each in runs]


def _implausible(draw: DeclaredSample) -> bool:
    """An exact hypergeometric test."""

    def log_ways(flagged: int) -> float:
        rest = draw.items - draw.flagged, draw.labelled - flagged
        return _log_choose(draw.flagged, flagged) + _log_choose(*rest)

    every = _log_choose(draw.items, draw.labelled)
    fewest, most = max(0, draw.labelled - draw.items + draw.flagged), min(draw.flagged, draw.labelled)
    tails = range(fewest, draw.labelled_flagged + 1), range(draw.labelled_flagged, most + 1)
    return any(sum(math.exp(log_ways(k) - every) for k in tail) < _TAIL_LEVEL for tail in tails)


def _implausible_together(draws: Sequence[DeclaredSample]) -> bool:
    """The Cochran-Mantel-Haenszel test."""
    excess = variance = 0.0
    for each in draws:
        share = each.flagged / each.items
        excess += each.labelled_flagged - each.labelled * share
        variance += each.labelled * share * (1 - share) * (each.items - each.labelled) / (each.items - 1)
    return variance >= _LEAST_VARIANCE and abs(excess) - 0.5 > _CRITICAL_Z * math.sqrt(variance)


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def cluster_of(observation: Observation, claim: Claim) -> str:
    """The key of items whose errors are correlated.

    Under `these_cases` the rolls of a case are independent. The turns of a conversation never are.
    """
    return observation.cluster if claim == "new_cases" else observation.conversation or observation.content


def holdout_key(observation: Observation, claim: Claim) -> str:
    """The key of items that tuning holds out, or spends, together."""
    return observation.case if claim == "new_cases" else observation.content


def spent_keys(
    observations: Iterable[Observation], verdicts: Mapping[str, VerdictSummary], claim: Claim, through: int
) -> set[str]:
    """The holdout keys of items that helped to make this version, and so cannot certify it."""
    return {
        holdout_key(each, claim)
        for each in observations
        if (through and any(rating.seq <= through for rating in each.ratings))
        or 0 < each.deleted_label_seq <= through
        or (claim == "new_cases" and 0 < each.deleted_case_label_seq <= through)
        or (each.key in verdicts and verdicts[each.key].spent)
    }


def blind_ratings(ratings: Sequence[Rating]) -> list[Rating]:
    """Each rater's latest blind label.

    A changed answer is blind only if the review page recorded it so. Declaring it blind is not enough.
    """
    latest_blind: dict[str, Rating] = {}
    first_given: dict[str, Rating] = {}
    for rating in ratings:
        unchanged = first_given.setdefault(rating.rater, rating).choice == rating.choice
        if rating.blind or (_is_blind(rating) and unchanged):
            latest_blind[rating.rater] = rating
    return list(latest_blind.values())


def audit_answer(ratings: Sequence[Rating]) -> bool | None:
    """Whether the raters failed it; None if most found that the rubric does not apply.

    "Unsure" and a tie count as failures, since leaving out the hard items would flatter the judge.
    """
    votes = [rating.choice for rating in ratings]
    if 2 * (votes.count("fail") + votes.count("unsure")) >= len(votes):
        return True
    return None if votes.count("not_applicable") > votes.count("pass") else False


def _add_to_audit(
    audit: Audit, observation: Observation, verdict: VerdictSummary, ratings: list[Rating]
) -> Exclusion | None:
    """Adds one item to the audit's two lists. Returns why it is left out of the blind one, if it is."""
    only = ratings[0]
    if len(ratings) == 1 and only.choice != "not_applicable" and _is_blind(only):  # by far the usual case
        pair = LabelVerdictPair(observation, verdict, only.choice != "pass", only.seq)
        audit.blind.append(pair)
        audit.with_hindsight.append(pair)
        return None
    blind = blind_ratings(ratings)
    failed = audit_answer(blind) if blind else None
    blind_pair = LabelVerdictPair(
        observation, verdict, bool(failed), _answer_since(ratings, failed), failed is None
    )
    if blind and (failed is not None or blind_pair.wrong):
        audit.blind.append(blind_pair)
    latest = last_by_each_rater(ratings)
    hindsight_pair = LabelVerdictPair(
        observation, verdict, bool(audit_answer(latest)), ratings[-1].seq, against_only=True
    )
    if not (blind or hindsight_pair.wrong):  # with no blind label, a change of mind cannot erase an error
        earliest = last_by_each_rater(reversed(ratings))
        hindsight_pair = replace(hindsight_pair, failed=bool(audit_answer(earliest)))
    if hindsight_pair.wrong and not (blind and blind_pair.wrong):
        audit.with_hindsight.append(hindsight_pair)
    elif blind and (failed is not None or blind_pair.wrong):
        audit.with_hindsight.append(blind_pair)
    if not blind:
        return "not_blind"
    return "not_applicable" if failed is None and not blind_pair.wrong else None


def _is_blind(rating: Rating) -> bool:
    """As the review page recorded it or, for a label from elsewhere, as it was declared."""
    return rating.declared if rating.blind is None else rating.blind


def _answer_since(ratings: Sequence[Rating], failed: bool | None) -> int:
    """The seq of the label since which the blind answer is unchanged. Repeating it is no new evidence."""
    count = len(ratings)
    while count > 1 and (earlier := blind_ratings(ratings[: count - 1])) and audit_answer(earlier) == failed:
        count -= 1
    return ratings[count - 1].seq
