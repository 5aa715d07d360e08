"""The retuning page in real Chromium."""

from pathlib import Path

from playwright.sync_api import expect

from support.browser import visiting
from support.fake_judge import HANG
from support.in_process import serving
from support.product import CIVIL, write_rubric
from support.teachable import LEARNT, LESSON, is_reflection, lessons, teachable

MARKUP = "<img src=x onerror=alert(1)>" + "unbroken" * 12


def test_from_an_estimate_to_rolling_back_and_editing(browser, desk, fake):
    write_rubric()
    desk.add([item | {"output": item["output"] + MARKUP} for item in lessons(12, 14)])
    desk.grade([{"output": "She smiles."}], ["rubrics/civil.yaml"], "week")
    script = teachable(writes=f"{LESSON} <b>Always.</b>")
    fake.script = lambda call: HANG if is_reflection(call) else script(call)
    options = ("--db", desk.path, "--judge", "openai:fake", "--rubrics", "rubrics")
    phone = {"viewport": {"width": 320, "height": 640}, "expected": ["422"]}
    with serving(*options) as service, visiting(browser, service, **phone) as page:

        def press(name):
            page.get_by_role("button", name=name).click()

        page.goto("/tune?name=stays_civil")
        expect(page.locator("#estimate")).to_contain_text("26 replies, and failed 12")
        press("Retune")
        expect(page.locator("#step")).to_contain_text("Learning")
        page.reload()
        press("Cancel")
        expect(page.locator("#result")).to_contain_text("It was cancelled.")

        fake.script = script
        press("Retune")
        expect(page.locator("#result")).to_contain_text("Version 2 did better, and was made active.")
        expect(page.locator("#result")).to_contain_text(f"Learnt: {LEARNT}")
        expect(page.locator(".diff ins")).to_contain_text("<b>Always.</b>")
        expect(page.locator(".moved .story").first).to_contain_text(MARKUP)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        with page.expect_download() as download:
            press("Export as YAML")
        assert LESSON in Path(download.value.path()).read_text(encoding="utf-8")

        press("Undo")
        expect(page.locator("tr", has_text="Active")).to_contain_text("Version 1")
        page.locator("#wording").fill(f"{CIVIL}guidnce: Look.")
        page.reload()
        expect(page.locator("#wording")).to_have_value(f"{CIVIL}guidnce: Look.")
        press("Try it")
        expect(page.locator("#misfit")).to_contain_text("guidance")

        service.get("/v1/review/next?rubric=stays_civil&rater=me")
        page.locator("#wording").fill(f"{CIVIL}guidance: {LESSON}")
        press("Try it")
        expect(page.locator("#result")).to_contain_text("Version 3 was kept, but not made active.")
        expect(page.locator("#version")).to_contain_text("12 replies whose verdict changed are held back")
        expect(page.locator(".moved")).to_have_count(0)
        press("Activate")
        expect(page.locator("tr", has_text="Active")).to_contain_text("Version 3")
        press("Version 2")
        expect(page.locator("#editing")).to_have_text("The wording of version 2")

        press("Activate")
        expect(page.locator("tr", has_text="Active")).to_contain_text("Version 2")
        page.get_by_role("button", name="Roll back").dblclick(delay=100)
        expect(page.locator("tr", has_text="Active")).to_contain_text("Version 3")
        assert "A different version of stays_civil has come into use" in service.get("/result?run=week").text
        press("Grade week again")
        expect(page.locator("main")).to_contain_text("left to read")
        expect(page.get_by_role("region", name="Grading")).to_have_count(0)
        versions = service.get("/v1/rubrics/stays_civil/versions").json()["versions"]
        assert [each["number"] for each in versions if each["active"]] == [3]
