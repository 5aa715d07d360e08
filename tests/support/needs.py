"""What some tests need beyond Python. Each skips with a reason; CI turns a skip into a failure.

Other people's data is not ours to install, so a checkout with no `../shared` at all may skip what reads it.
"""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from secondreader.judge.chat.apis import APIS

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def environment_for(url):
    """Points every provider at this address."""
    found = {}
    for api in APIS.values():
        found |= {api.url_variable: url + urlsplit(api.default_url).path, api.key_variables[0]: "test-key"}
    return found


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
