"""Lays out the charts. templates/charts.html draws them, and report.css colours them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from ..calibration.trust.curves import BoundHistory, Reliability, Tradeoff
from ..calibration.trust.shares import Share
from ..calibration.words import percent
from ..results.trends import Trend, TrendRun

Point = tuple[float, float]

_SERIES = 5  # run.css has as many colours
_PERCENT_TOPS = (0.04, 0.08, 0.2, 0.4, 0.6, 0.8, 1.0)  # each has round quarters


@dataclass(frozen=True)
class Mark:
    shape: str  # line, area, dot or label
    tone: str  # its CSS classes
    points: list[Point]
    text: str = ""
    anchor: str = "start"

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


@dataclass
class Chart:
    """Both axes start at zero."""

    x_title: str
    y_title: str
    x_max: float = 1.0
    y_max: float = 1.0
    x_step: int | None = None  # for a count; otherwise the axis is a share
    x_names: dict[float, str] = field(default_factory=dict)  # for an axis of named things
    marks: list[Mark] = field(default_factory=list)

    width, height = 400, 268
    left, right, top, bottom = 42, 384, 28, 226

    def at(self, x: float, y: float) -> Point:
        return (
            round(self.left + (self.right - self.left) * x / self.x_max, 1),
            round(self.bottom - (self.bottom - self.top) * min(y / self.y_max, 1), 1),
        )

    def add(
        self, shape: str, tone: str, points: Iterable[Point], text: str = "", anchor: str = "start"
    ) -> None:
        self.marks.append(Mark(shape, tone, [self.at(*point) for point in points], text, anchor))

    @property
    def x_ticks(self) -> list[tuple[float, str]]:
        if self.x_names:
            return [(self.at(x, 0)[0], name) for x, name in self.x_names.items()]
        if self.x_step:
            return [(self.at(x, 0)[0], f"{x:,}") for x in range(0, int(self.x_max) + 1, self.x_step)]
        return [(self.at(quarter / 4, 0)[0], f"{quarter / 4:.0%}") for quarter in range(5)]

    @property
    def y_ticks(self) -> list[tuple[float, str]]:
        return [(self.at(0, y)[1], f"{y:.0%}") for y in (self.y_max * quarter / 4 for quarter in range(5))]


def limit(value: float) -> str:
    """Formats a limit without rounding, so that 2.5% is not shown as 2%."""
    return f"{round(value * 100, 4):g}%"


def progress_chart(progress: BoundHistory) -> Chart:
    steps, total = progress.steps, progress.steps[-1].labels
    chart = Chart("Audit labels", "Highest error rate not yet ruled out", total, x_step=_round_step(total))
    series = [
        ("miss", progress.miss_limit, [(step.labels, step.miss) for step in steps]),
        ("flag", progress.false_flag_limit, [(step.labels, step.false_flag) for step in steps]),
    ]
    for tone, level, points in series:
        chart.add("line", f"{tone} limit", [(0, level), (total, level)])
        chart.add("line", tone, points)
        chart.add("dot", tone, points[-1:])
    return chart


def tradeoff_chart(tradeoff: Tradeoff, cut: float | None) -> Chart:
    choices = tradeoff.choices
    flags = [(each.saved, each.false_flags.value) for each in choices if each.false_flags]
    highest = max([choices[-1].missed.interval[1], *(value for _, value in flags)])
    chart = Chart(
        "Reading saved", "Errors that nobody reads", y_max=next(t for t in _PERCENT_TOPS if t >= highest)
    )
    lower, upper = ([(each.saved, each.missed.interval[end]) for each in choices] for end in (0, 1))
    chart.add("area", "miss", [*lower, *reversed(upper)])
    for each in choices:
        if each.cut == cut:
            chart.add("line", "guide", [(each.saved, 0), (each.saved, chart.y_max)])
            chart.add("label", "guide", [(each.saved - 0.015, chart.y_max * 0.92)], "certified", "end")
    chart.add("line", "flag", flags)
    chart.add("line", "miss", [(each.saved, each.missed.value) for each in choices])
    for each in choices:
        said = f"{percent(each.saved)} saved: {_of(each.missed)} failures missed"
        chart.add("dot", "miss small", [(each.saved, each.missed.value)], said)
    return chart


def reliability_chart(reliability: Reliability) -> Chart:
    chart = Chart("Chance of failure, as the judge gave it", "Share that the raters failed")
    chart.add("line", "guide", [(0, 0), (1, 1)])
    for each in reliability.bins:
        chart.add("line", "plain whisker", [(each.said, end) for end in each.failed.interval])
        said = f"Judge said {percent(each.said)}: {_of(each.failed)} failed"
        chart.add("dot", "plain", [(each.said, each.failed.value)], said)
    return chart


def charted_together(trends: Sequence[Trend]) -> list[list[Trend]]:
    """Groups trends into charts: one for each model or, if each has one preset, one for all."""
    models = list(dict.fromkeys(trend.model for trend in trends))
    groups = [[trend for trend in trends if trend.model == model] for model in models]
    groups = [list(trends)] if len(models) == len(trends) else groups
    return [group[start : start + _SERIES] for group in groups for start in range(0, len(group), _SERIES)]


def trend_chart(trends: Sequence[Trend], runs: Sequence[TrendRun]) -> Chart:
    """For one rubric. A line breaks where the grader version changes, since the rates are not comparable."""
    place = {step.run: index + 0.5 for index, step in enumerate(runs)}
    names = {x: str(number) for number, x in enumerate(place.values(), 1)}
    chart = Chart("Run", "Pass rate, by the judge", len(runs), x_names=names)
    if (minimum := trends[0].minimum) is not None:
        chart.add("line", "miss limit", [(0, minimum), (len(runs), minimum)])
    for number, trend in enumerate(trends):
        tone, nudge = f"series{number}", (number - (len(trends) - 1) / 2) * 0.07
        spots = [
            (p, place[p.run] + nudge, p.raw_pass_rate) for p in trend.points if p.raw_pass_rate is not None
        ]
        for _, alike in groupby(spots, key=lambda spot: spot[0].version):
            stretch = list(alike)
            chart.add("line", tone, [(x, rate) for _, x, rate in stretch])
            for point, x, rate in stretch:
                if runs[int(x)].pinned:
                    chart.add("line", f"{tone} limit", [(x, rate), (stretch[-1][1], rate)])
                chart.add("line", f"{tone} whisker", [(x, end) for end in point.raw_interval or ()])
                chart.add("dot", tone, [(x, rate)], f"{point.run}: {point.passed:,} of {point.decided:,}")
    return chart


def _of(share: Share) -> str:
    return f"{share.count:,} of {share.of:,}"


def _round_step(total: int) -> int:
    """1, 2 or 5 times a power of ten, giving at most six steps."""
    power = 10 ** max(math.floor(math.log10(total / 6)), 0)
    return next(power * factor for factor in (1, 2, 5, 10) if total / (power * factor) <= 6)
