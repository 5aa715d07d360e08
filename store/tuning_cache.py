"""Caches the verdicts (*trials*) and rewordings (*reflections*) of tuning, so that none is paid for twice."""

from __future__ import annotations

from ..datasets.records import Verdict
from .session import Session, body, reads, texts, writes


@writes
def add_trial(db: Session, content: str, verdict: Verdict) -> None:
    """Caches a verdict that was made while tuning."""
    db.insert("trials", [{"grader": verdict.grader, "content": content, "body": body(verdict, ["item"])}])


@reads
def trials(db: Session, graders: list[str], contents: list[str]) -> list[tuple[str, str, Verdict]]:
    sql = f"""SELECT grader, content, body FROM trials
              WHERE grader IN {texts("graders")} AND content IN {texts("contents")} ORDER BY rowid"""
    rows = db.rows(sql, graders=graders, contents=contents)
    return [(grader, content, Verdict.model_validate_json(text)) for grader, content, text in rows]


@reads
def restatable(db: Session, base: str, grader: str, judge: str) -> tuple[str | None, list[int]]:
    """The model that answered last under this grader's wording, and verdicts that the grader could take over.

    They are on items that it has not graded. Those from before a revocation are left out.
    """
    kin = """FROM verdicts v JOIN graders g ON g.key = v.grader
             WHERE g.base = $base AND v.judge = $judge
               AND NOT (v.imported OR v.superseded OR v.revoked) AND v.version = g.version
               AND NOT EXISTS (
                   SELECT 1 FROM certificate_events e JOIN graders kin ON kin.version = e.version
                   WHERE kin.base = g.base AND v.seq <= e.distrusts
               )"""
    names = {"base": base, "judge": judge}
    model = db.value(f"SELECT arg_max(v.body ->> 'judged_by', v.seq) {kin} AND NOT v.by_fallback", **names)
    sql = f"""SELECT arg_max(v.seq, (v.outcome <> 'ungraded', v.seq)) AS chosen {kin} GROUP BY v.item
              HAVING NOT bool_or(v.grader = $grader AND v.outcome <> 'ungraded') ORDER BY chosen"""
    return model, db.column(sql, grader=grader, **names)


@writes
def add_reflection(db: Session, key: str, text: str) -> None:
    db.insert("reflections", [{"key": key, "text": text}])


@reads
def reflection(db: Session, key: str) -> str | None:
    return db.value("SELECT text FROM reflections WHERE key = $key", key=key)


@writes
def forget_reflections(db: Session, keys: list[str]) -> None:
    db.rows(f"DELETE FROM reflections WHERE key IN {texts('keys')}", keys=keys)
