"""Reads a whole run, without its texts, for rates and comparisons."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import dataclass

from ..calibration.rates.cells import Cell, Graded, Roll, RunRecord, listed
from ..datasets.digest import digest
from .items import require_run
from .jobs import job_states
from .session import Session, numbers, reads, texts
from .suites import suite_of

_SERVED = ("served_as", "served_by")
_NO_CONTEXT = digest({})
# SQL: a verdict as a `Result`. A blank reply is `empty` even if an outside judge passed it.
RESULT = f"""CASE WHEN reason = 'empty_output' THEN 'empty'
                  WHEN outcome IN ('pass', 'not_applicable') AND grader IS NULL
                       AND item IN {numbers("blank")} THEN 'empty'
                  WHEN outcome <> 'ungraded' THEN outcome
                  WHEN reason IN ('missing_context', 'unsupported') THEN 'unfit' ELSE 'lost' END"""


@dataclass(frozen=True)
class Cause:
    """Why some of a run's verdicts are ungraded."""

    reason: str
    verdicts: int
    rubrics: list[str]
    example: str  # one of their rationales

    def __str__(self) -> str:
        rubrics = listed(self.rubrics, 10)
        return f"{self.verdicts:,} ungraded as {self.reason} ({rubrics}). {self.example}".strip()


@reads
def run_record(db: Session, run: str) -> RunRecord:
    require_run(db, run)
    created = db.value("SELECT created_at FROM runs WHERE name = $run", run=run)
    rolls = _rolls(db, run)
    graded = db.rows(
        f"""SELECT rubric, judge, version, list(item ORDER BY v.seq), list({RESULT} ORDER BY v.seq),
                   bool_and(grader IS NULL), count(*) FILTER (v.body ->> 'by_fallback' = 'true'), max(v.seq)
            FROM verdicts v JOIN items i ON i.seq = v.item WHERE i.run = $run AND NOT superseded
            GROUP BY rubric, judge, version ORDER BY rubric, judge, version""",
        run=run,
        blank=[roll.seq for roll in rolls if roll.blank],
    )
    return RunRecord(
        name=run,
        created_at=created,
        rolls=rolls,
        graded=[
            Graded(rubric, judge, version, dict(zip(seqs, results, strict=True)), *rest)
            for rubric, judge, version, seqs, results, *rest in graded
        ],
        suite=suite_of(db, run),
        pending=pending(db, run),
    )


@reads
def causes(db: Session, run: str, graders: list[tuple[str, str, str]] | None = None) -> list[Cause]:
    """Counts a run's ungraded verdicts by reason.

    With `graders`, each a (rubric, judge, version), only theirs count. Otherwise only the items that no judge
    has graded do.
    """
    chosen = f"concat_ws('/', rubric, judge, version) IN {texts('graders')}"
    by_nobody = """NOT EXISTS (
        SELECT 1 FROM verdicts WHERE item = v.item AND rubric = v.rubric AND outcome <> 'ungraded'
    )"""
    rows = db.rows(
        f"""SELECT reason, count(*), list_sort(list(DISTINCT rubric)), max(seq) FROM (
                SELECT rubric, arg_max(reason, v.seq) AS reason, max(v.seq) AS seq
                FROM verdicts v JOIN items i ON i.seq = v.item
                WHERE i.run = $run AND outcome = 'ungraded' AND reason <> 'empty_output' AND NOT superseded
                  AND {by_nobody if graders is None else chosen}
                GROUP BY item, rubric
            ) GROUP BY reason ORDER BY reason""",
        run=run,
        **{} if graders is None else {"graders": ["/".join(each) for each in graders]},
    )
    sql = "SELECT body ->> 'rationale' FROM verdicts WHERE seq = $seq"
    return [
        Cause(reason, n, rubrics, (db.value(sql, seq=seq) or "")[:500]) for reason, n, rubrics, seq in rows
    ]


@reads
def verdict_seqs(db: Session, items: list[int], graders: list[tuple[str, str, str]]) -> list[int]:
    """The verdicts on these items by these graders, each a (rubric, judge, version)."""
    sql = f"""SELECT rubric, judge, version, seq FROM verdicts
              WHERE NOT superseded AND item IN {numbers("items")}"""
    return [row[3] for row in db.rows(sql, items=items) if row[:3] in graders]


@reads
def pending(db: Session, run: str) -> str | None:
    """Why the run's verdicts may be incomplete."""
    states = job_states(db, run)
    if any(each.status in ("queued", "grading") for each in states):
        return "Grading is still under way."
    if states and states[-1].status == "stopped":
        return f"Grading stopped. {states[-1].message or ''}".strip()
    return None


@reads
def flags(db: Session, run: str, graders: list[tuple[str, str, str]]) -> dict[int, float]:
    """The items that any of these graders failed, each with its lowest chance of passing."""
    sql = f"""SELECT item, min(coalesce(p_pass, 0)) FROM verdicts v JOIN items i ON i.seq = v.item
              WHERE i.run = $run AND outcome = 'fail' AND NOT superseded
                AND concat_ws('/', rubric, judge, version) IN {texts("graders")} GROUP BY item"""
    return dict(db.rows(sql, run=run, graders=["/".join(each) for each in graders]))


@reads
def runs_lacking(db: Session, rubric: str, judge: str, version: str | None) -> list[str]:
    """The runs that this judge has graded on the rubric here, but never with this version. Latest first."""
    sql = """SELECT i.run FROM verdicts v JOIN items i ON i.seq = v.item
             WHERE rubric = $rubric AND judge = $judge AND grader IS NOT NULL AND NOT superseded
             GROUP BY i.run HAVING NOT bool_or(version = $version) ORDER BY max(i.seq) DESC"""
    return db.column(sql, rubric=rubric, judge=judge, version=version or "")


@reads
def assigned_rubrics(db: Session, run: str) -> dict[int, list[str]]:
    """By item, the rubrics that it is to be graded on."""
    sql = "SELECT item, list(rubric ORDER BY rubric) FROM wanted JOIN items ON seq = item WHERE run = $run"
    return defaultdict(list, db.rows(f"{sql} GROUP BY item", run=run))


def _rolls(db: Session, run: str) -> list[Roll]:
    assigned = assigned_rubrics(db, run)
    rolls: list[Roll] = []
    sql = """SELECT seq, model, preset, case_name, content, context, audit_key, body FROM items
             WHERE run = $run ORDER BY seq"""
    for seq, model, preset, case, content, context, audit_key, body in db.rows(sql, run=run):
        fields = json.loads(body)
        conversation = fields.get("conversation")
        if conversation and case.startswith("case-"):  # a derived case differs for every turn
            case = conversation
        settings = fields.get("settings", {})
        # After the first turn the prompt holds the model's own replies, so it is not a setting.
        if fields.get("prompt") and not (conversation and (fields.get("turn") or 1) > 1):
            settings |= {"prompt_digest": digest(fields["prompt"], length=16)}
        rolls.append(
            Roll(
                seq=seq,
                cell=Cell(model, preset, case, fields.get("variant")),
                content=content,
                context=None if context == _NO_CONTEXT else context,
                settings=settings,
                rubrics=assigned[seq],
                conversation=conversation,
                turn=fields.get("turn"),
                blank=not fields["output"].strip(),
                repaired=bool(fields.get("attempts")),
                served_as=" from ".join(str(fields[name]) for name in _SERVED if fields.get(name)) or None,
                audit_key=audit_key,
            )
        )
    return rolls
