"""Turns what spares a verdict from review, such as a certificate's `Coverage`, into SQL."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..calibration.records import Trait
from ..calibration.trust.certificate import Coverage
from .session import Session, numbers, reads, texts

# SQL for a verdict `v`: its confidence, as in `calibration.records`, and whether any certificate could cover
# it.
CONFIDENCE = """CASE WHEN v.outcome IS NULL OR v.outcome = 'ungraded' THEN 0
                   ELSE coalesce(if(v.outcome = 'fail', 1 - v.p_pass, v.p_pass), 0.5) END"""
COVERABLE = "v.outcome <> 'ungraded' AND v.unverified_quotes = 0 AND NOT (v.by_fallback OR v.revoked)"

# SQL for an item's traits. They must match `Observation.traits`.
TRAITS: dict[Trait, str] = {
    "model": "coalesce(model, '')",
    "preset": "coalesce(preset, '')",
    "language": "language",
    "genre": "genre",
    "setup": "concat_ws(', ', model, preset, 'temperature ' || round(try_cast(temperature AS DOUBLE), 1))",
    "conversation": "coalesce(conversation, '')",
    "case": "case_name",
    "context": "case_name || context",
}


@dataclass(frozen=True)
class GraderRef:
    """Names one grader version on one rubric, with what spares its verdicts from review."""

    rubric: str
    version: str
    judge: str
    coverage: Coverage | None = None  # of its certificate
    checked_runs: Sequence[str] = ()  # those in which a finished run check covers its verdicts
    is_check: bool = False  # it is a deterministic check that is trusted

    @property
    def spares_any(self) -> bool:
        return bool(self.coverage or self.checked_runs or self.is_check)


def is_by_grader(grader: GraderRef, values: dict[str, object]) -> str:
    """SQL: verdict `v` is by this grader. Its parameters are added to `values`."""
    names = {"rubric": grader.rubric, "version": grader.version, "judge": grader.judge}
    return " AND ".join(f"v.{column} = ${_bind(values, name)}" for column, name in names.items())


def is_covered(coverage: Coverage | None, values: dict[str, object], items: str = "true") -> str:
    """SQL: a certificate covers verdict `v`. `items` is SQL that narrows the items to look at, for speed."""
    if coverage is None:
        return "false"
    outside = [
        f"{TRAITS[trait]} {test} {texts(_bind(values, names))}"
        for test, lists in (("NOT IN", coverage.only), ("IN", coverage.never))
        for trait, names in lists.items()
    ]
    sampled = "true"
    if coverage.sampled_through:
        runs = texts(_bind(values, list(coverage.sampled_runs)))
        sampled = f"""(v.seq > {coverage.sampled_through:d}
                       OR v.item IN (SELECT seq FROM items WHERE {items} AND run IN {runs}))"""
    return f"""({COVERABLE} AND {CONFIDENCE} >= {coverage.cut!r} - 1e-9 AND v.seq > {coverage.after:d}
                AND {sampled}
                AND v.item NOT IN (SELECT seq FROM items WHERE {items} AND ({" OR ".join(outside)})))"""


def needs_review(grader: GraderRef, values: dict[str, object], items: str = "true") -> str:
    """SQL: nothing spares this grader's verdict `v` from review. `items` is as for `is_covered`."""
    trusted = "v.grader IS NOT NULL" if grader.is_check else "false"  # an outside judge is never a check
    if grader.checked_runs:
        runs = texts(_bind(values, list(grader.checked_runs)))
        trusted += f" OR v.item IN (SELECT seq FROM items WHERE {items} AND run IN {runs})"
    return f"(v.outcome = 'ungraded' OR NOT ({trusted} OR {is_covered(grader.coverage, values, items)}))"


@reads
def covered_among(db: Session, grader: GraderRef, seqs: list[int], items: list[int]) -> list[int]:
    """Those of this grader's verdicts, by seq, that need no review. `items` are their items' seqs."""
    values: dict[str, object] = {"seqs": seqs, "items": items}
    near = f"seq BETWEEN {min(items):d} AND {max(items):d} AND seq IN {numbers('items')}"
    sql = f"""SELECT seq FROM verdicts v WHERE seq BETWEEN {min(seqs):d} AND {max(seqs):d}
              AND seq IN {numbers("seqs")} AND $items IS NOT NULL
              AND NOT {needs_review(grader, values, near)}"""
    return db.column(sql, **values)


@reads
def share_covered(db: Session, grader: GraderRef, run: str | None = None) -> float:
    """The share of the grader's verdicts since its last revocation that need no review."""
    values: dict[str, object] = {"after": grader.coverage.after if grader.coverage else 0}
    in_run = f"item IN (SELECT seq FROM items WHERE run = ${_bind(values, run)})" if run else "true"
    sql = f"""SELECT avg({is_covered(grader.coverage, values)}::INTEGER) FROM verdicts v
              WHERE NOT (superseded OR revoked) AND seq > $after
                AND {in_run} AND {is_by_grader(grader, values)}"""
    return db.cached(sql, **values)[0][0] or 0.0


@reads
def graded_groups(db: Session, grader: GraderRef, traits: list[Trait]) -> list[tuple[Trait, str]]:
    """The values of these traits among all the items that a grader has graded."""
    values: dict[str, object] = {}
    sql = f"""SELECT DISTINCT {", ".join(TRAITS[trait] for trait in traits)} FROM items
              WHERE seq IN (SELECT item FROM verdicts v WHERE {is_by_grader(grader, values)})"""
    return sorted({pair for row in db.cached(sql, **values) for pair in zip(traits, row, strict=True)})


def _bind(values: dict[str, object], value: object) -> str:
    name = f"value{len(values)}"
    values[name] = value
    return name
