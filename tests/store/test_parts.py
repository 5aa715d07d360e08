"""What items share is stored, loaded and sent once."""

from secondreader.datasets.keys import Keys
from secondreader.datasets.records import Item, Message
from secondreader.store import items as stored
from secondreader.store.session import reads
from secondreader.store.store import Store
from support.files import BOOK, CARD, chat, items, reply, take, user


def long_chat(turns):
    return chat(
        *(line for n in range(turns) for line in (user(f"Ask {n} of the atlas."), reply(f"A{n}", f"B{n}")))
    )


def count(desk, sql):
    return desk.workspace.store.call(_value, sql)


@reads
def _value(db, sql):
    return db.value(sql)


def test_a_chat_comes_back_whole_and_each_message_is_stored_once(desk):
    files = long_chat(50), CARD, BOOK
    imported, _ = take(desk, *files)
    loaded = desk.workspace.store.call(stored.load_items, imported.seqs)
    assert [each.item for each in loaded] == items(*files)
    assert [each.content for each in loaded] == [
        Item(**each.item.model_dump()).content_key() for each in loaded
    ]
    assert loaded[0].item.messages[0] is loaded[-1].item.messages[0]
    assert count(desk, "SELECT count(*) FROM parts WHERE body LIKE '%\"role\"%'") == 99
    assert count(desk, "SELECT max(length(body) + length(parts)) FROM contexts") < 120


def test_a_chat_that_has_grown_or_branched_adds_only_what_is_new(desk):
    take(desk, ("one", long_chat(40)))
    imported, _ = take(desk, ("renamed", long_chat(41)))
    assert (imported.items, imported.new_items) == (82, 2)
    assert count(desk, "SELECT count(*) FROM parts") == 81 + 1  # and the character


def test_an_export_of_a_chat_imports_back_as_the_same_items(desk):
    take(desk, long_chat(35), CARD, BOOK)
    assert desk.add(desk.export()).new_items == 0


def test_items_cross_to_another_process_with_each_message_once(desk):
    imported, _ = take(desk, long_chat(50), CARD, BOOK)
    loaded = desk.workspace.store.call(stored.load_items, imported.seqs)
    sent = stored.load_items.types["return"].dump_json(loaded).decode()
    assert sent.count("Ask 0 of") == 1
    with Store(desk.path) as other:
        assert other.call(stored.load_items, imported.seqs) == loaded


def test_histories_that_share_their_ends_are_still_told_apart():
    first, last = Message(role="user", content="a"), Message(role="user", content="z")
    keys = Keys()
    found = [keys.history([first, Message(role="user", content=middle), last]) for middle in "bcb"]
    assert found[0] == found[2] != found[1]
