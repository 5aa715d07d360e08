"""The verdicts of a run, counted, with a few failures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from ...datasets.records import Verdict
from ..terminal import say, shortened, table


def show_verdicts(verdicts: Sequence[Verdict], examples: Sequence[Verdict]) -> None:
    by_rubric: dict[str, list[Verdict]] = {}
    for verdict in verdicts:
        by_rubric.setdefault(verdict.rubric, []).append(verdict)
    rows = []
    for rubric, group in by_rubric.items():
        outcomes = Counter(verdict.outcome for verdict in group)
        figures = (outcomes[outcome] for outcome in ("pass", "fail", "not_applicable", "ungraded"))
        rows.append((rubric, *figures, sum(verdict.needs_review for verdict in group)))
    say()
    table(["rubric", "pass", "fail", "n/a", "ungraded", "to review"], rows)
    for verdict in examples:
        say(f"\n{verdict.item} fails {verdict.rubric} ({1 - (verdict.p_pass or 0):.0%} sure)", "bold")
        say(shortened(verdict.rationale, 320), indent=2)
        for evidence in verdict.evidence[:1]:
            say(f"> {shortened(evidence.quote, 200)}", "italic", indent=2)
    ungraded = sorted((each for each in verdicts if each.reason), key=lambda each: each.reason or "")
    for reason, same in groupby(ungraded, key=lambda each: each.reason):
        first, *others = same
        say(f"\n{len(others) + 1:,} ungraded as {reason}, such as {first.item} on {first.rubric}:", "yellow")
        say(shortened(first.rationale, 500), indent=2)
