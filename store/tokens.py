"""Raters' tokens. Only a hash of each is stored."""

from __future__ import annotations

from .session import Session, now, reads, writes


@writes
def set_rater(db: Session, name: str, secret: str | None) -> None:
    """Replaces the rater's token, or with no `secret` withdraws it."""
    db.rows("DELETE FROM raters WHERE name = $name", name=name)
    if secret:
        db.insert("raters", [{"name": name, "secret": secret, "created_at": now()}])


@reads
def raters(db: Session) -> list[str]:
    return db.column("SELECT name FROM raters ORDER BY name")


@reads
def rater_with(db: Session, secret: str) -> str | None:
    return dict(db.cached("SELECT secret, name FROM raters")).get(secret)
