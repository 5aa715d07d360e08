"""Works the review page as a rater does."""

import json

from playwright.sync_api import expect

from .in_process import run
from .product import eventually


def grade(service, items, name="first", rubrics=("stays_civil",)):
    body = {"name": name, "items": items, "rubrics": rubrics}
    service.post("/v1/runs?wait=true", json=body).raise_for_status()


def reply(page):
    return page.locator(".reply .prose")


def label(page, *keys):
    """Answers the reading on the page, and returns its text once it has gone."""
    text = reply(page).inner_text()
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("#scene:visible .reply").get_by_text(text, exact=True)).to_have_count(0)
    return text


def stored(page):
    """Every label that stands, by its item's text, once the page has sent them all."""
    eventually(lambda: page.evaluate("!Object.keys(localStorage).some(key => key.includes('unsent'))"))
    items = map(json.loads, run("export", "--run", "first").out.splitlines())
    standing = {
        item["output"]: [each for each in item.get("labels", []) if not each.get("withdrawn")]
        for item in items
    }
    return {output: labels for output, labels in standing.items() if labels}
