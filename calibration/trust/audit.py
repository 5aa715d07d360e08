"""Which labels may certify a judge, and what each says of it."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Literal

from ..records import Claim, Declared, Judged, Observation, Rating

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

# Next time the judge may well grade these, and get them wrong, so they are no evidence that it would not.
_PASSING_FAULTS = ("provider_error", "bad_reply", "budget")
_IMPLAUSIBLE = 0.0005  # in each tail
_IMPLAUSIBLE_Z = 3.5
_LEAST_VARIANCE = 2  # for the normal approximation
_BY_SEQ = attrgetter("seq")


@dataclass(slots=True)
class Unit:
    """One audited observation beside its verdict."""

    observation: Observation
    verdict: Judged
    failed: bool  # the people's answer
    seq: int  # of the label that settled it
    against_only: bool = False  # counts where it is an accepted error, and nowhere else

    @property
    def wrong(self) -> bool:
        """A judge's `not_applicable` on a failure is a miss; an ungraded item goes to a person."""
        return self.verdict.outcome != "ungraded" and self.failed != (self.verdict.outcome == "fail")

    def accepted_error(self, cut: float) -> bool:
        return self.wrong and self.verdict.confidence >= cut


@dataclass
class Audit:
    """The evidence twice over. A judge must pass on both, so hindsight can only ever hurt it."""

    blind: list[Unit] = field(default_factory=list)
    with_hindsight: list[Unit] = field(default_factory=list)
    excluded: Counter[Exclusion] = field(default_factory=Counter)
    awaiting_verdict: int = 0

    def graded(self, *, failed: bool) -> list[Unit]:
        """The failures, or the passes, that the judge itself was seen to read."""
        return [u for u in self.blind if u.failed == failed and u.verdict.graded and not u.against_only]

    def where(self, keep: Callable[[Unit], bool]) -> Audit:
        return Audit(list(filter(keep, self.blind)), list(filter(keep, self.with_hindsight)))

    def failures_ungraded(self) -> float:
        failures = [unit for unit in self.blind if unit.failed]
        return sum(not unit.verdict.graded for unit in failures) / max(len(failures), 1)


def build_audit(
    observations: Iterable[Observation],
    verdicts: Mapping[str, Judged],
    *,
    claim: Claim = "new_cases",
    reached: Collection[str] = (),
    not_random: Collection[str] = (),
    spent_through: int = 0,
    revoked_at: int = 0,
    verdicts_after: int = 0,
    graded_runs: Collection[str] = (),
) -> Audit:
    """`verdicts` are by observation key, and `reached` is the content that the audit order has reached.

    Labels up to `spent_through` were known when this version was made, and those up to `revoked_at`
    when it last lost a certificate. Its verdicts up to `verdicts_after` are from before that too, and
    say nothing of the judge as it is now. `graded_runs` are the runs that it has any verdict in, and
    `not_random` those whose labels were wrongly declared a random draw.
    """
    copies: dict[str, list[Observation]] = defaultdict(list)
    for observation in observations:
        copies[observation.content].append(observation)
    spent = spent_units((each for group in copies.values() for each in group), verdicts, claim, spent_through)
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
        elif spent and any(unit_of(each, claim) in spent for each in group):
            why = "spent"
        elif (
            ratings[0].seq <= revoked_at
            or 0 < group[0].deleted_label <= revoked_at
            or (judged and verdicts[judged.key].precedes_revocation(verdicts_after))
        ):
            why = "before_revocation"
        elif judged is None:
            # The part of a run that is graded first is no random sample of it.
            audit.awaiting_verdict += any(each.run in graded_runs for each in group)
        elif verdicts[judged.key].reason in _PASSING_FAULTS:
            why = "judge_failed"
        else:
            why = _add(audit, judged, verdicts[judged.key], ratings)
        if why and judged:
            audit.excluded[why] += 1
    audit.blind.sort(key=_BY_SEQ)
    audit.with_hindsight.sort(key=_BY_SEQ)
    return audit


def not_drawn_at_random(declared: Iterable[Declared]) -> list[Declared]:
    """Those whose share of flagged replies a random draw from their run gives under 1 time in 1,000.

    Runs that are too small to show that alone are tested together.
    """
    found: list[Declared] = []
    others: dict[tuple[str, str], list[Declared]] = defaultdict(list)
    for each in declared:
        if each.labelled < each.items:
            (found if _implausible(each) else others[each.judge, each.version]).append(each)
    return found + [each for runs in others.values() if _implausible_together(runs) for each in runs]


def _implausible(draw: Declared) -> bool:
    """An exact hypergeometric test."""

    def log_ways(flagged: int) -> float:
        rest = draw.items - draw.flagged, draw.labelled - flagged
        return _log_choose(draw.flagged, flagged) + _log_choose(*rest)

    every = _log_choose(draw.items, draw.labelled)
    fewest, most = max(0, draw.labelled - draw.items + draw.flagged), min(draw.flagged, draw.labelled)
    tails = range(fewest, draw.labelled_flagged + 1), range(draw.labelled_flagged, most + 1)
    return any(sum(math.exp(log_ways(k) - every) for k in tail) < _IMPLAUSIBLE for tail in tails)


def _implausible_together(draws: Sequence[Declared]) -> bool:
    """The Cochran-Mantel-Haenszel test."""
    excess = variance = 0.0
    for each in draws:
        share = each.flagged / each.items
        excess += each.labelled_flagged - each.labelled * share
        variance += each.labelled * share * (1 - share) * (each.items - each.labelled) / (each.items - 1)
    return variance >= _LEAST_VARIANCE and abs(excess) - 0.5 > _IMPLAUSIBLE_Z * math.sqrt(variance)


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def cluster_of(observation: Observation, claim: Claim) -> str:
    """What fails together, for the gate. Rolls of a frozen case are independent, but turns never are."""
    return observation.cluster if claim == "new_cases" else observation.conversation or observation.content


def unit_of(observation: Observation, claim: Claim) -> str:
    """What is held out from tuning, and spent by it, as a whole."""
    return observation.case if claim == "new_cases" else observation.content


def spent_units(
    observations: Iterable[Observation], verdicts: Mapping[str, Judged], claim: Claim, through: int
) -> set[str]:
    return {
        unit_of(each, claim)
        for each in observations
        if (through and any(rating.seq <= through for rating in each.ratings))
        or 0 < each.deleted_label <= through
        or (claim == "new_cases" and 0 < each.deleted_label_of_case <= through)
        or (each.key in verdicts and verdicts[each.key].spent)
    }


def blind_ratings(ratings: Sequence[Rating]) -> list[Rating]:
    """Each rater's standing blind answer.

    A declaration cannot make a change of mind blind: only the review page knows that the verdict
    was still hidden.
    """
    standing: dict[str, Rating] = {}
    earlier: dict[str, Rating] = {}
    for rating in ratings:
        unchanged = earlier.setdefault(rating.rater, rating).choice == rating.choice
        if rating.blind or (_unseen(rating) and unchanged):
            standing[rating.rater] = rating
    return list(standing.values())


def audit_answer(ratings: Sequence[Rating]) -> bool | None:
    """Whether the raters failed it; None if most found that the rubric does not apply.

    "Unsure" and a tie count as failures, since leaving out the hard items would flatter the judge.
    """
    votes = [rating.choice for rating in ratings]
    if 2 * (votes.count("fail") + votes.count("unsure")) >= len(votes):
        return True
    return None if votes.count("not_applicable") > votes.count("pass") else False


def _add(audit: Audit, observation: Observation, verdict: Judged, ratings: list[Rating]) -> Exclusion | None:
    only = ratings[0]
    if len(ratings) == 1 and only.choice != "not_applicable" and _unseen(only):  # by far the usual case
        unit = Unit(observation, verdict, only.choice != "pass", only.seq)
        audit.blind.append(unit)
        audit.with_hindsight.append(unit)
        return None
    blind = blind_ratings(ratings)
    failed = audit_answer(blind) if blind else None
    first = Unit(observation, verdict, bool(failed), _settled_at(ratings, failed), failed is None)
    if blind and (failed is not None or first.wrong):
        audit.blind.append(first)
    latest = list({rating.rater: rating for rating in ratings}.values())
    last = Unit(observation, verdict, bool(audit_answer(latest)), ratings[-1].seq, against_only=True)
    if not (blind or last.wrong):  # nor can a change of mind take back an error that was never read blind
        earliest = list({rating.rater: rating for rating in reversed(ratings)}.values())
        last = replace(last, failed=bool(audit_answer(earliest)))
    if last.wrong and not (blind and first.wrong):
        audit.with_hindsight.append(last)
    elif blind and (failed is not None or first.wrong):
        audit.with_hindsight.append(first)
    if not blind:
        return "not_blind"
    return "not_applicable" if failed is None and not first.wrong else None


def _unseen(rating: Rating) -> bool:
    """Whether it was recorded, or else declared, to be given with the verdict hidden."""
    return rating.declared if rating.blind is None else rating.blind


def _settled_at(ratings: Sequence[Rating], failed: bool | None) -> int:
    """The label since which the blind answer has stood. Saying the same again is no new evidence."""
    count = len(ratings)
    while count > 1 and (earlier := blind_ratings(ratings[: count - 1])) and audit_answer(earlier) == failed:
        count -= 1
    return ratings[count - 1].seq
