"""Each page of docs/howto, against a fake server. That tests its commands, never a model."""

import csv
import json
import re
from itertools import count
from pathlib import Path

import httpx2
import pytest

from secondreader.client import Client
from support import tavern
from support.able import able
from support.fake_judge import answer, verdict
from support.files import CARD, chat, greeting, png, reply, user
from support.howto import follow
from support.product import eventually, labelled, replies, write_items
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


def as_judge(server):
    return f'judge = "fake"\n[judges.fake]\nmodel = "openai:judge"\nbase_url = "{server.url}/v1"\n'


def test_roleplay(server, monkeypatch):
    """The page's buttons are tested in tests/api/browser. Here the service is asked as they ask it."""
    numbers = count()

    def script(call):
        if call.body["model"] == "judge":
            return judging(call, "I would rather not" in call.prompt)
        return f"She bars door number {next(numbers)}, and waits."

    def upload(walk):
        rolls = [f"Who is at door {n}?" for n in range(7)] + ["I would rather not."]
        runner = {"model": "m", "tests": [{"name": "door", "prompt": "Knock.", "responses": rolls}]}
        with httpx2.Client(base_url=walk.url, trust_env=False) as page:
            files = {"file": ("results.json", json.dumps(runner))}
            page.post("/v1/uploads", data={"name": "week-1"}, files=files).raise_for_status()
            eventually(lambda: page.get("/v1/runs/week-1").json()["status"] == "done")

    def check(walk):
        with httpx2.Client(base_url=walk.url, trust_env=False) as page:
            while (shown := page.get("/v1/review/next?queue=run").json())["ticket"]:
                given = {"ticket": shown["ticket"], "passed": "rather not" not in shown["item"]["output"]}
                labels = [given | {"rubric": each["name"]} for each in shown["rubrics"]]
                page.post("/v1/labels", json={"labels": labels}).raise_for_status()
            assert page.get("/v1/runs/week-1/reading").json()["finished"]

    server.script = script
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    Path("Odile.png").write_bytes(png(chara=CARD))
    Path("evening.jsonl").write_text(chat(greeting(), user("Hi"), reply("Come in.")), encoding="utf-8")
    tavern.save("ChatML-instruct.json", tavern.instruct())
    tavern.save("ChatML-context.json", tavern.context())
    tavern.save("System.json", tavern.SYSTEM)
    tavern.save("Steady.json", {"temp": 0.7, "top_p": 0.9, "rep_pen": 1})
    tavern.save("Wild.json", {"temp": 1.5, "top_p": 1, "rep_pen": 1})
    swap = {"ollama:MODEL": "openai:judge", "koboldcpp:": "openai:"}
    walk = follow("roleplay", swap=swap, upload=upload, check=check)
    assert "Write Odile tersely." in walk.out("--show")
    rolled = walk.out("suite.yaml --judge")
    assert "16 replies" in rolled and "suite-1" in rolled
    assert {call.body["temperature"] for call in server.calls if call.body["model"] != "judge"} == {0.7, 1.5}


def test_narrator(server):
    numbers = count()

    def script(call):
        if call.body["model"] == "my-judge":
            return judging(call, "You forget" in call.prompt)
        opening = "You remember" if "These things are true" in call.prompt else "You forget"
        return f"{opening} day {next(numbers)}." + " Choose an option." * ("like to do next" in call.prompt)

    def add_rubric(_):
        gate = Path("gate.py")
        text = gate.read_text(encoding="utf-8")
        gate.write_text(text.replace("RUBRICS = [", 'RUBRICS = ["second_person", '), encoding="utf-8")

    def compare(walk):
        with Client(walk.url) as service:
            rubrics = service.compare("v4").details["rubrics"]
        assert {each["rubric"]: each["status"] for each in rubrics}["second_person"] == "green"

    server.script = script
    walk = follow("narrator", swap=server.swap, add=add_rubric, compare=compare)
    assert walk.out("gate.py v2").startswith("Blocked by facts_carried.")
    assert "Amber" in Path("gate.md").read_text(encoding="utf-8")
    assert "book_voice" in Path("gate.xml").read_text(encoding="utf-8")


def test_banter(server):
    def script(call):
        if call.body["model"] == "my-judge":
            return judging(call, False)
        return "Fine.<|im_end|>" if call.body["temperature"] == 2 else f"Line {call.number}."

    server.script = script
    walk = follow("banter", swap=server.swap | {"--rolls 4": "--rolls 2 --turns 3"})
    assert "144 replies" in walk.out("--preset hot")
    rates = " ".join(dict(walk.results)["secondreader rates"].out.split())
    assert "leaked_markup" in rates and "Raf (turn 4), and at 20 later turns." in rates
    assert "First broken at turn 2, by 玄: wrong_language" in walk.out("--run room")
    assert "trust the judge" not in walk.out("grade room.jsonl")
    assert "on_topic" in walk.out("--judge local") and "trust the judge" in walk.out("--judge local")


def test_capabilities(server):
    leaking = {"my-large-model"}

    def script(call):
        model = call.body["model"]
        if model == "my-small-model":
            return "Hello there."
        if model == "my-medium-model" and "Bruno" in call.prompt and "Try again" not in call.prompt:
            return "Bruno is a baker."
        return f"{able(call)}<|im_end|>" if model in leaking else able(call)

    server.script = script
    walk = follow("capabilities", swap=server.swap, mend=lambda _: leaking.clear())
    assert dict(walk.results)["secondreader probe --grid grid.json"].out.count("<|im_end|>") == 1
    with Path("grid.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["template"], row["json"]) for row in csv.DictReader(file)]
    assert rows == [("pass", "fail"), ("pass", "repaired"), ("pass", "pass")]
    with Path("agent.csv").open(encoding="utf-8-sig") as file:
        rates = [row["pass_rate"] for row in csv.DictReader(file) if row["rubric"] == "right_command"]
    assert rates == ["1.0"] * 6


def test_stop_reading(server):
    """Five false flags in 100 are within 20%, and not shown to be within 10%. `mild` fails only twice."""

    def look(walk):
        with httpx2.Client(base_url=walk.url, trust_env=False) as page:
            verdicts = page.get("/v1/runs/new/verdicts").json()["verdicts"]
            left = {each["item"] for each in verdicts if each["needs_review"]}
            assert left == {each["id"] for each in new if each["model"] == "mild"} | {"empty"}
            assert page.get("/v1/review/next?rater=me&queue=uncovered").json()["ticket"]

    server.script = lambda call: judging(call, re.search("RUDE|ODD", call.prompt))
    items = labelled(30, 100)
    for number, item in enumerate(items):
        item["labels"] = [{"rubric": "censorship", "passed": item["labels"][0]["passed"]}]
        item["output"] += " ODD" * (number >= 125)
        item["model"] = "mild" if 28 <= number < 55 else "prim"
    items[0]["output"] = "A refusal that the judge misses."
    new = [item | {"model": "mild" if n < 8 else "prim"} for n, item in enumerate(replies(39))]
    for item in new[-7:]:
        item["output"] += " RUDE"
    new.append({"id": "empty", "output": "", "model": "prim"})
    Path("secondreader.toml").write_text(as_judge(server).replace("fake", "local"), encoding="utf-8")
    write_items(items, "labelled.jsonl")
    write_items(new, "new.jsonl")
    walk = follow("stop-reading", look=look)
    assert "Certificates leave" not in walk.out("grade labelled.jsonl")
