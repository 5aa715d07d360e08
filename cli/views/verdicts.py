"""The verdicts of a run, counted, with a few failures."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from ...datasets.records import Verdict
from ..terminal import say, shortened, table


def show_verdicts(verdicts: Sequence[Verdict], examples: Sequence[Verdict]) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)  # by rubric
    ungraded = Counter[str]()  # by reason
    first: dict[str, Verdict] = {}
    for verdict in verdicts:
        counts[verdict.rubric][verdict.outcome] += 1
        counts[verdict.rubric]["to review"] += verdict.needs_review
        if verdict.reason:
            ungraded[verdict.reason] += 1
            first.setdefault(verdict.reason, verdict)
    columns = ("pass", "fail", "not_applicable", "ungraded", "to review")
    rows = [(rubric, *(counted[column] for column in columns)) for rubric, counted in counts.items()]
    say()
    table(["rubric", "pass", "fail", "n/a", "ungraded", "to review"], rows)
    for verdict in examples:
        say(f"\n{verdict.item} fails {verdict.rubric} ({1 - (verdict.p_pass or 0):.0%} sure)", "bold")
        say(shortened(verdict.rationale, 320), indent=2)
        for evidence in verdict.evidence[:1]:
            say(f"> {shortened(evidence.quote, 200)}", "italic", indent=2)
    for reason, one in sorted(first.items()):
        say(f"\n{ungraded[reason]:,} ungraded as {reason}, such as {one.item} on {one.rubric}:", "yellow")
        say(shortened(one.rationale, 500), indent=2)
