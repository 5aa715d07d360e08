"""Times `secondreader tune` on labelled items that are already graded, and shows what it prints.

python -m benchmarks.retune_command SET [--labels N] [--size small] [OPTIONS OF tune]...
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from secondreader.datasets.native import validate_items
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.service.grading.grading import Grading
from secondreader.service.workspace import open_workspace

from .labelled import passed, public
from .reader_cache import cached_reader
from .retune import SETS
from .split import in_part, sample


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set", choices=SETS)
    parser.add_argument("--labels", type=int, default=200)
    parser.add_argument("--size", choices=["large", "small"], default="large", help="of the embedded judge")
    options, passed_on = parser.parse_known_args()
    rubric, part, _ = SETS[options.set]
    items = [item for item in in_part(public(options.set), part) if passed(item, rubric) is not None]
    batch = validate_items((options.set, item.model_dump()) for item in sample(items, options.labels))
    name = "embedded" if options.size == "large" else "embedded:small"
    judge = EmbeddedJudge(name, options.size, measure_with=cached_reader(options.size))
    with TemporaryDirectory() as folder:
        database = Path(folder, "retune.duckdb")
        with open_workspace(database) as workspace:
            grading = Grading.new(workspace, options.set, judge, [rubric])
            grading.add(batch)
            grading.run()
        command = [sys.executable, "-P", "-m", "secondreader.cli.main", "tune", rubric, "--judge", name]
        before = os.times()
        status = subprocess.call([*command, "--db", database, *passed_on])
        after = os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"\nExit status {status}, after {after.elapsed - before.elapsed:.0f} s and {used:.0f} s of CPU.")


if __name__ == "__main__":
    main()
