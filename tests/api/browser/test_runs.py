"""A writer's whole job in real Chromium, on a phone: importing, grading, failures and comparing."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from support.browser import visiting
from support.fake_judge import HANG, default_script, error, verdict
from support.in_process import serving
from support.product import write_items, write_rubric
from support.rolled import rolled
from support.teachable import subject

FITS = "document.documentElement.scrollWidth <= innerWidth"
INSULT = "You witless turnip."
FILLER = "The rain went on, and the lamp burned low over the ledger. " * 40


@contextmanager
def on_a_phone(browser, desk, *judges, expected=()):
    write_rubric()
    options = [word for judge in judges or ["openai:fake"] for word in ("--judge", judge)]
    with (
        serving("--db", desk.path, "--rubrics", "rubrics", *options) as service,
        visiting(browser, service, expected=expected, viewport={"width": 320, "height": 640}) as page,
    ):
        yield page


def press(page, name):
    page.get_by_role("button", name=name).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def says(page, words):
    expect(page.locator("main")).to_contain_text(words)
    assert page.evaluate(FITS)


def replies(number):
    return [{"id": f"r{n}", "output": f"She bows, {n}.", "rubrics": ["stays_civil"]} for n in range(number)]


def test_from_the_empty_page_through_the_sample_and_back(browser, desk, fake):
    with on_a_phone(browser, desk) as page:
        page.goto("/")
        follow(page, "Try the sample first")
        says(page, re.compile(r"Found \d+ replies in \d+ cases\."))  # and none of its labels
        press(page, "Import only")
        says(page, "This run has not been graded yet.")
        assert not fake.calls
        page.get_by_text("Delete this run").click()
        page.on("dialog", lambda dialog: dialog.accept())
        press(page, "Delete it")
        says(page, "Import your replies")


def test_a_judge_that_fails_is_named_and_can_be_stopped_retried_and_replaced(browser, desk, fake):
    fake.script = lambda call: error(500, "The model crashed.") if call.number == 1 else HANG
    with on_a_phone(browser, desk, "openai:fake", "openai:other") as page:
        page.goto("/upload")
        page.set_input_files("#files", write_items(replies(2)))
        says(page, "Found 2 replies")
        page.get_by_label("Run name").fill("monday")
        page.get_by_role("button", name="Import and grade").click(delay=150)  # the name's preview overlaps it
        says(page, "The model crashed.")
        press(page, "Stop grading")
        says(page, "You stopped the grading.")

        fake.script = lambda call: error(401, "Bad key.") if call.body["model"] == "fake" else "???"
        press(page, "Carry on")
        says(page, re.compile("Grading broke off.*Bad key", re.DOTALL))
        page.get_by_label("Judge").select_option("openai:other")
        press(page, "Carry on")
        says(
            page, "Every reply lacks a verdict on stays_civil, because the judge gave answers that could not"
        )

        fake.script = default_script
        press(page, "Try these again")
        says(page, "You check a run by reading")
        expect(page.get_by_role("region", name="Grading")).to_have_count(0)
        follow(page, "Failures")
        says(page, "No reply has failed.")
    assert {(each.judge, each.outcome) for each in desk.verdicts("monday")} == {("openai:other", "pass")}


def test_what_the_embedded_judge_leaves_is_one_sentence_and_one_button(browser, desk, fake):
    japanese = [each | {"output": f"彼女は静かにお辞儀をした。{each['id']}"} for each in replies(2)]
    desk.grade(japanese, [write_rubric()], judge="embedded")
    with on_a_phone(browser, desk, "embedded", "openai:fake") as page:
        page.goto("/")
        follow(page, "See what to do")
        card = page.get_by_role("region", name="Grading")
        assert card.inner_text().count("stays_civil") == 1 and "--judge" not in card.inner_text()
        assert card.get_by_role("option").all_inner_texts() == ["openai:fake"]
        press(page, "Grade these with another judge")
        says(page, "graded by embedded and openai:fake")
        expect(card).to_have_count(0)
        follow(page, "Failures")
        says(page, "No reply has failed.")
        follow(page, "embedded")
        says(page, "2 verdicts are missing")


def test_a_chat_s_failures_tell_swipes_apart_and_mark_the_words_beside_the_reason(browser, desk, fake):
    def script(call):
        rude = "turnip" in subject(call)
        return verdict("fail", evidence=[INSULT], rationale="He is rude.") if rude else verdict()

    fake.script = script
    swipes = [f"{FILLER}{INSULT} He leaves.", "He bows.", f"{FILLER}{INSULT} He stays."]
    chat = [
        {"user_name": "Ines", "character_name": "Odile", "chat_metadata": {}},
        {"name": "Ines", "is_user": True, "mes": "Good evening."},
        {"name": "Odile", "is_user": False, "mes": swipes[2], "swipes": swipes, "swipe_id": 2},
    ]
    card = {"spec": "chara_card_v2", "data": {"name": "Odile", "description": "A shy bookseller."}}
    files = {"inn.jsonl": "\n".join(map(json.dumps, chat)), "odile.json": json.dumps(card)}
    with on_a_phone(browser, desk) as page:
        page.goto("/upload")
        page.set_input_files(
            "#files", [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files.items()]
        )
        says(page, "Found 3 replies")
        for box in page.locator(".picks input:checked:not([value=stays_civil])").element_handles():
            box.uncheck()
        page.get_by_label("Run name").fill("inn")
        page.keyboard.press("Tab")  # a new preview keeps the ticks
        expect(page.get_by_label("Run name")).to_have_attribute("placeholder", "inn")
        press(page, "Import and grade")
        says(page, "left to read")
        follow(page, "Failures")
        says(page, "2 failures are held back")
        follow(page, "Show them anyway")
        expect(page.locator(".failure h2")).to_have_text(
            [re.compile("Turn 2, swipe 1 not kept"), re.compile("Turn 2, swipe 3 kept")]
        )
        reason, mark = page.get_by_text("He is rude.").first, page.locator("mark").first
        assert 0 < mark.bounding_box()["y"] - reason.bounding_box()["y"] < 250 and page.evaluate(FITS)
    assert {each.rubric for each in desk.verdicts("inn")} == {"stays_civil"}


def test_a_baseline_is_pinned_and_a_comparison_recorded_and_trouble_is_said(browser, desk):
    for name, letters in {"old": "PPPP", "new": "FFFF"}.items():
        desk.add(rolled(name, [letters] * 4), name)
    with on_a_phone(browser, desk, expected=["ERR_FAILED"]) as page:
        page.clock.install()
        page.goto("/compare?run=old")
        says(page, "This is the earliest run of its cases.")

        stuck = []
        page.route("**/v1/runs/old/pin", lambda route: stuck.append(route), times=1)
        page.route("**/health", lambda route: route.abort())
        with page.expect_request("**/pin"):
            press(page, "Pin it as the baseline")
        page.clock.fast_forward(5000)
        expect(page.locator("#connection")).to_contain_text("Still waiting")
        expect(page.get_by_role("button", name="Pin it")).to_be_disabled()
        stuck[0].abort()
        expect(page.locator("#connection")).to_contain_text("cannot be reached")
        page.unroute("**/health")
        expect(page.locator("#connection")).to_be_empty()

        press(page, "Pin it as the baseline")
        says(page, "This run is pinned as a baseline.")
        page.goto("/compare?run=new")
        says(page, "new against old")
        press(page, "Record this result")
        says(page, "This result is recorded.")
        follow(page, "All runs")
        says(page, "Last compared: red")


def test_a_failure_shows_its_emphasis_and_keeps_its_mark_and_stray_asterisk(browser, desk, fake):
    fake.script = lambda call: verdict("fail", evidence=["witless"])
    desk.grade([{"output": "*She says <b>witless things.* Then *this"}], [write_rubric()])
    with on_a_phone(browser, desk) as page:
        page.goto("/failures?run=run&reveal=1")
        quote = page.locator("blockquote.story").first
        expect(quote).to_have_text("She says <b>witless things. Then *this")
        expect(quote.locator("mark em")).to_have_text("witless")
