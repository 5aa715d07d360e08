"""The parts of a migration that SQL cannot do. Each runs after the script of its number."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..datasets.language import languages_in

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

log = logging.getLogger(__name__)

_PAGE = 5000
_UNREAD_BY_EMBEDDED = """
    UPDATE verdicts SET outcome = 'ungraded', reason = 'unsupported', p_pass = NULL,
        body = json_merge_patch(body, json_object(
            'outcome', 'ungraded', 'reason', 'unsupported', 'p_pass', NULL,
            'rationale', 'The embedded judge reads English only, and much of this reply is not.'
        ))
    WHERE list_contains(?::BIGINT[], item) AND outcome <> 'ungraded' AND (body ->> 'judged_by') IS NOT NULL
      AND grader IN (SELECT key FROM graders WHERE (body ->> 'kind') = 'embedded')
"""


def _detect_languages_again(connection: DuckDBPyConnection) -> None:
    """Format 1 gave a reply that changes language only one of them.

    Short replies are skipped, since they take their context's language.
    """
    read = """SELECT seq, language, body ->> 'output' FROM items
              WHERE seq > ? AND length >= 80 ORDER BY seq LIMIT ?"""
    write = """UPDATE items SET language = new.language FROM (
                 SELECT unnest(from_json(?, '[{"seq": "BIGINT", "language": "VARCHAR"}]'), recursive := true)
               ) new WHERE items.seq = new.seq"""
    after = 0
    while rows := connection.execute(read, [after, _PAGE]).fetchall():
        if len(rows) == _PAGE and not after:
            log.warning(
                "Upgrading the database. This is done once, and takes a minute or so for 200,000 items."
            )
        found = ((seq, old, "+".join(languages_in(output))) for seq, old, output in rows)
        if changed := [{"seq": seq, "language": new} for seq, old, new in found if new != old]:
            connection.execute(write, [json.dumps(changed)])
            not_english = [each["seq"] for each in changed if each["language"] != "en"]
            connection.execute(_UNREAD_BY_EMBEDDED, [not_english])
        after = rows[-1][0]


STEPS: dict[int, Callable[[DuckDBPyConnection], None]] = {2: _detect_languages_again}
