"""A ranking: its conclusion, table and chart, and the pairs that decided it."""

from __future__ import annotations

from pathlib import Path
from urllib.parse import urlencode

from ...calibration.words import count, percent
from ...ranking.records import Ranked, Ranking
from ...service.defaults import HOST, OWNER, PORT
from ..terminal import command, say, shortened, table

_CHART = 31  # characters, from 0% to 100%


def show_ranking(result: Ranking, db: Path) -> None:
    say(result.question, "dim")
    say(result.headline, "bold green" if result.best else "bold yellow")
    say(result.summary)
    if result.ranking:
        say()
        _show_table(result)
    for line in result.findings:
        say(line)
    for note in result.notes:
        say(note, "yellow")
    if result.deciding:
        say("\nPairs that decided it", "bold")
    for each in result.deciding:
        whose = ", by your pick" * each.picked
        say(f"{each.case}: {each.winner.name} beat {each.loser.name}{whose}.", indent=2)
        if each.rationale:
            say(f"The judge, reading the winner first: {shortened(each.rationale, 300)}", "dim", indent=4)
    query = urlencode({"id": result.id} | ({} if result.rater == OWNER else {"rater": result.rater}))
    say(f"\nRun `{command(db, 'serve')}`, and then", "dim")
    say(f"pick pairs yourself at http://{HOST}:{PORT}/pick?{query}", "dim", indent=2)
    if result.deciding:  # their replies are not printed, since a rater who knows them no longer picks blind
        say(f"or read those pairs at http://{HOST}:{PORT}/ranking?{query}", "dim", indent=2)


def _show_table(result: Ranking) -> None:
    alone = (
        {"Judge alone": result.by_judge, "Picks alone": result.by_picks}
        if result.basis == "corrected"
        else {}
    )
    columns = [{each.name: each.win_rate for each in own.ranking} for own in alone.values() if own]
    rows = [
        [
            each.name,
            _chart(each),
            percent(each.win_rate),
            " to ".join(map(percent, each.interval)),
            f"{each.won}-{each.tied}-{each.lost}",
            *(percent(column[each.name]) for column in columns),
        ]
        for each in result.ranking
    ]
    axis = f"{'0%':<{_CHART // 2 - 1}}50%".ljust(_CHART - 4) + "100%"
    table(["", axis, "Wins", "Likely range", "Won-tied-lost", *alone], rows, left=2)
    read = [f"the judge read {result.judged:,}"] * bool(result.judge) + [
        f"{result.picks:,} were picked"
    ] * bool(result.picks)
    say("Wins is how often its reply would be preferred to that of another contestant.", "dim")
    say(f"Of {count(result.pairs, 'pair')} in {count(result.cases, 'case')}, {' and '.join(read)}.\n", "dim")


def _chart(ranked: Ranked) -> str:
    """In ASCII, so that any console can print it."""
    low, point, high = (
        round(each * (_CHART - 1)) for each in (ranked.interval[0], ranked.win_rate, ranked.interval[1])
    )
    marks = ["=" if low <= at <= high else "|" if at == _CHART // 2 else "." for at in range(_CHART)]
    marks[point] = "O"
    return "".join(marks)
