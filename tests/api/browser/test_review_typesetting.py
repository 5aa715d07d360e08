import pytest

from secondreader.rubrics.text.spans import spans
from support.browser import visiting
from support.in_process import serving
from support.needs import shared_items

TYPESET = """async ([pieces, evidence]) => {
    const { typeset } = await import("/static/typeset.js");
    const node = document.createElement("div");
    node.append(...typeset(pieces, { evidence }));
    const html = node.innerHTML.replace(/ (dir|class|lang)="[^"]*"/g, "");
    node.querySelectorAll("summary").forEach((each) => each.remove());
    node.querySelectorAll("li[value]").forEach((each) => each.prepend(each.value));
    return { html, text: node.textContent };
}"""


@pytest.fixture(scope="module")
def typeset(browser, tmp_path_factory):
    database = tmp_path_factory.mktemp("typesetting") / "empty.duckdb"
    with (
        serving("--db", database, env={"SECONDREADER_TOKEN": ""}) as service,
        visiting(browser, service) as page,
    ):
        page.goto("/review")
        yield lambda text, *evidence: page.evaluate(
            TYPESET, [[{"kind": span.kind, "text": span.text} for span in spans(text)], list(evidence)]
        )


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("One.\nTwo.\r\n\r\nThree.", "<p>One.\nTwo.</p><p>Three.</p>"),
        (
            "So *very* **bold** and _quiet_.",
            "<p>So <em>very</em> <strong>bold</strong> and <em>quiet</em>.</p>",
        ),
        ("All ***both*** ways.", "<p>All <strong><em>both</em></strong> ways.</p>"),
        (
            '"It\'s *mine*," he said.',
            "<p><span>“It’s </span><span><em>mine</em></span><span>,”</span> he said.</p>",
        ),
        ("Take 2*3*4 of snake_case_names.", "<p>Take 2*3*4 of snake_case_names.</p>"),
        ("He stopped *half way", "<p>He stopped *half way</p>"),
        ("- rope\n- oil\n\n3. run", '<ul><li>rope</li><li>oil</li></ul><ol><li value="3">run</li></ol>'),
        ("# Dawn\nLight.\n\n---\n\nDusk.", "<p>Dawn</p><p>Light.</p><hr><p>Dusk.</p>"),
        ("A <b>big</b> one.", "<p>A <code>&lt;b&gt;</code>big<code>&lt;/b&gt;</code> one.</p>"),
    ],
)
def test_markup_becomes_type_and_stray_marks_stay(typeset, text, html):
    assert typeset(text)["html"] == html


def test_furniture_and_reasoning_are_folded_unless_they_hold_the_story_or_the_evidence(typeset):
    text = "<think>Be grim.</think>\nThe gate fell at last.\n\nHP: 3/10\nMood: grim"
    assert typeset(text)["html"].count("<details>") == 2
    assert typeset(text, {"start": 7, "end": 14})["html"].count("<details open") == 1
    assert typeset("<think>The gate fell, and it was never closed.")["html"].startswith("<details open")


def test_evidence_is_counted_in_code_points_and_may_overlap(typeset):
    html = typeset("🐉🐉 ate the king", {"start": 3, "end": 10}, {"start": 7, "end": 11})["html"]
    assert html == "<p>🐉🐉 <mark>ate the </mark>king</p>"


def test_no_word_of_a_real_reply_is_lost(typeset):
    for item in shared_items("public/rp_bench"):
        shown = typeset(item["output"])["text"]
        assert list(filter(str.isalnum, shown)) == list(filter(str.isalnum, item["output"]))
