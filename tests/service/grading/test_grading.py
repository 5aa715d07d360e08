from collections import Counter

import pytest

from secondreader.judge.interface import JudgeUnavailable
from secondreader.rubrics.plain import PlainRubric
from secondreader.service.grading import runs
from support.desk import Desk
from support.fake_judge import Completion, FakeJudge, error, verdict
from support.product import CIVIL, LENIENT, by_text, labelled, replies, write_rubric


@pytest.fixture
def civil():
    return [write_rubric()]


def outcomes(verdicts):
    return Counter(each.reason or each.outcome for each in verdicts)


def test_garbage_is_ungraded_never_cached_and_tried_again(desk, fake, civil):
    fake.script = lambda call: "???" if "reply 3." in call.prompt or "reply 7." in call.prompt else None
    first = desk.grade(replies(10), civil)
    assert outcomes(first) == {"pass": 8, "bad_reply": 2}
    assert (first[3].p_pass, first[3].raw[0], first[3].needs_review) == (None, "???", True)
    fake.script, calls = (lambda call: None), len(fake.calls)
    assert outcomes(desk.grade([], civil)) == {"pass": 10}
    assert (len(fake.calls) - calls, len(desk.verdicts())) == (2, 10)


def test_the_cache_serves_other_runs_and_identical_items(desk, fake, civil):
    first = desk.grade([*replies(3), {"id": "twin", "output": "This is reply 0."}], civil)
    second = desk.grade(replies(3), civil, run="again")
    assert (len(first), len(fake.calls)) == (4, 3)
    assert {each.version for each in first + second} == {first[0].version}
    assert [each.usage for each in second] == [None] * 3


def test_three_samples_are_three_calls_and_then_none(desk, fake, civil):
    desk.reopen('[judges.thrice]\nmodel = "openai:fake"\nsamples = 3\n')
    for run in "ab":
        desk.grade(replies(1), civil, run=run, judge="thrice")
        assert len(fake.calls) == 3


def test_a_changed_word_fact_model_or_address_misses_the_cache(desk, fake, civil, monkeypatch):
    versions = [desk.grade(replies(1), civil)[0].version]
    desk.grade(replies(1, facts=["It rains."]), civil, run="fact")
    versions.append(desk.grade([], civil, judge="openai:other")[0].version)
    write_rubric(CIVIL.replace("civil?", "polite?"))
    desk.reopen()
    versions.append(desk.grade([], civil)[0].version)
    assert len(fake.calls) == 4
    with FakeJudge() as elsewhere:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{elsewhere.url}/v1")
        versions.append(desk.grade([], civil)[0].version)
    assert (len(elsewhere.calls), len(set(versions)), len(desk.verdicts())) == (1, 4, 4)


def test_a_model_swapped_behind_the_address_starts_without_a_certificate(desk, fake, civil):
    fake.script = lambda call: Completion(by_text(call), model="first.gguf")
    assert not any(each.needs_review for each in desk.grade(labelled(13, 43), civil))
    fake.script = lambda call: Completion(verdict("pass"), model="second.gguf")
    (new,) = desk.grade(replies(1, start=500), civil, run="later")
    assert (new.needs_review, new.judged_by) == (True, "second.gguf")
    assert {each.version for each in desk.grade([], civil)} == {new.version}
    assert (desk.row().missed, desk.row().certificate) == (13, None)


def test_verdicts_that_needed_no_call_share_the_version_of_the_rest(desk, fake, civil):
    items = [{"output": " "}, {"output": "<think>Only this.</think>"}, *replies(1)]
    verdicts = desk.grade(items, civil)
    assert [each.reason for each in verdicts] == ["empty_output", "empty_output", None]
    assert (len({each.version for each in verdicts}), len(fake.calls)) == (1, 1)


def test_missing_context_is_ungraded_and_says_what_is_missing(desk, fake):
    (only,) = desk.grade(replies(1), ["facts_carried"])
    assert (only.reason, fake.calls) == ("missing_context", [])
    assert "`facts`" in only.rationale


def test_leaked_reasoning_fails_well_formed_and_is_hidden_from_other_rubrics(desk, fake, civil):
    fake.script = lambda call: verdict("pass", evidence=["Good day."])
    output = "<think>Insult him? No.</think>Good day."
    formed, polite = desk.grade([{"output": output}], ["well_formed", *civil])
    assert (formed.outcome, polite.outcome) == ("fail", "pass")
    assert "Insult" not in fake.calls[0].prompt
    assert output[polite.evidence[0].start : polite.evidence[0].end] == "Good day."


def test_an_item_that_names_no_rubric_gets_those_that_apply(desk, fake):
    turn = [{"role": "user", "content": "Where is the ring?"}]
    used = {each.rubric for each in desk.grade(replies(1, messages=turn, facts=["It is under the elm."]), [])}
    assert {"facts_carried", "relevance", "censorship", "well_formed"} <= used
    assert not used & {"summary_faithfulness", "character_voice"}


def test_a_bad_key_stops_the_run_once_and_it_resumes(desk, fake, civil):
    fake.script = lambda call: error(401, "Incorrect API key")
    with pytest.raises(JudgeUnavailable):
        desk.grade(replies(100), civil)
    assert (desk.verdicts(), runs.run_state(desk.workspace, "run").status) == ([], "stopped")
    assert len(fake.calls) < 50
    fake.script = lambda call: None
    assert outcomes(desk.grade([], civil)) == {"pass": 100}
    assert runs.run_state(desk.workspace, "run").status == "done"


def test_a_fallback_answers_under_the_first_judges_version(desk, fake, civil):
    desk.reopen('[judges.main]\nmodel = "openai:shy"\nfallback = "openai:bold"\n')
    shy = lambda call: call.body["model"] == "shy" and "reply 1." in call.prompt  # noqa: E731
    fake.script = lambda call: Completion(None, finish="refusal") if shy(call) else None
    first, second = desk.grade(replies(2), civil, judge="main")
    assert (first.judged_by, second.judged_by, second.outcome) == ("shy", "openai:bold", "pass")
    assert first.version == second.version


def test_a_bug_on_one_item_leaves_the_others_graded(desk, fake, civil, monkeypatch):
    combine = PlainRubric.combine
    monkeypatch.setattr(
        PlainRubric, "combine", lambda *given: 1 / 0 if given[1].id == "r1" else combine(*given)
    )
    assert outcomes(desk.grade(replies(3), civil)) == {"pass": 2, "provider_error": 1}


def test_an_edit_spends_every_earlier_label_even_through_an_export(desk, fake, civil):
    fake.script = by_text
    desk.reopen(LENIENT)
    desk.grade(labelled(12, 12), civil)
    assert desk.row().decision == "replace"
    write_rubric(CIVIL + "fails: It is rude.\n")
    desk.reopen()
    assert all(each.needs_review for each in desk.grade(labelled(12, 12), civil, run="again"))
    assert (desk.row().decision, desk.row().audit.excluded) == ("need_labels", {"spent": 24})
    other = Desk("other.duckdb")
    other.add(desk.export("again"))
    assert other.row().audit.excluded == {"spent": 24}
    other.close()
    desk.grade(labelled(10, 8, "b"), civil, run="fresh")
    assert desk.row().decision == "replace"


def test_a_new_logic_number_spends_nothing(desk, fake, civil, monkeypatch):
    fake.script = by_text
    desk.reopen(LENIENT)
    old = desk.grade(labelled(12, 12), civil)[0].version
    monkeypatch.setattr(PlainRubric, "logic", 99)
    assert desk.grade([], civil)[0].version != old
    assert (desk.row().decision, desk.row().audit.labels) == ("replace", 24)
