"""The report in real Chromium, which also fails a test on any breach of a page's security policy."""

from pathlib import Path

from playwright.sync_api import expect

from secondreader.api.rendering import standalone
from secondreader.results.whole_report import whole_report
from support.browser import visiting
from support.in_process import serving
from support.product import audited

FITS = "document.documentElement.scrollWidth <= innerWidth"
LONG = "unbroken" * 12


def test_every_page_fits_a_phone_and_the_file_keeps_its_styles(browser, desk):
    items = audited(30, 1, 1, 110, model=LONG, label={"rater": LONG, "note": LONG})
    for n, item in enumerate(items):
        item["output"] += LONG
        (verdict,) = item["verdicts"]
        verdict["p_pass"] = (0.8 if verdict["outcome"] == "pass" else 0.1) + n / 2000
        item["verdicts"].append({**verdict, "judge": LONG})
        item["labels"].append({**item["labels"][0], "rater": "second"})
    desk.add(items, f"run-{LONG}")
    Path("report.html").write_text(standalone(whole_report(desk.workspace)), encoding="utf-8")
    phone = {"viewport": {"width": 320, "height": 640}}
    with serving("--db", desk.path) as service:
        with visiting(browser, service, **phone) as page:
            for links in ([], [f"run-{LONG}"], ["stays_civil", "outside"]):
                page.goto("/")
                for name in links:
                    page.get_by_role("link", name=name, exact=True).click()
                    page.wait_for_load_state()
                assert page.evaluate(FITS), page.url
            expect(page.get_by_role("heading", name="Judged by outside")).to_be_visible()
            expect(page.get_by_role("img")).to_have_count(3)
        page = browser.new_page(**phone)
        page.goto(Path("report.html").resolve().as_uri())
        expect(page.locator(".bar")).to_have_css("display", "flex")
        assert page.evaluate(FITS)
        page.close()
