"""Which verdicts a certificate covers, in SQL. `v` is a verdict, `p` its item and `c` a `Cover`."""

from __future__ import annotations

from dataclasses import dataclass, field

SURENESS = """CASE WHEN v.outcome IS NULL OR v.outcome = 'ungraded' THEN 0
                   ELSE coalesce(if(v.outcome = 'fail', 1 - v.p_pass, v.p_pass), 0.5) END"""
COVERABLE = "v.outcome <> 'ungraded' AND v.unverified_quotes = 0 AND NOT (v.by_fallback OR v.revoked)"
REACHES = """list_contains(c.languages, p.language) AND NOT list_contains(c.newcomers, p.seq)
             AND (c.frozen IS NULL OR list_contains(c.frozen, p.case_name || p.context))"""
COVERS = """(SELECT unnest(from_json($covers, '[{
    "rubric": "VARCHAR", "version": "VARCHAR", "judge": "VARCHAR", "cut": "DOUBLE", "after": "BIGINT",
    "languages": ["VARCHAR"], "frozen": ["VARCHAR"], "newcomers": ["BIGINT"]
}]'), recursive := true))"""


@dataclass(frozen=True)
class Cover:
    """A rubric's grader and the reach of its certificate, as `certificate.covers` has it."""

    rubric: str
    version: str
    judge: str
    cut: float = 2.0  # no verdict is that sure
    after: int = 0
    languages: list[str] = field(default_factory=list)
    frozen: list[str] | None = None  # each case, joined to its context
    newcomers: list[int] = field(default_factory=list)
