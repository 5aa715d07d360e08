"""Applies a certificate's `Coverage` to the stored verdicts. It is the only code that does."""

from __future__ import annotations

from dataclasses import dataclass

from ..calibration.records import Trait
from ..calibration.trust.certificate import Coverage
from .session import Session, numbers, reads, texts

# Of a verdict `v`. The first is `calibration.records.confidence`.
CONFIDENCE = """CASE WHEN v.outcome IS NULL OR v.outcome = 'ungraded' THEN 0
                   ELSE coalesce(if(v.outcome = 'fail', 1 - v.p_pass, v.p_pass), 0.5) END"""
COVERABLE = "v.outcome <> 'ungraded' AND v.unverified_quotes = 0 AND NOT (v.by_fallback OR v.revoked)"

# Of an item, as `Observation.traits` has them.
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
class Cover:
    """A rubric's grader, and what its certificate covers if it has one."""

    rubric: str
    version: str
    judge: str
    coverage: Coverage | None = None


def by_grader(cover: Cover, values: dict[str, object]) -> str:
    """SQL: verdict `v` is this grader's. What it binds is added to `values`."""
    names = {"rubric": cover.rubric, "version": cover.version, "judge": cover.judge}
    return " AND ".join(f"v.{column} = ${_bound(values, name)}" for column, name in names.items())


def is_covered(coverage: Coverage | None, values: dict[str, object], items: str = "true") -> str:
    """SQL: verdict `v` needs no review. `items` narrows the search for those that are out of reach."""
    if coverage is None:
        return "false"
    outside = [
        f"{TRAITS[trait]} {test} {texts(_bound(values, names))}"
        for test, lists in (("NOT IN", coverage.only), ("IN", coverage.never))
        for trait, names in lists.items()
    ]
    return f"""({COVERABLE} AND {CONFIDENCE} >= {coverage.cut!r} - 1e-9 AND v.seq > {coverage.after:d}
                AND v.item NOT IN (SELECT seq FROM items WHERE {items} AND ({" OR ".join(outside)})))"""


@reads
def covered_among(db: Session, cover: Cover, seqs: list[int], items: list[int]) -> list[int]:
    """Those of this grader's verdicts that need no review. `items` are theirs."""
    values: dict[str, object] = {"seqs": seqs, "items": items}
    near = f"seq BETWEEN {min(items):d} AND {max(items):d} AND seq IN {numbers('items')}"
    sql = f"""SELECT seq FROM verdicts v WHERE seq BETWEEN {min(seqs):d} AND {max(seqs):d}
              AND seq IN {numbers("seqs")} AND {is_covered(cover.coverage, values, near)}"""
    return db.column(sql, **values)


@reads
def share_covered(db: Session, cover: Cover, run: str | None = None) -> float:
    """Of the grader's verdicts since it was last revoked."""
    values: dict[str, object] = {"after": cover.coverage.after if cover.coverage else 0}
    in_run = f"item IN (SELECT seq FROM items WHERE run = ${_bound(values, run)})" if run else "true"
    sql = f"""SELECT avg({is_covered(cover.coverage, values)}::INTEGER) FROM verdicts v
              WHERE NOT (superseded OR revoked) AND seq > $after
                AND {in_run} AND {by_grader(cover, values)}"""
    return db.cached(sql, **values)[0][0] or 0.0


@reads
def graded_groups(db: Session, cover: Cover, traits: list[Trait]) -> list[tuple[Trait, str]]:
    """The values of these traits among all the items that a grader has graded."""
    values: dict[str, object] = {}
    sql = f"""SELECT DISTINCT {", ".join(TRAITS[trait] for trait in traits)} FROM items
              WHERE seq IN (SELECT item FROM verdicts v WHERE {by_grader(cover, values)})"""
    return sorted({pair for row in db.cached(sql, **values) for pair in zip(traits, row, strict=True)})


def _bound(values: dict[str, object], value: object) -> str:
    name = f"value{len(values)}"
    values[name] = value
    return name
