"""Times the product's own share of `rank`, with a judge that answers at once. For docs/ranking.md.

    python -m benchmarks.rank_speed

The judge tosses a coin, so no matchup is settled early and every ranking takes the most calls that it can.
"""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from secondreader.datasets.native import validate_items
from secondreader.judge.interface import VERDICT, Answer, Monitor, Reply, Request
from secondreader.ranking import judging, picking
from secondreader.ranking.result import ranking_result
from secondreader.service.items.importing import import_batch
from secondreader.service.workspace import open_workspace
from secondreader.store import rankings

SIZES = ((4, 12, 3), (20, 50, 3), (8, 2000, 3))  # presets, cases and rolls


class CoinJudge:
    name, concurrency, reader = "coin", 16, None

    def __init__(self) -> None:
        self.calls, self._random = 0, random.Random(0)

    def fingerprint(self) -> Mapping[str, object]:
        return {"model": self.name}

    async def answer(self, request: Request) -> Reply:
        self.calls += 1
        return Reply({VERDICT: Answer(self._random.choice(["first", "second"]), 0.5)}, model=self.name)

    async def preview(self, request: Request) -> str:
        return ""

    async def complete(self, messages: Sequence[Mapping[str, str]]) -> str:
        return ""

    async def aclose(self) -> None:
        pass


def seconds(work: Callable[[], object]) -> float:
    """Of processor time, which other programs on the machine do not change."""
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(folder: Path, presets: int, cases: int, rolls: int) -> str:
    items = (
        {
            "case": f"case-{case}",
            "preset": f"preset-{preset}",
            "messages": [{"role": "user", "content": f"Scene {case} begins."}],
            "output": f"Reply {preset} {case} {roll}. " + "The rain had not stopped since noon. " * 25,
        }
        for preset in range(presets)
        for case in range(cases)
        for roll in range(rolls)
    )
    with open_workspace(folder / "rank.duckdb") as workspace:
        import_batch(workspace, "run", validate_items(("item", each) for each in items))
        store, judge = workspace.store, CoinJudge()

        def rank() -> None:
            job = judging.new_ranking(store, ["run"], None, judge, "command")
            judging.rank_now(store, job, judge, Monitor())
            ranking_result(store, job.id, "me")

        first, again = seconds(rank), seconds(rank)
        (job,) = store.call(rankings.list_rankings)
        pairs = [picking.next_pair(store, job.id, "me")]

        def pick() -> None:
            given = picking.NewPick(ticket=pairs[-1].ticket or "", pick="first")
            pairs.append(picking.add_pick(store, job.id, "me", given))

        a_pick = median(seconds(pick) for _ in range(10))
    figures = f"{judge.calls:,} | {first:.1f} s | {again:.2f} s | {a_pick * 1000:.0f} ms"
    return f"| {presets} presets, {cases:,} cases, {presets * cases * rolls:,} replies | {figures} |"


def main() -> None:
    print("| Run | Calls | Ranking | Again | A pick |\n|-|-|-|-|-|")
    for size in SIZES:
        with TemporaryDirectory() as folder:
            print(measure(Path(folder), *size), flush=True)


if __name__ == "__main__":
    main()
