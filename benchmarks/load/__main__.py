"""Times every feature through each interface, and prints the tables of docs/performance.md. Linux only.

    python -m venv peer && peer/bin/pip install 'deepeval==4.3.*'
    python -m benchmarks.load --peer peer/bin/python

With a peer it runs in a network namespace that has only loopback, which takes `unshare` and `ip`.
"""

from __future__ import annotations

import argparse
import os
import sys
from functools import partial
from pathlib import Path

from . import busy, features, large_store, ratios, soak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer", type=Path, help="The Python that has DeepEval.")
    parser.add_argument("--size", type=int, default=500, help="The replies in a run of the usual size.")
    parser.add_argument("--minutes", type=float, default=1, help="How long the soak lasts.")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=["features", "ratios", "store", "soak", "busy"],
        default=["features", "ratios", "store", "soak"],
        help="By default all but `busy`, which needs the embedded judge's models.",
    )
    options = parser.parse_args()
    if options.peer and not os.environ.get("ONLY_LOOPBACK"):
        inside = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", *sys.orig_argv]
        os.execvpe(
            "unshare", ["unshare", "--net", "--map-root-user", *inside], os.environ | {"ONLY_LOOPBACK": "1"}
        )
    tables = {
        "features": ("Every feature", partial(features.table, options.size)),
        "ratios": ("Against a yardstick", partial(ratios.table, options.peer)),
        "store": ("A million verdicts", large_store.table),
        "soak": ("Under load", partial(soak.table, options.minutes)),
        "busy": ("While the service is busy", busy.table),
    }
    for title, table in map(tables.__getitem__, options.only):
        print(f"### {title}\n")
        for number, row in enumerate(table()):
            print(f"| {' | '.join(row)} |" + f"\n{'|-' * len(row)}|" * (not number), flush=True)
        print()


if __name__ == "__main__":
    main()
