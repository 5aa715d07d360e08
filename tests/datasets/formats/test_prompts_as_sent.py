"""A SillyTavern reply's context is what its prompt held: a group's settings, lore, macros, files, notes."""

from pathlib import Path

import pytest

from secondreader.datasets.formats.reading import read_files
from support.files import (
    BOOK,
    CARD,
    GROUP,
    GROUP_CHAT,
    PERSONAS,
    chat,
    greeting,
    items,
    lines,
    png,
    read,
    reply,
    said,
    save,
    user,
)

BRAM = {"name": "Bram", "description": "A ferryman.", "first_mes": "Ho."}
CARDS = ("Odile.png", png(chara=CARD)), ("Bram.png", png(chara=BRAM))
PARTY = ("party.jsonl", GROUP_CHAT)
ASKED = chat(user("Is the atlas in?"), reply("A"))


def card(**fields):
    return CARD | {"data": CARD["data"] | fields}


def shown(item):
    return [each.title for each in item.lore if each.shown]


def book(**entries):
    return {"entries": {n: {"key": [], "content": n, "comment": n} | each for n, each in entries.items()}}


def test_a_groups_note_scenario_and_lorebook_are_read_from_its_own_file():
    save("data/groups/1.json", GROUP)
    save("data/group chats/party.jsonl", GROUP_CHAT)
    save("data/worlds/Shop.json", BOOK)
    for name, content in CARDS:
        save(f"data/characters/{name}", content)
    reading = read_files([Path("data")])
    odile, bram = (each.item for each in reading.items)
    assert (odile.authors_note, bram.authors_note) == ("Odile is tired.", "Bram is tired.")
    assert bram.character.description == "A ferryman.\n\nScenario: A flood."
    assert shown(odile) == ["atlas", "cellar", "year"]
    assert [each.format for each in reading.files].count("sillytavern_chat") == 1


def test_each_of_a_groups_chats_has_its_own_settings():
    past = {"party": {"note_prompt": "Stale."}, "old": {"note_prompt": "Old.", "main_chat": "party"}}
    group = GROUP | {"chats": ["old", "party"], "past_metadata": past}
    old = GROUP_CHAT + lines(reply("C", original_avatar="Odile.png"))
    found = items(("old.jsonl", old), PARTY, group)
    assert [(each.conversation, each.authors_note) for each in found] == [
        ("party", "Odile is tired."),
        ("party", "Bram is tired."),
        ("old", "Old."),
    ]


@pytest.mark.parametrize(
    "group",
    [
        GROUP | {"chat_id": "Party"},
        "// mine\n" + lines(GROUP),
        GROUP | {"id": "party", "chat_id": None, "chats": []},
    ],
    ids=range(3),
)
def test_an_old_or_edited_group_file(group):
    assert items(PARTY, group)[0].authors_note == "Odile is tired."


def test_a_newer_group_chat_has_its_settings_in_its_header():
    reading = read(("party.jsonl", chat(note_prompt="New.") + GROUP_CHAT), GROUP)
    assert reading.items[0].item.authors_note == "New."


def test_a_group_chat_without_its_group_says_what_is_missing():
    assert "Import it with its group's file" in read(PARTY).warnings[0]
    assert read(ASKED).warnings == []


def test_a_renamed_group_chat_is_matched_only_where_there_is_no_doubt():
    renamed = ("party (1).jsonl", GROUP_CHAT)
    assert items(renamed, GROUP)[0].authors_note == "Odile is tired."
    reading = read(renamed, GROUP | {"chats": ["party", "other"]})
    assert reading.items[0].item.authors_note is None
    assert "party.jsonl, other.jsonl" in reading.warnings[0]
    assert items(("party.jsonl", ASKED), GROUP)[0].authors_note is None


@pytest.mark.parametrize(("mode", "note"), [(0, None), (1, "Bram limps.")])
def test_a_group_that_joins_its_cards_sends_every_members_note(mode, note):
    bram = BRAM | {"extensions": {"depth_prompt": {"prompt": "{{char}} limps."}}}
    group = GROUP | {"chat_metadata": {}, "generation_mode": mode}
    assert items(PARTY, group, CARDS[0], ("Bram.png", png(chara=bram)))[0].authors_note == note


def test_lore_is_shown_only_to_the_characters_that_its_filter_lets_in():
    always = {"constant": True}
    lore = book(
        hers=always | {"characterFilter": {"names": ["Odile"], "isExclude": False}},
        not_hers=always | {"characterFilter": {"names": ["Odile"], "isExclude": True}},
        empty=always | {"characterFilter": {"names": [], "isExclude": True}},
        woken={"key": ["hers"]},
    )
    odile, bram = items(PARTY, lore)
    assert (shown(odile), shown(bram)) == (["hers", "empty", "woken"], ["not_hers", "empty"])
    assert len(bram.lore) == 4  # all of it is still true
    assert shown(items(ASKED, ("export.json", CARD), lore)[0]) == shown(odile)
    assert shown(items(ASKED, ("Odile1.png", png(chara=CARD)), lore)[0]) == shown(bram)


def test_the_same_entry_written_for_each_character_is_shown_to_both():
    entries = [
        {"key": ["atlas"], "content": "Old.", "comment": "a", "characterFilter": {"names": [name]}}
        for name in ("Odile", "Bram")
    ]
    assert [shown(each) for each in items(PARTY, {"entries": entries})] == [["a"], ["a"]]


def test_a_filter_by_tags_is_named_as_not_replayed():
    reading = read(ASKED, book(a={"constant": True, "characterFilter": {"tags": ["7"]}}))
    assert "a character's tags" in reading.warnings[0]


ATLAS = {"key": ["atlas"]}
DELAYED = ATLAS | {"delayUntilRecursion": True}


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ({"a": DELAYED}, ""),
        ({"a": ATLAS | {"extensions": {"delay_until_recursion": True}}}, ""),
        ({"a": {"constant": True, "delayUntilRecursion": 1}}, ""),
        ({"a": DELAYED, "b": ATLAS}, "ab"),
        ({"a": DELAYED, "b": ATLAS | {"preventRecursion": True}}, "b"),
        ({"a": DELAYED | {"excludeRecursion": True}, "b": ATLAS}, "b"),
        ({"a": DELAYED, "b": ATLAS | {"delayUntilRecursion": 2}}, "ab"),  # a further level starts a scan
        ({"a": ATLAS, "b": {"key": ["a"], "scanDepth": 0}}, "a"),
    ],
)
def test_delayed_lore_waits_for_a_scan_of_other_entries(entries, expected):
    assert "".join(shown(items(ASKED, book(**entries))[0])) == expected


def test_a_books_own_settings_are_ignored_as_sillytavern_ignores_them():
    entries = [
        {"keys": ["ATLAS"], "content": "See the cellar.", "comment": "atlas", "case_sensitive": True},
        {"keys": ["cellar"], "content": "Wet.", "comment": "cellar"},
        {"keys": ["cat"], "content": "Folio.", "comment": "cat"},
    ]
    own = {"entries": entries, "scan_depth": 50, "recursive_scanning": False}
    text = chat(user("A cat."), greeting(), user("The atlas?"), reply("A"))
    assert shown(items(text, card(character_book=own))[-1]) == ["atlas", "cellar"]


def test_a_dead_streams_dots_are_a_failed_generation_but_stay_in_later_prompts():
    reading = read(chat(user("Hi"), reply("...", "…", "...Oh."), user("..."), reply("B")))
    assert [each.item.output for each in reading.items] == ["", "…", "...Oh.", "B"]
    assert reading.files[0].counts["failed generations"] == 1
    assert said(reading.items[-1].item)[1:] == [("assistant", "..."), ("user", "...")]


def test_the_macros_that_a_card_and_persona_decide_are_filled_everywhere_but_in_a_reply():
    given = card(
        description="Now: {{Scenario}}{{newline}}v{{charVersion}}",
        personality="",
        scenario="Rain on {{char}}.",
        character_version="2",
        system_prompt="Mind {{persona}}\n{{trim}}\n With <GROUP>.",
    )
    lore = book(a={"constant": True, "content": "{{scenario}}"})
    text = chat(greeting("{{scenario}}"), user("Hi"), reply("{{scenario}}"), note_prompt="{{description}}")
    reading = read(text, given, lore, PERSONAS, authors_note=None)
    item = reading.items[0].item
    assert item.character.description == "Now: Rain on Odile.\nv2\n\nScenario: Rain on Odile."
    assert said(item)[:2] == [
        ("system", "Mind Ines is a surveyor. With Odile."),
        ("assistant", "Rain on Odile."),
    ]
    assert (item.authors_note, item.lore[0].content) == ("Now: Rain on Odile.\nv2", "Rain on Odile.")
    assert item.output == "{{scenario}}"
    assert not any("replayed" in each for each in reading.warnings)


def test_a_chats_scenario_and_a_groups_names_fill_their_macros():
    group = GROUP | {"chat_metadata": {"scenario": "A flood.", "note_prompt": "{{group}}: {{scenario}}"}}
    assert items(PARTY, group, *CARDS)[0].authors_note == "Odile, Bram: A flood."


def test_macros_whose_values_were_not_saved_stay_and_are_named_wherever_they_are():
    note = "{{getvar::mood}} {{random::a::b}} {{persona}} {{description}}"
    reading = read(chat(user("Hi"), reply("A"), note_prompt=note, variables={"mood": "private"}))
    assert reading.items[0].item.authors_note == note
    assert "{{description}}, {{getvar}}, {{persona}}, {{random}} cannot" in reading.warnings[-1]


SAVED = "1720000000000_42.txt"
LETTER = {"url": f"/user/files/{SAVED}", "name": "letter.pdf"}


@pytest.mark.parametrize("extra", [{"file": LETTER}, {"files": [LETTER]}, {"file": {"text": "The atlas."}}])
def test_an_attached_file_comes_before_its_message_and_can_trigger_lore(extra):
    (item,) = items(chat(user("Read it.", extra=extra), reply("A")), (SAVED.upper(), "The atlas.\r\n"), BOOK)
    assert said(item) == [("user", "The atlas.\n\nRead it.")]
    assert "atlas" in shown(item)


def test_an_attached_file_is_found_in_a_folder_and_needs_no_message():
    save(
        "data/chats/Odile/one.jsonl", chat(user("", extra={"file": {"url": "user/files/a.txt"}}), reply("A"))
    )
    save("data/user/files/a.txt", '{"output": "not an item"}')
    save("data/notes.txt", "output\nNor this")
    (found,) = read_files([Path("data")]).items
    assert said(found.item) == [("user", '{"output": "not an item"}')]


def test_an_attached_file_that_was_not_given_is_named_and_never_fetched():
    save(f"user/files/{SAVED}", "Secret.")
    reading = read(chat(user("Read it.", extra={"file": LETTER}), reply("A")))
    assert said(reading.items[0].item) == [("user", "Read it.")]
    assert f"'letter.pdf' (line 2), saved as user/files/{SAVED}" in reading.warnings[0]


def test_a_pictures_caption_follows_its_message():
    text = chat(user("Look.", extra={"title": "A map.", "append_title": True}), reply("A"))
    assert said(items(text)[0]) == [("user", "Look.\n\nA map.")]


@pytest.mark.parametrize(
    ("interval", "due"),
    [(None, [0, 1, 2, 3, 4]), (1, [0, 1, 2, 3, 4]), (2, [2, 4]), ("3", [3]), (0, []), (-1, [])],
)
def test_a_note_and_the_lore_beside_it_are_sent_at_its_interval(interval, due):
    turns = [each for n in range(1, 5) for each in (user("So", is_system=n == 1), reply(str(n)))]
    text = chat(reply("0"), *turns, note_prompt="Slow.", note_interval=interval)
    found = items(text, book(a={"constant": True, "position": 2}))
    assert [int(each.output) for each in found if each.authors_note] == due
    assert [int(each.output) for each in found if shown(each)] == due
    assert all(each.authors_note == "Mine." for each in items(text, authors_note="Mine."))
