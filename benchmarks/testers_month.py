"""A tester's month, through the review API of a running service: how many replies must they read?

    python -m benchmarks.testers_month [--months N] [--size 180] [--catches 0.9] [--wrongly 0.03]

Each month has four runs, with a new model each time. The judge's verdicts and the rater are scripted.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from .load import bench, measuring
from .simulation.results import seeded
from .simulation.run_checks import SimulatedReply, a_run


@dataclass(frozen=True)
class Week:
    read: int
    told_after: int | None  # replies read when the rater was first warned of the judge
    hidden_bound_held: bool  # after every label
    wrong_bound_held: bool


def as_items(run: str, replies: list[SimulatedReply]) -> Iterator[dict[str, Any]]:
    for number, each in enumerate(replies):
        yield {
            "id": f"{run}-{number}",
            "case": each.case,
            "model": f"model-of-{run}",
            "preset": each.preset,
            "output": f"In {run} the ferryman counted to {number}",
            "rubrics": list(each.flags),
            "verdicts": [
                {"rubric": name, "judge": "scripted", "outcome": "fail" if flagged else "pass"}
                for name, flagged in each.flags.items()
            ],
        }


def check_a_run(client: Any, run: str, replies: list[SimulatedReply]) -> Week:
    """Reads what the queue serves, and looks at the statement after every label."""
    unread, told, hidden, wrong = dict(enumerate(replies)), None, True, True
    while (reading := client.get("/v1/review/next", params={"queue": "run", "run": run}).json())["ticket"]:
        reply = unread.pop(int(reading["item"]["output"].split()[-1]))
        labels = [
            {"ticket": reading["ticket"], "rubric": each["name"], "passed": not reply.fails[each["name"]]}
            for each in reading["rubrics"]
        ]
        client.post("/v1/labels", json={"labels": labels}).raise_for_status()
        now = client.get(f"/v1/runs/{run}/reading").json()
        hidden &= sum(each.hidden_fault for each in unread.values()) <= now["hidden_faults"]["at_most"]
        wrong &= sum(each.wrong_flag for each in unread.values()) <= now["wrong_flags"]["at_most"]
        told = told or (now["read"] if now["warnings"] else None)
    return Week(len(replies) - len(unread), told, hidden, wrong)


def a_month(name: str, runs: list[list[SimulatedReply]]) -> Iterator[Week]:
    with (
        bench.judge() as unused,  # the verdicts are imported
        measuring.folder(unused) as here,
        here.service() as service,
    ):
        for week, replies in enumerate(runs, 1):
            run = f"{name}-week-{week}"
            bench.write_lines(here.path / f"{run}.jsonl", as_items(run, replies))
            here.command(f"import {run}.jsonl")
            yield check_a_run(service.http, run, replies)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--months", type=int, default=5)
    parser.add_argument("--size", type=int, default=180, help="replies in a run")
    parser.add_argument(
        "--catches", type=float, default=0.9, help="the share of failures that the judge fails"
    )
    parser.add_argument("--wrongly", type=float, default=0.03, help="and the share of passes")
    options = parser.parse_args()
    weeks: list[Week] = []
    for number, random in enumerate(seeded("a month", options.months), 1):
        runs = [a_run(random, options.size, options.catches, options.wrongly) for _ in range(4)]
        month = list(a_month(f"month-{number}", runs))
        print(
            f"Month {number}: read {', '.join(str(each.read) for each in month)} of {options.size}",
            flush=True,
        )
        weeks += month
    too_low = sum(not each.hidden_bound_held for each in weeks)
    print(
        f"Read {fmean(each.read for each in weeks) / options.size:.1%} of the replies in {len(weeks)} runs."
    )
    print(f"Runs where the hidden faults were ever over their bound: {too_low}")
    print(f"The same for wrong flags: {sum(not each.wrong_bound_held for each in weeks)}")
    print(f"Warned of the judge after reading: {[each.told_after for each in weeks if each.told_after]}")


if __name__ == "__main__":
    main()
