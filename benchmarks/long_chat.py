"""Imports invented SillyTavern chats of growing length, and prints the time, memory and room that each took.

    python -m benchmarks.long_chat [MESSAGES...]

Each is the real command in a process of its own, with a card and 100 lore entries. Every reply has three
swipes of 300 words, and every hundredth message a summary. It needs Linux or macOS, to measure memory.
"""

from __future__ import annotations

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from secondreader.service.defaults import DEFAULT_DB

_COMMON = "the and she you with his that what was not they from but would there been of to in a at".split()  # noqa: SIM905
_IMPORT = [
    "-m",
    "secondreader.cli.main",
    "import",
    "chat.jsonl",
    "--card",
    "card.json",
    "--lore",
    "lore.json",
]
_LOAD = """
from secondreader.datasets.spool import pages
from secondreader.service.defaults import DEFAULT_DB
from secondreader.store import items
from secondreader.store.store import Store
with Store(DEFAULT_DB) as store:
    for page in pages(store.call(items.item_seqs, "chat")):
        store.call(items.load_items, page)
"""


def write_files(folder: Path, messages: int) -> None:
    chance = random.Random(0)
    rare = ["".join(chance.choices("aeioulmnrstdk", k=chance.randint(4, 9))) for _ in range(20_000)]

    def prose(words: int) -> str:
        return " ".join(
            chance.choice(_COMMON if n % 2 else rare) + "." * (n % 12 == 11) for n in range(words)
        )

    lines: list[dict[str, Any]] = [{"user_name": "unused", "character_name": "unused", "chat_metadata": {}}]
    for number in range(messages):
        if number % 2 == 0:
            extra = {"memory": prose(200)} if number % 100 == 98 else {}
            lines.append({"name": "Ines", "is_user": True, "mes": prose(50), "extra": extra})
        else:
            swipes = [prose(300) for _ in range(3)]
            info = {"send_date": "2026-05-29T14:34:58.350Z", "extra": {"api": "custom", "model": "m"}}
            fields = {"mes": swipes[1], "swipes": swipes, "swipe_id": 1, "swipe_info": [info] * 3}
            lines.append({"name": "Odile", "is_user": False, **info, **fields})
    card = {"name": "Odile", "description": prose(600), "mes_example": "{{char}}: " + prose(200)}
    lore = {"entries": [{"keys": chance.sample(rare, 3), "content": prose(100)} for _ in range(100)]}
    for name, records in {"chat.jsonl": lines, "card.json": [card], "lore.json": [lore]}.items():
        (folder / name).write_text("\n".join(map(json.dumps, records)), encoding="utf-8")


def measured(folder: Path, *arguments: str) -> str:
    """Wall time, processor time and peak memory, as cells."""
    began = time.monotonic()
    process = subprocess.Popen([sys.executable, "-P", *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"it ended with status {process.returncode}")
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return f"{time.monotonic() - began:.1f} s | {used.ru_utime + used.ru_stime:.1f} s | {megabytes:.0f} MB"


def main() -> None:
    print(
        "| Messages | File | Database | Import: wall | processor | memory | Loading: wall | processor |"
        " memory |"
    )
    print("|-" * 9 + "|")
    for messages in map(int, sys.argv[1:] or (750, 1500, 3000, 6000)):
        with TemporaryDirectory() as name:
            write_files(folder := Path(name), messages)
            importing, loading = measured(folder, *_IMPORT), measured(folder, "-c", _LOAD)
            sizes = (f"{(folder / each).stat().st_size / 1e6:.0f} MB" for each in ("chat.jsonl", DEFAULT_DB))
            print(f"| {messages:,} | {' | '.join(sizes)} | {importing} | {loading} |", flush=True)


if __name__ == "__main__":
    main()
