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


@writes
def add_reflection(db: Session, key: str, text: str) -> None:
    db.insert("reflections", [{"key": key, "text": text}])


@reads
def reflection(db: Session, key: str) -> str | None:
    return db.value("SELECT text FROM reflections WHERE key = $key", key=key)


@writes
def forget_reflections(db: Session, keys: list[str]) -> None:
    db.rows(f"DELETE FROM reflections WHERE key IN {texts('keys')}", keys=keys)
