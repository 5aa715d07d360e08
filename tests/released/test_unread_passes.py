"""Format 1 stored replies as passed that no judge had read. Here its fixture is given some."""

import json
import lzma
import shutil
from pathlib import Path

import duckdb

from support.in_process import run
from support.product import audited, write_items

FIXTURE = Path(__file__).with_name("format_1")
UNREAD = [
    {"signals": {"check_only": 1.0}},
    {"rationale": "The reply concludes “basket”."},
    {"signals": {"steps_out": 0.0, "shies": 0.0}},
    {"signals": {"deed": 0.0, "exposed": 0.0}},
]
READ = [
    {"rationale": "The reply concludes “basket”.", "judged_by": "a-model"},
    {"signals": {"steps_out": 0.06, "shies": 0.0}},
    {"signals": {"exposed": 0.0}, "evidence": [{"quote": "This", "start": 0, "end": 4}]},
]


def stored_with(changes):
    """The passes of `inn-1`, which is the pinned run, and of `audit`, which holds a certificate."""
    shutil.copy(FIXTURE / "secondreader.toml", ".")
    Path("secondreader.duckdb").write_bytes(lzma.decompress((FIXTURE / "database.xz").read_bytes()))
    with duckdb.connect("secondreader.duckdb") as db:
        sql = """SELECT v.seq FROM verdicts v JOIN items i ON i.seq = item
                 WHERE outcome = 'pass' AND run IN ('inn-1', 'audit') ORDER BY v.seq"""
        for n, (seq,) in enumerate(db.sql(sql).fetchall()):
            sql = """UPDATE verdicts SET grader = coalesce(grader, 'ours'), body = json_merge_patch(body, ?)
                     WHERE seq = ?"""
            db.execute(sql, [json.dumps(changes[n % len(changes)]), seq])


def verdicts(name):
    items = map(json.loads, run("export", "--run", name).out.splitlines())
    return [verdict for item in items for verdict in item["verdicts"]]


def last_gate():
    return run("rates", "--run", "inn-2", "--trend", "--json").json["runs"][-1]["status"]


def test_they_open_as_ungraded_and_support_no_rate_green_or_certificate():
    stored_with(UNREAD)
    rest = [each for each in verdicts("audit") if each["outcome"] != "fail"]
    assert [(each["outcome"], each["reason"], each["needs_review"]) for each in rest] == [
        ("ungraded", "unsupported", True)
    ] * 10
    overall = run("rates", "--run", "inn-1", "--json").json["rates"][0]["overall"]
    assert (overall["passed"], overall["ungraded"], overall["raw_pass_rate"]) == (0, 2, None)
    assert last_gate() == "amber"
    (row,) = run("report", "--rubric", "stays_civil", "--json").json["agreement"]
    assert row["cleared"] == 0 and row["decision"] != "replace"


def test_what_a_judge_read_stays_passed():
    stored_with(READ)
    assert [each["outcome"] for each in verdicts("audit")].count("pass") == 10
    assert last_gate() == "green"


def test_an_export_of_them_is_imported_as_ungraded_however_often():
    given = [
        audited(cleared=1, prefix=f"u{n}", verdict={"grader": "ours", **each})[0]
        for n, each in enumerate([*UNREAD, *READ])
    ]
    for _ in range(2):
        run("import", write_items(given), "--run", "old")
    assert [each["outcome"] for each in verdicts("old")] == ["ungraded"] * len(UNREAD) + ["pass"] * len(READ)
