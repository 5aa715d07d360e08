"""Responses to requests that had an Idempotency-Key, kept for a day in the `answers` table."""

from __future__ import annotations

from datetime import timedelta

from pydantic import BaseModel

from .session import Session, now, reads, writes

_LIFETIME = timedelta(hours=24)


class StoredResponse(BaseModel):
    request: str  # a hash of the request
    with_body: bool  # whether that hash includes the body, which it does only if the route read it
    status: int
    headers: dict[str, str]
    body: str


@writes
def add_response(db: Session, key: str, response: StoredResponse) -> None:
    db.rows("DELETE FROM answers WHERE key = $key OR answered_at < $old", key=key, old=now() - _LIFETIME)
    db.insert("answers", [{"key": key, "answered_at": now(), "body": response.model_dump_json()}])


@reads
def find_response(db: Session, key: str) -> StoredResponse | None:
    sql = "SELECT body FROM answers WHERE key = $key AND answered_at >= $old"
    text = db.value(sql, key=key, old=now() - _LIFETIME)
    return StoredResponse.model_validate_json(text) if text else None
