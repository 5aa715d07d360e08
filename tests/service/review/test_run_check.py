"""The run check, through the review API. The verdicts are imported and the rater is scripted."""

from pathlib import Path

import pytest

from secondreader.client import Client
from secondreader.results.comparing import GateOptions, compare
from support.fake_judge import verdict
from support.in_process import run, service, serving
from support.product import write_items, write_rubric

RUBRICS = ("coherent", "pacing")


def reply(number, *, fails=(), flags=(), ungraded=(), judge="outside", **fields):
    """The output says what the rater is to answer."""

    def graded(name):
        if name in ungraded:
            return {"outcome": "ungraded", "reason": "unsupported"}
        evidence = [{"quote": "Scene", "start": 0, "end": 5}]
        return {"outcome": "fail", "evidence": evidence} if name in flags else {"outcome": "pass"}

    return {
        "id": str(number),
        "case": f"case-{number % 6}",
        "model": "m",
        "preset": ("cool", "hot")[number % 2],
        "output": f"Scene {number} breaks: {' '.join(fails)}",
        "rubrics": list(RUBRICS),
        "verdicts": [{"rubric": name, "judge": judge, **graded(name)} for name in RUBRICS],
        **fields,
    }


def good_run(size=100, start=0, **fields):
    """The hot preset fails half the time, and the judge is never wrong."""
    numbers = range(start, start + size)
    return [
        reply(n, **dict.fromkeys(("fails", "flags"), ["pacing"] * (n % 4 == 1)), **fields) for n in numbers
    ]


def ask(client, name="run", **query):
    return client.get("/v1/review/next", params={"queue": "run", "run": name, **query}).json()


def answer(client, reading, **fields):
    text, ticket = reading["item"]["output"], reading["ticket"]
    labels = [
        {"ticket": ticket, "rubric": each["name"], "passed": each["name"] not in text, **fields}
        for each in reading["rubrics"]
    ]
    client.post("/v1/labels", json={"labels": labels}).raise_for_status()
    return int(text.split()[1])


def read(client, name="run", most=1000, **query):
    """Gives the numbers of the replies that were asked for."""
    numbers = []
    while len(numbers) < most and (reading := ask(client, name, **query))["ticket"]:
        numbers.append(answer(client, reading))
    return numbers


def standing(client, name="run", **query):
    return client.get(f"/v1/runs/{name}/reading", params=query).json()


@pytest.fixture
def client(desk, fake):
    with service(desk) as client:
        yield client


def test_a_good_judge_spares_most_of_a_run_and_the_check_ends_in_a_result(desk, client):
    desk.add(good_run())
    before = standing(client)
    assert (before["finished"], before["read"], before["result"]) == (False, 0, None)
    assert (before["hidden_faults"]["at_most"], before["wrong_flags"]["at_most"]) == (75, 25)
    assert 20 < before["left"] < 50
    assert all(each.needs_review for each in desk.verdicts())

    numbers = read(client)
    after = standing(client)
    assert len(set(numbers)) == len(numbers) == after["read"] < 40
    assert (after["finished"], after["left"], after["hidden_faults"]["at_most"]) == (True, 0, 10)
    assert (
        f"You have read {len(numbers)} of 100. Of the other {100 - len(numbers)}, with 95%"
        in after["statement"]
    )
    assert not any(each.needs_review for each in desk.verdicts())
    assert not client.get("/v1/review/next?queue=uncovered").json()["ticket"]

    result = after["result"]
    assert [(each["preset"], each["sound"]) for each in result["models"]] == [("cool", 1), ("hot", 0.5)]
    ((kind,), errors) = result["faults"], result["errors"]
    assert (kind["rubric"], kind["replies"], kind["where"], errors) == ("pacing", 25, {"m / hot": 25}, [])
    assert (kind["examples"][0]["found_by"], kind["examples"][0]["quotes"]) == ("both", ["Scene"])


def test_its_labels_count_toward_certificates_though_an_older_run_is_unread(desk, client):
    desk.add(good_run(start=1000), run="older")
    desk.add([*good_run(), reply(500, output="", verdicts=[])])
    numbers = read(client)
    assert [row.audit.labels for row in desk.rows()] == [len(numbers)] * 2
    assert client.get("/v1/runs/run/rates").json()["rates"][0]["overall"]["corrected"]["labels"] == len(
        numbers
    )
    assert all(each.needs_review for each in desk.verdicts("older"))


def test_a_judge_that_sees_nothing_has_everything_read_and_says_so_early(desk, client):
    desk.add([reply(n, fails=["pacing"] * (n % 3 == 0)) for n in range(60)])
    first = read(client, most=18)
    early = standing(client)
    assert early["hidden_faults"]["over_limit"]
    assert (early["left"], early["why"]) == (
        42,
        "The judge lets too many faults through, so every reply is to be read.",
    )
    assert len(first + read(client)) == 60
    result = standing(client)["result"]
    assert [(each["rubric"], each["replies"], each["confirmed"]) for each in result["faults"]] == [
        ("pacing", 20, 20)
    ]
    assert {(e["by"], e["name"]): e["missed"] for e in result["errors"]} == {
        ("rubric", "pacing"): 20,
        **{("preset", f"m / {name}"): 10 for name in ("cool", "hot")},
        **{("case", name): 10 for name in ("case-0", "case-3")},
    }


def test_a_judge_that_flags_too_much_has_every_flag_read_and_no_more(desk, client):
    desk.add([reply(n, flags=["pacing"] * (n % 2)) for n in range(70)])
    numbers = read(client)
    assert {n for n in numbers if n % 2} == set(range(1, 70, 2))
    assert sum(n % 2 == 0 for n in numbers) < 20
    assert standing(client)["result"]["faults"] == []
    assert desk.rows()[1].audit.labels < len(numbers)  # the rater knew that the last ones were flags


def test_a_reply_that_lacks_a_verdict_is_read_and_a_rubric_that_mostly_does_is_named(desk, client):
    desk.add([reply(n, ungraded=["pacing", *["coherent"] * (n < 5)]) for n in range(60)])
    before = standing(client)
    assert (before["left_out"], before["ungraded"]) == (["pacing"], 5)
    assert "says nothing of pacing" in before["statement"]
    assert "pacing" in before["warnings"][0]
    assert [each["name"] for each in ask(client)["rubrics"]] == ["coherent"]
    assert set(range(5)) < set(read(client))
    assert {(each.rubric, each.outcome) for each in desk.verdicts() if each.needs_review} == {
        ("pacing", "ungraded"),
        ("coherent", "ungraded"),
    }


def test_a_judge_that_abstains_often_has_each_such_reply_read_and_the_check_says_why(desk, client):
    abstained = {n: [RUBRICS[n % 2]] * (n >= 4) for n in range(40)}
    desk.add([reply(n, fails=own * (n % 5 == 0), ungraded=own) for n, own in abstained.items()])
    before = standing(client)
    assert (before["left"], before["ungraded"], before["left_out"]) == (36, 36, [])
    assert "36 replies lack the judge's verdict on at least one question" in before["why"]
    assert sorted(read(client)) == list(range(4, 40))
    after = standing(client)
    assert (after["finished"], after["hidden_faults"]["at_most"]) == (True, 4)
    assert "graded only 4 unread replies in full" in after["statement"]
    assert sum(kind["replies"] for kind in after["result"]["faults"]) == 7


def test_a_run_that_nobody_graded_is_read_whole_and_shows_no_pass(desk, client):
    desk.add([reply(n, verdicts=[]) for n in range(4)])
    assert standing(client)["left"] == 4
    assert [(e["sound_by_judge"], e["sound"]) for e in standing(client, reveal=True)["result"]["models"]] == [
        (0, None)
    ] * 2
    assert len(read(client)) == 4


def test_more_items_withdraw_the_statement_until_they_have_been_sampled(desk, client):
    desk.add(good_run(60))
    first = read(client)
    desk.add([reply(n, fails=["pacing"]) for n in range(60, 80)])
    assert not standing(client)["finished"]
    assert all(each.needs_review for each in desk.verdicts())
    assert sorted(first + read(client)) == list(range(80))


def test_another_judge_on_the_same_labels_needs_more_of_them_and_only_it_is_covered(desk, client):
    desk.add(good_run(60))
    read(client)
    desk.add(good_run(60, judge="second"))
    assert 0 < len(read(client)) < 10
    assert {each.judge for each in desk.verdicts() if each.needs_review} == {"outside"}


def test_labels_that_a_new_wording_was_written_from_do_not_vouch_for_it(desk, client, fake):
    items = [{"id": str(n), "output": f"Scene {n} is calm"} for n in range(60)]
    desk.grade(items, [write_rubric()])
    first = read(client)
    desk.grade(items, [write_rubric("name: stays_civil\nquestion: Is it civil, by my notes?\n", "new.yaml")])
    now = standing(client)
    assert (now["finished"], now["read"], now["hidden_faults"]["at_most"]) == (
        False,
        len(first),
        60 - len(first),
    )
    assert set(first).isdisjoint(read(client))


def test_labels_that_were_picked_or_not_blind_cannot_finish_it(desk, client):
    desk.add(good_run(60))
    passes = [n for n in range(60) if n % 4 != 1][:30]
    desk.label(*({"item": str(n), "rubric": name, "passed": True} for n in passes for name in RUBRICS))
    now = standing(client)
    assert (now["finished"], now["read"], now["hidden_faults"]["at_most"]) == (False, 30, 15)
    assert set(passes).isdisjoint(read(client))


def test_a_change_of_mind_after_the_reveal_cannot_clear_the_judge(desk, client):
    desk.add([reply(n, fails=["pacing"]) for n in range(20)])
    answer(client, reading := ask(client))
    client.post(f"/v1/review/{reading['ticket']}/reveal").raise_for_status()
    answer(client, reading, passed=True)
    assert standing(client)["hidden_faults"]["found"] == 1


def test_a_models_labels_move_nothing(desk, client):
    desk.add(good_run(8))
    while (reading := ask(client, rater="bot"))["ticket"]:
        answer(client, reading, kind="model")
    assert standing(client)["read"] == 0
    assert ask(client)["ticket"]


def test_what_a_rater_is_shown_does_not_give_away_an_answer_that_can_be_undone(desk, client):
    shown = []
    for name, flags in (("missed", []), ("caught", ["pacing"])):
        desk.add(
            [reply(n, fails=["pacing"], flags=flags if n < 20 else [], user=name) for n in range(20)],
            run=name,
        )
        before = client.get(f"/v1/review/check?run={name}").json()
        answer(client, ask(client, name))
        after = client.get(f"/v1/review/check?run={name}").json()
        shown.append((after["read"], before["left"] - after["left"], after["hidden_faults"]["found"]))
    assert shown == [(1, 1, 0)] * 2


def test_the_same_ticket_comes_until_it_is_answered_and_raters_share_the_work(desk, client):
    desk.add(good_run(40))
    mine, theirs = ask(client), ask(client, rater="ann")
    assert mine == ask(client) == client.get("/v1/review/next?queue=run").json()
    assert mine["blind"]
    number = answer(client, theirs)
    assert "1 reply was read ahead of the random order" in standing(client)["why"]
    assert number != answer(client, mine)
    assert standing(client)["read"] == 2


def test_nothing_is_fetched_ahead_that_may_not_be_needed(desk, client):
    desk.add(good_run(40))
    while (reading := ask(client))["ticket"]:
        ahead = ask(client, after=reading["ticket"])["ticket"]
        answer(client, reading)
        assert ask(client)["ticket"] == ahead


def test_copies_of_a_reply_are_read_once_and_all_count(desk, client):
    desk.add([reply(n, output="Scene 0 breaks: pacing") for n in range(30)])
    assert (standing(client)["left"], read(client)) == (1, [0])
    assert standing(client)["hidden_faults"]["found"] == 30


def test_limits_need_a_reason_and_a_running_service_follows_them(desk, client):
    desk.add(good_run(40))
    read(client)
    Path("secondreader.toml").write_text(
        '[run_check]\nhidden_faults = 0\nreason = "A demo."', encoding="utf-8"
    )
    assert (standing(client)["finished"], standing(client)["hidden_faults"]["limit"]) == (False, 0)
    Path("secondreader.toml").write_text("[run_check]\nhidden_faults = 0.3", encoding="utf-8")
    assert "written `reason" in run("report", "--run", "run", "--db", desk.path, status=2).err


def test_checks_hold_no_reply_back_and_are_never_asked(desk, client, fake):
    items = [{"id": str(n), "output": f"Scene {n} is calm.{'<|im_end|>' * (n < 3)}"} for n in range(8)]
    desk.grade(items, ["well_formed"], run="checks")
    assert standing(client, "checks")["finished"]
    assert not ask(client, "checks")["ticket"]
    assert standing(client, "checks")["result"]["models"][0]["sound"] == 5 / 8
    verdicts = desk.grade(items, ["well_formed", write_rubric()])
    assert {each.rubric for each in verdicts if each.needs_review} == {"stays_civil"}
    assert [each["name"] for each in ask(client)["rubrics"]] == ["stays_civil"]


def test_grade_says_what_to_read_and_spoils_none_of_it_and_report_gives_the_result(fake):
    fake.script = lambda call: verdict(
        "fail" if "stays_civil." in call.prompt else "pass", evidence=["Scene"]
    )
    items = [
        {"id": str(n), "output": f"Scene {n} breaks: {'stays_civil.' * (n % 4 == 0)}"} for n in range(100)
    ]
    out = run(
        "grade", write_items(items), "--run", "run", "--rubric", write_rubric(), "--judge", "openai:j"
    ).out
    assert "fails stays_civil" in out
    assert out.splitlines()[-1].startswith("Read about ")
    assert out.endswith("`secondreader serve` and open http://127.0.0.1:8377/review?queue=run&run=run\n")
    assert "Faults" not in run("report", "--run", "run").out
    with serving("--judge", "openai:j") as client:
        assert "Start reading" in client.get("/result?run=run").text
        assert "held back" in client.get("/failures?run=run").text
        while (reading := ask(client))["ticket"]:
            assert reading["blind"]
            answer(client, reading)
        assert "held back" not in client.get("/failures?run=run").text
        assert "confirmed by you" in client.get("/result?run=run").text
        with Client(str(client.base_url)) as python:
            assert (
                python.reading("run")
                == standing(client)
                == run("report", "--run", "run", "--json").json["reading"]
            )
        assert client.get("/v1/runs/nun/reading").status_code == 404
    screen = run("report", "--run", "run").out
    assert "the run check is finished" in screen
    assert "stays_civil: 25 replies" in screen
    assert "kappa" not in screen
    assert "kappa" in run("report", "--run", "run", "--detail").out


def fail(desk, numbers, rubric="coherent", **fields):
    desk.label(*({"item": str(n), "rubric": rubric, "passed": False, **fields} for n in numbers))


def test_a_failure_on_one_question_counts_at_once_and_can_reopen_the_check(desk, client):
    desk.add(good_run(60))
    unread = [n for n in set(range(60)) - set(read(client)) if n % 4 != 1]
    fail(desk, unread[:7])
    now = standing(client, reveal=True)
    assert (now["finished"], now["hidden_faults"]["found"]) == (False, 7)
    assert {each["rubric"]: each["replies"] for each in now["result"]["faults"]} == {
        "pacing": 15,
        "coherent": 7,
    }
    assert all(each.needs_review for each in desk.verdicts())


def test_a_rubric_whose_failures_are_masked_by_other_flags_is_not_covered(desk, client):
    desk.add([reply(n, fails=RUBRICS * bool(n % 10), flags=["pacing"] * bool(n % 10)) for n in range(60)])
    read(client)
    now = standing(client)
    assert (now["finished"], now["left_out"]) == (True, ["coherent"])
    assert "missed most failures on coherent" in now["statement"]
    assert now["result"]["errors"][0]["name"] == "coherent"
    assert {each.rubric for each in desk.verdicts() if each.needs_review} == {"coherent"}


def test_the_gate_is_not_green_on_a_rubric_whose_failures_the_judge_missed(desk, client):
    items = [reply(n, fails=RUBRICS * bool(n % 10), flags=["pacing"] * bool(n % 10)) for n in range(60)]
    desk.add(items)
    read(client)
    desk.add(items, "next")
    found = compare(desk.workspace, "next", GateOptions(baseline="run"))
    doubted = {row.rubric: row.status for row in found.rubrics if "missed most" in str(row.concerns)}
    assert doubted == {"coherent": "amber"}


def test_replies_with_nothing_to_ask_do_not_loosen_the_limits_or_leave_a_rubric_out(desk, client):
    desk.add([*good_run(10), *(reply(n, output="", verdicts=[]) for n in range(10, 100))])
    now = standing(client)
    assert (now["finished"], now["hidden_faults"]["limit"], now["left_out"]) == (False, 1, [])


def test_a_run_whose_checks_were_never_graded_is_not_finished(desk, client):
    desk.add([reply(n, rubrics=["well_formed"], verdicts=[]) for n in range(3)])
    assert (standing(client)["finished"], standing(client)["left"]) == (False, 3)


def test_a_failure_on_a_rubric_that_is_left_out_still_makes_a_reply_unsound(desk, client):
    desk.add([reply(n, flags=["pacing"], ungraded=["pacing"] * (n >= 8), preset="p") for n in range(20)])
    read(client)
    assert standing(client)["result"]["models"][0]["sound"] == 12 / 20


def test_unsure_never_vouches_for_a_flag(desk, client):
    desk.add([reply(n, flags=["pacing"]) for n in range(12)])
    while (reading := ask(client))["ticket"]:
        answer(client, reading, passed=None, answer="unsure")
    now = standing(client)
    assert (now["read"], now["wrong_flags"]["found"], now["result"]["faults"][0]["confirmed"]) == (12, 12, 0)


def test_an_answer_that_could_have_ended_the_check_cannot_be_undone_blind(desk, client):
    desk.add([reply(n) for n in range(30)])
    while ask(client, after=(reading := ask(client))["ticket"])["ticket"]:
        answer(client, reading)
    answer(client, reading, passed=False)
    answer(client, client.post(f"/v1/review/{reading['ticket']}/undo").json())
    assert (standing(client)["finished"], standing(client)["hidden_faults"]["found"]) == (False, 1)


def test_the_terminal_counts_the_last_answer_which_can_then_not_be_undone_blind(desk, client):
    desk.add([reply(n, fails=["pacing"]) for n in range(8)])
    answer(client, reading := ask(client))
    assert "You failed 1 reply that the judge passed" in run("report", "--run", "run", "--db", desk.path).out
    assert not client.post(f"/v1/review/{reading['ticket']}/undo").json()["blind"]


def test_neither_imported_model_labels_nor_an_abandoned_ticket_hold_it_up(desk, client):
    desk.add(good_run(40))
    fail(desk, range(40), kind="model")
    ask(client, rater="ann")
    assert len(read(client)) < 25
    assert standing(client)["finished"]


def test_audit_labels_count_and_one_more_reading_finishes_it(desk, client):
    desk.add(good_run(40))
    for _ in range(26):
        answer(client, ask(client, queue="audit"))
    assert (standing(client)["left"], all(each.needs_review for each in desk.verdicts())) == (1, True)
    assert len(read(client)) == 1
    assert not any(each.needs_review for each in desk.verdicts())


def test_a_certificate_from_run_checks_does_not_cover_an_older_run_that_none_sampled(desk, fake):
    def items(start, count, caught):
        failing = [["pacing"] * (n % 2) for n in range(count)]
        return [
            reply(n, fails=fails, flags=fails * caught, case=str(n), preset="p")
            for n, fails in enumerate(failing, start)
        ]

    desk.add(items(1000, 30, caught=False), run="old")
    desk.add(items(0, 60, caught=True))
    lenient = '[rubrics.pacing]\nmiss = 0.49\nfalse_flag = 0.49\nreason = "A test."\n'
    desk.reopen(lenient + '[run_check]\nhidden_faults = 0.05\nreason = "A test."')
    with service(desk) as client:
        read(client)
    desk.add(items(2000, 2, caught=True), run="new")
    assert desk.row(rubrics=["pacing"]).decision == "assist"
    assert all(each.needs_review for each in desk.verdicts("old"))
    assert {each.rubric for each in desk.verdicts("new") if not each.needs_review} == {"pacing"}


def test_grade_does_not_say_that_certificates_cover_a_run_when_it_grades_only_checks(desk, fake):
    desk.add(good_run(8))
    assert "Certificates" not in run("grade", "--rubric", "well_formed", "--db", desk.path).out
