"""What each review queue holds next for a rater."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import timedelta

from pydantic_core import to_jsonable_python

from .audit_order import FRESH, ORDER, SETTLES
from .session import Session, now, reads, texts
from .verdicts import COVERABLE

_LEASE = timedelta(minutes=5)  # for which others pass over an item that someone has open
_SHARED_KEYS = "012"  # of sixteen first digits: about a fifth of a team's audit is read by two raters
_REPEAT_AFTER = 15  # readings, so that the first answer is no longer remembered


@dataclass(frozen=True)
class Ask:
    rater: str
    rubrics: list[str]
    skip: list[str] = field(default_factory=list)  # content that is already open for this rater
    run: str | None = None
    repeats: bool = False


@dataclass(frozen=True)
class Cover:
    """A rubric's grader and the reach of its certificate, as `calibration.certificate.covers` has it."""

    rubric: str
    version: str
    judge: str
    cut: float = 2.0  # no verdict is that sure
    after: int = 0
    languages: list[str] = field(default_factory=list)
    frozen: list[str] | None = None  # each case, joined to its context
    newcomers: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Pick:
    item: int
    content: str
    rubrics: list[str]


# Each (item, rubric) that is in scope, with what has been said of its content.
_PAIRS = f"""
    WITH own AS (
        SELECT i.content, l.rubric, l.rater, bool_or({SETTLES}) AS settles,
               bool_or(l.kind = 'human') AS human,
               bool_or(l.declared OR l.blind IS NOT NULL) AS reviewed, count(*) FILTER (l.blind) AS readings,
               arg_max(l.choice, l.seq) FILTER ({SETTLES} AND l.blind IS NOT false) AS answer
        FROM labels l JOIN items i ON i.seq = l.item
        WHERE l.rubric IN {texts("rubrics")} AND NOT (l.withdrawn OR l.echo) GROUP BY ALL
    ), said AS (
        SELECT content, rubric, bool_or(settles) AS settled, bool_or(human) AS labelled,
               bool_or(reviewed AND rater = $rater) AS mine,
               sum(readings) = 1 AND count(answer) = 1 AS read_once,
               count(answer) > 1
                   AND 2 * count(*) FILTER (answer IN ('fail', 'unsure')) = count(answer) AS tied
        FROM own GROUP BY content, rubric
    ), pairs AS (
        SELECT i.seq, i.content, i.case_name, i.context, i.language, {ORDER}, w.rubric, {FRESH} AS fresh,
               coalesce(settled, false) AS settled, coalesce(labelled, false) AS labelled,
               coalesce(mine, false) AS mine, coalesce(read_once, false) AS read_once,
               coalesce(tied, false) AS tied
        FROM items i JOIN wanted w ON w.item = i.seq
        LEFT JOIN said s ON s.content = i.content AND s.rubric = w.rubric
        WHERE w.rubric IN {texts("rubrics")} AND i.content NOT IN {texts("skip")}
          AND i.run = coalesce($run, i.run)
    )
"""
_UNSEEN = """NOT EXISTS (
    SELECT 1 FROM exposures e
    WHERE e.content = p.content AND e.rubric = p.rubric AND coalesce(e.rater, $rater) = $rater
)"""
_COVERS = """(SELECT unnest(from_json($covers, '[{
    "rubric": "VARCHAR", "version": "VARCHAR", "judge": "VARCHAR", "cut": "DOUBLE", "after": "BIGINT",
    "languages": ["VARCHAR"], "frozen": ["VARCHAR"], "newcomers": ["BIGINT"]
}]'), recursive := true))"""
_UNCOVERED = f"""(
    SELECT p.*, CASE WHEN v.outcome IS NULL OR v.outcome = 'ungraded' THEN 0
                     ELSE coalesce(if(v.outcome = 'fail', 1 - v.p_pass, v.p_pass), 0.5) END AS sureness
    FROM pairs p LEFT JOIN {_COVERS} c ON c.rubric = p.rubric
    LEFT JOIN verdicts v ON v.item = p.seq AND v.rubric = p.rubric
        AND v.version = c.version AND v.judge = c.judge AND NOT v.superseded
    WHERE NOT (labelled OR mine) AND NOT coalesce(
        {COVERABLE} AND sureness >= c.cut - 1e-9 AND v.seq > c.after
        AND list_contains(c.languages, p.language) AND NOT list_contains(c.newcomers, p.seq)
        AND (c.frozen IS NULL OR list_contains(c.frozen, p.case_name || p.context)), false)
)"""


@reads
def next_in_audit(db: Session, ask: Ask) -> Pick | None:
    """Ties first, then what nobody has read, then what only others have. Never a verdict is consulted."""
    sql = f"""{_PAIRS}, ranked AS (
            SELECT *, CASE
                WHEN tied AND {_UNSEEN} THEN 0
                WHEN $repeats AND read_once AND contains('{_SHARED_KEYS}', audit_key[-1]) AND {_UNSEEN} THEN 1
                WHEN settled THEN 4
                WHEN content IN (
                    SELECT content FROM tickets WHERE open AND rater <> $rater AND issued_at > $lease
                ) THEN 3
                ELSE 2 END AS rank
            FROM pairs p WHERE NOT mine
        )
        SELECT seq, content, list(rubric ORDER BY rubric) FROM ranked
        GROUP BY seq, content, {ORDER} ORDER BY min(2 * rank + if(fresh, 0, 1)), {ORDER} LIMIT 1"""
    return _pick(db.rows(sql, **_values(ask), repeats=ask.repeats, lease=now() - _LEASE))


@reads
def next_repeat(db: Session, ask: Ask) -> Pick | None:
    """An item that this rater read blind a while ago, to measure how well they agree with themselves."""
    sql = f"""{_PAIRS}
        SELECT seq, p.content, list(p.rubric ORDER BY p.rubric) FROM pairs p
        JOIN own o ON o.content = p.content AND o.rubric = p.rubric AND o.rater = $rater
        WHERE o.readings = 1 AND {_UNSEEN} AND p.content NOT IN (
            SELECT content FROM tickets WHERE rater = $rater ORDER BY seq DESC LIMIT {_REPEAT_AFTER}
        ) GROUP BY seq, p.content ORDER BY p.content LIMIT 1"""
    return _pick(db.rows(sql, **_values(ask)))


@reads
def next_uncovered(db: Session, ask: Ask, covers: list[Cover]) -> Pick | None:
    sql = f"""{_PAIRS} SELECT seq, content, list(rubric ORDER BY rubric) FROM {_UNCOVERED}
              GROUP BY seq, content, {ORDER} ORDER BY min(sureness), {ORDER} LIMIT 1"""
    return _pick(db.rows(sql, **_values(ask), covers=to_jsonable_python(covers)))


@reads
def waiting(db: Session, ask: Ask, covers: list[Cover]) -> dict[str, tuple[int, int]]:
    """For each rubric, how many items the audit and the uncovered queue hold for this rater."""
    counted = "SELECT rubric, count(DISTINCT content)"
    audit = dict(db.rows(f"{_PAIRS} {counted} FROM pairs WHERE NOT mine GROUP BY 1", **_values(ask)))
    sql = f"{_PAIRS} {counted} FROM {_UNCOVERED} GROUP BY 1"
    uncovered = dict(db.rows(sql, **_values(ask), covers=to_jsonable_python(covers)))
    return {rubric: (audit.get(rubric, 0), uncovered.get(rubric, 0)) for rubric in ask.rubrics}


@reads
def reconsidered(db: Session, rubric: str, rater: str) -> set[str]:
    """The content that this rater has been through in the disagreements queue."""
    sql = """SELECT content FROM labels l JOIN items i ON i.seq = l.item
             WHERE l.rubric = $rubric AND l.rater = $rater AND l.queue = 'disagreements'"""
    return set(db.column(sql, rubric=rubric, rater=rater))


@reads
def wanted_rubrics(db: Session) -> list[str]:
    return db.column("SELECT DISTINCT rubric FROM wanted ORDER BY rubric")


@reads
def current_graders(db: Session) -> list[tuple[str, str, str]]:
    """Each judge's newest version on each rubric, as (rubric, version, judge); the latest to grade first."""
    sql = """SELECT rubric, arg_max(version, seq), judge FROM verdicts
             GROUP BY rubric, judge ORDER BY max(seq) DESC"""
    return db.rows(sql)


def _values(ask: Ask) -> dict[str, object]:
    return {"rater": ask.rater, "rubrics": ask.rubrics, "skip": ask.skip, "run": ask.run}


def _pick(rows: list[tuple]) -> Pick | None:
    return Pick(*rows[0]) if rows else None
