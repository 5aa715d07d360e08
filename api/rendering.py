"""The report as HTML: the served pages and the single file, from the same templates."""

from __future__ import annotations

import base64
import hashlib
import json
import math
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..calibration.rates.cells import listed
from ..calibration.trust import bias, curves
from ..calibration.trust.sentences import SUPPORT_WORDS, groups_to_show, rounded_forecast
from ..calibration.words import count, percent
from ..datasets.records import Kind
from ..results import side_by_side, summaries
from ..results.grids import FEWEST_VERDICTS, grids
from ..results.shown_replies import marks_of
from ..results.whole_report import WholeReport
from ..service.reports.analysis import LATEST_RUNS
from ..service.reports.disputes import merged
from . import charts

STATIC = Path(__file__).with_name("static")
STYLES = ("base.css", "report.css", "controls.css", "run.css")

_EXCERPT = 700  # characters; a longer reply is folded
_AROUND_EVIDENCE = 160
_LONG_WORD = 24
_MOST_MARKS = 3  # quotes beside one verdict
_DECISIONS = {
    "replace": "Stop reading",
    "assist": "Read some",
    "need_labels": "Needs labels",
    "manual": "Keep reading",
}
_KINDS = {
    "human": ("label by a person", "labels by people"),
    "model": ("label by a model", "labels by a model"),
    "constructed": ("constructed label", "constructed labels"),
}


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render({"served": True, **values})


def render_part(template: str, macro: str, *arguments: object) -> str:
    """One macro's HTML, for a script to put in a page."""
    return str(getattr(_environment().get_template(template).module, macro)(*arguments))


def standalone(report: WholeReport) -> str:
    """One file that runs no script and loads nothing."""
    css = "".join((STATIC / name).read_text(encoding="utf-8") for name in STYLES)
    digest = base64.b64encode(hashlib.sha256(css.encode()).digest()).decode()
    return render(
        "file.html",
        served=False,
        report=report,
        overview=report.overview,
        judge=None,
        css=Markup(css),
        css_digest=digest,
        now=datetime.now(UTC),
    )


def pieces(
    text: str, marks: Sequence[tuple[int, int]], *, whole: bool = True, fits: int = _EXCERPT
) -> list[tuple[str, bool]]:
    """As (piece, is evidence). Unless `whole`, a text over `fits` keeps only its evidence."""
    windows = [(0, len(text))]
    if not whole and len(text) > fits:
        around = [(start - _AROUND_EVIDENCE, end + _AROUND_EVIDENCE) for start, end in marks]
        windows = merged(_whole_words(text, *each) for each in around or [(0, _EXCERPT - _AROUND_EVIDENCE)])
    found: list[tuple[str, bool]] = []
    for at, end in windows:
        found.append((" … " if at else "", False))
        for start, stop in [mark for mark in marks if at <= mark[0] < end]:
            found += [(text[at:start], False), (text[start:stop], True)]
            at = stop
        found.append((text[at:end], False))
    found.append((" …" if windows[-1][1] < len(text) else "", False))
    return [piece for piece in found if piece[0]]


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    """Widened to the nearest spaces, where the language has them."""
    before, after = (
        text.rfind(" ", max(start - _LONG_WORD, 0), max(start, 0)),
        text.find(" ", end, end + _LONG_WORD),
    )
    return (max(start, 0) if before < 0 else before + 1), (min(end, len(text)) if after < 0 else after)


def _link(path: str, **query: object) -> str:
    """Names go in the query, where even `..` and `/` survive a browser."""
    return f"{path}?{urlencode({name: value for name, value in query.items() if value is not None})}"


def _run_path(run: str, *rest: str) -> str:
    return "/".join(["/v1/runs", quote(run, safe=""), *rest])


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (not text.endswith(("?", ".")))


def _as_text(value: object) -> str:
    """A field of an item's context, whatever its shape."""
    if isinstance(value, list):
        return "\n".join(map(_as_text, value))
    if isinstance(value, dict) and not any(isinstance(each, dict) for each in value.values()):
        return "\n".join(f"{name}: {_as_text(each)}" for name, each in value.items())
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _kinds(kinds: Mapping[Kind, int]) -> str:
    return ", ".join(count(number, *_KINDS[kind]) for kind, number in kinds.items()) or "no labels"


def _at_most(bound: float) -> str:
    """Rounded up, so that a bound is never printed as better than it is."""
    return f"{math.ceil(round(bound * 1000, 6)) / 10:g}%"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(STATIC.with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        lstrip_blocks=True,
    )
    environment.filters.update(
        percent=percent,
        at_most=_at_most,
        limit=charts.limit,
        kinds=_kinds,
        counted=count,
        rounded_forecast=rounded_forecast,
        groups_to_show=groups_to_show,
        support=SUPPORT_WORDS.get,
        listed=listed,
        sentence=_sentence,
        as_text=_as_text,
        decision=_DECISIONS.__getitem__,
        number="{:,}".format,
        figure=lambda value: f"{value:.2f}".replace("-", "−"),
        day=lambda moment: f"{moment.day} {moment:%b %Y}",
        along=lambda value: f"{min(max(value, 0), 1) * 100:.2f}%",
    )
    environment.globals.update(
        link=_link,
        run_path=_run_path,
        zip=zip,
        marks_of=marks_of,
        STYLES=STYLES,
        LATEST_RUNS=LATEST_RUNS,
        MOST_MARKS=_MOST_MARKS,
        pieces=pieces,
        charts=charts,
        grids=grids,
        ROLLS_PAGE=side_by_side.PAGE,
        summaries=summaries,
        FEWEST_VERDICTS=FEWEST_VERDICTS,
        FEWEST_IN_BIN=curves.FEWEST_IN_BIN,
        FEWEST_IN_GROUP=bias.FEWEST_IN_GROUP,
    )
    return environment
