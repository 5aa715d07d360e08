"""The calls and tokens that verdicts took."""

from __future__ import annotations

from ..datasets.records import Usage
from .session import Session, reads

_COUNTS = tuple(Usage.model_fields)


@reads
def used(db: Session, run: str | None) -> list[tuple[str, str, str, str, Usage]]:
    """By run, rubric, judge, and the judge of a chain or fallback that answered. Failed tries count too."""
    sums = ", ".join(f"coalesce(sum((v.body ->> '$.usage.{name}')::BIGINT), 0)" for name in _COUNTS)
    rows = db.rows(
        f"""SELECT i.run, v.rubric, v.judge,
                   coalesce(v.body ->> 'answered_by', if(v.by_fallback, v.body ->> 'judged_by', v.judge)),
                   {sums}
            FROM verdicts v JOIN items i ON i.seq = v.item
            WHERE NOT v.imported AND i.run = coalesce($run, i.run) GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3""",
        run=run,
    )
    return [(*row[:4], Usage(**dict(zip(_COUNTS, row[4:], strict=True)))) for row in rows if row[4]]  # type: ignore[misc]
