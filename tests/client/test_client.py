"""The Python API."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest

from secondreader.client import Client, InputError, Item, SetupError, Verdict, assert_pass_rate, check, grade
from support.fake_judge import Response
from support.in_process import run, serving
from support.needs import ROOT
from support.product import audited, by_text, eventually, replies, write_items, write_rubric
from support.rolled import rolled

BROKEN = {"output": "She turns away.<|im_end|>"}


def test_importing_it_loads_nothing_heavy():
    heavy = {"duckdb", "numpy", "fastapi", "openai", "httpx2", "pytest"}
    code = f"import sys, secondreader.client; print(*({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-P", "-c", code], text=True).strip() == ""


def test_grading_in_this_process_keeps_nothing_unless_asked(fake):
    fake.script, rubric = by_text, Path(write_rubric())
    items = [Item(id="a", output="Good day."), {"id": "b", "output": "RUDE"}]
    found = grade(iter(items), rubrics=rubric, judge="openai:fake")
    assert [(each.item, each.outcome) for each in found.verdicts] == [("a", "pass"), ("b", "fail")]
    assert [path.name for path in Path().iterdir()] == ["rubrics"]
    grade(items, rubrics=[rubric], judge="openai:fake", db="kept.duckdb", run="monday")
    calls = len(fake.calls)
    again = grade(items[1:], rubrics=[rubric], judge="openai:fake", db="kept.duckdb", run="monday")
    assert (again.name, [each.item for each in again.verdicts], len(fake.calls)) == ("monday", ["b"], calls)


def test_it_grades_inside_a_running_loop_as_in_a_notebook():
    async def cell():
        return grade([BROKEN], rubrics="well_formed")

    assert [each.outcome for each in asyncio.run(cell()).verdicts] == ["fail"]


@pytest.mark.parametrize(
    ("items", "words"),
    [([], "at least one"), (BROKEN, "a list of items"), ([{"outptu": "x"}], r"items\[0\].*spelling")],
)
def test_bad_items_are_refused_with_their_place(items, words):
    with pytest.raises(InputError, match=words):
        grade(items)


def test_a_checked_line_is_true_only_if_it_is_sound():
    assert check({"output": "She turns away."})
    assert "language" in check({"output": "She turns away.", "langauge": "ja"}).warnings[0]
    assert not check({"user": "Ines", "output": "You sell the farm."}, rubrics="user_agency")
    assert not check(BROKEN) and check(BROKEN).symptoms == ["leaked_markup"]


def verdicts(letters, rubric="memory"):
    return [Verdict(**item["verdicts"][0], item=item["id"]) for item in rolled("r", [letters], rubric=rubric)]


@pytest.mark.parametrize(
    ("given", "options", "words"),
    [
        (verdicts("PPPPPPPFFFN"), {}, None),
        (verdicts("PPPU"), {"max_ungraded": 0.25}, None),
        (verdicts("PPP") + verdicts("NN", "voice"), {}, None),
        (verdicts("PPF"), {}, r"2 of 3 passed \(66.7%\), under 70%.\n  .*c0-3"),
        (verdicts("P" * 20) + verdicts("PF", "voice"), {}, "voice, judged by outside: 1 of 2"),
        (verdicts("PPPE"), {}, "1 of 4 replies are empty or ungraded"),
        (verdicts("UU"), {"max_ungraded": 1}, "none of 2"),
        (verdicts("NN"), {}, "none of 2"),
        (verdicts("PP"), {"rubric": "memroy"}, "did you mean 'memory'"),
        ([], {}, "no verdicts"),
    ],
)
def test_a_pass_rate_holds_only_on_real_grades(given, options, words):
    if words is None:
        assert assert_pass_rate(given, 0.7, **options) is None
    else:
        with pytest.raises(AssertionError, match=words):
            assert_pass_rate(given, 0.7, **options)


def test_a_percentage_is_not_taken_for_a_share():
    with pytest.raises(InputError, match="from 0 to 1, not 90"):
        assert_pass_rate(verdicts("P"), 90)


def test_a_script_sends_runs_and_gates_them_through_the_service(fake):
    def scenes(text):
        return [{"case": f"c{n % 2}", "output": f"{text} {n}."} for n in range(12)]

    fake.script = by_text
    write_rubric()
    options = ["--judge", "openai:fake", "--rubrics", "rubrics"]
    with serving(*options, env={"SECONDREADER_TOKEN": "hush"}) as http:
        url = str(http.base_url)
        with Client(url, token="wrong") as stranger, pytest.raises(SetupError, match="SECONDREADER_TOKEN"):
            stranger.agreement()
        with Client(url, token="hush") as service:
            first = service.grade(scenes("Good day"), rubrics="stays_civil", run="v1 #?")
            assert_pass_rate(first, 1)
            with pytest.raises(InputError, match="nothing to compare"):
                service.compare(first.name)
            service.pin(first.name)
            second = service.grade(scenes("RUDE"), rubrics="stays_civil", run="v2")
            found = service.compare("v2")
            assert not found and found.reasons[0].startswith("stays_civil: Passes fell from 12/12")
            assert service.compare(first.name, baseline="v2").status == "green"
            assert service.rates("v2")["rates"][0]["cells"][0]["failed"] == 6
            service.label(
                [{"run": "v2", "item": second.verdicts[0].item, "rubric": "stays_civil", "passed": False}]
            )
            assert service.agreement()["agreement"][0]["caught"] == 1
            assert service.check(BROKEN, rubrics="well_formed").symptoms == check(BROKEN).symptoms
            with pytest.raises(InputError) as caught:
                service.grade([{"id": "x"}])
            assert (caught.value.faults[0].item, caught.value.faults[0].field) == ("x", "output")
            run("import", write_items(audited(cleared=1001, labels=[])), "--run", "many")
            assert len(service.verdicts("many")) == 1001
            later = service.grade(replies(1), rubrics="well_formed", wait=False)
            assert later.verdicts == []
            eventually(lambda: service.status(later.name)["status"] == "done")
            assert service.status(later.name)["done"] == len(service.verdicts(later.name)) == 1
            junit = http.post("/v1/runs/v2/compare?format=junit", headers={"Authorization": "Bearer hush"})
            assert 'failures="1"' in junit.text
            service.pin(first.name, pinned=False)
            fake.script = lambda call: Response(401, body={"error": {"message": "Bad key."}})
            with pytest.raises(SetupError, match="stopped at 0 of 1"):
                service.grade([{"output": "Another."}], rubrics="stays_civil")
    with Client(url) as gone, pytest.raises(SetupError, match="secondreader serve"):
        gone.rates("v2")


def test_an_address_without_a_scheme_is_refused():
    with pytest.raises(SetupError, match="http://"):
        Client("localhost:8377")


def test_the_examples_that_need_no_judge_run_as_the_page_has_them():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    examples = [code for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if "# ->" in code]
    assert examples
    for code in examples:
        exec(re.sub(r"^print\((.*)\)  # -> (.*)$", r"assert (\1) == (\2)", code, flags=re.MULTILINE), {})
