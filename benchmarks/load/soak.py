"""32 clients post and label, against a judge that fails one call in ten.

Each client posts five items, waits for their verdicts, labels one, and reads an item in the audit queue now
and then. At the end every item and label that was acknowledged is looked for, once, in an export.
"""

from __future__ import annotations

import asyncio
import json
import random
import time
from collections import Counter
from collections.abc import Iterator

import httpx2

from . import bench
from .bench import NAME
from .measuring import Row, Service, folder

CLIENTS = 32
_STRETCHES = 4


async def client(number: int, url: str, until: float, posted: list[str], labelled: Counter[str]) -> None:
    items, chance, run = bench.items(10**9, number), random.Random(number), f"client-{number % 4}"
    async with httpx2.AsyncClient(base_url=url, timeout=300, trust_env=False) as http:

        async def label(**fields: object) -> None:
            given = {"rubric": NAME, "rater": f"rater-{number}", "passed": chance.random() > 0.1, **fields}
            (await http.post("/v1/labels", json={"labels": [given]})).raise_for_status()
            labelled[f"rater-{number}"] += 1

        while time.monotonic() < until:
            batch = [next(items) for _ in range(5)]
            body = {"name": run, "items": batch, "rubrics": [NAME]}
            (await http.post("/v1/runs?wait=true", json=body)).raise_for_status()
            posted += (item["id"] for item in batch)
            await label(run=run, item=batch[0]["id"])
            if chance.random() < 0.2:
                reading = await http.get("/v1/review/next", params={"rater": f"rater-{number}"})
                await label(ticket=reading.raise_for_status().json()["ticket"])
            await asyncio.sleep(chance.uniform(0, 2))


async def soak(service: Service, minutes: float, posted: list[str], labelled: Counter[str]) -> list[Row]:
    until, stretch = time.monotonic() + 60 * minutes, minutes / _STRETCHES
    clients = asyncio.gather(*(client(n, service.url, until, posted, labelled) for n in range(CLIENTS)))
    rows: list[Row] = []
    for number in range(1, _STRETCHES + 1):
        before = len(posted)
        await asyncio.wait([clients], timeout=60 * stretch)
        figures = (len(posted) - before) / stretch, len(posted), labelled.total(), service.megabytes()
        rows.append([f"{60 * stretch * number:,.0f} s", *(f"{each:,.0f}" for each in figures)])
    await clients
    return rows


def table(minutes: float) -> Iterator[Row]:
    posted: list[str] = []
    labelled: Counter[str] = Counter()
    yield "After", "Items a minute", "Items so far", "Labels so far", "MB"
    with bench.judge(0.05, failing=0.1) as address, folder(address) as here:
        with here.service() as service:
            yield from asyncio.run(soak(service, minutes, posted, labelled))
        items = []
        for number in range(4):
            here.command(f"export --run client-{number} -o out.jsonl")
            items += map(json.loads, (here.path / "out.jsonl").read_bytes().splitlines())
    assert sorted(item["id"] for item in items) == sorted(posted), "an item was lost or stored twice"
    assert all(item.get("verdicts") for item in items), "an item has no verdict"
    found = Counter(label["rater"] for item in items for label in item.get("labels", []))
    assert found == labelled, "a label was lost or stored twice"
