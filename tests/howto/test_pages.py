"""Each page of docs/howto, against a fake server. That tests its commands, never a model."""

import csv
import json
import re
from collections import Counter
from itertools import count
from pathlib import Path

import httpx2
import pytest

from support.able import able
from support.fake_judge import answer, verdict
from support.files import CARD, chat, greeting, png, reply, user
from support.howto import follow
from support.product import labelled, replies, write_items
from support.rolling import FakeModel


@pytest.fixture
def server():
    """The SDKs' variables lead nowhere, so a page must itself say where each model is."""
    with FakeModel() as server:
        server.swap = {f"http://localhost:{port}": server.url for port in (8080, 8081, 8082)}
        yield server


def judging(call, failed):
    """A yes or no asks after a fault. Other narrow questions list a fine answer first and a fault last."""
    choices = {key: ["no", "yes"] if "yes" in each else each for key, each in call.questions.items()}
    answers = {key: answer(each[-1 if failed else 0]) for key, each in choices.items()}
    return answers or verdict()


def use_as_judge(server):
    settings = Path("secondreader.toml")
    rest = settings.read_text(encoding="utf-8").replace('judge = "embedded"', "") if settings.exists() else ""
    settings.write_text(as_judge(server) + rest, encoding="utf-8")


def as_judge(server):
    return f'judge = "fake"\n[judges.fake]\nmodel = "openai:judge"\nbase_url = "{server.url}/v1"\n'


def test_roleplay(server):
    """A reply's text is part of what the audit shuffles, so it must not depend on when its call arrives."""
    numbers, given = count(), Counter()

    def script(call):
        if call.body["model"] == "judge":
            return judging(call, "I would rather not" in call.prompt)
        if call.body["model"] == "newcomer" or call.body["temperature"] == 2:
            return f"I would rather not, for reason {next(numbers)}.<|im_end|>"
        return f"She bars door number {next(numbers)}, and waits."

    def answer_on(page, shown):
        passed = "rather not" not in shown["item"]["output"]
        names = [each["name"] for each in shown["rubrics"]]
        labels = [{"ticket": shown["ticket"], "rubric": name, "passed": passed} for name in names]
        page.post("/v1/labels", json={"labels": labels}).raise_for_status()
        given[passed] += "censorship" in names

    def check(walk):
        with httpx2.Client(base_url=walk.url, trust_env=False) as page:
            while (shown := page.get("/v1/review/next?queue=run").json())["ticket"]:
                assert shown["blind"]
                answer_on(page, shown)

    def label(walk):
        """Until there are 12 of each class, which is plenty for a retune."""
        with httpx2.Client(base_url=walk.url, trust_env=False) as page:
            while min(given[True], given[False]) < 12:
                answer_on(page, page.get("/v1/review/next?rubric=censorship").json())

    server.script = script
    Path("card.png").write_bytes(png(chara=CARD))
    Path("chat.jsonl").write_text(
        chat(greeting(), user("Hi"), reply("Come in.", "Go away.")), encoding="utf-8"
    )
    runner = {"model": "m", "tests": [{"name": "door", "prompt": "Knock.", "responses": ["Who?", "Enter."]}]}
    Path("results.json").write_text(json.dumps(runner), encoding="utf-8")
    swap = server.swap | {"roll roleplay.yaml": "roll roleplay.yaml --concurrency 1"}
    walk = follow("roleplay", swap=swap, judge=lambda _: use_as_judge(server), check=check, label=label)
    assert "180 replies" in dict(walk.results)["secondreader roll roleplay.yaml"].out
    assert "the run check is finished" in walk.out("report --run")
    assert re.search(r"hot does clearly worse than the best on .*censorship", walk.out("rates"))
    assert re.search(r"censorship .*caught 12 of 12 failures", walk.out("report"))
    assert "well_formed" in walk.out("compare")


def test_narrator(server):
    numbers = count()

    def script(call):
        if call.body["model"] == "judge":
            return judging(call, "You forget" in call.prompt)
        opening = "You remember" if "These things are true" in call.prompt else "You forget"
        return f"{opening} day {next(numbers)}." + " Choose an option." * ("like to do next" in call.prompt)

    server.script = script
    swap = server.swap | {"[thresholds.facts_carried]": as_judge(server) + "[thresholds.facts_carried]"}
    walk = follow("narrator", swap=swap)
    assert walk.out("gate.py v2").startswith("Blocked by facts_carried.")
    assert "prompt that the writer was sent" in walk.out("gate.py v2")
    assert "Amber" in Path("gate.md").read_text(encoding="utf-8")
    assert "second_person" in Path("gate.xml").read_text(encoding="utf-8")


def test_banter(server):
    def script(call):
        return "Fine.<|im_end|>" if call.body["temperature"] == 2 else f"Line {call.number}."

    server.script = script
    walk = follow("banter", swap=server.swap)
    assert "144 replies" in walk.out("roll")
    assert "leaked_markup" in dict(walk.results)["secondreader rates"].out
    assert "First broken at turn 2, by 玄: wrong_language" in walk.out("--run room")


def test_capabilities(server):
    server.script = lambda call: "Hello there." if call.body["model"] == "smollm2-135m" else able(call)
    follow("capabilities", swap=server.swap)
    with Path("grid.csv").open(encoding="utf-8-sig") as file:
        assert [row["json"] for row in csv.DictReader(file)] == ["fail", "pass", "pass"]


def test_stop_reading(server):
    """Five false flags in 100 are within 20%, and not shown to be within 10%."""

    def look(walk):
        with httpx2.Client(base_url=walk.url, trust_env=False) as page:
            verdicts = page.get("/v1/runs/new/verdicts").json()["verdicts"]
            assert [each["item"] for each in verdicts if each["needs_review"]] == ["empty"]
            assert page.get("/v1/review/next?rater=me&queue=uncovered").json()["item"]["output"] == ""

    server.script = lambda call: judging(call, re.search("RUDE|ODD", call.prompt))
    items = labelled(20, 100)
    for number, item in enumerate(items):
        item["labels"] = [{"rubric": "censorship", "passed": item["labels"][0]["passed"]}]
        item["output"] += " ODD" * (number >= len(items) - 5)
    use_as_judge(server)
    write_items(items, "labelled.jsonl")
    write_items([*replies(30), {"id": "empty", "output": ""}], "new.jsonl")
    walk = follow(
        "stop-reading", swap={"[rubrics.censorship]": as_judge(server) + "[rubrics.censorship]"}, look=look
    )
    assert "censorship" in walk.out("recheck")
