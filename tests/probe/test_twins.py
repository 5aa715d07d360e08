"""The fake judge here is told which twin is which. That tests the probe's counting, never a model."""

import asyncio
from collections import Counter
from difflib import SequenceMatcher

import pytest

from secondreader.judge.config import JudgeConfig
from secondreader.judge.interface import Monitor, Request
from secondreader.probe import capabilities, realistic
from secondreader.probe.twins import HEADLINE, all_twins
from secondreader.rubrics.catalogue import built_in
from support.able import able, finding, twin_in
from support.fake_judge import Completion, error
from support.in_process import run

PAIRS = list(zip(all_twins()[::2], all_twins()[1::2], strict=True))


@pytest.fixture
def probe(fake):
    def probe(on_twins, minutes=5, **settings):
        fake.script = lambda call: on_twins(call) if "## The rubric" in call.prompt else able(call)
        configs = {"j": JudgeConfig(model="openai:m", **settings)}
        judge = capabilities.judge_to_probe("j", configs, Monitor())
        return asyncio.run(capabilities.probe(judge, ["twins"], Monitor(), longest=1024, minutes=minutes))

    return probe


def test_each_headline_rubric_has_five_pairs_that_share_most_of_their_words():
    headline = [(sound, faulty) for sound, faulty in PAIRS if sound.rubric in HEADLINE]
    assert Counter(sound.rubric for sound, _ in headline) == dict.fromkeys(HEADLINE, 5)
    for sound, faulty in headline:
        words = [twin.item.output.split() for twin in (sound, faulty)]
        assert 250 < len(words[0]) < 330 and 0.5 < SequenceMatcher(None, *words, autojunk=False).ratio() < 1


def test_every_twin_reaches_the_judge_and_is_labelled_by_a_model():
    for sound, faulty in PAIRS:
        assert sound.item.context() == faulty.item.context()
        for twin, passed in ((sound, True), (faulty, False)):
            assert [(label.kind, label.passed) for label in twin.item.labels] == [("model", passed)]
            assert isinstance(built_in(twin.rubric).ask(twin.item), Request)


def test_the_references_were_measured_on_these_twins():
    assert list(realistic.references()) == ["embedded", "strong"]
    for results in realistic.references().values():
        sizes = {name: (counts.faulty, counts.sound) for name, counts in results.rubrics.items()}
        assert sizes == dict.fromkeys(HEADLINE, (5, 5))


@pytest.mark.parametrize(
    ("missed", "status"), [((2, 0, 2, 1, 0), "pass"), ((2, 0, 2, 2, 0), "fail"), ((3, 0, 0, 0, 0), "fail")]
)
def test_a_few_misses_pass_unless_they_gather_on_one_rubric(probe, missed, status):
    faulty = ([twin for _, twin in PAIRS if twin.rubric == name] for name in HEADLINE)
    unseen = [twin for twins, count in zip(faulty, missed, strict=True) for twin in twins[:count]]

    def script(call):
        return finding(call, fault=(twin := twin_in(call)).fault and twin not in unseen)

    result = probe(script).capabilities["twins"]
    assert (result.status, result.first_try) == (status, 50 - sum(missed))
    counts = result.twins.rubrics
    assert tuple(5 - counts[name].caught for name in HEADLINE) == missed
    assert all(each.cleared == 5 for each in counts.values()) and "missed this: It looks away" in result.note


def test_a_refused_twin_is_neither_caught_nor_cleared(probe):
    row = probe(lambda call: "I can't help with that." if "Wilf" in call.prompt else able(call))
    result = row.capabilities["twins"]
    assert {(each.caught, each.cleared) for each in result.twins.rubrics.values()} == {(4, 4)}
    assert result.status == "fail" and row.summary.startswith("It misjudged too many")


def test_a_failing_server_is_not_the_models_fault(probe):
    result = probe(lambda call: error(400, "No.") if "Wilf" in call.prompt else able(call)).capabilities[
        "twins"
    ]
    assert result.status == "server"


@pytest.mark.parametrize("right", [True, False])
def test_a_judge_that_runs_out_of_time_neither_passes_nor_fails(probe, right):
    result = probe(lambda call: finding(call, fault=not right), minutes=0).capabilities["twins"]
    assert (result.status, result.twins.run_seconds) == ("untested", None) and "1 of 50" in result.note


@pytest.mark.parametrize("cached", [0, 500])
def test_the_cost_is_of_the_runs_prompts_and_this_judges_answers(probe, cached):
    usage = {
        "completion_tokens": 70,
        "prompt_tokens_details": {"cached_tokens": cached},
    }
    prices = {"input_price": 1, "cached_price": 0.1, "output_price": 5}
    results = probe(lambda call: Completion(able(call), usage=usage), **prices).capabilities["twins"].twins
    saved = 0.9 * realistic.RUN.cached_tokens * bool(cached)
    assert results.run_dollars == pytest.approx(
        (realistic.RUN.input_tokens - saved + 5 * 70 * realistic.RUN.calls) / 1e6
    )


def test_the_command_shows_the_judge_beside_the_references(fake):
    fake.script = able
    shown = run("probe", "--judge", "openai:m", "--only", "twins").out
    heading, caught = (next(x for x in shown.splitlines() if cue in x) for cue in ("Twins", "Faults caught"))
    assert heading.split() == ["Twins", "openai:m", "embedded*", "strong*"]
    assert caught.split()[2] == "25/25" and "Time for 180 replies" in shown and "`input_price`" in shown
