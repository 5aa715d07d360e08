"""Whose name a label carries, when it is blind, and what its rater is shown."""

import json
import os
import re
import socket
import sys

import pytest

from secondreader.api import peers
from secondreader.datasets.records import CONTEXT_FIELDS, Item
from secondreader.judge.chat import prompt
from secondreader.judge.interface import Request
from secondreader.service import upkeep
from secondreader.service.review import raters
from secondreader.service.review.scenes import scene_of
from support.in_process import run, service, serving
from support.product import audited


@pytest.fixture
def graded(desk, monkeypatch):
    monkeypatch.setenv("SECONDREADER_DB", str(desk.path))
    desk.add(audited(cleared=6, labels=[]))


def answer(client, ticket):
    return client.post("/v1/labels", json={"labels": [{"ticket": ticket, "passed": True}]})


def label_next(client, desk, rater="me"):
    """The reading, and the label that was stored for it."""
    reading = client.get("/v1/review/next", params={"rater": rater}).json()
    answer(client, reading["ticket"]).raise_for_status()
    (item,) = (each for each in desk.export() if each["output"] == reading["item"]["output"])
    return reading, item["labels"][-1]


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet"])
def test_labels_after_a_table_are_not_blind_until_the_rater_says_that_it_is_unread(desk, graded, suffix):
    run("export", "-o", f"verdicts.{suffix}")
    with service(desk) as client:
        reading, label = label_next(client, desk)
        (export,) = reading["exports"]
        assert (export["run"], reading["blind"], label["blind"]) == ("run", False, False)
        assert client.post("/v1/review/exports", json={"unread": [export["id"]]}).json() == {"exports": []}
        reading, label = label_next(client, desk)
        assert (reading["exports"], reading["blind"], label["blind"]) == ([], True, True)
        assert label_next(client, desk, "ana")[1]["blind"] is False
        run("export", "-o", f"verdicts.{suffix}")
        assert label_next(client, desk)[1]["blind"] is False


def test_a_table_that_was_read_stays_read(desk, graded):
    run("export", "--format", "csv")
    with service(desk) as client:
        for said in ("read", "unread"):
            client.post("/v1/review/exports", json={said: [1]}).raise_for_status()
        assert client.post("/v1/review/exports", json={"unread": [2]}).status_code == 404
        upkeep.delete_run(desk.workspace, "run")
        desk.add(audited(cleared=6, labels=[]))
        reading, label = label_next(client, desk)
    assert (reading["exports"], label["blind"]) == ([], False)


def test_a_table_ends_blindness_on_an_open_ticket_but_not_on_what_it_does_not_hold(desk, graded):
    desk.add(audited(cleared=1, prefix="b", labels=[], verdicts=[]), "ungraded")
    run("export", "--run", "ungraded", "-o", "items.csv")
    run("export", "--run", "run", "-o", "run.jsonl")
    run("export", "--run", "run", "--json")
    with service(desk) as client:
        reading = client.get("/v1/review/next", params={"rubric": "stays_civil"}).json()
        assert (reading["exports"], reading["blind"]) == ([], True)
        run("export", "--run", "run", "-o", "verdicts.csv")
        answer(client, reading["ticket"]).raise_for_status()
    assert [label["blind"] for item in desk.export() for label in item.get("labels", [])] == [False]


def test_the_token_decides_the_name(desk, graded):
    tokens = {name: raters.new_token(desk.workspace, name) for name in ("ana", "bo")} | {"me": "owner"}
    with service(desk, token="owner") as client:
        assert label_next(client, desk, "cy")[1]["rater"] == "cy"  # a program with the owner's token
        del client.headers["Authorization"]
        client.post("/login", data={"token": tokens["ana"]})
        hers = client.get("/v1/review/next").json()["ticket"]
        for name in ("me", "bo"):
            client.post("/login", data={"token": tokens[name]})
            assert f'"name": "{name}"' in client.get("/session.js").text
            assert answer(client, hers).status_code == 403
            assert {client.post(f"/v1/review/{hers}/{do}").status_code for do in ("undo", "reveal")} == {403}
            assert label_next(client, desk, "ana")[1]["rater"] == name
        assert client.post("/logout").headers["location"] == "/login"
        assert client.get("/v1/review/next").status_code == 401


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux names a socket's owner")
def test_without_a_token_other_users_of_the_machine_are_refused(monkeypatch):
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.create_connection(server.getsockname()) as link,
    ):
        assert peers.user_at(link.getsockname(), server.getsockname()) == os.getuid()
    with serving("--judge", "openai:fake") as client:
        assert client.get("/v1/runs").status_code == 200
        monkeypatch.setattr(peers, "user_at", lambda *_: os.getuid() + 1)
        assert client.get("/v1/runs").status_code == 403


def marked(name):
    return f"Mark{name}mark"


def character(name):
    return {"name": marked(name), "description": marked(f"{name}card"), "examples": [marked(f"{name}line")]}


def turns(name):
    roles = ("system", "user", "assistant", "user")
    return [
        {"role": role, "name": marked(f"{name}{role}"), "content": marked(name + role[0])} for role in roles
    ]


EVERY_FIELD = {
    **{
        name: marked(name)
        for name in ("user", "persona", "move", "outline", "authors_note", "topic", "language")
    },
    **{name: [marked(name)] for name in ("facts", "promises", "notes", "earlier_openings", "dead")},
    **{name: [marked(name)] for name in ("openings", "attempts")},
    "character": character("speaker"),
    "cast": [character("other")],
    "messages": turns("said"),
    "rewound": turns("unsaid"),
    "secrets": [{"fact": marked("secret"), "known_by": [marked("knows")], "hidden_from": [marked("hidden")]}],
    "lore": [
        {"title": marked(f"title{on}"), "content": marked(f"lore{on}"), "shown": on} for on in (True, False)
    ],
    "schema": {"title": marked("schema")},
    "commands": [
        {"name": marked("call"), "description": marked("does"), "parameters": {"title": marked("takes")}}
    ],
    "expect": {
        **{name: [marked(name)] for name in ("answers", "wrong_answers", "commands", "chain", "bonus")},
        "arguments": {"to": marked("argument")},
        "spoken_field": marked("spoken"),
    },
}


def marks(text):
    return set(re.findall(r"Mark\w+?mark", text))


def test_a_rater_is_shown_all_that_any_judge_or_check_is_given(desk):
    assert {name.rstrip("_") for name in CONTEXT_FIELDS} <= set(EVERY_FIELD)
    item = Item(**EVERY_FIELD, output="She shelved the atlas like a secret.", model="tested-model")
    shown = scene_of(item).model_dump_json()
    assert marks(shown) == marks(json.dumps(EVERY_FIELD))
    assert "tested-model" not in shown
    registry = desk.workspace.registry
    asked = [registry.get(name).ask(item) for name in registry.names()]
    told = marks("".join(prompt.build(each).text for each in asked if isinstance(each, Request)))
    assert {marked("loreFalse"), marked("answers"), marked("unsaidu")} <= told <= marks(shown)
