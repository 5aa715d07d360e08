"""The review page when a rater slips, works in two places or on a phone, or the service is not ready."""

import json
import threading

import pytest
from playwright.sync_api import expect

from support.browser import visiting
from support.fake_judge import verdict
from support.in_process import run, serving
from support.product import audited, eventually, replies, write_items, write_rubric
from support.review_page import label, reply, stored

SCREENS = [(1280, 800, ".checklist"), (667, 375, ".checklist"), (320, 568, "#marks")]  # and the questions


@pytest.fixture
def service(fake):
    write_rubric()
    with serving("--judge", "openai:arbiter", "--rubrics", "rubrics") as client:
        yield client


def add(items, name="first"):
    """Imports them, with any verdicts that they bring."""
    run("import", write_items(items), "--run", name)


def test_a_key_pressed_twice_answers_once_and_undo_goes_back_several_replies(browser, service):
    add(audited(cleared=5, labels=[]))
    with visiting(browser, service) as page:
        page.goto("/review?queue=audit")
        first = label(page, "p")
        page.evaluate("holdAnimations = true")
        second = label(page, "p")
        expect(reply(page)).to_be_visible()
        page.keyboard.press("p")
        expect(page.locator("#said")).to_contain_text("too soon")
        assert set(stored(page)) == {first, second}
        page.evaluate("holdAnimations = false; document.getAnimations().forEach(each => each.finish())")

        page.keyboard.press("z")
        expect(reply(page)).to_have_text(second)
        expect(page.locator("#not-blind")).to_be_hidden()
        page.keyboard.press("z")
        expect(page.locator("#not-blind")).to_contain_text("You answered Pass. That stays on record")
        page.get_by_role("button", name="Keep my answer").click()
        expect(reply(page)).to_have_text(second)
        page.keyboard.press("z")
        expect(reply(page)).to_have_text(first)
        label(page, "f")
        assert label(page, "f") == second
        given = {text: [(e["passed"], e["blind"]) for e in own] for text, own in stored(page).items()}
    assert given == {first: [(True, True), (False, False)], second: [(False, True)]}


def test_a_reply_that_is_answered_elsewhere_or_covered_meanwhile_gives_way(browser, service):
    add(audited(cleared=5, labels=[]))
    with visiting(browser, service) as page:
        other = page.context.new_page()
        for tab in (page, other):
            tab.goto("/review?queue=audit")
            expect(reply(tab)).to_be_visible()
        first = label(page, "f")
        expect(other.get_by_role("alert")).to_contain_text("answered in another tab")
        expect(reply(other)).to_have_text(reply(page).inner_text())
        second = label(other, "p")
        given = {text: [(e["passed"], e["blind"]) for e in own] for text, own in stored(page).items()}
        assert given == {first: [(False, True)], second: [(True, True)]}
        other.close()

        page.goto("/review?queue=uncovered")
        expect(page.locator("#standing")).to_contain_text("3 left to read: 3 that no certificate")
        add(audited(40, 0, 0, 100, prefix="b"), "labelled")
        page.evaluate("dispatchEvent(new Event('focus'))")
        expect(page.get_by_role("heading", name="Nothing needs a reader")).to_be_visible()


def test_two_raters_see_their_tie_and_what_the_judge_said_and_settle_it(browser, service):
    omission = {"kind": "missing_event", "text": "The fire"}
    (item,) = audited(cleared=1, verdict={"rationale": "It is polite.", "findings": [omission]})
    item["labels"].append({"rubric": "stays_civil", "rater": "ana", "passed": False, "note": "A sneer."})
    add([item])
    with visiting(browser, service) as page:
        page.goto("/review?queue=disagreements")
        for words in ("The raters differ", "It is polite.", "A sneer.", "Left out of the summary: The fire"):
            expect(page.locator("#disagreement")).to_contain_text(words)
        page.keyboard.press("r")
        expect(page.get_by_role("dialog")).to_contain_text(item["output"])
        page.keyboard.press("Enter")
        label(page, "f")
        stored(page)
    (row,) = json.loads(run("report", "--json").out)["agreement"]
    assert (row["ties"], row["missed"]) == (0, 1)


def test_a_service_that_is_grading_hanging_or_gone_is_said_to_be(browser, service, fake):
    may_answer = threading.Event()
    fake.script = lambda call: may_answer.wait(60) and verdict("pass")
    service.post("/v1/runs", json={"name": "first", "items": replies(2), "rubrics": ["stays_civil"]})
    with visiting(browser, service, expected=["ERR_FAILED"]) as page:
        try:
            page.clock.install()
            page.goto("/review")
            expect(page.get_by_role("heading", name="The judge is still grading")).to_be_visible()
            expect(page.get_by_role("button", name="Start reading now")).to_be_visible()
            page.route("**/v1/review/**", lambda route: route.abort())
            page.clock.fast_forward(3000)
            expect(page.get_by_role("heading", name="Second Reader cannot be reached")).to_be_visible()
        finally:
            may_answer.set()
        page.unroute("**/v1/review/**")
        page.clock.fast_forward(3000)
        expect(reply(page)).to_be_visible()

        hanging = []
        page.route("**/v1/labels", lambda route: hanging.append(route))
        page.keyboard.press("p")
        page.clock.fast_forward(4000)
        expect(page.get_by_role("alert")).to_contain_text("Second Reader is slow to answer")
        eventually(lambda: page.title() and hanging)  # a route is handled only during a call to the page
        hanging.pop().continue_()
        expect(page.get_by_role("alert")).not_to_contain_text("slow to answer")
        assert len(stored(page)) == 1


def test_on_any_screen_a_reply_and_its_question_open_in_view_and_closed_lore_stays_closed(browser, service):
    context = {
        "rubrics": ["lore_respected", "stays_civil"],
        "lore": [{"content": "The ferry sank in May.\n\n" * 200}],
        "messages": [{"role": "user", "content": "On and on.\n\n" * 100}],
    }
    add(replies(6, **context))
    seen = """(node) => {
        const { left, top } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(left + 5, top + 10));
    }"""
    with visiting(browser, service) as page:
        for width, height, question in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            page.goto("/review")
            expect(page.get_by_role("alert")).to_contain_text("has not fully graded 6 replies")
            page.wait_for_function(seen, arg=reply(page).element_handle())
            assert page.locator(question).evaluate(seen)
            assert page.evaluate("document.documentElement.scrollWidth") <= width

        page.get_by_role("button", name="Background").click()
        page.locator("#marks button").last.click()
        text = label(page, "p")
        page.reload()
        expect(page.get_by_role("button", name="Background")).to_have_attribute("aria-expanded", "false")
        assert [each["passed"] for each in stored(page)[text]] == [True, False]
