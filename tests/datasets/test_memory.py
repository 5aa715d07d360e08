"""What would not fit in memory is refused at a stated limit."""

import subprocess
import sys

import pytest

from secondreader.datasets import memory, spool
from secondreader.datasets.formats import long_file, reading
from support.files import save, workbook
from support.in_process import run, service
from support.product import replies, write_items

LIMIT = "past the limit of 1 MB that can be read at once"
ROW = "word " * 200


@pytest.fixture(autouse=True)
def little_memory(monkeypatch):
    monkeypatch.setattr(memory, "max_read_bytes", lambda: 1 << 20)
    monkeypatch.setattr(long_file, "LONG_BYTES", 1 << 19)
    monkeypatch.setattr(spool, "PAGE", 25)


def test_the_limit_is_a_sixteenth_of_the_cap():
    pytest.importorskip("resource")
    code = "import resource as r; r.setrlimit(r.RLIMIT_DATA, (1 << 30,) * 2)"
    code += "; from secondreader.datasets.memory import max_read_bytes; print(max_read_bytes() >> 20)"
    assert subprocess.check_output([sys.executable, "-P", "-c", code], text=True).strip() == "64"


def test_a_table_a_line_a_workbook_or_a_folder_past_it_is_refused(desk):
    table = "output\n" + f"{ROW}\n" * 1100
    assert LIMIT in run("import", save("large.csv", table), status=2).err
    line = write_items([*replies(30), {"output": ROW * 1100}])
    assert f"line 31: is {LIMIT}" in run("import", line, status=2).err
    book = save("large.xlsx", workbook(Rows=[["output"], *([f"{n} {ROW * 25}"] for n in range(50))]))
    assert LIMIT in run("import", book, status=2).err
    for name in "ab":
        save(f"folder/{name}.csv", table[:600_000])
    assert LIMIT in run("import", "folder", status=2).err
    with service(desk) as client:
        assert client.post("/v1/uploads", files={"file": table.encode()}).status_code == 413


def test_a_longer_file_of_items_is_still_read_in_pages():
    path = save("long.jsonl", f'{{"output": "{ROW * 20}"}}\n' * 60)
    assert len(reading.read_files([path]).items) == 60


def test_running_out_all_the_same_is_said_plainly(monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr(reading, "read_sources", exhausted)
    assert "ran out of memory" in run("import", write_items(replies(1)), status=2).err
