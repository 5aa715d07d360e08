"""An export that has lost lines is refused, unless its owner says that they were left out on purpose."""

import json
from pathlib import Path

import pytest

from secondreader.datasets.formats import long_file
from secondreader.service.items import exporting
from support.in_process import run, service
from support.product import replies, write_items


@pytest.fixture(params=["whole", "in pages"])
def lines(request, desk, monkeypatch):
    monkeypatch.setenv("SECONDREADER_DB", str(desk.path))
    if request.param == "in pages":
        monkeypatch.setattr(long_file, "LONG_BYTES", 0)
    desk.add(replies(40))
    return run("export").out.splitlines(keepends=True)


def saved(text):
    Path("copy.jsonl").write_text("".join(text), encoding="utf-8")
    return "copy.jsonl"


def test_a_cut_export_stores_nothing(lines):
    for kept in (1, 25, 39):
        message = run("import", saved(lines[:kept]), status=2).err
        assert f"copy.jsonl: was exported with 40 lines and now has {kept}," in message
    for more in (["--dry-run"], ["--map", "output=output"]):
        assert "cut short" in run("import", saved(lines[:25]), *more, status=2).err
    assert "cut short" in run("import", saved([*lines[:25], lines[25][:9]]), status=2).err
    assert "not valid JSON" in run("import", saved([*lines[:39], lines[39][:9]]), status=2).err
    assert "copy" not in run("runs").out


def test_a_cut_export_is_refused_over_http(desk, lines):
    with service(desk) as client:
        headers = {"Content-Type": "application/x-ndjson"}
        assert "cut short" in client.post("/v1/runs", content="".join(lines[:25]), headers=headers).text


def test_every_line_is_an_item_and_the_count_is_not_stored(desk, lines):
    assert [json.loads(line)["id"] for line in lines] == [f"r{n}" for n in range(40)]
    run("import", saved(reversed(lines)))
    assert desk.export("copy")[::-1] == desk.export()
    desk.add([json.loads(lines[0])], "posted")
    assert desk.export("posted") == desk.export()[:1]


def test_lines_that_were_left_out_on_purpose_import_without_the_count(desk, lines):
    chosen = [json.loads(line) for line in lines[::2]]
    assert "delete the field `secondreader_export_lines`" in run("import", write_items(chosen), status=2).err
    del chosen[0]["secondreader_export_lines"]
    assert run("import", write_items(chosen), "--json").json["items"] == 20


def test_an_export_for_a_shell_that_encodes_it_again_is_ascii(desk):
    desk.add([{"output": "“灯り”"}])
    (line,) = exporting.export_lines(desk.workspace, "run", escaped=True)
    assert (line.isascii(), json.loads(line)["output"]) == (True, "“灯り”")
