"""A comparison in words: for the terminal and the page, and as Markdown and JUnit XML for CI."""

from __future__ import annotations

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..calibration.rates.cells import listed
from ..calibration.release.comparison import Change, Concern, GateResult, Outcomes, RubricComparison
from ..calibration.words import percent

HEADERS = ("rubric", "gate", "baseline", "was", "now", "change (95%)", "could show", "no grade")
LEGEND = (
    'Changes are in percentage points. "Could show" is about the smallest drop that would turn red with this'
    ' many replies. "No grade" counts the empty and ungraded replies in this run.'
)

_MOST_CONCERNS = 6
_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$!#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")
_SIGNS = {"green": "🟢", "amber": "🟠", "red": "🔴"}


def title(found: GateResult) -> str:
    return f"{found.run} against {listed(found.baselines) or 'its minimums'}"


def rows(row: RubricComparison) -> list[list[str]]:
    """A row under `HEADERS` for each baseline."""
    status = row.status + (" (warn only)" if row.threshold.gate == "warn" else "")
    figures = [_figures(change) for change in row.changes] or [
        ["-", "-", _passes(row.tally), "-", "-", _without_grade(row.tally)]
    ]
    return [[row.rubric, status, *each] for each in figures]


def reasons(row: RubricComparison, most: int | None = _MOST_CONCERNS) -> list[str]:
    """Why it is not green, the likely cause, and the reason for its threshold."""
    return [*messages(row.concerns, most), *background(row)] if row.concerns else []


def background(row: RubricComparison) -> list[str]:
    suspects = {each.explanation: each.baseline for each in row.changes if each.explanation}
    lines = [text if len(suspects) < 2 else f"Since {name}: {text}" for text, name in suspects.items()]
    if row.threshold.reason:
        lead = "Why it only warns" if row.threshold.gate == "warn" else "Why it blocks"
        lines.append(f"{lead}: {row.threshold.reason}")
    return lines


def in_points(change: float, interval: tuple[float, float]) -> str:
    return f"{_points(change)} ({_points(interval[0])} to {_points(interval[1])})"


def messages(concerns: Sequence[Concern], most: int | None = _MOST_CONCERNS) -> list[str]:
    lines = list(dict.fromkeys(each.message for each in concerns))
    if most and len(lines) > most:
        rest = f"And {len(lines) - most + 1:,} more. The run's Compare page lists them all, as does --json."
        return [*lines[: most - 1], rest]
    return lines


def markdown(found: GateResult) -> str:
    lines = [f"## {_SIGNS[found.status]} {found.status.title()}: {_escaped(title(found))}", ""]
    lines += [_escaped(found.summary), ""]
    if found.concerns:
        lines += [*(f"- {_escaped(each)}" for each in messages(found.concerns)), ""]
    lines += ["| " + " | ".join(map(str.capitalize, HEADERS)) + " |", "|:-" * 3 + "|-:" * 5 + "|"]
    for row in found.rubrics:
        for name, status, *figures in rows(row):
            lines.append(
                "| " + " | ".join(map(_escaped, [name, f"{_SIGNS[row.status]} {status}", *figures])) + " |"
            )
    lines += ["", LEGEND]
    for row in found.rubrics:
        if why := reasons(row):
            lines += [
                "",
                f"### {_SIGNS[row.status]} {_escaped(row.rubric)}",
                "",
                *(f"- {_escaped(s)}" for s in why),
            ]
    if found.notes:
        lines += ["", "### Notes", "", *(f"- {_escaped(note)}" for note in found.notes)]
    return "\n".join(lines) + "\n"


def junit(found: GateResult) -> str:
    """A test for the run and one for each rubric. JUnit has no warning, so amber passes, and says why."""
    whole = [each.message for each in found.concerns]
    tests = [("the run as a whole", any(each.status == "red" for each in found.concerns), whole, found.notes)]
    for row in found.rubrics:
        figures = [", ".join(map(": ".join, zip(HEADERS, each, strict=True))) for each in rows(row)]
        tests.append((row.rubric, row.status == "red", reasons(row, None), figures))
    suite = _suite(title(found), tests=len(tests), failures=sum(failed for _, failed, _, _ in tests))
    for name, failed, why, figures in tests:
        case = _element(suite, "testcase", classname="secondreader", name=name)
        if failed:
            _element(case, "failure", "\n".join(why), message=why[0])
        warnings = [] if failed else [f"WARNING: {line}" for line in why]
        _element(case, "system-out", "\n".join([*warnings, *figures]))
    return _document(suite)


def not_compared(run: str, why: str) -> tuple[str, str]:
    """Markdown and JUnit for a comparison that could not be made, so that CI shows no older result."""
    suite = _suite(run, tests=1, errors=1)
    _element(_element(suite, "testcase", classname="secondreader", name="compare"), "error", why, message=why)
    return f"## {_SIGNS['red']} Not compared: {_escaped(run)}\n\n{_escaped(why)}\n", _document(suite)


def _figures(change: Change) -> list[str]:
    smallest = "none" if change.smallest_drop is None else f"{change.smallest_drop * 100:.0f} points"
    moved = in_points(-change.drop, (-change.interval[1], -change.interval[0]))
    was, now = _without_grade(change.before), _without_grade(change.after)
    return [
        change.baseline,
        _passes(change.before),
        _passes(change.after),
        moved,
        smallest,
        now if was == now else f"{now} (was {was})",
    ]


def _passes(tally: Outcomes) -> str:
    if tally.rate is None:
        return f"{tally.failed:,} failed" if tally.failed else "-"
    return f"{tally.passed:,}/{tally.decided:,} {percent(tally.rate)}"


def _without_grade(tally: Outcomes) -> str:
    return f"{tally.empty + tally.ungraded:,}"


def _points(share: float) -> str:
    return f"{points:+d}" if (points := round(share * 100)) else "0"


def _escaped(text: str) -> str:
    """Names come from users' files, and must not become links, tags or mentions."""
    text = re.sub(
        r"`(secondreader compare --recheck|case|variant|prompt)`",
        r"\1",
        " ".join(_NOT_IN_XML.sub("", text).split()),
    )
    return _MARKUP.sub(lambda found: "@&#8203;" if found[0] == "@" else f"\\{found[0]}", text)


def _suite(name: str, *, tests: int, failures: int = 0, errors: int = 0) -> Element:
    counts = {"tests": str(tests), "failures": str(failures), "errors": str(errors), "skipped": "0"}
    return Element("testsuite", {"name": _NOT_IN_XML.sub("", name), **counts})


def _element(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, {name: _NOT_IN_XML.sub("", each) for name, each in attributes.items()})
    element.text = _NOT_IN_XML.sub("", text) or None
    return element


def _document(suite: Element) -> str:
    root = Element("testsuites", suite.attrib)
    root.append(suite)
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'
