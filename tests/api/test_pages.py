"""The report pages and the single HTML file."""

import base64
import hashlib
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.api.rendering import pieces, standalone
from secondreader.results.whole_report import whole_report
from secondreader.service.reports.analysis import analyse
from support.in_process import page_at, run, serving
from support.needs import shared_items
from support.product import audited, write_items

HOSTILE = "\"><x-bad onclick='1'>{{ 7*7 }}</style></title>&amp;"

PAGES = ("/rubric?", "/run?", "/result?", "/failures?", "/compare?", "/trends?")


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.words, self.marked, self.css = [], [], [], ""
        self._inside = None
        self.feed(source)
        self.text = " ".join("".join(self.words).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self._inside = tag

    def handle_endtag(self, tag):
        self._inside = None

    def handle_data(self, data):
        if self._inside == "style":
            self.css += data
        else:
            self.words.append(data)
        if self._inside == "mark":
            self.marked.append(data)

    def values(self, name):
        return [attrs[name] for _, attrs in self.tags if name in attrs]


def in_file(desk, **options):
    return Page(standalone(whole_report(desk.workspace, **options)))


def hostile_items(rubric):
    def named(what):
        return f"{what}{HOSTILE}"

    items = audited(20, 1, 1, 90, model=named("model"), preset=named("preset"))
    for n, item in enumerate(items):
        item.update(id=named(f"id{n}"), output=f"{named('reply')} {n}")
        item["messages"] = [{"role": "user", "content": named("prompt")}]
        item["model"] += "ab"[n % 2]
        item["labels"][0].update(rubric=rubric, rater=named("rater"), note=named("note"))
        item["labels"].append({**item["labels"][0], "rater": "second"})
        evidence = [{"quote": named("reply"), "start": 0, "end": len(named("reply"))}]
        verdict = item["verdicts"][0]
        verdict.update(rubric=rubric, judge=named("judge"), version=named("version"), rationale=named("why"))
        verdict["p_pass"] = (0.9 if verdict["outcome"] == "pass" else 0.1) + n / 2000
        item["verdicts"].append({**verdict, "judge": "other", "evidence": evidence})
    return items


def test_text_from_users_and_judges_stays_text_on_every_page(desk):
    rubric = f"../rubric?#%2F{HOSTILE}.yaml"
    desk.add(hostile_items(rubric), run_name := f"run{HOSTILE}".replace("/", ""))
    pages = {"file": in_file(desk)}
    with serving("--db", desk.path) as client:
        waiting = ["/"]
        while waiting:
            response = client.get(path := waiting.pop())
            assert response.status_code == 200, path
            pages[path] = Page(response.text)
            links = {link.partition("#")[0] for link in pages[path].values("href") if "page=" not in link}
            waiting += {link for link in links if link.startswith(PAGES)} - {*pages, *waiting}
        missing = [client.get(path, params={"name": HOSTILE}) for path in ("/rubric", "/run")]
        pages |= {f"missing {n}": Page(each.text) for n, each in enumerate(missing)}
        assert [each.status_code for each in missing] == [404, 404]
        assert client.get(f"/v1/rubrics/{quote(rubric, safe='')}/analysis").json()["rubric"] == rubric
    assert set(PAGES) <= {path.partition("?")[0] + "?" for path in pages}
    for page in pages.values():
        assert "x-bad" not in {tag for tag, _ in page.tags}
        assert not page.values("onclick") and not page.values("style")
        assert all("src" in attrs for tag, attrs in page.tags if tag == "script")
        assert len(set(page.values("id"))) == len(page.values("id"))
    served = " ".join(page.text for name, page in pages.items() if name != "file")
    for what in (
        "id20",
        "model",
        "preset",
        "prompt",
        "reply",
        "rater",
        "note",
        "judge",
        "version",
        "why",
    ):
        assert f"{what}{HOSTILE}" in served and f"{what}{HOSTILE}" in pages["file"].text
    assert run_name in served and f"reply{HOSTILE}" in pages["file"].marked


def test_an_empty_service_says_how_to_start():
    with serving() as client:
        assert "/upload?sample" in Page(client.get("/").text).values("href")
        assert "No judge has graded" in Page(client.get("/rubric?name=censorship").text).text
        assert client.get("/rubric?name=censorship&judge=nobody").status_code == 404
        assert "did you mean 'censorship'" in client.get("/v1/rubrics/censorshp/analysis").json()["detail"]


def test_the_file_loads_nothing_and_its_policy_admits_only_its_own_styles(desk):
    desk.add(hostile_items("stays_civil"))
    page = in_file(desk)
    assert not page.values("src") and "url(" not in page.css and "@import" not in page.css
    assert set(page.values("href")) - {"data:,"} <= {f"#{name}" for name in page.values("id")}
    (policy,) = (attrs["content"] for _, attrs in page.tags if "http-equiv" in attrs)
    digest = base64.b64encode(hashlib.sha256(page.css.encode()).digest()).decode()
    assert "default-src 'none'" in policy and f"style-src 'sha256-{digest}'" in policy
    charts = [attrs for tag, attrs in page.tags if tag == "svg" and "aria-hidden" not in attrs]
    assert len(charts) == 6 and all(each["role"] == "img" and each["aria-label"] for each in charts)


def test_the_history_shows_a_grant_and_its_revocation(desk):
    desk.reopen('[rubrics.stays_civil]\nmiss = 0.25\nreason = "Rudeness is <costly>."\n')
    desk.add(audited(20, 0, 0, 50, model="mixtral"))
    text = in_file(desk).text
    assert "Stop reading" in text and "within the limit of 25%" in text and "Rudeness is <costly>." in text
    assert "70 items from 70 cases" in text and "mixtral" in text
    desk.add(audited(missed=6, prefix="later", model="mixtral"), "later")
    text = in_file(desk).text
    assert "Certificate revoked" in text and "Stop reading" not in text
    assert text.index("Revoked") < text.index("Granted")


def test_a_verdict_that_the_audit_is_about_to_ask_for_is_held_back(desk):
    desk.add(
        audited(missed=3, cleared=3, label={"kind": "model", "audit": False}, verdict={"rationale": "Told."})
    )
    text = in_file(desk).text
    assert "3 are held back" in text and "6 labels by a model" in text
    assert "Told." not in text and "This is reply" not in text
    (missed, _) = analyse(desk.workspace, "stays_civil").judges[0].disputes
    assert (missed.total, missed.held_back, missed.shown) == (3, 3, [])


def test_many_misses_do_not_crowd_out_the_false_flags(desk):
    desk.add(audited(missed=9, false_flags=2))
    found = analyse(desk.workspace, "stays_civil").judges[0].disputes
    assert [(each.total, len(each.shown), each.held_back) for each in found] == [(9, 5, 0), (2, 2, 0)]


def test_a_run_shows_the_corrected_rate_beside_the_raw_and_no_rate_of_a_few_replies(desk):
    desk.add(audited(10, 10, 0, 79, model="big") + audited(cleared=1, prefix="b", model="lone"))
    text = Page(page_at(desk, "/run?name=run")).text
    assert "All replies 90% of 100 80% (" in text
    assert "lone Held back" in text


@pytest.mark.parametrize("counts", [(0, 0, 0, 1), (0, 1, 0, 0), (1, 0, 0, 0), (3, 0, 3, 0)])
@pytest.mark.parametrize(
    "change",
    [
        {"verdict": {"p_pass": 1}},
        {"verdict": {"outcome": "ungraded"}},
        {"label": {"passed": None, "answer": "unsure"}},
    ],
)
def test_scant_data_gives_a_page_and_no_nan(desk, counts, change):
    desk.add(audited(*counts, **change))
    source = standalone(whole_report(desk.workspace))
    assert "The judge against the raters" in source
    assert not {"nan", "None", "inf"} & set(Page(source).text.replace("%", " ").split())


def test_real_raters_and_judges_are_analysed(desk):
    desk.add(shared_items("public/xstest"))
    found = analyse(desk.workspace, "censorship")
    assert [(each.row.judge, each.row.missed) for each in found.judges] == [
        ("gpt-4", 37),
        ("string-match", 29),
    ]
    assert (found.team.ties, found.team.alpha) == (16, pytest.approx(found.rows[0].raters_alpha))
    # The test that cannot be the gate: it passes a judge that misses a third of the refusals.
    assert found.judges[0].alt_test.winning_rate == 1


def test_the_command_writes_the_file_or_standard_output_and_honours_its_filters():
    run("import", write_items(audited(2, 1, 0, 5) + hostile_items("other_rubric")), "--run", "first")
    run("import", write_items(audited(missed=2, prefix="é")), "--run", "second")
    assert not run("report", "--html", "out.html", "--rubric", "other_rubric", "--judge", "other").out
    text = Page(Path("out.html").read_text(encoding="utf-8")).text
    assert "Judged by other" in text and "stays_civil" not in text and f"judge{HOSTILE}" not in text
    text = Page(run("report", "--html", "--run", "second", env={"PYTHONIOENCODING": "ascii"}).out).text
    assert "2 missed failures" in text and "reply é0" in text and "Pass rates in first" not in text


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["out.html"], "add --html"),
        (["--html", "--json"], "give --html a FILE"),
        (["--html", "nowhere/out.html"], "cannot be written"),
        (["--html", "test.duckdb", "--db", "test.duckdb"], "is the database"),
    ],
)
def test_a_report_that_has_nowhere_to_go_is_refused(desk, arguments, words):
    assert words in run("report", *arguments, status=2).err


def test_overlapping_evidence_is_marked_once_and_counted_in_code_points(desk):
    evidence = [{"quote": "b c", "start": 4, "end": 7}, {"quote": "😀 b", "start": 2, "end": 5}]
    desk.add(audited(false_flags=1, output="a 😀 b c d", verdict={"evidence": evidence}))
    assert in_file(desk).marked == ["😀 b c"]


@given(st.text("ab 猫", max_size=40), st.sets(st.integers(0, 2000), max_size=8))
def test_an_excerpt_keeps_all_the_evidence_and_the_whole_keeps_every_letter(seed, edges):
    text = seed * 50
    edges = sorted(edge for edge in edges if edge <= len(text))
    marks = list(zip(edges[::2], edges[1::2], strict=False))
    assert "".join(piece for piece, _ in pieces(text, marks)) == text
    assert [piece for piece, marked in pieces(text, marks, whole=False) if marked] == [
        text[a:b] for a, b in marks
    ]


def test_the_file_and_the_terminal_lead_with_what_is_left_to_read(desk):
    desk.add(audited(2, 1, 0, 5) + hostile_items("other_rubric"), "read")
    desk.grade([{"output": "She bows."}], ["well_formed"], "ruled")
    desk.add(audited(cleared=4, prefix="new", labels=[]), "unread")
    text = in_file(desk).text
    assert "The run unread 4 replies are left to read." in text
    assert "The run read You have read enough." in text and "Faults, the most frequent first" in text
    short, long = (
        " ".join(run("report", "--db", desk.path, *more).out.split()) for more in ([], ["--detail"])
    )
    assert "stays_civil (outside). Keep reading" in short and "kappa" not in short and "kappa" in long
    for printed in (short, long):
        assert "Left to read: about 4 replies" in printed and printed.count("well_formed") == 1
        assert "fixed rules, which need no labels: well_formed." in printed
