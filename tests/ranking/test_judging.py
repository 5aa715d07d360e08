import json

import pytest

from secondreader.judge.interface import Monitor
from secondreader.ranking.judging import new_ranking
from secondreader.service.upkeep import cancel_run, delete_run
from secondreader.store import rankings
from support.fake_judge import Completion, error, verdict
from support.in_process import command, run
from support.ranked import by_stars, contestants

WARM = {"model": "m", "preset": "warm"}


@pytest.fixture
def rank(desk, fake):
    fake.script = by_stars

    def rank(*words, status=0):
        return json.loads(
            run("rank", "--judge", "openai:fake", "--json", "--db", desk.path, *words, status=status).out
        )

    return rank


def names(found):
    return [each["name"] for each in found["ranking"]]


def test_the_preset_that_always_wins_is_the_best_and_a_second_ranking_is_free(desk, fake, rank):
    desk.add(contestants({"cool": 2, "warm": 3, "hot": 1}, cases=10))
    found = rank("--run", "run")
    assert (found["best"], names(found), found["basis"]) == (WARM, ["warm", "cool", "hot"], "judge")
    assert "judge's taste alone" in found["summary"]
    assert all(each["interval"][0] < each["win_rate"] < each["interval"][1] for each in found["ranking"])
    assert {(each["winner"]["name"], each["rationale"]) for each in found["deciding"]} == {
        ("warm", "It has more stars.")
    }
    assert len({call.prompt for call in fake.calls}) == len(fake.calls) == 2 * found["judged"] == 60
    assert fake.calls[0].schema["properties"]["verdict"]["enum"] == ["first", "second", "tie"]
    assert rank() == found
    (cost,) = json.loads(run("cost", "--json", "--db", desk.path).out)["costs"]
    assert cost["calls"] == len(fake.calls) == 60


def test_calls_go_where_the_order_is_open(desk, fake, rank):
    desk.add(contestants({"a": lambda case: 4 + 2 * (case % 2), "b": 5, "poor": 1}, cases=40))
    found = rank()
    read = {each["rival"]: each["cases"] for each in found["head_to_head"]}
    assert (found["best"], found["headline"]) == (None, "It is too close to call.")
    assert read.pop("poor") == 16
    assert list(read.values()) == [40]


@pytest.mark.parametrize("side", ["first", "second"])
def test_a_judge_that_only_prefers_a_position_finds_no_best(desk, fake, rank, side):
    desk.add(contestants({"cool": 1, "warm": 2}, cases=12))
    fake.script = lambda _: verdict(side)
    found = rank()
    assert (found["best"], found["changed_sides"]["share"]) == (None, 1)
    assert found["chose_first"]["share"] == (side == "first")
    assert found["summary"].startswith("None is ahead")
    assert "which reply it reads first" in found["notes"][-1]
    assert "More cases" not in str(found["notes"])


def test_a_liking_for_length_is_measured(desk, rank):
    desk.add(contestants({"short": 1, "long": 1_000_000}))
    assert rank()["chose_longer"]["count"] == 8


def test_many_rolls_of_a_few_cases_prove_nothing(desk, rank):
    desk.add(contestants({"cool": 1, "warm": 2}, cases=5, rolls=4))
    found = rank()
    assert (found["best"], names(found)[0]) == (None, "warm")
    assert "at least 6 cases" in found["notes"][0]


def test_a_question_of_ones_own_is_asked_and_cached_apart(desk, fake, rank):
    desk.add(contestants({"cool": 1, "warm": 2}, cases=6))
    assert rank()["best"] == rank("--question", "Which is\nodder?")["best"] == WARM
    assert ["Which is odder?" in call.prompt for call in fake.calls] == [False] * 12 + [True] * 12
    assert "2,000 characters" in rank("--question", "?" * 2001, status=2)["error"]


def test_the_judge_sees_only_what_both_writers_saw(desk, fake, rank):
    items = contestants({"cool": 1, "warm": 2}, cases=1)
    for item in items:
        item["messages"].insert(0, {"role": "system", "content": f"Be {item['preset']}."})
        item |= {
            "facts": ["It rains.", f"It is {item['preset']}."],
            "authors_note": f"Stay {item['preset']}.",
            "output": f"<think>I am {item['preset']}.</think>{item['output']}",
        }
    items[1]["messages"].insert(1, {"role": "assistant", "content": "Only warm had room for this."})
    desk.add(items)
    rank()
    assert len(fake.calls) == 2
    for call in fake.calls:
        assert "It rains." in call.prompt and "Scene 0 begins." in call.prompt
        assert "cool" not in call.prompt and "warm" not in call.prompt


def test_conversations_that_have_parted_are_each_shown_with_their_own_turns(desk, fake, rank):
    items = contestants({"cool": 1, "warm": 2}, cases=1)
    for item, said in zip(items, ("Left.", "Right."), strict=True):
        item["messages"].append({"role": "assistant", "content": said})
    desk.add(items)
    rank()
    shared, _, replies = fake.calls[0].prompt.partition("## The first reply")
    assert "Scene 0 begins." in shared and "Left." not in shared
    assert "Left.\n\nAssistant: Reply 0" in replies


def test_spacing_alone_does_not_part_two_conversations(desk, fake, rank):
    items = contestants({"cool": 1, "warm": 2}, cases=1)
    items[0]["messages"][0]["content"] += " \r\n"
    desk.add(items)
    rank()
    assert [call.prompt.count("Scene 0 begins.") for call in fake.calls] == [1, 1]


def test_runs_are_told_apart_only_where_they_answer_the_same_cases(desk, rank):
    desk.add(contestants({"warm": 1}), "old")
    desk.add(contestants({"warm": 2}), "new")
    desk.add(contestants({"cool": 0}), "other")
    assert rank("--run", "old", "--run", "new")["best"] == WARM | {"run": "new"}
    assert rank("--run", "old", "--run", "other")["best"] == WARM


def test_ungraded_pairs_count_against_a_win_and_are_retried(desk, fake, rank):
    desk.add(contestants({"cool": 1, "warm": 2}, cases=10))
    fake.script = lambda call: (
        error(400, "No.") if "Scene 0" in call.prompt or "Scene 1" in call.prompt else by_stars(call)
    )
    found = rank(status=3)
    assert (found["best"], found["judged"], found["ungraded"]) == (None, 8, {"provider_error": 2})
    fake.script, before = by_stars, len(fake.calls)
    found = rank()
    assert (found["best"], found["ungraded"], len(fake.calls) - before) == (WARM, {}, 4)


def test_an_empty_reply_loses_and_a_copy_ties_without_a_call(desk, fake, rank):
    items = contestants({"mute": 9, "warm": 1})
    desk.add([item | {"output": " "} if item["preset"] == "mute" else item for item in items])
    assert rank()["best"] == WARM
    desk.add([item | {"output": "The same."} for item in items], "same")
    assert [each["tied"] for each in rank()["ranking"]] == [8, 8]
    assert not fake.calls


def test_a_roll_on_which_the_server_failed_is_no_loss(desk, rank):
    items = contestants({"cool": 2, "warm": 1})
    desk.add([*(item | {"output": "", "finish_reason": "error"} for item in items[:7]), *items[7:]])
    found = rank()
    assert (found["best"], found["pairs"], names(found)[0]) == (None, 1, "cool")


def test_a_cap_stops_it_and_the_next_ranking_pays_only_for_the_rest(desk, fake, rank):
    desk.add(contestants({"cool": 1, "warm": 2}))
    assert rank("--estimate")["costs"][0]["calls"] == 16
    found = rank("--max-calls", "5", status=3)
    assert (found["status"], found["best"], len(fake.calls)) == ("stopped", None, 5)
    assert "cap of 5 calls" in found["notes"][0]
    assert (rank()["best"], len(fake.calls)) == (WARM, 16)


def test_verdicts_of_a_model_that_the_server_has_replaced_are_not_mixed_in(desk, fake, rank):
    desk.add(contestants({"cool": 1, "warm": 2}))
    rank("--max-calls", "8", status=3)
    fake.script = lambda call: Completion(verdict("tie"), model="newer")
    assert [each["tied"] for each in rank()["ranking"]] == [8, 8]


@pytest.mark.parametrize("stop", [cancel_run, delete_run])
def test_cancelling_or_deleting_the_run_stops_the_judge(desk, fake, rank, stop):
    desk.add(contestants({"cool": 1, "warm": 1}, cases=30))

    def script(call):
        if call.number == 1:
            stop(desk.workspace, "run")
        return by_stars(call)

    fake.script = script
    assert "cancelled" in rank(status=2)["error"]
    assert len(fake.calls) <= 16
    left = desk.workspace.store.call(rankings.list_rankings)
    assert [each.status for each in left] == ["stopped"] * (stop is cancel_run)


def test_a_command_carries_on_at_once_from_one_that_was_killed(desk, rank):
    desk.add(contestants({"cool": 1, "warm": 2}))
    store, judge = desk.workspace.store, desk.workspace.judge("openai:fake", Monitor())
    store.call(rankings.start, new_ranking(store, ["run"], None, judge, "command"))
    assert rank()["best"] == WARM


def test_the_embedded_judge_says_that_it_cannot_compare_and_offers_picking(desk):
    desk.add(contestants({"cool": 1, "warm": 2}))
    said = run("rank", "--db", desk.path, status=3).out
    assert "embedded judge cannot compare" in said and "/pick?id=" in said


def test_runs_with_nothing_to_compare_are_refused_with_the_cause(desk):
    desk.add(contestants({"warm": 1}), "one")
    desk.add([item | {"case": item["output"]} for item in contestants({"cool": 1, "warm": 2})], "apart")
    for name, cause in {
        "one": "the same `model` and `preset`",
        "apart": "the same case",
        "onee": "did you mean",
    }.items():
        result = command("rank", "--run", name, "--db", desk.path)
        assert (result.status, cause in result.err) == (2, True)


def test_the_terminal_shows_the_table_the_chart_and_the_deciding_pairs(desk, fake):
    desk.add(contestants({"cool": 1, "warm": 2}))
    fake.script = by_stars
    said = run("rank", "--judge", "openai:fake", "--db", desk.path).out
    for words in ("The judge prefers warm.", "=O", "8-0-0", "warm beat cool", "Position: the judge chose"):
        assert words in said
