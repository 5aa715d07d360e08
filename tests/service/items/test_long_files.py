"""A long file of items is read and stored a page at a time, and comes to the same as one read whole."""

import json
from pathlib import Path

import pytest

from secondreader.cli import foreground
from secondreader.datasets import spool
from secondreader.datasets.formats import long_file
from secondreader.datasets.formats.reading import read_files
from support.in_process import run
from support.product import write_rubric


@pytest.fixture(autouse=True)
def every_file_is_long(monkeypatch):
    monkeypatch.setattr(long_file, "LONG_BYTES", 0)
    monkeypatch.setattr(spool, "PAGE", 3)


def write(records, end="\n"):
    lines = (each if isinstance(each, str) else json.dumps(each, ensure_ascii=False) for each in records)
    Path("long.jsonl").write_bytes(end.join(lines).encode())
    return Path("long.jsonl")


def numbered(count, **more):
    return [{"id": f"r{number}", "output": f"Reply {number}.", **more} for number in range(count)]


def test_it_reads_the_same_as_a_short_file(monkeypatch):
    twin = {"output": "灯り\u2028😀", "mesages": [], "messages": [{"role": "user", "content": "Hm?"}]}
    failed = {"output": None, "error": "timeout"}
    path = write(["\ufeff" + json.dumps(twin), twin, "", failed, failed, failed, *[twin] * 5], "\r\n")
    in_pages = read_files([path])
    monkeypatch.setattr(long_file, "LONG_BYTES", 1 << 20)
    whole = read_files([path])
    assert isinstance(in_pages.items, spool.Spool)
    assert len({each.item.id for each in in_pages.items}) == 7
    assert (list(in_pages.items), in_pages.warnings, in_pages.files) == (
        whole.items,
        whole.warnings,
        whole.files,
    )


def test_other_formats_and_encodings_are_read_whole():
    path = write([{"prompt": f"Say {number}.", "response": "Café."} for number in range(25)])
    assert len(read_files([path]).items) == 25
    path.write_bytes(write(numbered(25)).read_text(encoding="utf-8").encode("utf-16"))
    assert len(read_files([path]).items) == 25


@pytest.mark.parametrize(
    ("last", "said"),
    [
        ("{broken", "long.jsonl, line 26: is not valid JSON"),
        ({"id": "r1", "output": "Another."}, "with another output (from long.jsonl, line 2)"),
    ],
)
def test_a_mistake_on_its_last_line_stores_nothing(last, said):
    assert said in run("import", write([*numbered(25), last]), status=2).err
    assert "long" not in run("runs").out


def test_it_is_graded_through_another_process_and_printed_in_order(desk, fake, monkeypatch):
    monkeypatch.setattr(foreground, "_MOST_IN_MEMORY", 2)
    path = write(numbered(7, labels=[{"rubric": "stays_civil", "passed": True}]))
    words = ["grade", path, "--rubric", write_rubric(), "--judge", "openai:fake", "--db", desk.path, "--json"]
    for _ in range(2):
        verdicts = json.loads(run(*words).out)["verdicts"]
        assert [each["item"] for each in verdicts] == [f"r{number}" for number in range(7)]
    assert len(fake.calls) == 7
    assert [len(each["labels"]) for each in desk.export("long")] == [1] * 7
