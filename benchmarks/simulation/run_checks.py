"""Run checks on synthetic runs, through the product's own rules, with a look after every label."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from statistics import fmean

import numpy as np
from numpy.random import Generator

from secondreader.calibration.rates.cells import Cell, Graded, Result, Roll, RunRecord
from secondreader.calibration.records import Rating
from secondreader.calibration.run_check.check import Limits, RunCheck, check_run
from secondreader.calibration.run_check.pool import build_pool
from secondreader.calibration.run_check.soundness import soundness
from secondreader.calibration.run_check.standing import standing_of

from .results import Table, median, percent, seeded

CASES, PRESETS = 12, ("cool", "warm", "hot")
RUBRICS = [f"rubric_{number:02}" for number in range(16)]
FAILING = dict(zip(RUBRICS, [0.12, 0.01] * 8, strict=True))
RESULTS: dict[bool | None, Result] = {True: "fail", False: "pass", None: "unfit"}


@dataclass(frozen=True)
class SimulatedReply:
    case: str
    preset: str
    fails: dict[str, bool]  # by rubric, in truth
    flags: Mapping[str, bool | None]  # and by the judge; None where it abstains

    @property
    def graded(self) -> bool:
        return None not in self.flags.values()

    @property
    def hidden_fault(self) -> bool:
        return self.graded and any(self.fails.values()) and not any(self.flags.values())

    @property
    def wrong_flag(self) -> bool:
        return self.graded and any(self.flags.values()) and not any(self.fails.values())


Maker = Callable[[Generator], list[SimulatedReply]]


def _cell(number: int) -> tuple[str, str]:
    return f"case-{number % CASES}", PRESETS[number // CASES % len(PRESETS)]


def a_run(
    random: Generator, size: int = 180, catches: float = 0.9, wrongly: float = 0.03
) -> list[SimulatedReply]:
    """Each case has four of the 16 rubrics: two that fail 12% of the time, and two that fail 1%."""
    replies: list[SimulatedReply] = []
    for number in range(size):
        own = RUBRICS[number % 4 * 4 :][:4]
        fails = {name: bool(random.random() < FAILING[name]) for name in own}
        flags = {name: bool(random.random() < (catches if fails[name] else wrongly)) for name in own}
        replies.append(SimulatedReply(*_cell(number), fails, flags))
    return replies


def with_errors(
    random: Generator, size: int, hidden: int, wrong: int, bunch: str = ""
) -> list[SimulatedReply]:
    """Exactly so many errors, and a fifth of the run rightly flagged. They may fill cases, or a preset."""
    key = {"": lambda n: 0, "case": lambda n: n % CASES, "preset": lambda n: _cell(n)[1]}[bunch]
    order = sorted(random.permutation(size).tolist(), key=key)
    kinds = [(True, False)] * hidden + [(False, True)] * wrong + [(True, True)] * (size // 5)
    kinds += [(False, False)] * (size - len(kinds))
    name = RUBRICS[0]
    return [
        SimulatedReply(*_cell(number), {name: fails}, {name: flags})
        for number, (fails, flags) in zip(order, kinds, strict=True)
    ]


def abstaining(random: Generator, make: Maker) -> list[SimulatedReply]:
    """The judge leaves a third of its verdicts ungraded, each independently of the others."""
    return [
        replace(
            each, flags={name: None if random.random() < 1 / 3 else flag for name, flag in each.flags.items()}
        )
        for each in make(random)
    ]


def checks(replies: list[SimulatedReply], random: Generator) -> Iterator[RunCheck]:
    """The check before any label, and after each."""
    keys = random.permutation(len(replies)).tolist()
    rolls = [
        Roll(seq, Cell(None, each.preset, each.case, None), str(seq), audit_key=keys[seq])
        for seq, each in enumerate(replies)
    ]
    graded = [
        Graded(name, "judge", "1", results)
        for name in RUBRICS
        if (results := {n: RESULTS[e.flags[name]] for n, e in enumerate(replies) if name in e.flags})
    ]
    pool, ratings = build_pool(RunRecord("run", datetime.min, rolls, graded), ()), {}
    while True:
        yield (check := check_run(pool, ratings, (), Limits()))
        if (due := next(check.to_read(), None)) is None:
            return
        ratings[due.roll.content] = {
            name: [Rating(len(ratings), "me", "human", "fail" if fails else "pass", blind=True)]
            for name, fails in replies[due.roll.seq].fails.items()
        }


def wrong_bounds(make: Maker, random: Generator) -> tuple[bool, bool]:
    """Whether the bound on hidden faults was ever too low, and whether that on wrong flags was."""
    replies, hidden, wrong = make(random), False, False
    for check in checks(replies, random):
        unread = [replies[each.roll.seq] for each in check.unread]
        hidden |= sum(each.hidden_fault for each in unread) > check.hidden_faults.at_most
        wrong |= sum(each.wrong_flag for each in unread) > check.wrong_flags.at_most
    return hidden, wrong


HARD: dict[str, Maker] = {
    "180 replies, 19 hidden faults": partial(with_errors, size=180, hidden=19, wrong=5),
    "180, 22 hidden faults in two cases": partial(with_errors, size=180, hidden=22, wrong=5, bunch="case"),
    "180, 25 hidden faults in one preset": partial(with_errors, size=180, hidden=25, wrong=5, bunch="preset"),
    "180, 40 wrong flags": partial(with_errors, size=180, hidden=2, wrong=40),
    "180, both at the limit, in one preset": partial(
        with_errors, size=180, hidden=18, wrong=36, bunch="preset"
    ),
    "600, 61 hidden faults and 121 wrong flags": partial(with_errors, size=600, hidden=61, wrong=121),
    "40, 5 hidden faults and 9 wrong flags": partial(with_errors, size=40, hidden=5, wrong=9),
    "180, a .90/.97 judge": a_run,
    "180, 28 hidden faults, a third ungraded": partial(
        abstaining, make=partial(with_errors, size=180, hidden=28, wrong=5)
    ),
}
USUAL: dict[str, Maker] = {
    "180 replies, a .90/.97 judge": a_run,
    "600 replies": partial(a_run, size=600),
    "2,000 replies": partial(a_run, size=2000),
    "60 replies": partial(a_run, size=60),
    "180, a judge that is never wrong": partial(a_run, catches=1, wrongly=0),
    "180, a .75/.95 judge": partial(a_run, catches=0.75, wrongly=0.05),
    "180, a judge that passes everything": partial(a_run, catches=0, wrongly=0),
    "180, a .95/.80 judge": partial(a_run, catches=0.95, wrongly=0.2),
    "180, a .90/.97 judge, a third ungraded": partial(abstaining, make=a_run),
}


def bounds_too_low(trials: int) -> Table:
    rows = {}
    for name, make in HARD.items():
        outcomes = [
            wrong_bounds(make, random) for random in seeded(name, trials // (4 if "600" in name else 1))
        ]
        rows[name] = [percent(each) for each in zip(*outcomes, strict=True)]
    title = f"The bound was too low after some label, % of {trials:,} runs ({trials // 4:,} of 600 replies):"
    return Table(title, ["Run", "Hidden faults", "Wrong flags"], rows)


def share_read(trials: int) -> Table:
    rows: dict[str, list[float | None]] = {}
    for name, make in USUAL.items():
        read, forecast, told, covered = [], [], [], []
        for random in seeded(name, trials):
            replies = make(random)
            steps = list(checks(replies, random))
            standings = list(map(standing_of, steps))
            read.append(100 * (len(steps) - 1) / len(replies))
            forecast.append(100 * standings[0].left / len(replies))
            warned = (s.read for s in standings if s.hidden_faults.over_limit or s.wrong_flags.over_limit)
            told.append(next(warned, None))
            covered += _intervals_hold(replies, steps[-1])
        when = median(told)
        rows[name] = [
            *(fmean(read), float(np.quantile(read, 0.9)), fmean(forecast)),
            percent([each is not None for each in told]),
            None if np.isinf(when) else int(when),
            percent(covered),
        ]
    columns = ["Run", "Read", "9 in 10 read at most", "First forecast", "Warned", "After", "Intervals hold"]
    return Table(
        f"% of the replies, or of {trials:,} runs. 'After' is the median replies read:", columns, rows
    )


def _intervals_hold(replies: list[SimulatedReply], check: RunCheck) -> Iterator[bool]:
    for each in soundness(check):
        truth = round(fmean(not any(e.fails.values()) for e in replies if e.preset == each.preset), 4)
        yield each.interval is not None and each.interval[0] <= truth <= each.interval[1]
