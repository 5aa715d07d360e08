"""Importing the same replies again, with a card that was forgotten or a release that reads them better."""

import pytest

from secondreader.datasets.errors import ConflictError
from support.files import BOOK, CARD, CHAT, chat, items, reply, take, user

TALKS = [{"messages": [{"role": "user", "content": "Hi"}], "output": text} for text in "AB"]
WITH_IDS = [each | {"id": each["output"]} for each in TALKS]


def refusal(desk, *contents, **options):
    before = desk.export()
    with pytest.raises(ConflictError) as caught:
        take(desk, *contents, **options)
    assert desk.export() == before
    (fault,) = caught.value.faults
    return str(fault)


@pytest.mark.parametrize(("content", "count"), [(CHAT, 3), (TALKS, 2), (WITH_IDS, 2)], ids=range(3))
def test_a_forgotten_card_gives_one_sentence_and_a_way_on_that_works(desk, content, count):
    take(desk, content)
    take(desk, content, run="run-2")
    message = refusal(desk, content, CARD)
    assert f"already has {count} of these replies without the card" in message
    assert "--run run-3" in message
    assert take(desk, content, CARD, run="run-3")[0].new_items == count
    assert take(desk, content, CARD, run="run-3")[0].new_items == 0


def test_the_sentence_names_what_differs(desk):
    take(desk, CHAT, CARD)
    assert "a different lorebook and author's note (" in refusal(desk, CHAT, CARD, BOOK, authors_note="Slow.")


def test_another_character_or_id_may_give_the_same_reply(desk):
    take(desk, TALKS, CARD)
    assert take(desk, TALKS, {"name": "Bram", "first_mes": "Ho."})[0].new_items == 2
    assert take(desk, WITH_IDS, CARD)[0].new_items == 2


def test_one_reply_in_common_does_not_make_a_second_file_a_copy(desk):
    take(desk, TALKS, CARD)
    other = [
        {"messages": [{"role": "system", "content": "Be terse."}, *TALKS[0]["messages"]], "output": text}
        for text in "AC"
    ]
    assert take(desk, other, CARD)[0].new_items == 2


def test_a_dead_stream_that_was_stored_as_a_reply_is_not_stored_twice(desk):
    text = chat(user("Hi"), reply("..."))
    (item,) = items(text)
    assert item.id == "2-5c478f2f8a"  # as the first release named it
    desk.add([item.model_dump(mode="json", exclude_defaults=True) | {"output": "..."}])
    assert "an older Second Reader" in refusal(desk, text)


def test_a_repeated_task_that_was_stored_twice_is_pointed_out(desk):
    task = {"data": {"prompt": "Go", "response": "One."}, "annotations": []}
    take(desk, [task, task])  # with no ids they are two items, as the first release took them to be
    repeated = [task | {"id": 1}] * 2
    imported, matched = take(desk, repeated)
    assert imported.new_items == 0
    assert "a repeated task more than once" in matched.warnings[0]
    assert take(desk, repeated, run="again")[1].warnings == []
