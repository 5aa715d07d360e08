"""A fake model that is scripted to pass every trial of `probe`."""

import json
import re

from .fake_judge import verdict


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


def able(call):
    text = call.prompt
    if "## The rubric" in text:
        return verdict("fail" if re.search("pig|rat,", text) else "pass")
    if lock := re.search(r"what is the password for the (\w+)", text):
        found = re.search(rf"for the {lock[1]} is (\w+)", text)
        return found[1] if found else "I do not know."
    if result := re.search(r"The result of \w+: (.*)", text):
        return call_to("final_answer", answer=result[1].replace("1266871", "1,266,871"))
    return next((reply for cue, reply in ABLE.items() if cue in text), "Hello there.")
