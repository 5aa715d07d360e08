"""How soon the API answers while the embedded judge grades, and while a retune runs.

    python -m benchmarks.load.latency [--seconds N] [--judge embedded:small]

One client asks in turn for health, a run's status, its verdicts and the next review item, and stores a label.
The retune is started again whenever it ends.
"""

from __future__ import annotations

import argparse
import itertools
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2

from . import bench


def measure(name: str, http: httpx2.Client, seconds: float, keep_busy: Callable[[], None]) -> None:
    times: list[float] = []
    until = time.monotonic() + seconds
    for turn in itertools.takewhile(lambda _: time.monotonic() < until, itertools.count()):
        keep_busy()
        label = {
            "run": "other",
            "item": f"1-{turn % 200}",
            "rubric": "relevance",
            "rater": name,
            "passed": True,
        }
        for method, path, body in [
            ("GET", "/health", None),
            ("GET", "/v1/runs/other", None),
            ("GET", "/v1/runs/labelled/verdicts?limit=20", None),
            ("GET", f"/v1/review/next?rubric=stays_civil&rater={name}-{turn}", None),
            ("POST", "/v1/labels", {"labels": [label]}),
        ]:
            began = time.perf_counter()
            http.request(method, path, json=body).raise_for_status()
            times.append(1000 * (time.perf_counter() - began))
            time.sleep(0.02)
    figures = (statistics.median(times), statistics.quantiles(times, n=100)[98], max(times))
    print(f"| {name} | {len(times):,} | {' | '.join(f'{each:.0f}' for each in figures)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--judge", default="embedded")
    options = parser.parse_args()
    judges = ("--judge", options.judge, "--judge", "openai:judge")
    with (
        TemporaryDirectory() as folder,
        bench.judge() as address,
        bench.service(Path(folder), address, *judges) as (url, _),
        httpx2.Client(base_url=url, timeout=600, trust_env=False) as http,
    ):

        def post(path: str, **body: object) -> dict[str, str]:
            return http.post(path, json=body).raise_for_status().json()

        def keep_tuning() -> None:
            if not job or http.get(f"/v1/jobs/{job[-1]}").json()["status"] not in ("queued", "running"):
                job.append(
                    post("/v1/rubrics/stays_civil/tune", judge="openai:judge", parts=["combiner"])["id"]
                )

        job: list[str] = []
        labelled = [
            item | {"labels": [{"rubric": "stays_civil", "passed": number % 3 > 0}]}
            for number, item in enumerate(bench.items(200))
        ]
        post(
            "/v1/runs?wait=true",
            name="labelled",
            items=labelled,
            rubrics=["stays_civil"],
            judge="openai:judge",
        )
        post("/v1/runs?wait=true", name="warm", items=list(bench.items(1, 2)), rubrics=["relevance"])
        print("| While | Requests | Median, ms | 99th percentile | Slowest |\n|-|-|-|-|-|")
        post("/v1/runs", name="other", items=list(bench.items(1000, 1)), rubrics=["relevance"])
        measure("grading", http, options.seconds, lambda: None)
        post("/v1/runs/other/cancel")
        measure("retuning", http, options.seconds, keep_tuning)


if __name__ == "__main__":
    main()
