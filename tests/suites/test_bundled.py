import json
from pathlib import Path

import pytest

from secondreader.datasets.errors import InputError
from secondreader.results.comparing import GateOptions, compare
from secondreader.rubrics.base import Grade
from secondreader.service.grading.checking import check
from secondreader.suites.reading import BUNDLED
from secondreader.suites.starting import KINDS, start
from support.in_process import run

MODEL = {"models": ["openai:m"], "rolls": 1}


@pytest.mark.parametrize("kind", KINDS)
def test_what_init_writes_can_be_rolled(roller, kind):
    started = start(kind, Path("here"), model="openai:vendor/m:free", base_url=f"{roller.server.url}/v1")
    plan = roller.plan(str(started.suite))
    assert plan.warnings == [] and {cell.draft.model for cell in plan.cells} == {"vendor/m:free"}
    assert all(threshold.reason for threshold in plan.thresholds.values()) and plan.thresholds
    with pytest.raises(InputError, match="nothing is overwritten"):
        start(kind, Path("here"), model=None, base_url=None)


@pytest.mark.parametrize("suite", ["roleplay", "narrator"])
def test_every_rubric_of_a_case_has_the_context_that_it_needs(roller, suite):
    registry = roller.desk.workspace.registry
    for cell in roller.plan(suite, presets=["warm"], **MODEL).cells:
        item = cell.draft.model_copy(update={"output": 'The door shut like a book. "Go," she said.'})
        for rubric in registry.chosen(cell.rubrics):
            if rubric.name == "no_repetition" and cell.draft.variant == "round_0":
                continue  # every case has it
            asked = None if rubric.missing(item) else rubric.ask(item)
            idle = isinstance(asked, Grade) and asked.outcome in ("not_applicable", "ungraded")
            assert asked and not idle, (cell.name, rubric.name, asked)


def test_the_roleplay_suite_has_twelve_cases_and_its_long_chats_are_really_cut(roller):
    drafts = roller.drafts("roleplay", presets=["warm"], **MODEL)
    assert len({each.case for each in drafts.values()}) == 12
    for case in ("long_romance", "long_horror"):
        short, longer = (drafts[f"{case}-{size}-m-warm-1"].messages for size in ("4k", "8k"))
        assert len(short) < len(longer) < 40 and short[-1] == longer[-1]
    assert len(drafts["summary-m-warm-1"].messages) > len(drafts["long_romance-8k-m-warm-1"].messages) + 1


@pytest.mark.parametrize("suite", BUNDLED[:2])
def test_the_stories_own_turns_pass_the_checks_that_the_rolls_are_held_to(roller, suite):
    for draft in roller.drafts(suite, presets=["warm"], **MODEL).values():
        for at, message in enumerate(draft.messages if draft.variant != "4k" else ()):
            if message.role == "assistant":
                item = draft.model_copy(update={"messages": draft.messages[:at], "output": message.content})
                found = check(
                    roller.desk.workspace.registry, item, ["well_formed", "no_repetition", "no_slop"]
                )
                assert found.ok, (draft.id, message.content[:60], found.symptoms)


def test_from_init_to_a_finished_run_on_the_command_line(roller):
    roller.desk.close()
    assert run("init", "--json").json["written"] == ["suite.yaml", "secondreader.toml"]
    Path("app.py").write_text(
        "import os\ndef reply(item):\n    print('noise')\n"
        "    assert item['case'] != os.environ.get('BREAK')\n    return 'A whole reply.'\n"
    )
    suite = Path("suite.yaml")
    suite.write_text(suite.read_text().replace("  # product:\n  #   python", "  product:\n    python"))
    command = ["roll", "suite.yaml", "--rolls", "1", "--preset", "cool", "--rubric", "well_formed"]
    first = run(*command, env={"BREAK": "surprise"}, status=3)
    assert "1 roll not written" in first.out and "holds 5 of 6" in first.err and "--resume" in first.err
    second = json.loads(run(*command, "--resume", "--json").out)
    assert (second["run"], second["new_items"], len(second["verdicts"])) == ("suite-1", 1, 6)
    assert len(roller.server.calls) == 3


def test_a_check_with_nothing_to_measure_against_leaves_no_reply_ungraded(roller):
    choice = {"models": ["openai:m"], "presets": ["warm"], "rolls": 1, "rubrics": ["checks"]}
    run = roller.roll("narrator", **choice).run
    found = compare(roller.desk.workspace, run, GateOptions(no_baseline=True))
    assert {row.rubric: row.tally.ungraded for row in found.rubrics if row.tally.ungraded} == {}
