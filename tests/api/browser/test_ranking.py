import pytest
from playwright.sync_api import expect

from secondreader.client import Client
from support.browser import visiting
from support.in_process import serving
from support.ranked import by_stars, contestants, side_with_more_stars


@pytest.fixture
def service(desk, fake):
    fake.script = by_stars
    long = "\n\n".join(["More of the story."] * 40)
    desk.add(
        [item | {"output": f"{item['output']}\n\n{long}"} for item in contestants({"cool": 1, "warm": 2})]
    )
    desk.close()
    with serving("--db", desk.path, "--judge", "openai:fake") as service:
        yield service


def better_side(page):
    """Lets the time pass that a reader would take."""
    page.clock.run_for(1000)
    expect(page.locator("#answers")).to_have_attribute("aria-disabled", "false")
    return side_with_more_stars(page.locator(".pair").inner_text())


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(1)


def test_a_user_starts_a_ranking_picks_and_is_told_which_to_use(browser, service):
    with visiting(browser, service) as page:
        page.goto("/rank")
        expect(page.locator("#cost")).to_contain_text("at most 16 calls")
        page.get_by_text("Start ranking").click()
        expect(page.locator(".verdict")).to_contain_text("The judge prefers warm.")
        expect(page.locator("[data-active]")).to_have_count(0)
        stop_the_clock(page)
        page.get_by_text("Pick pairs yourself").click()
        picked = page.locator("#picked")
        for made in range(7):
            expect(picked).to_contain_text(f"{made} pick")
            key = "a" if better_side(page) == "first" else "b"
            page.keyboard.press(key)
            expect(picked).to_contain_text(f"{made + 1} pick")
            page.keyboard.press(key)  # too soon to be about the new pair
        expect(page.locator("#notices")).to_contain_text("settled")
        page.keyboard.press("z")
        expect(picked).to_contain_text("6 picks")
        page.keyboard.press("z")
        assert (better_side(page) == "first") == (key == "a")
        page.keyboard.press(key)
        expect(picked).to_contain_text("7 picks")
        page.locator("#result").click()
        expect(page.locator(".verdict")).to_contain_text("Use warm.")
    with Client(str(service.base_url)) as client:
        found = client.rank("run")
    assert (found["best"], found["picks"]) == ({"model": "m", "preset": "warm"}, 7)


def test_on_a_phone_a_tap_shows_the_second_reply_before_it_picks(browser, service):
    with visiting(browser, service, viewport={"width": 360, "height": 640}, has_touch=True) as page:
        stop_the_clock(page)
        page.goto("/rank")
        page.locator("[name=judge]").select_option("")
        page.get_by_text("Start ranking").tap()
        for _ in range(2):
            expect(page.locator("#picked")).to_contain_text("0 picks")
            better_side(page)
            page.get_by_role("button", name="Tie").tap()
        expect(page.locator("#picked")).to_contain_text("1 pick")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
