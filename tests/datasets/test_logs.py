import json

import pytest

from secondreader.client import check
from secondreader.datasets.formats.reading import read_files
from secondreader.datasets.logs import EARLIER_LINES, EarlierLines
from secondreader.datasets.records import Item


def line(turn, speaker, output=None, **fields):
    said = {"conversation": "night", "turn": turn, "character": {"name": speaker}}
    return said | {"output": f"Line {turn}." if output is None else output} | fields


def read(tmp_path, lines):
    (path := tmp_path / "room.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return [each.item for each in read_files([path]).items]


def seen(item):
    return [each.content for each in item.messages]


def test_a_catchphrase_in_a_log_is_found(tmp_path):
    endings = ["猫が好きだ。", "雨が降るぞ。", "パンを買った。"]
    lines = [line(2 * n + 1, "玄", f"ふざけんなって話だぜ！{end}") for n, end in enumerate(endings)]
    items = read(tmp_path, [*lines, line(2, "文子"), line(4, "文子")])
    assert seen(items[1]) == [lines[0]["output"], "Line 2."]
    assert check(items[2].model_dump(exclude_defaults=True)).symptoms == ["catchphrase"]


@pytest.mark.parametrize(
    "second",
    [
        line(2, "Ada"),
        line(1, "Bo"),
        line(2, "Bo", conversation="day"),
        line(2, "Bo", preset="hot"),
        line(2, "Bo", roll=2),
        line(2, "Bo", verdicts=[{"rubric": "relevance", "judge": "mine", "outcome": "pass"}]),
    ],
)
def test_a_line_that_follows_no_other_speaker_or_is_graded_stays_as_it_is(tmp_path, second):
    assert seen(read(tmp_path, [line(1, "Ada"), second])[1]) == []


def test_a_line_keeps_its_own_messages_and_sees_no_dropped_line(tmp_path):
    own = line(4, "Bo", messages=[{"role": "user", "content": "Hello."}])
    items = read(tmp_path, [line(1, "Ada"), line(2, "Bo", dropped=True), line(3, "Cy"), own])
    assert [seen(each) for each in items[2:]] == [["Line 1."], ["Hello."]]


def test_a_log_that_has_grown_gives_its_old_lines_unchanged(tmp_path):
    lines = [line(turn, "AB"[turn % 2]) for turn in range(1, 6)]
    assert read(tmp_path, lines)[:3] == read(tmp_path, lines[:3])


def test_lines_with_no_turn_follow_the_file_across_its_pages():
    items = [Item.model_validate(line(None, "AB"[n % 2], f"Line {n}.")) for n in range(40)]
    log = EarlierLines()
    for page in (items[:30], items[30:]):
        log.add_to(page)
    assert seen(items[30]) == [f"Line {n}." for n in range(30 - EARLIER_LINES, 30)]
