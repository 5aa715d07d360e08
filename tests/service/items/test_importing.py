import csv
import io
import json
from pathlib import Path

import duckdb
import pytest

from secondreader.datasets.errors import ConflictError, InputError, NotFoundError
from secondreader.datasets.formats.reading import read_files
from secondreader.service.items import exporting, tables
from support.desk import Desk, batch_of
from support.in_process import run
from support.product import audited, replies, write_rubric

FULL = {
    "id": "lantern-2",
    "case": "lantern",
    "model": "m",
    "preset": "warm",
    "roll": 0,
    "rubrics": ["relevance"],
    "user": "Ines",
    "character": {"name": "Odile", "description": "{{char}} sells books.", "examples": ["Hm."], "age": 31},
    "messages": [{"role": "user", "name": "Ines", "content": "灯り 😀 \0 'quoted' \\"}],
    "secrets": [{"fact": "She is the pen pal", "known_by": ["Odile"], "hidden_from": ["Ines"]}],
    "facts": ["The ring is under the elm"],
    "output": "=SUM(A1)\r\nShe nods.\u2028",
    "sampler": {"min_p": 0.05, "stop": None},
    "labels": [
        {"rubric": "relevance", "rater": "me", "kind": "human", "passed": False, "note": "n", "audit": True},
        {"rubric": "relevance", "rater": "b", "kind": "model", "answer": "unsure", "sheet_row": 4},
    ],
    "verdicts": [{"rubric": "relevance", "judge": "gpt-4", "outcome": "pass", "p_pass": 0.9}],
}


def holds(exported, given):
    if isinstance(given, dict):
        return all(key in exported and holds(exported[key], value) for key, value in given.items())
    if isinstance(given, list):
        return len(exported) == len(given) and all(map(holds, exported, given))
    return exported == given


def test_an_export_holds_all_that_was_imported(desk):
    desk.add([FULL])
    assert holds(desk.export()[0], FULL)


def test_the_round_trip_is_whole_and_needs_no_regrading(desk, fake):
    fake.script = lambda call: "garbage"
    desk.grade([FULL, *replies(2)], [write_rubric()])
    fake.script = lambda call: None
    desk.grade([], [write_rubric()])
    for passed in (True, False, True):
        desk.label({"item": "r0", "passed": passed})
    exported = desk.export()
    assert [verdict["outcome"] for verdict in exported[1]["verdicts"]] == ["ungraded", "pass"]
    again = desk.add(exported)
    assert (again.new_items, again.new_labels, again.new_verdicts) == (0, 0, 0)
    other, calls = Desk("other.duckdb"), len(fake.calls)
    other.grade(exported, [write_rubric()])
    assert (other.export(), other.rows(), len(fake.calls)) == (exported, desk.rows(), calls)
    other.close()


def test_the_same_batch_twice_is_stored_once(desk):
    items = [FULL, {"output": "No id."}, {"output": "No id."}]
    desk.add(items)
    before, again = desk.export(), desk.add(items)
    assert (again.items, again.new_items, again.new_labels, again.new_verdicts) == (3, 0, 0, 0)
    assert desk.export() == before


def test_sending_an_old_file_again_does_not_undo_a_correction(desk):
    desk.add(audited(cleared=1))
    desk.label({"item": "a0", "passed": False})
    desk.add(audited(cleared=1))
    assert desk.row().missed == 1


@pytest.mark.parametrize("change", [{"output": "Other."}, {"facts": ["Other."]}, {"model": "other"}])
def test_the_same_id_with_other_content_refuses_the_whole_batch(desk, change):
    desk.add([FULL])
    before = desk.export()
    with pytest.raises(ConflictError, match=r"items\[1\], item 'lantern-2'"):
        desk.add([*replies(1), FULL | change])
    assert desk.export() == before


def test_a_clash_within_one_batch_names_both_places_and_leaves_no_run(desk):
    with pytest.raises(ConflictError, match=r"items\[1\].*items\[0\]"):
        desk.add([{"id": "a", "output": "One."}, {"id": "a", "output": "Two."}])
    with pytest.raises(NotFoundError):
        desk.export()


def test_an_outside_judge_cannot_change_its_mind_under_the_same_name(desk):
    desk.add(audited(missed=1))
    with pytest.raises(ConflictError, match="new name"):
        desk.add([*replies(1), *audited(caught=1)])
    assert len(desk.export()) == 1


def test_an_item_may_gain_rubrics(desk):
    desk.add([FULL])
    desk.add([FULL | {"rubrics": ["censorship"]}])
    assert desk.export()[0]["rubrics"] == ["relevance", "censorship"]


def test_an_unknown_rubric_is_refused_before_anything_is_stored(desk):
    with pytest.raises(InputError, match=r"item 'r0', field rubrics.*did you mean 'censorship'"):
        desk.grade(replies(1, rubrics=["censorshp"]), [])
    with pytest.raises(NotFoundError):
        desk.export()


def test_a_label_for_no_item_refuses_them_all(desk):
    desk.add(replies(1))
    with pytest.raises(NotFoundError, match=r"labels\[1\], item 'nope'"):
        desk.label({"item": "r0", "passed": True}, {"item": "nope", "passed": True})
    assert "labels" not in desk.export()[0]


def test_tables_keep_text_as_text(desk, tmp_path):
    desk.add([FULL, *replies(1)])
    rows = list(tables.as_rows("run", exporting.export_items(desk.workspace, "run")))
    table = list(csv.DictReader(io.StringIO(tables.as_csv(rows).decode("utf-8-sig"), newline="")))
    assert [row["record"] for row in table] == ["verdict", "label", "label", "item"]
    assert table[0]["output"] == "'" + FULL["output"]
    (tmp_path / "t.parquet").write_bytes(tables.as_parquet(rows))
    assert duckdb.sql("SELECT output, p_pass, roll FROM 't.parquet'").fetchall()[0] == (
        FULL["output"],
        0.9,
        0,
    )


def test_a_long_chat_is_exported_in_room_that_grows_with_its_length_and_comes_back_whole(desk):
    chat = [{"role": "user", "content": f"Turn {n}."} for n in range(300)]
    branch = [*chat[:250], {"role": "user", "content": "Another way."}]
    histories = [chat[:100], chat[:290], chat[:290], chat, branch, chat[:200]]
    desk.add([{"id": f"r{n}", "output": "So.", "messages": each} for n, each in enumerate(histories)])
    lines = b"".join(exporting.export_lines(desk.workspace, "run"))
    assert [line.count(b'"role"') for line in lines.splitlines()] == [100, 290, 0, 10, 1, 200]
    Path("out.jsonl").write_bytes(lines)
    run("import", "out.jsonl", "--run", "again", "--db", desk.path)
    assert desk.export("again") == desk.export()


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ({"item": "r1", "count": 0}, "does not come before it"),
        ({"item": "r0", "count": 1}, "has 0 messages, not 1"),
        ("r0", "should be like"),
    ],
)
def test_messages_that_cannot_be_found_are_never_left_out_in_silence(link, words):
    with pytest.raises(InputError, match=f"field messages_from: .*{words}"):
        batch_of([*replies(1), *replies(1, 1, messages_from=link)])


@pytest.mark.parametrize(
    "own", [{"prompt": "Where is the ring?"}, {"system": "Narrate."}, {"sampler": "hot"}]
)
def test_an_exported_field_of_ones_own_is_not_read_back_as_a_runners(desk, own):
    desk.add([{"facts": ["The ring is buried."], "output": "Under the elm.", **own}])
    Path("run.jsonl").write_text("".join(json.dumps(each) + "\n" for each in desk.export()))
    desk.add(
        [
            each.item.model_dump(mode="json", exclude_defaults=True)
            for each in read_files([Path("run.jsonl")]).items
        ],
        "again",
    )
    assert desk.export("again") == desk.export()
