"""A run's views: the matrix, the rolls behind it, variants, banter, trends and the gate's page."""

import csv
from pathlib import Path

import pytest

from secondreader.api.charts import trend_chart
from secondreader.results.banter import first_broken_lines
from secondreader.results.baselines import baseline_state, pin
from secondreader.results.comparing import GateOptions, compare
from secondreader.results.grids import grids
from secondreader.results.rates import run_rates
from secondreader.results.side_by_side import PAGE, ReplyFilter, side_by_side
from secondreader.results.trends import run_trends
from secondreader.service.reports.analysis import overview
from secondreader.store import audit_order
from support.browser import chromium, visiting
from support.in_process import page_at, run, serving
from support.rolled import line, marks, rolled, seen, words

HOSTILE = "\"><x-bad onclick='1'>{{ 7*7 }}&amp;?#" + "unbroken" * 8
JSON = [{"kind": "json_in_speech"}]


def shown(desk, **wanted):
    found = side_by_side(desk.workspace, ReplyFilter(run="run", **wanted))
    return found, [reply.item for group in found.groups for reply in group.replies if reply]


def conversation(**fields):
    def copy(source):
        return {"no_repetition": [{"kind": "copied_broken_line", "source": source}]}

    return [
        line(1, "Aoi", "Hello.", topic="time travel", **fields),
        line(2, "Ren", '{"text": "Hm', fails={"well_formed": JSON}, topic="time travel", **fields),
        line(3, "Mio", "Where to?", topic="time travel", **fields),
        line(
            4,
            "Aoi",
            '{"text": "Hm!',
            fails={"well_formed": JSON} | copy('{"text": "Hm'),
            topic="bread",
            **fields,
        ),
        line(5, "Ren", "Hm! text", fails=copy('{"text": "Hm!'), topic="bread", **fields),
        line(6, "Mio", "Rye and", fails={"well_formed": []}, topic="bread", **fields),
        line(7, "Aoi", "Not graded.", topic="bread", **fields) | {"verdicts": [], "rubrics": ["well_formed"]},
    ]


def test_each_model_has_a_matrix_of_presets_and_cases_with_the_ungraded_apart(desk):
    for model in "ab":
        desk.add(rolled("run", {"inn": "PPPF", "ford": "PPEU"}, model=model, preset="warm"))
        desk.add(rolled("run", {"inn": "FFFF", "ford": "NNNN"}, model=model, preset="hot"))
    rates = run_rates(desk.workspace, "run", view="revealed")
    assert [(grid.title, grid.headings) for grid in grids(rates)] == [(m, ["warm", "hot"]) for m in "ab"]
    text = words(page_at(desk, "/run?name=run&reveal=1"))
    assert text.count("inn memory 3/4 0/4 ford memory 2/2 1 empty 1 ungraded n/a") == 2
    assert "Reply" not in text


def test_only_a_preset_that_trails_by_more_than_luck_is_marked(desk):
    for preset, failed in {"warm": 0, "mild": 1, "hot": 3}.items():
        desk.add(rolled("run", [marks(failed, 4)] * 4, model="a", preset=preset))
    (row,) = run_rates(desk.workspace, "run").rates
    assert {each.preset: each.behind for each in row.models} == {"warm": None, "mild": None, "hot": "warm"}


def test_a_judge_s_verdict_on_a_case_s_only_reply_is_in_no_cell(desk):
    desk.add(rolled("run", {"alone": "F", "inn": "PPPF"}))
    (grid,) = grids(run_rates(desk.workspace, "run"))
    assert ([case.name for case in grid.cases], grid.lone_cases) == (["inn"], 1)


def test_variants_are_paired_over_the_cases_that_have_both(desk):
    desk.add(rolled("run", {"inn": marks(9, 10), "short only": "FFFF"}, variant="4k", others=["voice"]))
    desk.add(rolled("run", {"inn": marks(1, 10)}, variant="8k", others=["voice"]))
    memory, voice = run_rates(desk.workspace, "run", view="revealed").variants
    assert (memory.cases, memory.variants, memory.difference) == (["inn"], ("4k", "8k"), 0.8)
    assert memory.clear and memory.interval[0] > 0
    assert not voice.clear and voice.interval[0] < 0 < voice.interval[1]


def test_the_rolls_that_the_audit_is_about_to_ask_for_are_held_back_and_the_rest_noted(desk):
    desk.add(rolled("run", [marks(2, 4)] * 25, others=["voice"]))
    upcoming = desk.workspace.store.call(audit_order.upcoming, "memory")
    found, items = shown(desk)
    assert 0 < found.held_back == PAGE - len(items) < PAGE
    assert seen(desk) == seen(desk, "voice") == {item.content_key() for item in items}
    assert not seen(desk) & upcoming


def test_a_case_is_not_shown_as_sound_while_the_judge_s_verdict_on_it_is_left_out(desk):
    outputs = {"clean": "She turns.", "leaky": "She turns.<|im_end|>"}
    desk.add(
        [each | {"output": outputs[each["case"]]} for each in rolled("run", {"clean": "F", "leaky": "P"})]
    )
    desk.grade([], ["well_formed"])
    (grid,) = grids(run_rates(desk.workspace, "run"))
    assert [case.name for case in grid.cases] == ["leaky"]


def test_only_the_broken_swipe_of_a_turn_is_marked_as_the_first_breakdown(desk):
    desk.add([line(1, "Aoi", "Hello.") | {"id": "kept"}, line(1, "Aoi", "{", fails={"well_formed": JSON})])
    page = page_at(desk, "/run?name=run&reveal=1")
    assert (page.count('<a class="sign first"'), page.count('<a class="sign sound"')) == (1, 1)


def test_a_check_s_verdicts_are_shown_until_somebody_audits_it(desk):
    desk.grade([{"case": "inn", "output": f"She turns, {n}.<|im_end|>"} for n in range(4)], ["well_formed"])
    _, items = shown(desk, case="inn")
    assert len(items) == len(seen(desk, "well_formed")) == 4
    assert "<mark>&lt;|im_end|&gt;</mark>" in page_at(desk, "/rolls?run=run")


def test_banter_has_one_rate_with_its_symptoms_and_the_first_breakdown_with_its_copies(desk):
    desk.add(conversation()[::-1])
    found = run_rates(desk.workspace, "run", view="revealed").banter
    (condition,), (talk,) = found.conditions, found.conversations
    assert (condition.broken, condition.lines, condition.ungraded) == (4, 6, 1)
    assert condition.symptoms == {"json_in_speech": 2, "copied_broken_line": 2, "well_formed": 1}
    assert (
        talk.account
        == "First broken at turn 2, by Ren: json_in_speech. Copied by Aoi (turn 4), Ren (turn 5)."
        " Of 7 lines, 1 ungraded."
    )
    assert {each.turn: each.new_topic for each in talk.lines if each.new_topic} == {
        1: "time travel",
        4: "bread",
    }
    assert first_broken_lines(desk.workspace, "run", found) == {"talk-2": '{"text": "Hm'}
    assert len(seen(desk, "well_formed")) == 6


def test_a_trend_follows_the_same_cases_and_breaks_where_the_grader_changed(desk):
    for number, version in enumerate(["v1", "v1", "v2"]):
        desk.add(rolled(number, [marks(number, 4)] * 2, verdict={"version": version}), f"w{number}")
    desk.add(rolled("other", {"elsewhere": "PP"}), "other")
    pin(desk.workspace, "w0")
    found = run_trends(desk.workspace, "w1")
    assert [(step.run, step.pinned) for step in found.runs] == [("w0", True), ("w1", False), ("w2", False)]
    assert [point.raw_pass_rate for point in found.trends[0].points] == [1, 0.75, 0.5]
    lines = [
        m for m in trend_chart(found.trends, found.runs).marks if (m.shape, m.tone) == ("line", "series0")
    ]
    assert [len(each.points) for each in lines] == [2, 1]


def test_each_preset_is_told_where_it_is_behind(desk):
    for preset, letters in {"hot": "FFFF", "cool": "PPPP"}.items():
        desk.add(rolled("run", [letters] * 4, others=["voice"], preset=preset))
        desk.add(rolled("even", ["PPPF"] * 4, preset=preset), "even")
    (grid,), (even,) = (grids(run_rates(desk.workspace, name)) for name in ("run", "even"))
    assert grid.standings() == [
        "cool is the best, or too close to the best to tell, on every rubric.",
        "hot does clearly worse than the best on memory.",
    ]
    assert "No difference between them" in even.standings()[0]
    assert "secondreader rank" in even.standings()[-1]
    assert "writes better, use the Rank tab." in words(page_at(desk, "/run?name=even"))


def test_a_preset_that_mostly_writes_nothing_is_behind_and_an_ungraded_rubric_ranks_none(desk):
    for preset, letters in {"mute": "PEEE", "cool": "PPPP"}.items():
        desk.add(rolled("run", [letters] * 6, preset=preset))
        desk.add(rolled("run", {"ford": "FCCC"}, rubric="voice", preset=preset))
    (grid,) = grids(run_rates(desk.workspace, "run"))
    assert grid.standings()[1:] == [
        "mute does clearly worse than the best on memory.",
        "Too many replies are ungraded to compare them on voice.",
    ]


def test_the_overview_marks_each_run_as_the_gate_left_it(desk):
    for name, letters in {"old": "PPPP", "new": "FFFF", "unchecked": "PPPP"}.items():
        desk.add(rolled(name, [letters] * 4), name)
    pin(desk.workspace, "old")
    compare(desk.workspace, "new", GateOptions())
    found = overview(desk.workspace)
    assert found.gate == {"old": "pinned", "new": "red"}
    assert "new Last compared: red" in words(page_at(desk, "/"))


def test_the_command_prints_the_views_and_writes_a_safe_spreadsheet(desk):
    desk.add(rolled("run", {"=cmd()": "PPPF"}, model="a", attempts=["{"]) + conversation(model="b"))
    out = " ".join(run("rates", "--db", desk.path, "--csv", "grid.csv", "--all").out.split())
    assert "=cmd() memory 3/4 [3 repaired]" in out and "Copied by Aoi (turn 4)" in out
    rows = list(csv.DictReader(Path("grid.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert (rows[0]["case"], rows[0]["passed"], rows[0]["pass_rate"]) == ("'=cmd()", "3", "0.75")
    assert "memory a 75%" in " ".join(run("rates", "--db", desk.path, "--trend").out.split())


@pytest.fixture
def hostile(desk):
    evidence = {"evidence": [{"quote": HOSTILE, "start": 0, "end": len(HOSTILE)}], "rationale": HOSTILE}
    for name, letters in {"old": "PPPP", "run": "FFFP"}.items():
        for preset, variant in [("warm", None), (HOSTILE, None), (HOSTILE, HOSTILE)]:
            fields = {"model": HOSTILE, "preset": preset, "variant": variant, "facts": [HOSTILE]}
            items = rolled(name, {HOSTILE: letters}, rubric=HOSTILE, verdict=evidence, **fields)
            desk.add([item | {"output": HOSTILE + item["output"]} for item in items], name)
        desk.add(conversation(conversation=HOSTILE, character={"name": HOSTILE}, model="talker"), name)
    pin(desk.workspace, "old")


def test_a_reader_goes_from_a_cell_to_its_rolls_and_from_the_gate_to_before_and_after(desk, hostile):
    with (
        serving("--db", desk.path) as service,
        chromium() as browser,
        visiting(browser, service, viewport={"width": 320, "height": 640}) as page,
    ):

        def follow(name):
            page.get_by_role("link", name=name).first.click()
            page.wait_for_load_state()
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
            assert not page.locator("x-bad, [onclick], [style]").count()

        page.goto("/run?name=run")
        page.locator(".matrix a", has_text="1/4").first.click()
        page.get_by_text("4 replies are held back").wait_for()
        assert not page.locator(".story").count()
        follow("Show them anyway")
        assert page.locator("mark").all_inner_texts() == [HOSTILE] * 4
        follow("Pass rates")
        follow("Show them anyway")
        follow("Turn 2: json_in_speech")
        assert page.locator("#line-2 .story").inner_text() == '{"text": "Hm'
        for name in ("Failures", "Summary", "Trends", "Compare"):
            follow(name)
        assert page.locator(".decision").first.inner_text() == "Red"
        follow("Read ")
        for path in ("/rolls?run=run&case=none", "/trends?run=none", "/compare?run=none"):
            assert service.get(path).status_code == 404
        assert "is the run itself" in service.get("/compare?run=run&baseline=run").text
    assert baseline_state(desk.workspace, "run").compared is None
