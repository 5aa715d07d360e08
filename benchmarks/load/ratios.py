"""Sets each cost against a yardstick that is measured in the same run, so that machines can be compared."""

from __future__ import annotations

import statistics
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path

from . import bench
from .bench import NAME
from .measuring import Cost, Folder, Row, Service, duration, folder, median, seconds_for

_GRADE = "grade items.jsonl --rubric rubrics/civil.yaml"
_UNCHECKED = """
import json, duckdb
with open("items.jsonl", encoding="utf-8") as file:
    items = [json.loads(line) for line in file]
with duckdb.connect("plain.duckdb") as db:
    db.execute("CREATE TABLE items AS FROM read_json_objects('items.jsonl')")
"""
_LIBRARIES = "import duckdb, filelock, pydantic.main, rich.table, typer"


def table(peer: Path | None) -> Iterator[Row]:
    yield "Work", "It takes", "The yardstick", "That takes", "Ratio"
    yield _row(
        "Importing 20,000 items",
        _fresh(20_000, lambda here: here.command("import items.jsonl"), times=1),
        "Parsing the file and loading it into DuckDB unchecked",
        _fresh(20_000, lambda here: here.python(_UNCHECKED), times=1),
    )
    grade = partial(Folder.command, words=_GRADE)
    if peer:
        theirs = [str(peer.absolute()), "-P", str(Path(__file__).with_name("peer.py")), "items.jsonl"]
        ours, other = _fresh(2000, grade), _fresh(2000, lambda here: here.program(*theirs), times=1)
        row = _row("Grading 2,000 items with an instant judge", ours, "DeepEval", other)
        yield *row[:-1], f"{other / ours:.1f} times as fast"
    slow = _fresh(2000, grade, delay=0.2, times=1)
    yield _row("The same with a judge that takes 0.2 s", slow, "The calls alone, 64 at once", 2000 / 64 * 0.2)
    full, empty = _posting_and_labelling()
    yield _row("A post and a label, with 3,000 labels stored", full, "The same in an empty store", empty)
    libraries = _fresh(1, lambda here: here.python(_LIBRARIES))
    for words in ("runs", "rubrics"):
        taken = _fresh(1, partial(Folder.command, words=words), before="import items.jsonl")
        yield _row(f"`{words}`", taken, "Python loading the libraries that it uses", libraries)
    libraries = _fresh(1, lambda here: here.python(f"{_LIBRARIES}, aiohttp, openai"))
    yield _row("Grading one item", _fresh(1, grade), "The same, with OpenAI's SDK", libraries)


def _row(work: str, seconds: float, yardstick: str, its_seconds: float) -> Row:
    return work, duration(seconds), yardstick, duration(its_seconds), f"{seconds / its_seconds:.2f}"


def _fresh(
    count: int, work: Callable[[Folder], Cost], *, delay: float = 0, times: int = 3, before: str = ""
) -> float:
    """The median time, each time in a new folder with `count` items, so that nothing is cached."""
    costs: list[Cost] = []
    for _ in range(times):
        with bench.judge(delay) as address, folder(address) as here:
            bench.write_lines(here.path / "items.jsonl", bench.items(count))
            if before:
                here.command(before)
            costs.append(work(here))
    return median(costs).seconds


def _posting_and_labelling() -> list[float]:
    """Five items are posted and graded, and one is labelled. The two services take turns."""

    def turn(service: Service, items: list[bench.Record]) -> None:
        service.post("/v1/runs?wait=true", name="posted", items=items, rubrics=[NAME])
        label = {"run": "posted", "item": items[0]["id"], "rubric": NAME, "passed": True}
        service.post("/v1/labels", labels=[label])

    with bench.judge() as address, ExitStack() as stack:
        full, empty = (stack.enter_context(stack.enter_context(folder(address)).service()) for _ in range(2))
        labelled = list(bench.audited(bench.rolls(3000, 1), every=1))
        full.post("/v1/runs?wait=true", name="labelled", items=labelled, rubrics=[NAME])
        items = bench.items(10**6, 2)
        batches = (list(islice(items, 5)) for _ in range(21))
        turns = [[seconds_for(partial(turn, each, batch)) for each in (full, empty)] for batch in batches]
    return [statistics.median(times) for times in zip(*turns, strict=True)]
