"""Counts how many replies stopped at each judge of a chain."""

from __future__ import annotations

import json
from dataclasses import dataclass

from ..judge.chain import LINK, THEN
from .session import Session, reads


@dataclass(frozen=True)
class LinkCounts:
    model: str
    graded: int  # distinct replies that got their grade here
    ungraded: int  # and those that stopped here without one


@reads
def link_counts(db: Session, rubric: str, version: str, judge: str) -> list[LinkCounts]:
    """One for each judge of the chain, in order. Empty if this version is not a chain's."""
    mine = "v.rubric = $rubric AND v.version = $version AND v.judge = $judge"
    scope = {"rubric": rubric, "version": version, "judge": judge}
    chains = dict(db.cached("SELECT key, body FROM graders WHERE json_exists(body, '$.chain')"))
    key = chains and db.value(f"SELECT any_value(v.grader) FROM verdicts v WHERE {mine}", **scope)
    if not key or key not in chains:
        return []
    rows = db.rows(
        f"""SELECT link, count(*) FILTER (graded), count(*) FILTER (NOT graded) FROM (
                SELECT arg_max((v.body ->> '$.signals.{LINK}')::DOUBLE, v.seq) AS link,
                       bool_or(v.outcome <> 'ungraded') AS graded
                FROM verdicts v JOIN items i ON i.seq = v.item
                WHERE {mine} GROUP BY i.content
            ) GROUP BY link""",
        **scope,
    )
    counts = {link: rest for link, *rest in rows}
    described = json.loads(chains[key])
    models = described["model"].split(THEN, len(described["chain"]) - 1)
    return [LinkCounts(model, *counts.get(place, (0, 0))) for place, model in enumerate(models, 1)]
