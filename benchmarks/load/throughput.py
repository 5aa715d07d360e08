"""Whole-process time and memory of `grade`, beside DeepEval. Linux only.

    python -m venv peer && peer/bin/pip install 'deepeval==4.3.*'
    python -m benchmarks.load.throughput --peer peer/bin/python

With a peer it runs in a network namespace that has only loopback, which takes `unshare` and `ip`.
"""

from __future__ import annotations

import argparse
import json
import os
import socket
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from . import bench

_GRADE = ["grade", "--rubric", "civil.yaml", "--judge", "openai:judge", "--concurrency", "64"]
_WORK = {"one": (1, 0), "instant": (2000, 0), "slow": (2000, 0.2), "large": (20_000, 0)}


def measure(command: list[str], address: str) -> tuple[float, float, float]:
    """Seconds, CPU seconds and megabytes, in a new folder so that nothing is cached."""
    with TemporaryDirectory() as folder, Path(folder, "output").open("w+", encoding="utf-8") as output:
        Path(folder, "civil.yaml").write_text(bench.RUBRIC, encoding="utf-8")
        began = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env=bench.environment(address), stdout=output, stderr=output
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if process.returncode:
            sys.exit(f"{command[0]} failed:\n{Path(output.name).read_text(encoding='utf-8')[-2000:]}")
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer", type=Path, help="The Python that has DeepEval.")
    parser.add_argument("--times", type=int, default=3, help="The median is shown.")
    parser.add_argument("--work", nargs="+", choices=list(_WORK), default=list(_WORK))
    options = parser.parse_args()
    if options.peer and not os.environ.get("ONLY_LOOPBACK"):
        inside = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", *sys.orig_argv]
        os.execvpe(
            "unshare", ["unshare", "--net", "--map-root-user", *inside], os.environ | {"ONLY_LOOPBACK": "1"}
        )
    print(f"Interfaces: {', '.join(name for _, name in socket.if_nameindex())}")
    print("| Items | The judge takes, s | Tool | Seconds | CPU seconds | MB |\n|-|-|-|-|-|-|")
    for count, delay in map(_WORK.__getitem__, options.work):
        with TemporaryDirectory() as folder, bench.judge(delay) as address:
            path = Path(folder, "items.jsonl")
            with path.open("w", encoding="utf-8") as file:
                file.writelines(json.dumps(item) + "\n" for item in bench.items(count))
            tools = {"Second Reader": [*bench.COMMAND, *_GRADE, str(path)]}
            if options.peer and count <= 2000:
                tools["DeepEval"] = [
                    str(options.peer.absolute()),
                    "-P",
                    str(Path(__file__).with_name("peer.py")),
                    str(path),
                ]
            for name, command in tools.items():
                runs = [measure(command, address) for _ in range(options.times)]
                seconds, cpu, megabytes = map(statistics.median, zip(*runs, strict=True))
                figures = f"{seconds:.2f} | {cpu:.2f} | {megabytes:.0f}"
                print(f"| {count:,} | {delay} | {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
