"""A file is written whole or not at all."""

import ast
import os
import re
import subprocess
import sys
from errno import ENOSPC
from pathlib import Path

import pytest

from secondreader.datasets.errors import InputError
from secondreader.datasets.whole_files import write_file
from support.in_process import run
from support.needs import ROOT
from support.product import replies

FILE = Path("baseline.jsonl")
KILLED = """
import os, pathlib
from secondreader.datasets.whole_files import write_file
write_file(pathlib.Path("baseline.jsonl"), (b"new" * 10_000 if n == 0 else os._exit(9) for n in range(2)))
"""

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def no_room(*_):
    raise OSError(ENOSPC, "No space left on device")


def test_a_failure_halfway_leaves_the_earlier_file():
    FILE.write_bytes(b"old")
    with pytest.raises(InputError, match="cannot be written: No space"):
        write_file(FILE, (b"new" * 10_000 if n == 0 else no_room() for n in range(2)))
    assert [(path, path.read_bytes()) for path in Path().iterdir()] == [(FILE, b"old")]


def test_a_kill_leaves_the_earlier_file_and_the_next_write_clears_up():
    FILE.write_bytes(b"old")
    assert subprocess.run([sys.executable, "-P", "-c", KILLED], check=False).returncode == 9
    assert FILE.read_bytes() == b"old"
    write_file(FILE, [b"new"])
    assert [(path, path.read_bytes()) for path in Path().iterdir()] == [(FILE, b"new")]


@posix
def test_links_permissions_and_pipes_stay_what_they_are():
    FILE.touch(0o600)
    Path("link").symlink_to(FILE)
    write_file(Path("link"), [b"new"])
    assert (Path("link").is_symlink(), FILE.read_bytes(), FILE.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        write_file(Path("pipe"), [b"new"])
        assert pipe.read() == b"new"


@pytest.mark.parametrize(
    "words",
    [
        ["export", "-o", "kept/file"],
        ["export", "--format", "xlsx", "-o", "kept/file"],
        ["report", "--html", "kept/file"],
        ["backup", "kept/new"],
        ["init", "--folder", "kept"],
    ],
    ids=" ".join,
)
def test_a_command_that_cannot_finish_a_file_changes_nothing(desk, monkeypatch, words):
    desk.add(replies(2))
    Path("kept").mkdir()
    Path("kept/file").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", no_room)
    assert "No space" in run(*words, env={"SECONDREADER_DB": str(desk.path)}, status=2).err
    assert [(path.name, path.read_bytes()) for path in Path("kept").iterdir()] == [("file", b"old")]


def test_nothing_else_writes_a_file_in_place():
    def writes(call):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        modes = {each.value for each in ast.walk(call) if isinstance(each, ast.Constant)}
        opened = name == "open" and modes & {"w", "wb", "a", "ab", "x", "xb"}
        writing = opened or name in ("write_text", "write_bytes", "copyfile", "copy2")
        return writing and "draft" not in ast.unparse(call)

    folders = ["api", "calibration", "cli", "client", "datasets", "judge", "rubrics", "service", "store"]
    writers = {
        path.name
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
        if re.search("write_|open|copy", path.read_text(encoding="utf-8"))
        and any(
            isinstance(node, ast.Call) and writes(node) for node in ast.walk(ast.parse(path.read_bytes()))
        )
    }
    # A zip in memory, a model's files inside its draft, and a download that is resumed and then checked.
    assert writers == {"whole_files.py", "archives.py", "convert_nli.py", "download.py"}
