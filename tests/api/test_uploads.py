"""Importing over HTTP, from the page, and with the command while the service holds the database."""

import json

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from support.browser import chromium, visiting
from support.files import (
    BOOK,
    CARD,
    CHAT,
    GROUP,
    GROUP_CHAT,
    as_bytes,
    chat,
    lines,
    png,
    reply,
    save,
    table,
    user,
)
from support.in_process import run, serving
from support.product import eventually, write_rubric

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def client(fake):
    write_rubric()
    with serving("--judge", "openai:fake", "--rubrics", "rubrics") as client:
        yield client


def upload(client, *files, **fields):
    return client.post(
        "/v1/uploads",
        files=[(field, (name, as_bytes(content))) for field, name, content in files],
        data=fields,
    )


def test_the_route(client):
    files = ("file", "shop.jsonl", CHAT), ("card", "odile", png(chara=CARD))
    found = upload(client, *files, dry_run="true").json()
    assert (found["format"], found["items"], found["cases"], found["models"]) == (
        "sillytavern_chat",
        3,
        2,
        {"m": 3},
    )
    fits = {each["rubric"]: each for each in found["rubrics"]}
    assert (fits["character_voice"]["items"], fits["facts_carried"]["lacking"]) == (3, {"facts": 3})
    assert client.get("/v1/runs/shop").status_code == 404

    assert upload(client, *files, rubric="stays_civil").status_code == 202
    eventually(lambda: client.get("/v1/runs/shop").json()["done"] == 3)
    review = upload(
        client, ("file", "r.csv", table([["text", "Stays civil"], ["Sold.", "5"]])), cut=">=4"
    ).json()
    assert (review["id"], review["status"], review["new_items"], review["new_labels"]) == (
        "shop",
        "stored",
        0,
        1,
    )

    for fields, expected in [
        ({"card": "card.png"}, "field card: should be a file's content, not its name"),
        ({"map": "mapping.yaml"}, "should be FIELD=PATH"),
        ({"judge": "openai:other"}, "offers no other judge"),
        ({"dry-run": "true"}, "did you mean 'dry_run'"),
    ]:
        refused = upload(client, files[0], **fields)
        assert (refused.status_code, expected in refused.json()["detail"]) == (422, True), refused.text
    assert upload(client, files[1]).status_code == 422
    assert client.post("/v1/uploads", json={}).status_code == 415
    broken = {"Content-Type": "multipart/form-data; boundary=a"}
    assert client.post("/v1/uploads", content=b"junk", headers=broken).status_code == 422
    assert (
        "multipart/form-data"
        in client.get("/openapi.json").json()["paths"]["/v1/uploads"]["post"]["requestBody"]["content"]
    )


def test_the_commands(client):
    save("chats/one.jsonl", chat(user("Is the atlas in?"), reply("=1+1", "@x\x07")))
    options = "--card", save("card.png", png(chara=CARD)), "--lore", save("lore.json", BOOK)
    shown = run("import", "chats", *options, "--dry-run").out
    assert ("SillyTavern chat" in shown, "2 items in 1 case" in shown, "facts_carried" in shown) == (
        True,
    ) * 3
    assert client.get("/v1/runs/chats").status_code == 404
    graded = run(
        "grade", "chats", *options, "--rubric", "rubrics/civil.yaml", "--judge", "openai:fake", "--json"
    ).json
    assert (graded["run"], len(graded["verdicts"])) == ("chats", 2)
    run("export", "-o", "out.xlsx")
    _, *outputs = list(load_workbook("out.xlsx").active.columns)[-1]
    assert [(cell.value, cell.data_type) for cell in outputs] == [("=1+1", "s"), ("@x\ufffd", "s")]


DROPPING = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
}"""


def test_a_group_chats_files_dropped_one_by_one_or_as_a_folder(client):
    attached = user("Read.", extra={"file": {"url": "/user/files/1720000000000_42.txt"}})
    files = {
        "group chats/party.jsonl": GROUP_CHAT + lines(attached, reply("Oh.", original_avatar="Odile.png")),
        "groups/1.json": json.dumps(GROUP),
        "worlds/Shop.json": json.dumps(BOOK),
        "user/files/1720000000000_42.txt": "Dear Odile.",
    }
    with chromium() as browser, visiting(browser, client) as page:
        page.goto("/upload")
        for path, text in files.items():
            page.evaluate(DROPPING, [save(f"data/{path}", text).name, text])
            if path.endswith(".jsonl"):
                expect(page.get_by_text("Import it with its group's file")).to_be_visible()
        expect(page.get_by_text("1 attached file")).to_be_visible()
        page.get_by_role("button", name="Import only").click()
        expect(page.get_by_text("This run has not been graded yet.")).to_be_visible()
        page.goto("/upload")
        page.locator("#folder").set_input_files("data")
        page.get_by_role("button", name="Import only").click()
        expect(page.get_by_role("heading", name="data")).to_be_visible()
    for name in ("party", "data"):
        last = json.loads(run("export", "--run", name).out.splitlines()[-1])
        assert (last["authors_note"], len(last["lore"])) == ("Odile is tired.", 4)
        assert last["character"]["description"] == "Scenario: A flood."
        assert last["messages"][-1]["content"] == "Dear Odile.\n\nRead."


def test_the_page(client):
    with (
        chromium() as browser,
        visiting(browser, client, expected=["422"], viewport={"width": 360, "height": 700}) as page,
    ):
        page.goto("/upload")
        page.evaluate(DROPPING, ["mine.json", json.dumps([{"said": HOSTILE + "w" * 80, "model": HOSTILE}])])
        expect(page.get_by_role("alert")).to_contain_text("its fields are 'said'")
        page.get_by_label("Where fields are").fill("output=said")
        page.keyboard.press("Tab")
        expect(page.locator(".passage")).to_contain_text(HOSTILE)
        expect(page.locator("#result dd").first).to_have_text(f"{HOSTILE} (1)")
        assert "[object" not in page.locator("main").text_content()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth && !document.images.length")
        assert client.get("/v1/runs/mine").status_code == 404
        page.get_by_role("button", name="Import and grade").click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("mine")
