import json
from pathlib import Path

import pytest

from secondreader.datasets.formats.dates import parse_date
from secondreader.datasets.formats.reading import read_files
from support.files import (
    BOOK,
    CARD,
    CHAT,
    PERSONAS,
    PRESET,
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


def test_each_swipe_is_a_roll_with_its_own_model_after_the_selected_messages():
    first, second, last = items(
        chat(greeting(), user("Hi"), reply("A", "B", selected=1, models=["x", "y"]), user("So"), reply("C"))
    )
    assert [(each.output, each.model, each.roll, each.origin["selected"]) for each in (first, second)] == [
        ("A", "x", 1, False),
        ("B", "y", 2, True),
    ]
    assert first.case == second.case != last.case
    assert said(first) == said(second) == [("assistant", "Oh. You're early."), ("user", "Hi")]
    assert said(last)[2:] == [("assistant", "B"), ("user", "So")]
    assert (last.user, last.character.name, last.turn) == ("Ines", "Odile", 5)


def test_greetings_are_not_output_but_a_generated_swipe_among_them_is():
    opening = reply("Hello.", "Evening.", "Made up.", selected=2)
    opening["swipe_info"][0]["extra"] = opening["swipe_info"][1]["extra"] = {}
    assert [item.output for item in items(chat(opening))] == ["Made up."]


def test_an_empty_swipe_is_a_failed_generation_and_never_context():
    reading = read(chat(user("Hi"), reply("", "A"), user("Well?"), reply("B")))
    assert reading.files[0].counts["failed generations"] == 1
    assert [each.item.output for each in reading.items] == ["", "A", "B"]
    assert said(reading.items[-1].item) == [("user", "Hi"), ("user", "Well?")]


def test_an_edit_wins_over_its_swipe_and_a_swipe_with_no_info_has_no_model():
    found = items(chat(user("Hi"), reply("A", "B", selected=1, mes="B, edited", swipe_info=[])))
    assert [(item.output, item.model) for item in found] == [("A", None), ("B, edited", "m")]


def test_an_old_chat_with_no_models_and_chubs_wrapping():
    old = {
        "name": "Odile",
        "is_user": False,
        "mes": {"message": "B"},
        "swipes": [{"message": "A"}, {"message": "B"}],
    }
    text = lines(
        {"user_name": "Ines", "character_name": "Odile", "create_date": "2023-5-1"},
        greeting(),
        user("Hi"),
        old,
    )
    assert [(item.output, item.model) for item in items(text)] == [("A", None), ("B", None)]


def test_hidden_messages_are_graded_but_are_context_only_on_request():
    text = chat(user("Hi"), reply("Hidden", is_system=True), user("So"), reply("B"))
    assert [item.output for item in items(text)] == ["Hidden", "B"]
    assert ("assistant", "Hidden") not in said(items(text)[-1])
    assert ("assistant", "Hidden") in said(items(text, hidden=True)[-1])


def test_inserted_lines_are_never_output_and_comments_are_not_context():
    inserted = [
        greeting("Rain.", name="System", extra={"type": "narrator"}),
        greeting("todo", name="Note", is_system=True, extra={"type": "comment"}),
        greeting("Typed by hand.", extra={"api": "manual", "model": "slash command"}),
    ]
    (item,) = items(chat(user("Hi"), *inserted, reply("A")))
    assert said(item) == [("user", "Hi"), ("narrator", "Rain."), ("assistant", "Typed by hand.")]


def test_reasoning_stays_apart_and_a_macro_in_a_reply_stays_as_written():
    message = reply("Hello, {{user}}.")
    message["extra"] |= {"reasoning": "Be curt.", "display_text": "Bonjour."}
    (item,) = items(chat(greeting("Come in, {{user}}."), user("Hi"), message))
    assert (item.output, item.reasoning, item.messages[0].content) == (
        "Hello, {{user}}.",
        "Be curt.",
        "Come in, Ines.",
    )


def test_a_summary_is_graded_against_the_story_up_to_it_hidden_or_not():
    text = chat(user("Hi", is_system=True), reply("A"), user("So", extra={"memory": "They met."}), reply("B"))
    (summary,) = (item for item in items(text) if item.rubrics)
    assert (summary.output, summary.rubrics, summary.model) == ("They met.", ["summary_faithfulness"], None)
    assert [text for _, text in said(summary)] == ["Hi", "A", "So"]


def test_a_branch_shares_its_opening_in_whichever_order_they_come():
    opening = [greeting(), user("Hi"), reply("A")]
    branch = chat(*opening, user("Left"), reply("L"), main_chat="trunk")
    found = items(("branch", branch), ("trunk", chat(*opening, user("Right"), reply("R"))))
    assert [(item.output, item.conversation) for item in found] == [
        ("A", "trunk"),
        ("R", "trunk"),
        ("L", "branch"),
    ]


def test_a_group_chat_with_no_header_gives_each_speaker_their_own_card():
    odile, bram = {"original_avatar": "Odile.png"}, {"name": "Bram", "original_avatar": "Bram.png"}
    text = lines(
        greeting(**odile), greeting("Ho.", **bram), user("Hi"), reply("A", **odile), reply("B", **bram)
    )
    first, second = items(text, ("Odile.png", png(chara=CARD)))
    assert "bookshop" in first.character.description
    assert (second.character.name, second.character.description) == ("Bram", "")
    assert [each.name for each in second.cast] == ["Odile"]
    assert [message.name for message in second.messages] == ["Odile", "Bram", "Ines", "Odile"]


def test_a_lone_card_applies_whatever_the_speakers_name():
    reading = read(CHAT.replace("Odile", "Renamed"), CARD)
    assert reading.items[0].item.character.description.startswith("Odile keeps a bookshop that Ines visits.")
    assert "'Odile' was used for 'Renamed'" in reading.warnings[0]


def test_the_chats_overrides_note_persona_and_preset_reach_its_items_and_its_variables_do_not():
    text = chat(
        user("Hi"),
        reply("A"),
        scenario="A flood.",
        system_prompt="Be {{char}}.",
        note_prompt="Slow, {{user}}.",
        variables={"x": "private"},
    )
    reading = read(text, CARD, PERSONAS, ("Warm.json", PRESET))
    item = reading.items[0].item
    assert item.character.description.endswith("Scenario: A flood.")
    assert said(item)[0] == ("system", "Be Odile.")
    assert (item.authors_note, item.persona, item.preset) == ("Slow, Ines.", "Ines is a surveyor.", "Warm")
    assert item.settings == {"temperature": 0.9, "repetition_penalty": 1.1, "top_p": 1}
    assert "private" not in repr(reading)
    assert "only the latest author's note" in reading.warnings[0]
    assert items(text, authors_note="")[0].authors_note is None


def test_a_broken_line_is_skipped_by_number():
    reading = read(CHAT.replace('"Pity."', '"Pity.'))
    assert len(reading.items) == 3
    assert "skipped line 5" in reading.warnings[0]


def test_a_whole_folder_links_cards_and_lore_and_leaves_the_rest_alone():
    linked = CARD | {"data": CARD["data"] | {"extensions": {"world": "Shop"}}}
    save("data/characters/Odile.png", png(chara=linked))
    save("data/characters/Bram.png", png(chara={"name": "Bram", "first_mes": "Ho."}))
    save("data/User Avatars/ines.png", png())
    save("data/worlds/Shop.json", BOOK)
    save("data/worlds/Mars.json", {"entries": [{"keys": ["atlas"], "content": "Mars is red."}]})
    save("data/presets/Warm.json", PRESET)
    save("data/themes/dark.json", {"name": "dark", "blur": 3})
    save("data/themes/broken.json", '{"name": ')
    save("data/groups/1.json", {"members": ["Odile.png", "Bram.png"], "chats": ["party"]})
    save("data/group chats/party.jsonl", lines(user("All here?"), reply("Yes.", original_avatar="Odile.png")))
    save("data/chats/Odile/one.jsonl", CHAT)
    save("data/backups/old.jsonl", chat(user("Hi"), reply("Deleted since.")))
    save("data/secrets.json", "not even JSON {")
    reading = read_files([Path("data")])
    first, *_, party = (each.item for each in reading.items)
    assert (reading.name, len(reading.items), first.preset) == ("data", 4, None)
    assert {each.title for each in first.lore} == {"atlas", "cellar", "year", "cat"}
    assert [each.name for each in party.cast] == ["Bram"]
    assert "dark.json" in reading.warnings[0]
    assert "secrets" not in json.dumps(reading.warnings)


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        (1780065361960, "2026-05-29T14:36:01.960000"),
        ("1780065361960", "2026-05-29T14:36:01.960000"),
        ("2026-05-29T16:34:50+02:00", "2026-05-29T14:34:50"),
        ("September 2, 2023 1:15pm", "2023-09-02T13:15:00"),
        ("2023-9-2 @13h 15m 35s 904ms", "2023-09-02T13:15:35.904000"),
        ("2024-7-12@01h31m37s", "2024-07-12T01:31:37"),
        ("2024-7-12@01h31m37s123ms", "2024-07-12T01:31:37.123000"),
        ("3.4.2026", "2026-04-03T00:00:00"),
        ("2026/4/3", "2026-04-03T00:00:00"),
        ("3rd April 2026", "2026-04-03T00:00:00"),
        ("2026年4月3日", "2026-04-03T00:00:00"),
        ("46115", "2026-04-03T00:00:00"),
        ("April", None),
        ("9" * 30, None),
        (None, None),
    ],
)
def test_dates(text, moment):
    found = parse_date(text)
    assert (found and found.isoformat()) == (moment and moment + "+00:00")


def test_of_two_cards_with_one_name_neither_is_guessed_at():
    other = CARD | {"data": CARD["data"] | {"description": "A smuggler."}}
    reading = read(CHAT, CARD, other)
    assert {each.item.character.description for each in reading.items} == {""}
    assert any("none of them was used" in each for each in reading.warnings)
