"""What format 1 stored and today's rules no longer trust. Here its fixture is given some of each."""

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


def test_a_reply_that_changes_language_loses_its_embedded_verdict():
    stored_with(READ)
    mixed = "She said that this was all. " * 8 + "彼女はランプを置いて、彼の顔を見ようとしなかった。" * 3
    with duckdb.connect("secondreader.duckdb") as db:
        patch = "json_merge_patch(body, json_object('{}', ?))".format
        db.execute(f"UPDATE items SET length = 300, body = {patch('output')} WHERE run = 'posted'", [mixed])
        db.execute(f"UPDATE graders SET body = {patch('kind')}", ["embedded"])
    assert [each["reason"] for each in verdicts("posted")] == ["unsupported"]


def test_an_audit_that_passed_over_the_large_cases_no_longer_certifies():
    """The 22 audited items become 22 cases of one roll, in a run whose other 40 items are of two cases."""
    stored_with(READ)
    with duckdb.connect("secondreader.duckdb") as db:
        db.execute("""
            UPDATE labels SET declared = false, blind = true, queue = 'audit' WHERE rubric = 'stays_civil';
            INSERT INTO items SELECT * EXCLUDE (n) REPLACE (1000 + n AS seq, 'more' || n AS id,
                'big' || n % 2 AS case_name, md5(n::VARCHAR) AS content, hash(n) AS audit_key)
            FROM (FROM items WHERE run = 'audit' LIMIT 1), range(40) t(n);
            INSERT INTO wanted SELECT seq, 'stays_civil' FROM items WHERE seq >= 1000""")
    (row,) = run("report", "--rubric", "stays_civil", "--json").json["agreement"]
    assert (row["certificate"], [each["event"] for each in row["history"]]) == (None, ["granted", "lapsed"])


def test_an_outside_judges_own_served_by_is_kept_under_another_name():
    stored_with([{"served_by": {"host": "a"}}])
    with duckdb.connect("secondreader.duckdb") as db:
        db.execute("UPDATE verdicts SET imported = true WHERE contains(body, 'served_by')")
    passes = [each for each in verdicts("audit") if each["outcome"] == "pass"]
    assert passes and all(each["own_served_by"] == {"host": "a"} for each in passes)
    assert not any(each.get("served_by") for each in passes)
