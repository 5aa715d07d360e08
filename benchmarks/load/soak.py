"""32 clients post and label for ten minutes, against a judge that fails one call in ten. Linux only.

    python -m benchmarks.load.soak [--minutes N]

Each client posts five items, waits for their verdicts, labels one, and reads an item in the audit queue now
and then. At the end every item and label that was acknowledged is looked for, once, in an export.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import random
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2

from . import bench

CLIENTS = 32
_SETTINGS = '[judges.flaky]\nmodel = "openai:judge"\nconcurrency = 64\n'
_RUBRIC = "stays_civil"


async def client(number: int, url: str, until: float, posted: list[str], labelled: Counter[str]) -> None:
    items, chance, run = bench.items(10**9, number), random.Random(number), f"client-{number % 4}"
    async with httpx2.AsyncClient(base_url=url, timeout=300, trust_env=False) as http:

        async def label(**fields: object) -> None:
            given = {"rubric": _RUBRIC, "rater": f"rater-{number}", "passed": chance.random() > 0.1, **fields}
            (await http.post("/v1/labels", json={"labels": [given]})).raise_for_status()
            labelled[f"rater-{number}"] += 1

        while time.monotonic() < until:
            batch = [next(items) for _ in range(5)]
            body = {"name": run, "items": batch, "rubrics": [_RUBRIC]}
            (await http.post("/v1/runs?wait=true", json=body)).raise_for_status()
            posted += (item["id"] for item in batch)
            await label(run=run, item=batch[0]["id"])
            if chance.random() < 0.2:
                reading = await http.get("/v1/review/next", params={"rater": f"rater-{number}"})
                await label(ticket=reading.raise_for_status().json()["ticket"])
            await asyncio.sleep(chance.uniform(0, 2))


async def soak(url: str, pid: int, minutes: float, posted: list[str], labelled: Counter[str]) -> None:
    began = time.monotonic()
    clients = asyncio.gather(
        *(client(n, url, began + 60 * minutes, posted, labelled) for n in range(CLIENTS))
    )
    print("| Minute | Items | Labels | MB |\n|-|-|-|-|")
    while not clients.done():
        await asyncio.wait([clients], timeout=6 * minutes)
        memory = int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
        minute = (time.monotonic() - began) / 60
        print(f"| {minute:.1f} | {len(posted):,} | {labelled.total():,} | {memory:.0f} |", flush=True)
    await clients


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=10)
    minutes = parser.parse_args().minutes
    posted: list[str] = []
    labelled: Counter[str] = Counter()
    with TemporaryDirectory() as folder, bench.judge(0.05, failing=0.1) as address:
        Path(folder, "secondreader.toml").write_text(_SETTINGS, encoding="utf-8")
        with bench.service(Path(folder), address, "--judge", "flaky") as (url, pid):
            asyncio.run(soak(url, pid, minutes, posted, labelled))
        exports = ([*bench.COMMAND, "export", "--run", f"client-{n}"] for n in range(4))
        items = [
            json.loads(line) for c in exports for line in subprocess.check_output(c, cwd=folder).splitlines()
        ]
    results = Counter(
        " then ".join(v.get("reason", v["outcome"]) for v in i.get("verdicts", [])) for i in items
    )
    found = Counter(label["rater"] for item in items for label in item.get("labels", []))
    whole = sorted(item["id"] for item in items) == sorted(posted) and found == labelled and "" not in results
    print(f"Verdicts: {dict(results)}. Every item and label is there once: {whole}.")
    sys.exit(not whole)


if __name__ == "__main__":
    main()
