"""A ranking's result in words, for the terminal and the page alike."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..calibration.ranking.matchups import BAR, FEWEST_CASES, sureness
from ..calibration.rates.cells import listed
from ..calibration.words import count, percent
from ..store.rankings import PairVerdict
from .records import PairShare, Ranking, Standings
from .scores import Scores

_LUCK = 0.5  # below this sureness, no figure is given
_LIKELY = 0.75  # from this one, the headline names the leader
_PROVED = sureness(BAR)


def conclusion(result: Ranking) -> tuple[str, str]:
    """A headline, and the sentences that say how sure it is and whose taste it goes by."""
    if not result.ranking:
        if result.status in ("queued", "grading"):
            return "The judge is reading.", "The ranking appears once it has read a pair in both orders."
        if not result.pairs:
            return "There is no pair to pick from.", "In each, a reply is empty or the two are the same."
        return "No pair has been compared yet.", "Pick some pairs yourself, and your picks will rank them."
    leader = result.ranking[0].name
    by = "going by the judge" if result.basis == "judge" else f"going by {_picks(result)}"
    if result.best:
        rivals = result.ranking[1].name if len(result.ranking) == 2 else "each of the others"
        headline = f"The judge prefers {leader}." if result.basis == "judge" else f"Use {leader}."
        said = f"It is {percent(result.sure)} sure that it beats {rivals}, {by}."
    else:
        headline, said = _unproved(result), _too_close(result, by)
    return headline, f"{said} {_whose_taste(result)}".strip()


def _unproved(result: Ranking) -> str:
    leader, judge = result.ranking[0].name, result.by_judge
    if judge and judge.best and judge.ranking[0].name == leader:
        return f"The judge prefers {leader}, but that is not confirmed by {_picks(result)}."
    if result.sure >= _LIKELY:
        return f"{leader} leads, but it is still too close to call."
    return "It is too close to call."


def _too_close(result: Ranking, by: str) -> str:
    leader, *others = result.ranking
    if leader.win_rate == others[-1].win_rate:
        return f"None is ahead, {by}."
    if leader.win_rate == others[0].win_rate:
        return f"{leader.name} and {others[0].name} are level at the top, {by}."
    sure = {each.name: 0.0 for each in others} | {each.rival: each.sure for each in result.head_to_head}
    said = [f"If you must choose now, take {leader.name}, {by}."]
    if proved := [name for name in sure if sure[name] >= _PROVED]:
        said.append(f"It is proved to beat {listed(proved)}.")
    if likely := {name: each for name, each in sure.items() if _LUCK <= each < _PROVED}:
        how = "at least " * (len(set(likely.values())) > 1) + percent(min(likely.values()))
        said.append(f"It is {how} sure that it beats {listed(list(likely))}, and a proof takes 95%.")
    if close := [name for name in sure if sure[name] < _LUCK]:
        said.append(f"Its lead over {listed(close)} may well be luck.")
    return " ".join(said)


def _whose_taste(result: Ranking) -> str:
    if result.basis == "judge":
        return "This is the judge's taste alone. Pick some pairs to see whether it is yours."
    if not (judge := result.by_judge):
        return ""
    favourite = judge.ranking[0]
    if favourite.win_rate == judge.ranking[1].win_rate:
        return "The judge alone has no favourite."
    too = " too" * (favourite.name == result.ranking[0].name)
    return (
        f"The judge alone {'prefers' if judge.best else 'leans to'} {favourite.name}{too}{_how_sure(judge)}."
    )


def _how_sure(standings: Standings) -> str:
    return f", and is {percent(standings.sure)} sure" if standings.best else ""


def _picks(result: Ranking) -> str:
    return f"{'your' if result.rater == 'me' else result.rater + '’s'} {count(result.picks, 'pick')}"


def findings(result: Ranking) -> Iterator[str]:
    if share := result.agreement:
        luck = " That may be no better than a coin." * (share.interval[0] <= 0.5 <= share.interval[1])
        yield f"Agreement: leaving out ties, the judge chose as you did in {_of(share, 'pair')}.{luck}"
    if (share := result.chose_first) and (changed := result.changed_sides):
        yield (
            f"Position: the judge chose the first reply in {_of(share, 'answer')}. It changed sides when the"
            f" order was swapped in {changed.count:,} of {count(changed.of, 'pair')}, which count as ties."
        )
    lengths = [
        f"{who} chose the longer reply in {_of(share, 'pair')}"
        for who, share in (("the judge", result.chose_longer), ("you", result.rater_chose_longer))
        if share
    ]
    if lengths:
        yield f"Length: {', and '.join(lengths)}."


def _of(share: PairShare, what: str) -> str:
    low, high = map(percent, share.interval)
    return f"{share.count:,} of {count(share.of, what)} ({percent(share.share)}, likely {low} to {high})"


def notes(result: Ranking, scores: Scores, failures: Sequence[PairVerdict]) -> Iterator[str]:
    if result.message:
        yield result.message
    fewest = FEWEST_CASES + (result.basis != "judge")
    by_position = bool(result.changed_sides and result.changed_sides.interval[0] > 0.5)
    if result.cases < fewest:
        yield (
            f"With {count(result.cases, 'case')}, nothing can be proved the best, however many rolls it wins."
            f" That takes at least {fewest} cases, and more if they are close. The bundled `roleplay` suite"
            " has twelve."
        )
    elif result.ranking and not result.best and result.status == "done" and _all_read(result, scores):
        more = " More cases may tell them apart." * (result.basis != "judge" or not by_position)
        yield f"Every pair that could settle this has been read.{more}"
    if failures:
        yield (
            f"The judge could not grade {count(len(failures), 'pair')}, and a win is proved only if it holds"
            f" however those would have gone. Ranking again retries them. {failures[-1].rationale}"
        )
    if by_position:
        yield "This judge mostly goes by which reply it reads first, so it says little. Try a stronger one."
    if result.judge and (unread := sum(scores.judge.score(pair) is None for pair, _ in scores.picked)):
        yield f"The judge has not read {unread:,} of the picked pairs. Rank again to have it read them."
    met = {each.rival for each in result.head_to_head}
    if strangers := [each.name for each in result.ranking[1:] if each.name not in met]:
        yield f"The leader shares no case with {listed(strangers)}, so it cannot be proved better."
    pairing = scores.pairing
    empty = {
        pairing.names[side]
        for sides, pairs in pairing.pairs.items()
        for pair in pairs
        for side, roll in zip(sides, (pair.one, pair.other), strict=True)
        if not roll.text
    }
    if empty:
        yield f"Some replies by {listed(sorted(empty))} are empty or only reasoning. They lose their pairs."


def _all_read(result: Ranking, scores: Scores) -> bool:
    tournament = scores.tournament()
    unbeaten = tournament.unbeaten_by(tournament.leader)
    return all(
        len(each.judged if result.basis == "judge" else each.picked) == len(each.cases)
        for each in tournament.matchups
        if tournament.leader in each.sides and each.other(tournament.leader) in unbeaten
    )
