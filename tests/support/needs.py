"""What some tests need beyond Python. Each skips with a reason; CI turns a skip into a failure."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"needs ../shared/{name}")
    return path


def shared_items(name):
    with shared_file(f"data/{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
