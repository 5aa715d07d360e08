"""Real files, read where they lie. What must be found in each is taken from the list that comes with them."""

import ast
import json
import re
from collections import Counter

import pytest

from secondreader.datasets.errors import InputError
from secondreader.datasets.formats.companions import read_book, read_card
from secondreader.datasets.formats.dates import parse_date
from secondreader.datasets.formats.reading import read_files
from secondreader.datasets.formats.source import Source
from secondreader.datasets.formats.state import ImportState
from secondreader.datasets.formats.tavern.chat_log import parse_log
from secondreader.datasets.formats.tavern.preset import usual_name
from secondreader.datasets.formats.tavern.readers import PRESET
from support.files import items
from support.needs import shared_file


def samples(*folders):
    """Each file, with the sentence that says what must be found in it."""
    listing = shared_file("samples/README.md").read_text(encoding="utf-8")
    for folder in folders:
        section = listing.split(f"\n## {folder}\n")[1].split("\n## ")[0]
        expected = dict(re.findall(r"- \*\*(.+?)\*\*.*\n +- Must find: (.*)", section))
        assert set(expected) == {path.name for path in shared_file(f"samples/{folder}").iterdir()}
        yield from ((shared_file(f"samples/{folder}/{name}"), must) for name, must in expected.items())


def number(pattern, must):
    return int(re.search(pattern.replace("#", r"(\d+)"), must)[1])


def value(pattern, must):
    return ast.literal_eval(re.search(pattern + r" (\[.*?\]|'.*?'|None)", must)[1])


def tally(text):
    return {name: int(count) for name, count in re.findall(r"([\w./-]+) (\d+)", text)}


def counted(found, suffix):
    return {name.removesuffix(suffix): count for name, count in found.counts.items() if name.endswith(suffix)}


def test_chats():
    for path, must in samples("st_chat"):
        reading, log = read_files([path]), parse_log(Source.open(path))
        (found,), everything = reading.files, [each.item for each in reading.items]
        rolls = [item for item in everything if not item.rubrics]
        assert found.counts["messages"] == number("# messages", must)
        assert found.counts["user messages"] == number(r"\(# user", must)
        assert found.counts["character texts"] == number("# character texts", must)
        assert (
            found.counts["failed generations"]
            == number("# empty", must)
            == sum(not item.output for item in rolls)
        )
        assert len(rolls) == number("# with a model id", must)
        assert found.details["speakers"] == value("speakers", must)
        assert found.details.get("branch of") == value("branch of", must)
        assert Counter(item.model for item in rolls) == tally(re.search("models: (.*?);", must)[1])
        assert [item.origin["summary_at"] - 1 for item in everything if item.rubrics] == value(
            "summaries at", must
        )
        swiped = [
            (at, len(line.swipes), [each.selected for each in line.swipes].index(True))
            for at, line in enumerate(log.lines)
            if len(line.swipes) > 1
        ]
        assert swiped == value(r"selected\)", must)
        assert not any(line.hidden for line in log.lines)
        assert all(parse_date(each["send_date"]) for _, each in Source.open(path).objects()[1:])


def test_cards():
    for path, must in samples("card_png", "card_json", "charx"):
        card, (found,) = read_card(path), read_files([path]).files
        entries = card.book.entries if card.book else ()
        assert card.version == (1 if "V1;" in must else number("chara_card_v#", must))
        assert (card.name, card.nickname or None, card.world or None) == tuple(
            value(key, must) for key in (" name", "nickname", "world")
        )
        assert len(card.description) == number("description # chars", must)
        assert len(card.examples()) == number("# example blocks", must) + number("# START", must)
        assert len(card.greetings) == 1 + number("# alternate", must)
        assert (len(entries), sum(each.constant for each in entries)) == (
            number("# lore", must),
            number("# constant", must),
        )
        if "chunks" in must:
            assert found.details["chunks"] == value("chunks", must)
        if "zip members" in must:
            assert found.counts["zip members"] == number("# zip", must)


@pytest.mark.parametrize(
    ("card", "book"),
    [
        ("seraphina_v3.png", "Eldoria.json"),
        ("seraphina_2024.png", "Eldoria_2024.json"),
        ("seraphina_v3.png", "Eldoria_2024.json"),
    ],
)
def test_seraphina_has_her_examples_and_her_lore_once(card, book):
    files = ["st_chat/neo_swipes.jsonl", f"card_png/{card}", f"world_info/{book}"]
    item = read_files([shared_file(f"samples/{name}") for name in files]).items[0].item
    (example,) = item.character.examples
    assert (example.count("\nSeraphina: "), example.count("Player: "), "[Genre" in example) == (2, 2, False)
    assert len(item.lore) == 4


def test_world_info():
    for path, must in samples("world_info"):
        book = read_book(path)
        assert list(book.counts().values()) == [
            number(f"# {what}", must) for what in ("entries", "primary", "constant", "disabled")
        ]
        assert sum(each.selective for each in book.entries) == number("# selective", must)
        assert sum(bool(each.secondary) for each in book.entries) == number("# with secondary", must)
        assert list(book.entries[0].keys[:3]) == value("first keys", must)


def test_presets():
    for path, must in samples("preset"):
        state = ImportState()
        PRESET.read(Source.open(path), state)
        (preset,) = state.presets
        expected = {usual_name(name): float(given) for name, given in re.findall(r"(\w+)=([\d.]+)", must)}
        assert (preset.name, {name: preset.settings[name] for name in expected}) == (path.stem, expected)
        assert read_files([path]).files[0].counts["keys"] == number("# keys", must)
        assert not re.search("proxy|url|header", json.dumps(preset.settings))


def test_sharegpt():
    for path, must in samples("sharegpt"):
        (found,) = read_files([path]).files
        assert found.items == found.counts["conversations"] == number("# conversations", must)
        assert counted(found, " turns") == tally(must.split("turns:")[1].split(";")[0])


def test_openai():
    expected = {path.stem: (path, must) for path, must in samples("openai")}
    path, must = expected.pop("chat_finetune")
    (found,) = read_files([path]).files
    assert (found.items, counted(found, " turns")) == (number("# chats", must), tally(must.split(";")[1]))
    joined = [each.item for each in read_files([path for path, _ in expected.values()]).items]
    must = expected["openai_batch_output"][1]
    assert [item.id for item in joined] == value("order", must)
    assert [item.finish_reason for item in joined] == value("finish_reason", must)
    assert all(item.messages and item.model for item in joined)


def test_langchain():
    for path, must in samples("langchain"):
        if "must explain" in must:
            with pytest.raises(InputError, match=r"model_dump\(\)"):
                read_files([path])
            continue
        found = [each.item for each in read_files([path]).items]
        if "rolls" in must:
            assert [item.finish_reason for item in found] == value("finish", must)
            assert (len({item.case for item in found}), sum(not item.output for item in found)) == (1, 1)
            assert not any(item.messages for item in found)
        else:
            roles = Counter(message.role for message in found[0].messages)
            assert roles.total() + 1 == number("# messages", must)
            assert roles["user"] == number("(?:human|HumanMessage) #", must)
            assert "She would refuse" not in repr(found)


def test_promptfoo():
    for path, must in samples("promptfoo"):
        reading = read_files([path])
        (found,), outcomes = (
            reading.files,
            [{each.outcome for each in placed.item.verdicts} for placed in reading.items],
        )
        assert (found.items, outcomes.count({"pass"})) == (number("# results", must), number("# pass", must))
        assert counted(found, " assertions") == tally(must.split("assertions:")[1])


def test_label_studio():
    for path, must in samples("label_studio"):
        reading = read_files([path])
        (found,) = reading.files
        assert (found.counts["tasks"], found.counts["annotations"]) == (
            number("# tasks", must),
            number("# annotations", must),
        )
        results = counted(found, " results")
        assert results == tally(must.split("results:")[1].split(";")[0])
        assert len(reading.unmatched) == results.get("choices", 0)  # until their meanings are given
        assert sum(
            each.answer.count(", ") > each.answer.count("Yes, ") + each.answer.count("No, ")
            for each in reading.unmatched
        ) >= number("# multi-choice", must)
        assert "example.com" not in repr(reading)


def test_label_studio_answers_go_to_the_turn_that_they_are_about():
    content = shared_file("samples/label_studio/multi_turn_chat.json").read_bytes()
    answers = ["Fully Addressed=pass", "Partially Addressed=fail"]
    found = items(content, answers=answers, map=["labels.relevance=response_address_intent"])
    assert (len(found), [len(item.labels) for item in found]) == (9, [1] * 9)
    assert [(item.turn, item.labels[0].choice) for item in found[:2]] == [(2, "fail"), (4, "pass")]
