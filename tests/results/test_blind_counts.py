"""No count gives a verdict away to a person, unless that verdict is noted as seen."""

from pathlib import Path

import pytest

from secondreader.results.baselines import baseline_state
from secondreader.results.comparing import GateOptions, compare
from secondreader.results.rates import run_rates
from secondreader.results.side_by_side import ReplyFilter, side_by_side
from secondreader.results.trends import run_trends
from secondreader.results.whole_report import whole_report
from secondreader.service.review.reviewing import next_reading
from support.in_process import page_at, run
from support.product import audited, by_text, replies, write_items, write_rubric
from support.rolled import line, rolled, seen, words
from support.rolling import FakeModel
from support.writes import recorded_writes

RUDE = {"stays_civil": [{"kind": "rude"}]}
CHAT = [
    line(turn, "Aoi", f"Line {turn}.", fails=RUDE if turn == 3 else {"stays_civil": None})
    for turn in range(1, 9)
]


def printed(desk, *words, status=0):
    return " ".join(run(*words, "--db", desk.path, status=status).out.split())


def test_a_chat_s_turns_are_held_back_and_its_audit_stays_blind(desk):
    desk.add(CHAT)
    next_reading(desk.workspace, rubrics=["stays_civil"])
    page = page_at(desk, "/run?name=run")
    for text in (printed(desk, "rates"), printed(desk, "rates", "--all"), words(page)):
        assert "are held back for" in text and "First broken" not in text and "1/8" in text
    assert page.count('<a class="sign held_back"') == 8
    assert not seen(desk, "stays_civil") and next_reading(desk.workspace, rubrics=["stays_civil"]).blind


def test_revealing_them_is_noted_and_lasts(desk):
    desk.add(CHAT)
    assert "First broken at turn 3" in printed(desk, "rates", "--reveal")
    assert len(seen(desk, "stays_civil")) == 8
    assert not next_reading(desk.workspace, rubrics=["stays_civil"]).blind
    assert "First broken at turn 3" in printed(desk, "rates")


def test_a_check_s_turns_are_shown_and_noted_until_somebody_audits_it(desk):
    talk = [each | {"verdicts": [], "output": f"Line {each['turn']}.<|im_end|>"} for each in CHAT]
    desk.grade(talk[:4], ["well_formed"])
    assert "First broken at turn 1" in printed(desk, "rates")
    assert len(seen(desk, "well_formed")) == 4
    desk.grade(talk[4:], ["well_formed"])
    next_reading(desk.workspace, rubrics=["well_formed"])
    assert "held back for well_formed" in printed(desk, "rates")


def test_a_cell_in_which_all_agree_holds_back_every_case_of_its_rubric(desk):
    desk.add(rolled("run", {"inn": "FF", "ford": "PPF"}))
    for text in (printed(desk, "rates"), words(page_at(desk, "/run?name=run"))):
        assert "2/5" in text and "0/2" not in text and "2/3" not in text
    assert not seen(desk)
    assert "inn memory 0/2" in printed(desk, "rates", "--reveal")
    assert len(seen(desk)) == 2


def test_cells_that_give_nothing_away_are_shown_and_cost_nothing(desk):
    desk.add(rolled("run", {"inn": "PF", "ford": "PPF", "alone": "F"}))
    assert "inn memory 1/2" in printed(desk, "rates")
    assert not seen(desk)


def test_nothing_is_held_back_once_it_is_labelled(desk):
    desk.add([each | {"case": "inn"} for each in audited(caught=2)])
    assert "inn stays_civil 0/2" in printed(desk, "rates")


def test_a_total_of_very_few_replies_is_held_back_too(desk):
    desk.add(rolled("run", ["F", "F"]))
    for text in (printed(desk, "rates"), words(page_at(desk, "/run?name=run"))):
        assert "0/2" not in text and "0%" not in text.replace("100%", "")
    assert "0%" in printed(desk, "rates", "--trend")
    assert len(seen(desk)) == 2


def test_a_spreadsheet_is_noted_and_json_is_not(desk):
    desk.add(rolled("run", {"inn": "FF", "ford": "PPF", "alone": "P"}))
    assert len(run("rates", "--json", "--db", desk.path).json["rates"][0]["cells"]) == 3
    assert not seen(desk)
    printed(desk, "rates", "--csv", "grid.csv")
    assert len(seen(desk)) == 3


def test_reading_results_stores_only_what_a_person_was_shown(desk):
    workspace, against_old = desk.workspace, GateOptions(baseline="old")
    desk.add(audited(caught=30, cleared=30), "labelled")
    for name, first in {"old": "P", "run": "F"}.items():
        desk.add(rolled(name, [first * 20, *["P" * 20] * 5]), name)
    with recorded_writes() as writes:
        for name in ("labelled", "run"):
            run_rates(workspace, name, view="json")
            run_trends(workspace, name, for_a_person=False)
        baseline_state(workspace, "run")
        compare(workspace, "run", against_old, record=False, for_a_person=False)
        assert writes == set()
        run_rates(workspace, "run", view="revealed")
        run_trends(workspace, "run")
        side_by_side(workspace, ReplyFilter(run="run", baseline="old"))
        whole_report(workspace)
        compare(workspace, "run", against_old, record=False)
        assert writes == {"expose"}
        compare(workspace, "run", against_old)
        assert writes == {"expose", "add_comparison"}


def test_a_case_that_the_gate_names_is_noted_in_both_runs(desk):
    for name, first in {"old": "P", "run": "F"}.items():
        desk.add(rolled(name, [first * 20, *["P" * 20] * 5]), name)
    printed(desk, "compare", "--baseline", "old", "--json", status=1)
    assert not seen(desk)
    assert "in c0 from 20/20 in old to 0/20" in printed(desk, "compare", "--baseline", "old", status=1)
    assert len(seen(desk)) == len(seen(desk, run="old")) == 20


@pytest.mark.parametrize(("number", "noted"), [(2, 2), (5, 0)])
def test_the_table_that_grade_prints_is_noted_if_it_counts_very_few(desk, fake, number, noted):
    fake.script = by_text
    options = ["--run", "run", "--rubric", write_rubric(), "--judge", "openai:fake"]
    printed(desk, "grade", write_items(replies(number)), *options)
    assert len(seen(desk, "stays_civil")) == noted


def test_so_is_the_one_that_roll_prints(desk):
    suite = "rolls: 2\nmodels: [openai:writer]\ncases: {inn: {history: [user: Hi], rubrics: [well_formed]}}"
    Path("inn.yaml").write_text(suite, encoding="utf-8")
    with FakeModel() as server:
        server.script = lambda call: f"She opens door {call.number}."
        assert "2/2" in run("roll", "inn.yaml", "--run", "run", "--db", desk.path, env=server.env()).out
    assert len(seen(desk, "well_formed")) == 2


def test_roll_holds_back_a_small_total_that_the_runs_check_is_about_to_ask_for(desk):
    roads = (f"road{n}: {{history: [user: Go {n}], rubrics: [well_formed]}}" for n in range(8))
    cases = f"{{inn: {{history: [user: Hi], rubrics: [no_insults]}}, {', '.join(roads)}}}"
    Path("inn.yaml").write_text(f"rolls: 4\nmodels: [openai:writer]\ncases: {cases}", encoding="utf-8")
    with FakeModel() as server:
        server.script = lambda call: f"Door {call.number}." if call.body["model"] == "writer" else None
        words = ["roll", "inn.yaml", "--run", "run", "--judge", "openai:j", "--db", desk.path]
        out = run(*words, env=server.env()).out
    assert ("4/4" in out, "32/32" in out, "Held back" in out) == (False, True, True)
    assert not seen(desk, "no_insults")
