"""Raters' tokens, and the answers that are kept for repeated requests."""

from __future__ import annotations

from datetime import timedelta

from pydantic import BaseModel

from .session import Session, now, reads, writes

_KEPT = timedelta(hours=24)


class StoredResponse(BaseModel):
    request: str  # a hash of it
    with_body: bool  # whether its route read the body, which is otherwise no part of that hash
    status: int
    headers: dict[str, str]
    body: str


@writes
def set_rater(db: Session, name: str, secret: str | None) -> None:
    """Any earlier token of theirs stops working."""
    db.rows("DELETE FROM raters WHERE name = $name", name=name)
    if secret:
        db.insert("raters", [{"name": name, "secret": secret, "created_at": now()}])


@reads
def raters(db: Session) -> list[str]:
    return db.column("SELECT name FROM raters ORDER BY name")


@reads
def rater_with(db: Session, secret: str) -> str | None:
    return dict(db.cached("SELECT secret, name FROM raters")).get(secret)


@writes
def keep_answer(db: Session, key: str, answer: StoredResponse) -> None:
    db.rows("DELETE FROM answers WHERE key = $key OR answered_at < $old", key=key, old=now() - _KEPT)
    db.insert("answers", [{"key": key, "answered_at": now(), "body": answer.model_dump_json()}])


@reads
def kept_answer(db: Session, key: str) -> StoredResponse | None:
    sql = "SELECT body FROM answers WHERE key = $key AND answered_at >= $old"
    text = db.value(sql, key=key, old=now() - _KEPT)
    return StoredResponse.model_validate_json(text) if text else None
