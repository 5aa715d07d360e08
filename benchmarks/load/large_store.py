"""How long the report and the review queues take with a million verdicts and 20,000 labels.

200,000 items in 20 runs, four rolls to a case, are graded on five rubrics by a judge that is right 96% of
the time, and misquotes 2% of the time, which leaves those verdicts uncovered. The first 4,000 in audit order
are labelled on all five. The rows are written straight into the store's tables, since importing them would
take minutes.

A label is stored between any two timings. The store remembers what it has worked out from the items and
verdicts until those change, so each figure is also taken just after a write to them.
"""

from __future__ import annotations

import gc
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from secondreader.datasets.records import Queue
from secondreader.results.review_progress import review_progress
from secondreader.service import certifying
from secondreader.service.reports.agreement import agreement_report
from secondreader.service.review import labelling, reviewing
from secondreader.service.review.records import Reading
from secondreader.service.workspace import Workspace, open_workspace
from secondreader.store.session import Session, writes

from .measuring import Row, duration, seconds_for

_FILL = """
    INSERT INTO runs SELECT 'run-' || range, now() FROM range(20);
    INSERT INTO contexts BY NAME
        SELECT md5('c' || range) AS key, '{"user": "Ines"}' AS body FROM range(50000);
    INSERT INTO items BY NAME
        SELECT n + 1 AS seq, 'run-' || n // 10000 AS run, 'i' || n AS id, 'case-' || n // 4 AS case_name,
               'model' AS model, md5('c' || n // 4) AS context, md5('i' || n) AS content, 0 AS twin,
               'en' AS language, 'prompt' AS genre, 1000 AS length,
               ('0x' || md5('a' || n)[:16])::UBIGINT AS audit_key,
               json_object('id', id, 'case', case_name, 'output', repeat(content || ' ', 30)) AS body
        FROM range(200000) t(n);
    INSERT INTO wanted SELECT seq, rubric FROM items, (
        SELECT unnest(['censorship', 'character_voice', 'relevance', 'simile_originality', 'theory_of_mind'])
    ) r(rubric) ORDER BY seq;
    CREATE TEMP TABLE truth AS SELECT item, rubric, hash(item, rubric) % 10 = 0 AS failed,
        failed <> (hash(rubric, item, 1) % 25 = 0) AS flagged,
        0.5 + hash(item, rubric, 2) % 5000 / 1e4 AS sure
        FROM wanted;
    INSERT INTO verdicts BY NAME
        SELECT row_number() OVER () AS seq, item, rubric, 'judge' AS judge, 'v1' AS version,
               if(flagged, 'fail', 'pass') AS outcome, round(if(flagged, 1 - sure, sure), 4) AS p_pass,
               (hash(item, rubric, 3) % 50 = 0)::INTEGER AS unverified_quotes,
               false AS spent, true AS imported, false AS superseded,
               json_object('rubric', rubric, 'judge', judge, 'version', version, 'outcome', outcome,
                           'p_pass', p_pass, 'rationale', repeat(md5(item || rubric), 6)) AS body
        FROM truth;
    INSERT INTO labels BY NAME
        SELECT row_number() OVER (ORDER BY audit_key) AS seq, item, content, rubric,
               'me' AS rater, 'human' AS kind,
               if(failed, 'fail', 'pass') AS choice, false AS declared, true AS blind, 'audit' AS queue,
               false AS withdrawn, json_object('rubric', rubric, 'passed', NOT failed) AS body
        FROM truth JOIN (FROM items ORDER BY audit_key LIMIT 4000) i ON i.seq = item;
    INSERT INTO reached SELECT rubric, content FROM labels;
"""


def fill(path: Path) -> None:
    with open_workspace(path):
        pass
    with duckdb.connect(path) as connection:
        connection.execute(_FILL)
    with open_workspace(path) as workspace:
        certifying.refresh(workspace)


@writes
def touch(db: Session) -> None:
    """Changes nothing, but the store forgets as much as when items and verdicts arrive."""
    for table in ("items", "wanted", "verdicts"):
        db.rows(f"INSERT INTO {table} FROM {table} WHERE false")


def table() -> Iterator[Row]:
    gc.set_threshold(50_000)  # as every command does
    with TemporaryDirectory() as folder:
        fill(path := Path(folder, "large.duckdb"))
        with open_workspace(path) as workspace:
            yield from measure(workspace)


def timed(work: Callable[[], object], before: Sequence[Callable[[], object]]) -> str:
    times: list[float] = []
    for _ in range(5):
        for step in before:
            step()
        times.append(seconds_for(work))
    return duration(statistics.median(times))


def measure(workspace: Workspace) -> Iterator[Row]:
    def read(queue: Queue) -> Reading:
        reading = reviewing.next_reading(workspace, queue=queue)
        assert reading.ticket, f"the {queue} queue is empty"
        return reading

    def fetch(queue: Queue = "audit") -> None:
        reading = read(queue)
        answers[:] = (
            labelling.AddressedLabel(ticket=reading.ticket, rubric=rubric.name, passed=True)
            for rubric in reading.rubrics
        )

    answers: list[labelling.AddressedLabel] = []
    store = partial(labelling.add_labels, workspace, answers)
    figures: dict[str, tuple[Callable[[], object], list[Callable[[], object]]]] = {
        "Storing one reading's five labels": (store, [fetch]),
        "The review page's progress panel": (partial(review_progress, workspace), [fetch, store]),
        "The next reply in the audit": (partial(read, "audit"), [fetch, store]),
        "The next reply that needs review": (
            partial(read, "uncovered"),
            [partial(fetch, "uncovered"), store],
        ),
        "The agreement report": (partial(agreement_report, workspace), [fetch, store]),
    }
    forget = partial(workspace.store.call, touch)
    yield "Work", "After a label", "After new verdicts"
    for name, (work, before) in figures.items():
        yield name, timed(work, before), timed(work, [*before, forget])
