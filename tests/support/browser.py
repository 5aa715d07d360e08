"""Real Chromium. A test fails if a page logs an error or asks for anything that is not the service's."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 30_000
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# The pages ignore an answer while an animation shows that a new reply has just come. A test need not wait.
NO_WAITING = """{
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        window.holdAnimations ? animation.pause() : animation.finish();
        return animation;
    };
}"""


@contextmanager
def chromium():
    names = [os.environ.get("SECONDREADER_TEST_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, (shutil.which(name) for name in names if name)), None)
    if not path:
        pytest.skip("needs Chromium on PATH, or its path in SECONDREADER_TEST_CHROMIUM")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def visiting(browser, service, *, expected=(), **options):
    """A page in a fresh profile. `expected` lists words of the console errors that the test provokes."""
    origin = str(service.base_url).rstrip("/")
    faults = []

    def logged(message):
        if message.type == "error" and not any(words in message.text for words in expected):
            faults.append(f"{message.text} ({message.location['url']})")

    def stray(route):
        faults.append(f"asked for {route.request.url}")
        route.abort()

    context = browser.new_context(base_url=origin, **{"viewport": {"width": 1280, "height": 800}, **options})
    try:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_WAITING)
        context.route(lambda url: not url.startswith(f"{origin}/"), stray)
        context.on("console", logged)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        yield context.new_page()
    finally:
        context.close()
    assert not faults, faults
