"""How long the report and the review queues take with a million verdicts and 20,000 labels.

    python -m benchmarks.load.large_store [--db FILE]

200,000 items in 20 runs, four rolls to a case, are graded on five rubrics by a judge that is right 96% of
the time, and misquotes 2% of the time, which leaves those verdicts uncovered. The first 4,000 in audit order
are labelled on all five. The rows are written straight into the store's tables, since importing them would
take minutes.

A label is stored between any two timings. The store remembers what it has worked out from the items and
verdicts until those change, so each figure is also taken just after a write to them.
"""

from __future__ import annotations

import argparse
import gc
import shutil
import statistics
import time
from collections.abc import Callable, Sequence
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
        db.rows(f"DELETE FROM {table} WHERE false")


def timed(work: Callable[[], object], before: Sequence[Callable[[], object]], times: int) -> str:
    """The medians, in milliseconds, of its time and its CPU time."""
    walls: list[float] = []
    cpus: list[float] = []
    for _ in range(times):
        for step in before:
            step()
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    return " | ".join(f"{1000 * statistics.median(each):,.0f}" for each in (walls, cpus))


def measure(workspace: Workspace, times: int) -> None:
    def read(queue: Queue) -> Reading:
        reading = reviewing.next_reading(workspace, queue=queue)
        assert reading.ticket, f"the {queue} queue is empty"
        return reading

    def label(queue: Queue = "audit") -> None:
        reading = read(queue)
        given = [
            labelling.AddressedLabel(ticket=reading.ticket, rubric=rubric.name, passed=True)
            for rubric in reading.rubrics
        ]
        labelling.add_labels(workspace, given)

    figures: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {
        "The agreement report": (partial(agreement_report, workspace), label),
        "Next in the audit queue": (partial(read, "audit"), label),
        "Next in the uncovered queue": (partial(read, "uncovered"), partial(label, "uncovered")),
        "Reading an item and labelling it on five rubrics": (label, lambda: None),
        "The review page's progress panel": (partial(review_progress, workspace), label),
    }
    forget = partial(workspace.store.call, touch)
    print("| | After a label, ms | CPU | After new verdicts | CPU |\n|-|-|-|-|-|")
    for name, (work, between) in figures.items():
        work()
        print(f"| {name} | {timed(work, [between], times)} | {timed(work, [between, forget], times)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--db", type=Path, help="Keeps the filled database here, to be copied again.")
    parser.add_argument("--times", type=int, default=7)
    options = parser.parse_args()
    gc.set_threshold(50_000)  # as every command does
    with TemporaryDirectory() as folder:
        kept, path = options.db or Path(folder, "filled.duckdb"), Path(folder, "large.duckdb")
        if not kept.exists():
            fill(kept)
        shutil.copy(kept, path)
        with open_workspace(path) as workspace:
            measure(workspace, options.times)


if __name__ == "__main__":
    main()
