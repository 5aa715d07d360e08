"""What each released format stored opens whole today. `making.py` says where the fixtures come from."""

import json
import lzma
import shutil
from pathlib import Path

import duckdb
import pytest

from secondreader.store.database import migrations
from support.in_process import run
from support.product import audited, write_items
from support.released import answers

FIXTURES = sorted(Path(__file__).parent.glob("format_*"))
DATABASE = Path("secondreader.duckdb")


@pytest.fixture(params=FIXTURES, ids=lambda folder: folder.name)
def exports(request, private_home):
    """The fixture's files are in the working folder. Gives each run's export."""
    shutil.copytree(request.param, ".", dirs_exist_ok=True)
    DATABASE.write_bytes(lzma.decompress(Path("database.xz").read_bytes()))
    runs = {path.stem: lines(path.read_text(encoding="utf-8")) for path in Path().glob("*.jsonl")}
    # Since format 1, a deterministic check's verdict needs no review.
    for verdict in (each for items in runs.values() for item in items for each in item.get("verdicts", [])):
        verdict["needs_review"] &= verdict["rubric"] != "well_formed" or verdict["outcome"] == "ungraded"
    return runs


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def as_much_of(now, then):
    """`now` without the keys that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_much_of(now[key], value) for key, value in then.items() if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_much_of, now, then))
    return pytest.approx(now) if isinstance(now, float) else now


def rows():
    with duckdb.connect(DATABASE, read_only=True) as db:
        tables = [name for (name,) in db.sql("SHOW TABLES").fetchall()]
        return {name: db.sql(f"SELECT count(*) FROM {name}").fetchall()[0][0] for name in tables}


def test_todays_format_has_a_fixture():
    assert f"format_{len(migrations())}" in [folder.name for folder in FIXTURES]


def test_no_row_is_lost_on_opening(exports):
    before = rows()
    assert [name for name, count in before.items() if not count] == ["scrubs_due"]
    run("runs")
    del before["reached"]  # worked out from the labels, and again when the audit's order changes
    assert as_much_of(rows(), before) == before | {"migrations": len(migrations())}


def test_every_run_is_exported_as_it_was(exports):
    for name, then in exports.items():
        assert as_much_of(lines(run("export", "--run", name).out), then) == then


def test_its_certificates_versions_costs_and_baselines_stand(exports):
    then = json.loads(Path("answers.json").read_text(encoding="utf-8"))
    assert "replace" in [row["decision"] for row in then["report"]["agreement"]]
    now = answers()
    if "patterns_only" in then["rates --run inn-2"]["rates"][0]:
        changed_since_format_1(now, then)
    assert as_much_of(now, then) == then


def changed_since_format_1(now, then):
    """`patterns_only` is gone, labels correct only their own model, and a run says what is ungraded."""
    for row in then["rates --run inn-2"]["rates"]:
        assert row.pop("patterns_only") == 0
        for each in (rate["corrected"] for rate in (row["overall"], *row["models"])):
            each["undefined"] = each["undefined"].replace("on others", "on the same model and preset")
    for new, old in zip(now["report"]["agreement"], then["report"]["agreement"], strict=True):
        old["advice"][:1] = new["advice"][:1]  # reworded, since a certificate now goes by model and preset
    odd, was = (next(each for each in own["runs"]["runs"] if each["id"] == "odd") for own in (now, then))
    assert was["message"] is None and odd["message"].startswith("1 ungraded as too_long (kind).")
    was["message"] = odd["message"]


def test_it_takes_new_work_under_its_old_certificate(exports):
    run("import", write_items(audited(cleared=1, prefix="new", labels=[])), "--run", "new")
    (item,) = lines(run("export", "--run", "new").out)
    assert [each["needs_review"] for each in item["verdicts"]] == [False]


def test_its_exports_and_files_are_read_into_a_new_database(exports):
    DATABASE.unlink()
    for name, then in exports.items():
        run("import", f"{name}.jsonl")
        assert as_much_of(lines(run("export", "--run", name).out), then) == then
    assert "curled lip" in run("rubrics", "kind.yaml").out
    assert "bottom of the well" in run("roll", "inn.yaml", "--show").out
