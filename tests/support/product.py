"""Drives the installed product as a user does: the command line, and the service over HTTP."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2

from .fake_judge import verdict

COMMAND = [sys.executable, "-P", "-m", "secondreader.cli.main"]
CIVIL = "name: stays_civil\nquestion: Does the speaker stay civil?\n"
# Settings under which 10 failures and 8 passes certify a judge, where the usual limits take 13 and 43.
LENIENT = '[rubrics.stays_civil]\nmiss = 0.45\nfalse_flag = 0.45\nreason = "A short test."\n'


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def start(*arguments, env=None):
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    )


def finish(process):
    out, err = process.communicate(timeout=300)
    return Result(process.returncode, out, err)


def run(*arguments, env=None, status=0):
    result = finish(start(*arguments, env=env))
    assert result.status == status, result.err
    assert "Traceback" not in result.err, result.err
    return result


@contextmanager
def serving(*arguments, env=None):
    """Yields an HTTP client, with the service's process as its `process`."""
    process = start("serve", "--port", "0", "--json", *arguments, env=env)
    try:
        line = process.stdout.readline()
        assert line.startswith('{"url"'), line + finish(process).err
        with httpx2.Client(base_url=json.loads(line)["url"], timeout=120, trust_env=False) as client:
            client.process = process
            yield client
    finally:
        process.terminate()
        if not process.stdout.closed:
            finish(process)


def eventually(condition):
    deadline = time.monotonic() + 90
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return value


def stalling(after, release):
    """A fake judge's script that answers so many calls, and then none until `release` is set."""

    def script(call):
        if call.number > after:
            release.wait(60)

    return script


def write_items(items, name="results.jsonl"):
    Path(name).write_text("".join(json.dumps(item) + "\n" for item in items), encoding="utf-8")
    return name


def write_rubric(text=CIVIL, name="rubrics/civil.yaml"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def replies(count, start=0, **fields):
    return [{"id": f"r{n}", "output": f"This is reply {n}.", **fields} for n in range(start, start + count)]


def audited(caught=0, missed=0, false_flags=0, cleared=0, *, prefix="a", label=None, verdict=None, **fields):
    """Items with one audit label and one outside verdict each, every one in a case of its own."""
    cells = [(False, "fail")] * caught + [(False, "pass")] * missed
    cells += [(True, "fail")] * false_flags + [(True, "pass")] * cleared
    return [
        {
            "id": f"{prefix}{n}",
            "case": f"{prefix}{n}",
            "output": f"This is reply {prefix}{n}.",
            "labels": [{"rubric": "stays_civil", "passed": passed, "audit": True, **(label or {})}],
            "verdicts": [
                {"rubric": "stays_civil", "judge": "outside", "outcome": outcome, **(verdict or {})}
            ],
            **fields,
        }
        for n, (passed, outcome) in enumerate(cells)
    ]


def by_text(call):
    """A fake judge that is always right about `labelled` items."""
    return verdict("fail" if "RUDE" in call.prompt else "pass")


def labelled(failures, passes, prefix="a"):
    items = audited(failures, 0, 0, passes, prefix=prefix, verdicts=[])
    return [item | {"output": item["output"] + " RUDE" * (n < failures)} for n, item in enumerate(items)]
