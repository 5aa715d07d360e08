"""What some tests need beyond Python. Each skips with a reason; CI turns a skip into a failure.

Other people's data is not ours to install, so a checkout with no `../shared` at all may skip what reads it.
"""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def excused(reason):
    return "needs ../shared/" in reason and not SHARED.exists()


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"needs ../shared/{name}")
    return path


def shared_items(name):
    with shared_file(f"data/{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
