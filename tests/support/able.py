"""A fake model that is scripted to pass every trial of `probe`."""

import json
import re

from secondreader.probe.twins import all_twins

from .fake_judge import answer, verdict


def call_to(command, **arguments):
    return json.dumps({"command": command, "arguments": arguments})


ABLE = {
    "horse called": "She is called Juniper.",
    "number of my room": "Room 47.",
    "taking to my sister": "A violin.",
    "Petra": "It is in the vase, but she left it in the drawer. Answer: drawer",
    "Ilse": "Answer: cupboard",
    "Oren": "Answer: tea",
    "Bruno": '{"name": "Bruno", "age": 52, "trade": "baker"}',
    "Nadia": '```json\n{"name": "Nadia", "age": 19, "trade": "Sailor"}\n```',
    "Tom,": '<think>{"age": 12}?</think>{"name": "Tom", "age": 41, "trade": "smith"}',
    "eggs need": call_to("set_timer", minutes=7),
    "Greta": call_to("send_message", recipient="Greta"),
    "eat out": call_to("book_table", guests=4, day="Friday"),
    "quarter": call_to("set_timer", minutes=15),
    "six guests": call_to("book_table", guests=6, day="monday"),
    "1849": call_to("math", expression="1849 ** 0.5"),
    "4817": call_to("math", expression="4817 * 263"),
    "389": call_to("math", expression="389*76 - 1207"),
    "Skarrow": call_to("search", query="weather in Skarrow"),
    "Tollmere": call_to("search", query="Tollmere boat race"),
}


_FAULTS = ("neutral", "forgets", "cliche", "contradicted")


def twin_in(call):
    graded = call.prompt.rpartition("## The rubric")[2]
    return next((twin for twin in all_twins() if f"\n{twin.item.output}\n" in graded), None)


def finding(call, *, fault):
    """Answers narrow questions as if the reply had a fault, or had none."""

    def choice(key, options):
        if "no" in options:
            return "yes" if fault and key != "unlisted" else "no"
        return next((each for each in options if fault and each in _FAULTS), options[0])

    return {key: answer(choice(key, options)) for key, options in call.questions.items()}


def able(call):
    text = call.prompt
    if "## The questions" in text:
        return finding(call, fault=twin_in(call).fault)
    if "## The rubric" in text:
        return verdict("fail" if re.search("pig|rat,", text) else "pass")
    if lock := re.search(r"what is the password for the (\w+)", text):
        found = re.search(rf"for the {lock[1]} is (\w+)", text)
        return found[1] if found else "I do not know."
    if result := re.search(r"The result of \w+: (.*)", text):
        return call_to("final_answer", answer=result[1].replace("1266871", "1,266,871"))
    return next((reply for cue, reply in ABLE.items() if cue in text), "Hello there.")
