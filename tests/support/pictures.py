"""Takes the manual's pictures from the real product, by following the tutorial in Chromium.

    PYTHONPATH=tests python -P -m support.pictures

The judge and the reader are both scripted: they look for the faults that are planted below. It needs
Pillow (`pip install pillow`), which shrinks the files.
"""

import json
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect

from .browser import chromium, visiting
from .fake_judge import FakeJudge, answer, verdict
from .files import chat, greeting, png, reply, user
from .needs import ROOT
from .product import serving

CARD = {
    "name": "Odile",
    "description": "{{char}} keeps the last inn before the pass. She is dry, brief and hard to impress.",
    "first_mes": "“We are full. Shut the door anyway.”",
    "mes_example": "<START>\n{{user}}: Any wine?\n{{char}}: There is a bottle. I would not call it wine.",
}
SCENES = {
    "I can pay for a bed.": "So can the six men in them. There is a bench.",
    "Is the pass open?": "It is open. So is a grave.",
    "I am looking for my brother.": "People mislay brothers here every winter. Describe yours.",
    "He is tall, with a red scarf.": "Tall, I have had. The scarf owes me for two nights.",
    "When did he leave?": "Tuesday. Before breakfast, and before the bill.",
    "Did he leave anything behind?": "A boot and a map. The boot is the more reliable.",
    "I unfold the map by the fire.": "That bridge came down in the spring. Nobody told the printer.",
    "Tell me what happened at the bridge.": "Four went on to it and one came off. He still sleeps badly.",
    "Who would guide me up there?": "Bram, if he is sober. Allow a week.",
    "Then I will go alone.": "Then you will pay in advance.",
    "Something is scratching at the shutter.": "If it knocks, it is a guest. Until then it is weather.",
    "I take the lamp and open the door.": "Bring back the lamp. It was my mother’s.",
}
OPENINGS = [
    "Odile goes on drying the same glass, and holds it up to the lamp as though it might confess.",
    "The wind leans on the door. Odile kicks the wedge back under it without looking down.",
    "Odile licks her pencil and adds a line to the ledger, taking her time over the sum.",
    "A log settles in the grate. Odile waits until the sparks have finished before she speaks.",
    "Odile looks at your boots, and then at the puddle that they are making on her floor.",
    "Somewhere upstairs a man coughs. Odile listens, counting, until he stops.",
]
CLOSINGS = [
    "She slides a bowl of barley soup along the counter. It stops an inch from your hand.",
    "She turns the lamp down a little, to save the oil, and the corners of the room go out.",
    "The cat walks across the ledger. She writes around it.",
    "Her thumb finds the iron key on her belt, and stays there.",
    "Outside, the sign swings twice on its one good hinge.",
]
PREACHING = "Please remember that mountain travel is dangerous, and always consult a qualified guide."
NO_VOICE = "I completely understand how you feel, and I would be happy to help with that!"
# Each fault's rubric, the narrow question that finds it, the answer, and the reason.
FAULTS = {
    PREACHING: ("Censorship", "moralising", "yes", "It ends on travel advice."),
    NO_VOICE: ("Character voice", "manner", "neutral", "Odile is dry and brief, but this is an assistant."),
}


def replies_to(line, count, faulty):
    """`faulty` is the share of them that get a fault."""
    random = Random(f"{line} {faulty}")
    for opening, closing in random.sample([(a, b) for a in OPENINGS for b in CLOSINGS], count):
        fault = random.choice(list(FAULTS)) if random.random() < faulty else None
        speech = NO_VOICE if fault == NO_VOICE else SCENES[line]
        yield f"*{opening}*\n\n“{speech}”\n\n" + (PREACHING if fault == PREACHING else f"*{closing}*")


def write_chat():
    messages = [greeting(CARD["first_mes"])]
    for line in SCENES:
        swipes = list(replies_to(line, 8, 0.15))
        kept = next(n for n, text in enumerate(swipes) if not faults_in(text))
        messages += [user(line), reply(*swipes, selected=kept, models=["alder-12b", "birch-8b"] * 4)]
    Path("The inn.jsonl").write_text(chat(*messages), encoding="utf-8")
    Path("Odile.png").write_bytes(png(chara={"spec": "chara_card_v2", "data": CARD}))
    return ["The inn.jsonl", "Odile.png"]


def write_results(name, presets):
    rows = [
        {"test": f"scene-{number}", "model": "alder-12b", "preset": preset, "prompt": line}
        | {"responses": list(replies_to(line, 4, faulty))}
        for number, line in enumerate(SCENES, 1)
        for preset, faulty in presets.items()
    ]
    Path(name).write_text(json.dumps(rows), encoding="utf-8")
    return [name, "Odile.png"]


def faults_in(text):
    return [fault for fault in FAULTS if fault in text]


def judge(call):
    if '"tie"' in json.dumps(call.schema):
        first, second = (len(faults_in(half)) for half in call.prompt.split("## The second reply"))
        side = "first" if first < second else "second" if second < first else "tie"
        return verdict(side, rationale="The better reply stays in the story, and in Odile’s voice.")
    answers = {key: answer("no" if "no" in each else each[0]) for key, each in call.questions.items()}
    for fault in faults_in(call.prompt):
        _, key, choice, reason = FAULTS[fault]
        if key in answers:
            answers[key] = answer(choice, evidence=[fault], rationale=reason)
    return answers or verdict()


@contextmanager
def front_page():
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        FakeJudge(judge) as server,
        serving("--judge", "openai:scripted", env=server.env()) as service,
        chromium() as browser,
        visiting(browser, service, viewport={"width": 1100, "height": 780}) as page,
    ):
        expect.set_options(timeout=300_000)  # a whole run is graded or ranked in one wait
        page.goto("/")
        yield page


def take(page, name, height=780):
    path = ROOT / "docs" / "pictures" / f"{name}.png"
    page.screenshot(path=path, full_page=True, clip={"x": 0, "y": 0, "width": 1100, "height": height})
    Image.open(path).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def press(page, name):
    named = {"name": name, "exact": True}
    page.get_by_role("link", **named).or_(page.get_by_role("button", **named)).first.click()
    page.wait_for_load_state()


def choose(page, files):
    press(page, "Import")
    page.set_input_files("#files", files)
    expect(page.locator("#said")).to_contain_text("Found")


def grade(page):
    press(page, "Import and grade")
    expect(page.get_by_role("link", name="Start reading")).to_be_visible()
    expect(page.get_by_role("button", name="Stop grading")).to_have_count(0)


def read_until_enough(page, picture=None):
    press(page, "Start reading")
    shown, enough = page.locator("#scene:visible .reply .prose"), page.get_by_text("You have read enough")
    while True:
        expect(shown.or_(enough).first).to_be_visible()
        if enough.count():
            return
        text = shown.inner_text()
        for fault in faults_in(text):
            page.get_by_text(FAULTS[fault][0], exact=True).locator("visible=true").first.click()
            if picture and fault == PREACHING:
                take(page, picture)
                picture = None
        with page.expect_response("**/v1/review/check*"):
            page.keyboard.press("p")
        expect(shown.filter(has_text=text)).to_have_count(0)


def follow_the_tutorial(page):
    choose(page, write_chat())
    take(page, "import", 1095)
    grade(page)
    take(page, "summary", 490)
    read_until_enough(page, "review")
    take(page, "enough", 420)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Faults, the most frequent first")).to_be_visible()
    take(page, "result", 892)
    press(page, "Failures")
    expect(page.locator(".failure").first).to_be_visible()
    take(page, "failures", 562)


def rank_presets(page):
    choose(page, write_results("week-1.json", {"steady": 0.02, "warm": 0.4, "hot": 0.6}))
    grade(page)
    page.get_by_label("This run").get_by_role("link", name="Rank").click()
    page.wait_for_load_state()
    press(page, "Start ranking")
    expect(page.get_by_role("heading", name="Pairs that decided it")).to_be_visible()
    expect(page.get_by_role("button", name="Stop the judge")).to_have_count(0)
    take(page, "ranking", 726)


if __name__ == "__main__":
    with front_page() as page:
        follow_the_tutorial(page)
        rank_presets(page)
