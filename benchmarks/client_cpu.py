"""The CPU time that a chat judge's call costs the client: prompt, SDK, HTTP and reading the reply.

    python -m benchmarks.client_cpu [--calls N] [--concurrency N]

The server is on loopback, in a process of its own, and answers at once. Nothing is stored.
"""

from __future__ import annotations

import argparse
import asyncio
import time
from contextlib import aclosing

from secondreader.datasets.records import Item
from secondreader.judge.config import JudgeConfig
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import Monitor
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.grader import Grader

from .load import bench

_SENTENCE = "She carried the lantern down to the quay and waited. "


async def milliseconds(config: JudgeConfig, calls: int) -> float:
    said = [{"role": "user", "content": _SENTENCE * 57}]
    items = [
        Item.model_validate({"output": f"{n}. {_SENTENCE * 19}", "messages": said}) for n in range(calls)
    ]
    async with aclosing(make_judge("j", {"j": config}, monitor=Monitor())) as judge:
        grader = Grader(built_in("relevance"), judge)
        await grader.grade(items[0])  # loads the SDK
        began = time.process_time()
        verdicts = await asyncio.gather(*map(grader.grade, items))
        seconds = time.process_time() - began
    assert {verdict.outcome for verdict in verdicts} == {"pass"}
    return 1000 * seconds / calls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--concurrency", type=int, default=64)
    options = parser.parse_args()
    with bench.judge() as address:
        for api in ("openai", "anthropic"):
            config = JudgeConfig(model=f"{api}:m", base_url=address, concurrency=options.concurrency)
            print(
                f"{api}: {asyncio.run(milliseconds(config, options.calls)):.2f} ms of CPU a call", flush=True
            )


if __name__ == "__main__":
    main()
