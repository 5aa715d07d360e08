"""Evidence that is kept up to date in memory must equal what a new process would load."""

import random

import pytest

from secondreader.service import upkeep
from secondreader.service.review import reviewing
from secondreader.store import observations
from secondreader.store.query_cache import QueryCache
from secondreader.store.session import Session, reads, writes

RUBRICS = ["stays_civil", "relevance"]


@reads
def from_nothing(db, rubrics):
    with Session(db._connection, db._columns, QueryCache()) as fresh:
        return observations.rubric_records(fresh, rubrics)


def a_turn(number, chance, step):
    """Turns of five chats, so that later ones join the clusters of earlier ones."""
    chat, turn = divmod(number, 4)
    messages = [{"role": "user", "content": f"Chat {chat}, line {line}."} for line in range(turn + 2)]
    outcome = "ungraded" if chance.random() < 0.2 else ("pass", "fail")[number % 3 == 0]
    verdicts = [{"rubric": chance.choice(RUBRICS), "judge": chance.choice("ab"), "outcome": outcome}]
    labels = [{"rubric": chance.choice(RUBRICS), "passed": number % 2 == 0}] * (step % 7 == 0)
    item = {"id": f"{number}-{step % 2}", "messages": messages, "output": f"Reply {number}."}
    return item | {"rubrics": RUBRICS, "verdicts": verdicts, "labels": labels}


def test_remembered_evidence_follows_every_kind_of_write(desk):
    chance, call, stored = random.Random(0), desk.workspace.store.call, []
    for step in range(40):
        if step == 30:
            upkeep.delete_run(desk.workspace, gone := stored[0][0])
            stored = [each for each in stored if each[0] != gone]
        elif not stored or step % 3 == 0:
            run, items = chance.choice("xyz"), [a_turn(n, chance, step) for n in chance.sample(range(20), 5)]
            desk.add(items, run)
            stored += [(run, item["id"]) for item in items]
        elif step % 3 == 1:
            run, item = chance.choice(stored)
            desk.label(
                {"item": item, "passed": chance.random() < 0.5}, run=run, rubric=chance.choice(RUBRICS)
            )
        else:
            reading = reviewing.next_reading(desk.workspace, rubrics=RUBRICS[1:])
            desk.label({"ticket": reading.ticket, "passed": True}, rubric=RUBRICS[1])
            if step % 4 == 0:
                reviewing.undo(desk.workspace, reading.ticket)
        asked = chance.sample(RUBRICS, chance.randint(1, 2))
        assert call(observations.rubric_records, asked) == call(from_nothing, asked)


def test_a_write_that_is_rolled_back_leaves_nothing_remembered(desk):
    @writes
    def fails(db):
        db.rows("INSERT INTO runs VALUES ('never', now())")
        db.remember("key", "uncommitted")
        raise KeyError

    with pytest.raises(KeyError):
        desk.workspace.store.call(fails)
    assert desk.workspace.store.call(reads(lambda db: db.recall("key", ["runs"]))) is None
