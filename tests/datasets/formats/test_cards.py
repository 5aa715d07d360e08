import base64
import json
import zipfile
import zlib

import pytest

from secondreader.datasets.errors import InputError, TooLargeError
from secondreader.datasets.formats.companions import read_book, read_card, read_persona
from secondreader.datasets.formats.tavern.activation import LoreIndex
from secondreader.datasets.formats.tavern.world_info import parse_book
from secondreader.datasets.records import Message
from support.files import BOOK, CARD, CHAT, PERSONAS, PRESET, chunk, items, png, read, refusal, save, zipped

ENCODED = base64.b64encode(json.dumps(CARD).encode())


@pytest.mark.parametrize(
    "content",
    [
        CARD,
        CARD["data"],
        png(chara=CARD),
        png(Chara={"name": "Old", "first_mes": ""}, CCV3=CARD),
        png() + chunk(b"tEXt", b"chara\0" + ENCODED.rstrip(b"=")),
        png() + chunk(b"zTXt", b"chara\0\0" + zlib.compress(ENCODED)),
        png() + chunk(b"iTXt", b"chara\0\0\0en\0\0" + ENCODED),
        zipped({"card.json": json.dumps(CARD), "../assets/a.png": "x"}),
        b"\xff\xd8\xff a picture first" + zipped({"card.json": json.dumps(CARD)}),
    ],
    ids=range(9),
)
def test_every_wrapping_gives_the_same_character(content):
    card = read_card(save("card", content))
    character = card.character("Ines")
    assert character.description == "Odile keeps a bookshop that Ines visits.\n\nPersonality: Shy."
    assert character.examples == ["Ines: Any atlases?\nOdile: Two, and one is wrong."]
    assert "rate my card" not in repr(card)


def test_a_pygmalion_card_and_a_nickname():
    old = {
        "char_name": "Bram",
        "char_persona": "Loud.",
        "world_scenario": "A ferry.",
        "example_dialogue": "Bram: Ho!",
    }
    character = read_card(save("old", old)).character()
    assert (character.description, character.examples) == (
        "Personality: Loud.\n\nScenario: A ferry.",
        ["Bram: Ho!"],
    )
    v3 = {
        "spec": "chara_card_v3",
        "data": {"name": "Odile Marchand", "nickname": "Odi", "description": "<BOT> and <user>"},
    }
    assert read_card(save("v3", v3)).character().description == "Odi and {{user}}"


def test_examples_are_found_in_the_description_but_a_list_of_traits_is_none():
    description = "Odile: shy, tall\n<START>\n{{user}}: Hi\n{{char}}: Oh.\nWell.\n[Genre: mystery]"
    card = read_card(save("card", CARD["data"] | {"description": description, "mes_example": ""}))
    assert card.character("Ines").examples == ["Ines: Hi\nOdile: Oh.\nWell."]


def test_macros_that_cannot_be_replayed_are_kept_and_flagged():
    reading = read(CARD["data"] | {"description": "Aged {{roll:d20}}."}, CHAT)
    assert "{{roll:d20}}" in reading.items[0].item.character.description
    assert "{{roll}}" in reading.warnings[0]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (png(), "contains no character card"),
        (png(chara=CARD)[:-40], "cut short"),
        (png() + chunk(b"zTXt", b"chara\0\0junk"), "damaged card"),
        (png(chara={"spec": "chara_card_v2", "data": {}}), "no name"),
        (zipped({"card.json": json.dumps(CARD)})[:-30], "damaged"),
        (zipped({"card.json": json.dumps(CARD)}, zipfile.ZIP_BZIP2), "unusual method"),
        (zipped({"readme.txt": "x"}), "; character card (CHARX);"),
        ("Once upon a time there was a file.", "SillyTavern chat"),
        (b"\xd0\xcf\x11\xe0 and so on", "Save it as xlsx"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read_says_why(content, expected):
    assert expected in refusal(content)


def test_a_card_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("secondreader.datasets.formats.tavern.card_files.MAX_CARD_BYTES", 1 << 20)
    blank = b" " * (2 << 20)
    for content in (
        zipped({"card.json": blank}),
        png() + chunk(b"zTXt", b"chara\0\0" + zlib.compress(blank, 1)),
    ):
        with pytest.raises(TooLargeError, match="limit of 1 MB"):
            read(content)


def test_lore_is_marked_as_shown_or_only_true_and_can_be_switched_off():
    early, _, late = items(CHAT, BOOK)
    assert {each.title: each.shown for each in early.lore} == {
        "atlas": True,
        "cellar": True,
        "year": True,
        "cat": False,
    }
    assert [each.title for each in late.lore if each.shown] == ["year"]
    assert all(each.estimated for each in late.lore)
    assert not items(CHAT, BOOK, lore=False)[0].lore


@pytest.mark.parametrize(
    ("entry", "text", "shown"),
    [
        ({"key": ["cat"]}, "The CAT!", True),
        ({"key": ["cat"]}, "A catalogue.", False),
        ({"key": ["cat"]}, "A catalogue, a cat.", True),
        ({"key": ["cat"], "matchWholeWords": False}, "A catalogue.", True),
        ({"key": ["Cat"], "caseSensitive": True}, "The cat.", False),
        ({"key": ["猫"]}, "黒猫がいる", True),
        ({"key": ["{{char}}"]}, "Ask Odile.", True),
        ({"key": ["/ca+t/i"]}, "CAAAT", True),
        ({"keys": ["c.t"], "use_regex": True}, "cat", False),
        ({"key": ["/(/", "/(a{999}){999}/"]}, "(", False),
        ({"key": ["cat"], "selective": True, "keysecondary": []}, "cat", True),
        *(
            (
                {
                    "keys": ["cat"],
                    "selective": True,
                    "secondary_keys": ["a", "b"],
                    "extensions": {"selectiveLogic": logic},
                },
                text,
                shown,
            )
            for logic, shows in enumerate(
                [(False, True, True), (True, True, False), (True, False, False), (False, False, True)]
            )
            for text, shown in zip(["cat", "cat a", "cat a b"], shows, strict=True)
        ),
        ({"key": ["earlier"]}, "now", False),
        ({"key": ["earlier"], "scanDepth": 3}, "now", True),
    ],
)
def test_activation(entry, text, shown):
    book = parse_book({"entries": [entry | {"content": "@@depth 4\nTrue."}]}, "book", "book")
    messages = [Message(role="user", content=each) for each in ("earlier", "then", text)]
    (lore,) = LoreIndex(book.entries, "Odile", "Ines").lore(messages)
    assert (lore.content, lore.shown) == ("True.", shown)


def test_an_entry_can_refuse_to_wake_others_or_be_woken():
    for index, flag in (("0", "preventRecursion"), ("1", "excludeRecursion")):
        book = {"entries": BOOK["entries"] | {index: BOOK["entries"][index] | {flag: True}}}
        assert [each.title for each in items(CHAT, book)[0].lore if each.shown] == ["atlas", "year"]


def test_what_a_suite_names():
    assert len(read_book(save("book", {"spec": "lorebook_v3", "data": BOOK})).entries) == 5
    assert read_persona(save("personas", PERSONAS)).description == "A pirate."
    assert "hunter2" not in repr(items(CHAT, PRESET))
    with pytest.raises(InputError, match="no persona named 'Zed'"):
        read_persona(save("personas", PERSONAS), "Zed")
    with pytest.raises(InputError, match="is not a character card; it is this: world info"):
        read_card(save("book", BOOK))
