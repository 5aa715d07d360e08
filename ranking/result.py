"""Works out a ranking's result from its verdicts and picks."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ..calibration.ranking.bradley_terry import strengths
from ..calibration.ranking.matchups import BAR, Matchup, sureness
from ..calibration.ranking.tournament import Tournament
from ..calibration.rates.clustered import clustered_interval
from ..store import rankings
from ..store.store import Store
from . import sentences
from .pairing import PairedRoll, RollPair
from .records import DecidingPair, DecidingReply, HeadToHead, PairShare, Ranked, Ranking, Standings
from .scores import Scores

_DECIDING = 4
_LONGER = 1.1


def ranking_result(store: Store, ranking: str, rater: str) -> Ranking:
    job = store.call(rankings.find, ranking)
    scores = Scores.load(store, job, rater)
    has_judged = scores.judge.scored or (job.judge and not scores.pairing.to_read)
    by_judge = _standings(scores, scores.tournament("judge")) if has_judged else None
    by_picks = _standings(scores, scores.tournament("picks")) if scores.picked else None
    tournament = scores.tournament()
    standings = _standings(scores, tournament) if tournament.basis == "corrected" else by_picks or by_judge
    failures = [each for pair in scores.pairing.to_read if (each := scores.judge.failure(pair))]
    result = Ranking(
        ranking=standings.ranking if standings else [],
        best=standings and standings.best,
        sure=standings.sure if standings else 0,
        id=job.id,
        runs=job.runs,
        question=job.question,
        judge=job.judge,
        status=job.status,
        message=job.message,
        basis=tournament.basis if standings else None,
        headline="",
        summary="",
        notes=[],
        by_judge=by_judge,
        by_picks=by_picks,
        head_to_head=list(_head_to_head(scores, tournament)) if standings else [],
        deciding=_deciding(scores, tournament) if standings else [],
        rater=rater,
        raters=list(dict.fromkeys(pick.rater for _, pick in scores.all_picks)),
        cases=len({pair.case for own in scores.pairing.pairs.values() for pair in own}),
        pairs=len(scores.pairing.to_read),
        judged=len(scores.judge.scored),
        due=len(scores.tournament("judge").to_judge()) if job.judge else 0,
        picks=len(scores.picked),
        ungraded=Counter(each.reason for each in failures if each.reason),
        findings=[],
        **_habits(scores),
    )
    result.headline, result.summary = sentences.conclusion(result)
    result.findings = list(sentences.findings(result))
    result.notes = [*scores.pairing.notes, *sentences.notes(result, scores, failures)]
    return result


def _counted(tournament: Tournament, matchup: Matchup, side: int) -> Mapping[int, float]:
    """The scores that are evidence in this tournament, from one side's point of view."""
    scores = matchup.judged if tournament.basis == "judge" else matchup.picked
    return {at: score if side == matchup.sides[0] else -score for at, score in scores.items()}


def _record(scores: Iterable[float]) -> dict[str, int]:
    signs = Counter((score > 0) - (score < 0) for score in scores)
    return {"won": signs[1], "tied": signs[0], "lost": signs[-1]}


def _standings(scores: Scores, tournament: Tournament) -> Standings:
    pairing, fitted = scores.pairing, strengths(tournament.matchups, tournament.contestants, tournament.basis)

    def ranked(one: int) -> Ranked:
        own = [each for each in tournament.matchups if one in each.sides]
        who = pairing.contestants[one]
        return Ranked(
            model=who.model,
            preset=who.preset,
            run=who.run,
            name=pairing.names[one],
            strength=fitted[one].log_odds,
            win_rate=fitted[one].win_rate,
            interval=fitted[one].interval,
            **_record(score for each in own for score in _counted(tournament, each, one).values()),
            behind=any(tournament.evidence(each.other(one), one) >= BAR for each in own),
        )

    best = None if tournament.best is None else pairing.contestants[tournament.best]
    return Standings(ranking=list(map(ranked, tournament.order)), best=best, sure=tournament.sure)


def _leaders_matchups(tournament: Tournament) -> list[Matchup]:
    """Against the closest rival first."""
    own = (each for each in tournament.matchups if tournament.leader in each.sides)
    return sorted(own, key=lambda each: tournament.order.index(each.other(tournament.leader)))


def _head_to_head(scores: Scores, tournament: Tournament) -> Iterator[HeadToHead]:
    for each in _leaders_matchups(tournament):
        counted = _counted(tournament, each, tournament.leader)
        yield HeadToHead(
            rival=scores.pairing.names[each.other(tournament.leader)],
            **_record(counted.values()),
            cases=len({each.cases[at] for at in counted}),
            sure=sureness(each.evidence(tournament.basis, tournament.leader)),
        )


def _deciding(scores: Scores, tournament: Tournament) -> list[DecidingPair]:
    """The leader's clear wins over its closest rivals, and one of its clear losses.

    They are taken from the end of the order, so that they are the last that a rater would be asked about.
    """
    wins: list[tuple[int, Matchup, int]] = []
    losses: list[tuple[int, Matchup, int]] = []
    for each in _leaders_matchups(tournament):
        counted = _counted(tournament, each, tournament.leader)
        for found, wanted in ((wins, 1), (losses, -1)):
            by_case = {each.cases[at]: at for at in sorted(counted) if counted[at] == wanted}
            found += [(turn, each, at) for turn, at in enumerate(sorted(by_case.values(), reverse=True))]
    wins.sort(key=lambda each: each[0])
    chosen = [*wins[: _DECIDING - bool(losses)], *losses[:1]]
    return [_deciding_pair(scores, tournament, each, at) for _, each, at in chosen]


def _deciding_pair(scores: Scores, tournament: Tournament, matchup: Matchup, at: int) -> DecidingPair:
    def reply(side: int, roll: PairedRoll) -> DecidingReply:
        return DecidingReply(name=scores.pairing.names[side], run=roll.run, item=roll.id, text=roll.text)

    pair, score = scores.pairing.pairs[matchup.sides][at], _counted(tournament, matchup, matchup.sides[0])[at]
    replies = [reply(matchup.sides[0], pair.one), reply(matchup.sides[1], pair.other)]
    winner = int(score < 0)
    verdict = scores.judge.orders(pair)[winner] if scores.judge.score(pair) == score else None
    return DecidingPair(
        case=scores.pairing.cases[pair.case],
        winner=replies[winner],
        loser=replies[1 - winner],
        picked=scores.pick(pair) is not None,
        rationale=verdict and verdict.rationale,
    )


def _habits(scores: Scores) -> dict[str, PairShare | None]:
    """The judge's agreement with the rater, and how position and length sway them."""
    judged, picked = scores.judge.scored, [(pair, pick.score) for pair, pick in scores.picked]
    said = [(pair, [each.verdict for each in scores.judge.orders(pair) if each]) for pair, _ in judged]
    both = ((pair, score * (scores.judge.score(pair) or 0)) for pair, score in picked)
    return {
        "agreement": _share((pair, product > 0) for pair, product in both if product),
        "chose_first": _share((pair, each == "first") for pair, own in said for each in own if each != "tie"),
        "changed_sides": _share((pair, own[0] == own[1] != "tie") for pair, own in said),
        "chose_longer": _chose_longer(judged),
        "rater_chose_longer": _chose_longer(picked),
    }


def _chose_longer(scored: Iterable[tuple[RollPair, float]]) -> PairShare | None:
    ratios = ((pair, score, len(pair.one.text) / len(pair.other.text)) for pair, score in scored if score)
    return _share((pair, (score > 0) == (r > 1)) for pair, score, r in ratios if max(r, 1 / r) >= _LONGER)


def _share(outcomes: Iterable[tuple[RollPair, bool]]) -> PairShare | None:
    by_case: dict[int, list[bool]] = defaultdict(list)
    for pair, outcome in outcomes:
        by_case[pair.case].append(outcome)
    clusters = [(sum(own), len(own)) for own in by_case.values()]
    if not (interval := clustered_interval(clusters)):
        return None
    count, of = map(sum, zip(*clusters, strict=True))
    return PairShare(count=count, of=of, share=round(count / of, 4), interval=interval)
