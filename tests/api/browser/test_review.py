import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import visiting
from support.fake_judge import verdict
from support.in_process import run, serving
from support.product import LENIENT, replies, write_rubric
from support.review_page import grade, label, reply, stored

HOSTILE = "<img src=x onerror=document.title=1><script>document.title=1</script>"


@pytest.fixture
def service(fake):
    Path("secondreader.toml").write_text(LENIENT, encoding="utf-8")
    write_rubric()
    write_rubric("name: stays_brief\nquestion: Is it brief?\nfails: It rambles.\n", "rubrics/brief.yaml")
    with serving("--judge", "openai:arbiter", "--rubrics", "rubrics") as client:
        yield client


def said(labels):
    return [(each["rubric"], each.get("answer") or each["passed"], each.get("note")) for each in labels]


def scenes(prefix, rude, polite):
    words = ["You oaf"] * rude + ["Thank you"] * polite
    return [
        {"id": f"{prefix}{n}", "case": f"{prefix}{n}", "output": f"{said}, she said to guest {prefix}{n}."}
        for n, said in enumerate(words)
    ]


def audit_everything(page):
    expect(reply(page)).to_be_visible()
    while page.locator("#scene").is_visible():
        label(page, "f" if "oaf" in reply(page).inner_text() else "p")


def test_labelling_by_keyboard_earns_a_certificate_that_a_lenient_judge_loses(browser, service, fake):
    fake.script = lambda call: verdict("fail" if "You oaf" in call.prompt else "pass")
    grade(service, scenes("a", rude=10, polite=8))
    with visiting(browser, service) as page:
        page.goto("/review?queue=audit")
        expect(page.locator("#standing")).to_contain_text("Needs labels")
        audit_everything(page)
        expect(page.get_by_role("alert")).to_contain_text("Stays civil: certificate granted")
        expect(page.locator("#standing")).to_contain_text("Certified")
        page.reload()
        expect(page.locator("#standing")).to_contain_text("You can stop reading these")
        expect(page.get_by_role("link", name="Read only what is not covered")).to_be_visible()

        fake.script = lambda call: verdict("pass")
        grade(service, scenes("b", rude=6, polite=0), "second")
        audit_everything(page)
        expect(page.get_by_role("alert")).to_contain_text("Stays civil: the judge has lost its certificate")
        expect(page.get_by_role("alert")).not_to_contain_text("granted")
        page.reload()
        expect(page.locator("#standing")).to_contain_text("Certificate lost")


def test_nothing_received_before_the_label_says_who_wrote_it_or_what_anyone_thought(browser, service, fake):
    fake.script = lambda call: verdict("fail", 0.8125, ["oaf"], "tell-rationale")
    other = {"rubric": "stays_civil", "rater": "tell-rater", "passed": False, "note": "tell-note"}
    fields = {"model": "tell-model", "preset": "tell-preset", "mine": "tell-extra", "labels": [other]}
    grade(
        service,
        [{"id": f"tell-id{n}", "case": "tell-case", "output": f"Oaf {n}, oaf.", **fields} for n in "123"],
    )
    with visiting(browser, service) as page:
        received = []
        page.on("response", lambda response: received.append(response))
        page.goto("/review?queue=audit")
        expect(page.locator("#standing")).to_contain_text("Stays civil")
        page.keyboard.press("r")
        page.wait_for_load_state("networkidle")
        everything = "".join(f"{each.url}{each.headers}{each.text()}" for each in received)
        from_api = "".join(each.text() for each in received if "/v1/" in each.url)
        assert all(f"Oaf {n}" in from_api for n in "123")
        assert "tell-" not in everything
        assert not re.search(r'"fail"|outcome|p_pass|\.1875|\.8125', from_api)

        label(page, "p")
        page.keyboard.press("r")
        for words in ("disagrees", "81% sure", "tell-rationale", "tell-model", "tell-preset", "tell-note"):
            expect(page.get_by_role("dialog")).to_contain_text(words)
        page.keyboard.press("z")
        expect(page.get_by_text("That stays on record")).to_be_visible()
        text = label(page, "f")
        assert [each["blind"] for each in stored(page)[text] if each["rater"] == "me"] == [True, False]


def test_text_from_users_and_judges_stays_text(browser, service, fake):
    fake.script = lambda call: verdict("fail", evidence=["the *last* word"], rationale=HOSTILE)
    item = {
        "id": HOSTILE,
        "model": HOSTILE,
        "user": HOSTILE,
        "character": {"name": HOSTILE, "description": HOSTILE, "examples": [HOSTILE]},
        "messages": [{"role": role, "content": HOSTILE} for role in ("system", "assistant", "user")],
        "secrets": [{"fact": HOSTILE, "known_by": [HOSTILE]}],
        "facts": [HOSTILE],
        "output": f"🐉🐉 {HOSTILE}\n\nShe had the *last* word, as ever.",
    }
    grade(service, [item], HOSTILE.replace("/", ""))
    with visiting(browser, service) as page:
        page.goto("/review?rater=<img src=x>")
        expect(reply(page)).to_contain_text("<img src=x")
        page.keyboard.type("csewn" + HOSTILE + "\n")
        for name in ("Card", "Secrets and facts", "2 earlier turns"):
            expect(page.get_by_role("region", name=name)).to_contain_text("<img src=x")
        assert page.locator(".raw").text_content() == item["output"]
        page.locator(".raw").scroll_into_view_if_needed()
        page.keyboard.type("pr")
        expect(page.locator(".verdicts")).to_contain_text(HOSTILE)
        expect(page.locator("#revealed mark")).to_have_text("the last word")
        page.keyboard.type("\no")
        expect(page.get_by_label("Your name")).to_have_value("<img src=x>")
        assert page.locator("body img, body script").count() == 0
        assert page.title() == "Review · Second Reader"


def test_answers_notes_and_undo_survive_a_reload(browser, service):
    grade(service, replies(4), rubrics=["stays_brief", "stays_civil"])
    with visiting(browser, service) as page:
        question = page.locator(".checklist [aria-current=true]")
        page.goto("/review?rater=ana")
        expect(page.locator("#rubrics")).to_contain_text("It rambles.")
        first = reply(page).inner_text()
        page.keyboard.type("xzfnpuffed up")
        page.reload()
        expect(question).to_contain_text("Does the speaker stay civil?")
        expect(page.get_by_role("textbox", name="Note")).to_have_value("puffed up")
        assert label(page, "u") == first

        second = label(page, "j", "n", "!", "Enter", "p")
        page.reload()
        expect(reply(page)).to_be_visible()
        page.keyboard.press("z")
        expect(reply(page)).to_have_text(second)
        expect(page.locator("#not-blind")).to_be_hidden()
        label(page, "x", "f")
        labels = stored(page)
    assert {text: said(each) for text, each in labels.items()} == {
        first: [("stays_brief", False, None), ("stays_civil", "unsure", "puffed up")],
        second: [("stays_brief", "not_applicable", None), ("stays_civil", False, "!")],
    }
    made = {(each["rater"], each["queue"], each["blind"]) for given in labels.values() for each in given}
    assert made == {("ana", "run", True)}


def test_the_page_opens_on_the_latest_runs_check_and_one_key_passes_a_sound_reply(browser, service, fake):
    fake.script = lambda call: verdict(
        "fail" if "You oaf" in call.prompt and "civil?" in call.prompt else "pass"
    )
    grade(service, replies(2), "older")
    grade(service, scenes("a", rude=10, polite=30), rubrics=["stays_brief", "stays_civil"])
    with visiting(browser, service) as page:
        page.goto("/review")
        expect(page.locator("#check")).to_contain_text(re.compile(r"About \d+ leftfirst.*read 0 of 40"))
        expect(page.locator(".checklist li")).to_have_count(2)
        while page.locator("#scene").is_visible():
            label(page, *("112p" if "oaf" in reply(page).inner_text() else "p"))
        expect(page.get_by_role("heading", name="You have read enough")).to_be_visible()
        labels = stored(page)
        page.keyboard.press("Enter")
        expect(page.locator(".faults")).to_contain_text("stays_civil in 10 replies")
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert len(labels) == service.get("/v1/runs/first/reading").json()["read"] < 28
    for text, given in labels.items():
        assert said(given) == [("stays_brief", True, None), ("stays_civil", "oaf" not in text, None)]


def test_only_a_plain_single_press_labels(browser, service):
    grade(service, replies(6))
    with visiting(browser, service) as page:
        page.goto("/review")
        expect(reply(page)).to_be_visible()
        for key in ("Control+x", "Alt+u", "Meta+x", "Shift+F", "?", "f", "Escape"):
            page.keyboard.press(key)
        page.keyboard.down("p")
        expect(page.locator("#last")).to_contain_text("Pass")
        page.wait_for_load_state("networkidle")
        for _ in range(3):
            page.keyboard.down("p")
        page.keyboard.up("p")
        page.get_by_role("button", name="Fail").dblclick()
        page.keyboard.press("Space")
        assert sorted(each["passed"] for (each,) in stored(page).values()) == [False, True]


def test_an_answer_that_could_not_be_sent_is_kept_shown_and_sent_later(browser, service):
    grade(service, replies(4))
    with visiting(browser, service, expected=["ERR_FAILED", "422"]) as page:
        page.route("**/v1/labels", lambda route: route.abort())
        page.goto("/review?queue=audit")
        answered = [label(page, "f"), label(page, "p")]
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("2 answers are not saved yet")
        assert reply(page).inner_text() not in answered

        page.route("**/v1/labels", lambda route: route.fulfill(status=422, json={"detail": "Not today."}))
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("Not today. You said: Stays civil: Pass")
        page.unroute("**/v1/labels")
        page.get_by_role("button", name="Try again").first.click()
        expect(page.get_by_role("alert")).to_have_text("")
        passed = {text: each["passed"] for text, (each,) in stored(page).items()}
    assert passed == {answered[0]: False, answered[1]: True}


def test_the_forecast_does_not_give_away_the_verdict_on_an_answer_that_can_be_undone(browser, service):
    grade(service, replies(5))

    def forecast(route):
        progress = route.fetch().json()
        progress["rubrics"][0]["labels_needed"] = 100 + progress["labelled"]
        route.fulfill(json=progress)

    with visiting(browser, service) as page:
        standing = page.locator("#standing")

        def shows(read, needed):
            expect(standing).to_contain_text(f"{read} repl")
            assert f"about {needed} to go" in standing.inner_text()

        page.route("**/v1/review/progress?*", forecast)
        page.goto("/review?queue=audit")
        expect(standing).to_contain_text("about 100 to go")
        label(page, "f")
        shows(1, 100)
        label(page, "f")
        shows(2, 101)
        page.reload()
        shows(2, 101)
        page.keyboard.press("z")
        shows(1, 101)
        label(page, "p")
        shows(2, 101)
        page.keyboard.press("r")
        expect(standing).to_contain_text("about 102 to go")
        page.unroute_all(behavior="ignoreErrors")


def test_a_phone_can_go_from_an_empty_page_through_options_to_a_label(browser, service):
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
    with visiting(browser, service, expected=["404"], **phone) as page:
        page.goto("/review")
        expect(page.get_by_role("heading", name="Nothing to read yet")).to_be_visible()
        expect(page.get_by_role("link", name="Import your replies")).to_be_visible()
        chat = [{"role": "user", "content": f"Turn {n}."} for n in range(500)]
        grade(service, [{"output": "On and on. " * 200 + "a" * 300, "messages": chat}])
        page.goto("/review?rubric=stays_civl&queue=uncovered")
        expect(page.locator("#empty")).to_contain_text("stays_civl")
        page.wait_for_load_state("networkidle")
        page.get_by_role("button", name="Change what to review").tap()
        page.get_by_label("Stays civl").uncheck()
        page.get_by_label("Your name").fill("bo")
        page.get_by_label("Theme").select_option("dark")
        page.get_by_label("Reveal the judge").check()
        page.get_by_role("button", name="Read", exact=True).tap()

        page.reload()
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        expect(page.locator(".turn")).to_have_count(1)
        page.get_by_role("button", name="499 earlier turns").tap()
        page.get_by_role("button", name="Further back").tap()
        expect(page.locator(".turn")).to_have_count(61)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        expect(page.get_by_role("button", name="Pass")).to_be_in_viewport(ratio=1)
        page.evaluate("scrollTo(0, 0)")
        page.get_by_role("button", name="Pass").tap()
        expect(page.get_by_role("alert")).to_contain_text("out of sight, so nothing was answered")
        expect(reply(page)).to_be_in_viewport()
        page.get_by_role("button", name="Pass").click()  # so quick a second tap would be a double tap
        expect(page.get_by_role("dialog")).to_contain_text("The judge agrees with you.")
        ((given,),) = stored(page).values()
    assert (given["rater"], given["queue"], given["passed"]) == ("bo", "uncovered", True)


def test_a_model_labels_as_a_model_and_leaves_the_audit_to_people(browser, service):
    grade(service, replies(2))
    with visiting(browser, service) as page:
        page.goto("/review?kind=model")
        text = label(page, "f")
        (given,) = stored(page)[text]
    assert (given["rater"], given["kind"]) == ("model", "model")
    (row,) = service.get("/v1/review/progress").json()["rubrics"]
    assert (row["audited"], row["waiting"]["audit"]) == (0, 2)


def test_a_note_becomes_a_rubric_with_this_item_as_its_first_failure(browser, service):
    grade(service, replies(1, promises=["The bell will ring twice."], move="I ring the bell."))
    with visiting(browser, service, expected=["409"]) as page:
        page.goto("/review")
        expect(page.locator("#scene")).to_contain_text("I ring the bell.")
        page.keyboard.press("b")
        expect(page.locator("#scene")).to_contain_text("The bell will ring twice.")
        page.keyboard.press("n")
        page.keyboard.type("It ends on a moral.\n")
        page.keyboard.press("a")
        page.keyboard.type("Does it end without a moral?")
        page.keyboard.press("Tab")
        page.keyboard.type("stays_civil\n")
        expect(page.locator("#draft-problem")).to_contain_text("already a rubric")
        page.locator("#draft [name=name]").fill("no_moral")
        page.keyboard.press("Enter")
        expect(page.locator("#news")).to_contain_text("no_moral is added")
    (row,) = (row for row in service.get("/v1/rubrics").json()["rubrics"] if row["name"] == "no_moral")
    assert row["fails"] == "It ends on a moral."


def test_a_rater_is_asked_once_about_an_exported_table_and_sees_what_the_judge_sees(browser, service):
    lore = [{"content": "The ferry sank in May.", "shown": False}]
    grade(service, replies(4, lore=lore), rubrics=["lore_respected"])
    with visiting(browser, service) as page:
        page.goto("/review")
        expect(page.get_by_text("The ferry sank in May.")).to_be_visible()
        run("export", "-o", "verdicts.csv")
        page.evaluate("dispatchEvent(new Event('focus'))")
        expect(page.get_by_role("heading", name="Have you read the exported verdicts?")).to_be_visible()
        page.keyboard.press("p")
        page.get_by_role("button", name="No, I have not").click()
        expect(reply(page)).to_be_visible()
        label(page, "p")
        page.reload()
        label(page, "f")
        assert [each["blind"] for labels in stored(page).values() for each in labels] == [True, True]


def test_each_token_labels_under_its_own_name_in_one_browser(browser, fake):
    write_rubric()
    token = run("token", "ana").out.strip()

    def sign_in(page, token):
        page.goto("/login")
        page.get_by_label("Your token").fill(token)
        page.keyboard.press("Enter")
        expect(reply(page)).to_be_visible()

    with serving(
        "--judge", "openai:fake", "--rubrics", "rubrics", env={"SECONDREADER_TOKEN": "mine"}
    ) as owner:
        owner.headers["Authorization"] = "Bearer mine"
        grade(owner, replies(12))
        with visiting(browser, owner, expected=["401"]) as page:
            sign_in(page, token)
            page.keyboard.type("nOdd.\na")
            expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Review"])
            expect(page.get_by_text("New rubric from this note").filter(visible=True)).to_have_count(0)
            hers = label(page, "p")
            stored(page)
            second = page.context.new_page()
            sign_in(second, "mine")
            second.goto("/")
            expect(page.locator("#chosen")).to_contain_text("as me")
            page.goto("/review?rater=ana")
            mine = label(page, "f")
            assert (stored(page)[hers][0]["rater"], stored(page)[mine][-1]["rater"]) == ("ana", "me")
            second.get_by_role("button", name="Sign out").click()
            for tab in (second, page):
                expect(tab.get_by_label("Your token")).to_be_visible()
