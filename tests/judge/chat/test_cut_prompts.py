"""No verdict comes from a prompt that the server cut, with no setting needed."""

import pytest

from secondreader.judge.chat.context_window import _PAD
from secondreader.judge.interface import GenerationError
from support.fake_judge import Completion, error, verdict
from support.local_servers import Cutting, DroppingTurns, KoboldCpp, LMStudio, OldLlamaCpp, Ollama

SENTENCE = "Odile carried a lantern down to our harbour, and waited there. "  # 16 tokens


@pytest.fixture
def api():
    return "openai"


def story(tokens):
    return SENTENCE * (tokens // 16)


def fails_if_whole(server):
    """A judge that has missed the fault passes the reply."""
    server.script = lambda call: verdict("pass" if call in server.cuts else "fail")
    return server


def real_calls(server):
    return [call for call in server.calls if _PAD not in call.prompt]


@pytest.mark.parametrize(("api", "tells"), [("koboldcpp", True), ("openai", True), ("openai", False)])
@pytest.mark.parametrize("context", [8192, 7900])
def test_our_own_max_tokens_does_not_push_the_prompt_out(bench, serve, tells, context):
    server = serve(fails_if_whole(KoboldCpp(context, tells=tells)))
    judge = bench.judge()
    assert bench.grade(judge, story(6800)).outcome == "fail"
    assert bool(server.cuts) is not tells
    before = len(server.cuts)
    assert bench.grade(judge, story(6700)).outcome == "fail" and len(server.cuts) == before


def test_a_server_that_tells_its_context_needs_one_call_and_none_for_what_cannot_fit(bench, serve):
    server = serve(KoboldCpp(8192))
    judge = bench.judge()
    assert [bench.grade(judge, story(n)).reason for n in (6800, 20_000)] == [None, "too_long"]
    assert len(server.calls) == 1


def test_the_reply_gets_all_the_room_that_is_really_left(bench, serve):
    server = serve(fails_if_whole(KoboldCpp(8192)))
    server.written = 700
    assert bench.grade(bench.judge(), story(6800)).outcome == "fail"
    server.written = 1500
    assert bench.grade(bench.judge(), story(6800)).reason == "too_long"


def test_a_context_that_changes_during_a_run_is_followed(bench, serve):
    server, judge = serve(fails_if_whole(KoboldCpp(16_384))), bench.judge()
    outcomes = []
    for context in (16_384, 4096, 16_384):
        server.context = context
        outcomes.append(bench.grade(judge, story(6000)).outcome)
    assert outcomes == ["fail", "ungraded", "fail"]


@pytest.mark.parametrize("characters", [3.2, 4.0, 4.8])
@pytest.mark.parametrize("tells", [True, False])
@pytest.mark.parametrize("kind", [Cutting, KoboldCpp, LMStudio, Ollama])
def test_a_chat_that_outgrows_the_context_is_graded_until_then_and_no_further(
    bench, serve, kind, tells, characters
):
    serve(fails_if_whole(kind(5000, characters=characters, tells=tells)))
    judge = bench.judge()
    lengths = [round(5000 * share * characters / 4) for share in (0.3, 0.6, 0.8, 1.0, 1.3, 0.5)]
    got = [bench.grade(judge, story(length)) for length in lengths]
    assert [each.reason or each.outcome for each in got] == ["fail"] * 3 + ["too_long"] * 2 + ["fail"]


@pytest.mark.parametrize("lost", [0.02, 0.1, 0.3, 0.4])
@pytest.mark.parametrize("characters", [3.0, 4.0, 4.8])
def test_a_cut_is_seen_in_the_first_prompt_whatever_the_tokenizer(bench, serve, lost, characters):
    serve(fails_if_whole(Cutting(round(7400 * 4 / characters * (1 - lost)), characters=characters)))
    got = bench.grade(bench.judge(), story(7000))
    assert (got.reason, got.p_pass) == ("too_long", None) and "read only" in got.rationale


def test_a_server_that_reads_everything_is_checked_once(bench, serve):
    server, judge = serve(Cutting(100_000, characters=4.6)), bench.judge()
    got = bench.grade_all(judge, [story(n) for n in range(2200, 3200, 100)])
    assert {each.outcome for each in got} == {"pass"}
    assert (len(real_calls(server)), len(server.calls)) == (10, 11)


@pytest.mark.parametrize(
    ("api", "kind", "refuses"),
    [
        ("openai", Ollama, None),
        ("openai", DroppingTurns, None),
        ("ollama", Ollama, True),
        ("ollama", Ollama, False),
    ],
)
def test_a_repair_that_tips_the_prompt_over_gives_no_verdict(bench, serve, kind, refuses):
    server = serve(kind(4096))
    server.refuses = refuses
    server.script = lambda call: verdict() if len(call.body["messages"]) > 2 else "Let me think. " * 12
    first = bench.grade(bench.judge(), "Hi.")
    server.context = server.length(server.calls[0].body["messages"]) + server.tokens(story(3600)) + 50
    assert first.outcome == "pass"
    got = bench.grade(bench.judge(), "Hi." + story(3600))
    assert got.reason == "too_long" and "no space to ask again" in got.rationale


@pytest.mark.parametrize("kind", [Ollama, LMStudio])
def test_a_reply_that_pushes_the_start_of_the_prompt_out_is_no_verdict(bench, serve, kind):
    serve(kind(4096)).written = 1500
    got = bench.grade(bench.judge(), story(3000))
    assert got.reason == "too_long" and "pushed" in got.rationale


def test_without_counts_the_told_context_decides(bench, serve):
    serve(fails_if_whole(KoboldCpp(4096, counts=False)))
    assert [bench.grade(bench.judge(), story(n)).outcome for n in (2000, 4000)] == ["fail", "ungraded"]


def test_a_check_that_fails_leaves_the_item_ungraded(bench):
    def script(call):
        if _PAD in call.prompt:
            return error(500, "Out of memory.")
        return Completion(verdict(), usage={"prompt_tokens": len(call.prompt) // 5})

    assert bench.verdict(script, story(3000)).reason == "provider_error"


def test_a_reflector_proposes_nothing_from_a_cut_prompt(bench, serve):
    serve(Cutting(3000))
    with pytest.raises(GenerationError, match="read only 3,000"):
        bench.run(bench.judge().complete([{"role": "user", "content": story(3500)}]))


def test_a_small_count_that_repeats_is_no_placeholder_once_the_server_has_cut(bench, serve):
    serve(DroppingTurns(2000))
    judge, later = (
        bench.judge(),
        [{"role": "assistant", "content": "So?"}, {"role": "user", "content": "Go on."}],
    )
    for length in (3000, 4000):
        with pytest.raises(GenerationError, match="read only"):
            bench.run(judge.complete([{"role": "user", "content": story(length)}, *later]))


@pytest.mark.parametrize("api", ["ollama"])
def test_ollamas_context_may_be_raised_past_that_of_the_loaded_model(bench, serve):
    serve(Ollama(2048)).refuses = False
    assert bench.grade(bench.judge()).outcome == "pass"
    assert bench.grade(bench.judge(context_tokens=16_384), story(6000)).outcome == "pass"


@pytest.mark.parametrize("api", ["openai", "llamacpp"])
def test_a_cut_in_blocks_is_seen_although_the_count_grows(bench, serve):
    serve(fails_if_whole(OldLlamaCpp(4096)))
    judge = bench.judge()
    got = [bench.grade(judge, story(n)) for n in (3000, 4000, 5000, 7000)]
    assert [each.reason or each.outcome for each in got] == ["fail"] + ["too_long"] * 3


@pytest.mark.parametrize("count", [lambda text: len(text) // 5, lambda text: 1024], ids=["fifth", "constant"])
def test_a_rough_count_is_no_cut(bench, count):
    def script(call):
        return Completion(verdict(), usage={"prompt_tokens": count(call.prompt)})

    assert {bench.verdict(script, story(350) + "a" * n).outcome for n in range(5)} == {"pass"}
