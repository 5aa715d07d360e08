"""Runs commands and the service, and measures their time and memory."""

from __future__ import annotations

import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import httpx2

from . import bench

COMMAND = [sys.executable, "-P", "-m", "secondreader.cli.main"]

Row = Sequence[str]

# Linux counts a parent's memory in its child's peak, so commands are started from a process that stays small.
_STARTER = ProcessPoolExecutor(1, get_context("spawn"))


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # at the peak


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.0f} ms" if seconds < 0.9995 else f"{seconds:.{1 if seconds > 10 else 2}f} s"


def seconds_for(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(statistics.median(each.seconds for each in costs), max(each.megabytes for each in costs))


@dataclass(frozen=True)
class Folder:
    """A working folder that holds the rubric, with the address of the judge."""

    path: Path
    address: str
    models: Path

    def command(self, words: str) -> Cost:
        return self.program(*COMMAND, *words.split())

    def python(self, code: str) -> Cost:
        return self.program(sys.executable, "-P", "-c", code)

    def program(self, *words: str) -> Cost:
        """From the start of its process to the end."""
        return _STARTER.submit(_run, words, self.path, self._environment()).result()

    @contextmanager
    def service(self, *options: str) -> Iterator[Service]:
        words = [*COMMAND, "serve", "--port", "0", "--json", "--rubrics", "rubrics", *options]
        with subprocess.Popen(
            words, cwd=self.path, env=self._environment(), stdout=subprocess.PIPE
        ) as server:
            try:
                url = json.loads(server.stdout.readline())["url"]  # type: ignore[union-attr]
                with httpx2.Client(base_url=url, timeout=600, trust_env=False) as http:
                    yield Service(url, http, Path(f"/proc/{server.pid}"))
            finally:
                server.terminate()

    def _environment(self) -> dict[str, str]:
        kept = {k: v for k, v in os.environ.items() if not re.search("(?i)proxy|^SECONDREADER|BYTEC", k)}
        judge = {"OPENAI_BASE_URL": f"{self.address}/v1", "OPENAI_API_KEY": "none"}
        return kept | judge | {"SECONDREADER_MODELS": str(self.models)}


@contextmanager
def folder(address: str, models: Path | None = None) -> Iterator[Folder]:
    """By default it has none of the embedded judge's models, which a retune would use if it found them."""
    with TemporaryDirectory() as name:
        Path(name, "rubrics").mkdir()
        Path(name, "rubrics", "civil.yaml").write_text(bench.RUBRIC, encoding="utf-8")
        Path(name, "secondreader.toml").write_text(bench.SETTINGS, encoding="utf-8")
        yield Folder(Path(name), address, models or Path(name, "models"))


@dataclass(frozen=True)
class Service:
    url: str
    http: httpx2.Client
    process: Path  # its folder in /proc

    def get(self, path: str) -> httpx2.Response:
        return self.http.get(path).raise_for_status()

    def post(self, path: str, **body: object) -> dict:
        return self.http.post(path, json=body).raise_for_status().json()

    def finish(self, job: dict) -> None:
        """Waits for a retune."""
        while job["status"] in ("queued", "running"):
            time.sleep(0.05)
            job = self.get(f"/v1/jobs/{job['id']}").json()
        assert job["status"] == "done", job

    def cost(self, work: Callable[[], object]) -> Cost:
        """The time that `work` takes, and the service's peak memory meanwhile."""
        (self.process / "clear_refs").write_text("5")  # resets the peak
        return Cost(seconds_for(work), self.megabytes("VmHWM"))

    def megabytes(self, kind: str = "VmRSS") -> float:
        return int(re.findall(rf"{kind}:\s+(\d+)", (self.process / "status").read_text())[0]) / 1024


def _run(words: Sequence[str], path: Path, environment: dict[str, str]) -> Cost:
    with TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(words, cwd=path, env=environment, stdout=output, stderr=output)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if process.returncode:
            output.seek(0)
            raise RuntimeError(f"{' '.join(words)} failed:\n{output.read()[-2000:].decode(errors='replace')}")
    return Cost(seconds, usage.ru_maxrss / 1024)
