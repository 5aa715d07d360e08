"""How soon the API answers while the embedded judge grades, and while a retune runs.

One client asks in turn for health, a run's status, its verdicts and the next review item, and stores a label.
The retune is started again whenever it ends.
"""

from __future__ import annotations

import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from secondreader.judge.embedded.models import models_folder

from . import bench
from .bench import NAME
from .measuring import Row, Service, duration, folder, seconds_for

_SECONDS = 15


def table() -> Iterator[Row]:
    with (
        bench.judge() as address,
        folder(address, models_folder()) as here,
        here.service("--judge", "embedded", "--judge", "fake") as service,
    ):

        def keep_tuning() -> None:
            if not jobs or service.get(f"/v1/jobs/{jobs[-1]}").json()["status"] not in ("queued", "running"):
                jobs.append(service.post(f"/v1/rubrics/{NAME}/tune", judge="fake", parts=["combiner"])["id"])

        jobs: list[str] = []
        labelled = list(bench.audited(bench.rolls(200, 1), every=1))
        service.post("/v1/runs?wait=true", name="labelled", items=labelled, rubrics=[NAME], judge="fake")
        service.post("/v1/runs?wait=true", name="warm", items=list(bench.items(1, 2)), rubrics=["relevance"])
        service.post("/v1/runs", name="other", items=list(bench.items(1000, 1)), rubrics=["relevance"])
        yield "While", "Requests", "Median", "99th percentile"
        yield _measure("The embedded judge grades", service, lambda: None)
        service.post("/v1/runs/other/cancel")
        yield _measure("A combiner is retuned", service, keep_tuning)


def _measure(name: str, service: Service, keep_busy: Callable[[], None]) -> Row:
    times: list[float] = []
    until = time.monotonic() + _SECONDS
    for turn in itertools.takewhile(lambda _: time.monotonic() < until, itertools.count()):
        keep_busy()
        label = {"run": "other", "item": f"1-{turn % 200}", "rubric": "relevance", "passed": True}
        for request in [
            partial(service.get, "/health"),
            partial(service.get, "/v1/runs/other"),
            partial(service.get, "/v1/runs/labelled/verdicts?limit=20"),
            partial(service.get, f"/v1/review/next?rubric={NAME}&rater={name}-{turn}"),
            partial(service.post, "/v1/labels", labels=[label | {"rater": name}]),
        ]:
            times.append(seconds_for(request))
            time.sleep(0.02)
    figures = statistics.median(times), statistics.quantiles(times, n=100)[98]
    return name, f"{len(times):,}", *map(duration, figures)
