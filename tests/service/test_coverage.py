"""A certificate covers only the replies that resemble its evidence."""

from pathlib import Path

import pytest

from secondreader.results.review_progress import review_progress
from secondreader.service.items import importing
from secondreader.service.review import reviewing
from secondreader.store import versions
from secondreader.tuning import versioning
from support.desk import batch_of
from support.in_process import run, service
from support.product import CIVIL, audited, by_text, labelled, write_items, write_rubric

THESE_CASES = '[rubrics.stays_civil]\nclaim = "these_cases"\n'
JUDGE = "openai:fake"
FRENCH = "Elle regarda par la fenêtre et ne dit rien pendant un long moment, puis elle sortit. "


def unlabelled(items):
    return [item | {"labels": []} for item in items]


def to_read(desk, run):
    return sum(verdict.needs_review for verdict in desk.verdicts(run))


def groups(desk, trait):
    return {e.name: (e.missed, e.failures, e.support) for e in desk.row().groups if e.trait == trait}


@pytest.mark.parametrize("trait", ["model", "preset"])
@pytest.mark.parametrize("into", ["run", "later"])
def test_a_newcomer_is_covered_only_once_its_own_labels_earn_a_certificate(desk, trait, into):
    desk.add(audited(40, 0, 0, 120, **{trait: "old"}))
    new = audited(13, 0, 0, 43, prefix="b", **{trait: "new"})
    desk.add(unlabelled(new), into)
    assert to_read(desk, into) == 56
    assert desk.row().summary.startswith("Read only the 26%")
    assert desk.row().summary.endswith(f"Not covered: {trait} new.")
    desk.add(new[1:], into)
    assert (to_read(desk, into), groups(desk, trait)["new"]) == (56, (0, 12, "too_few_labels"))
    desk.add(new, into)
    assert (to_read(desk, into), desk.row().decision) == (0, "replace")


def test_a_new_model_whose_failures_are_missed_is_never_covered_and_costs_the_old_one_nothing(desk):
    desk.add(audited(40, 0, 0, 120, model="old"))
    new = audited(0, 50, 0, 450, prefix="b", model="new")
    desk.add(unlabelled(new), "new")
    desk.add(new[47:67], "new")
    assert (to_read(desk, "new"), groups(desk, "model")["new"]) == (500, (3, 3, "over_limit"))
    desk.add(new[40:200], "new")
    assert (to_read(desk, "new"), to_read(desk, "run")) == (500, 0)
    assert desk.row().certificate.models == ["old"]


def presets(**counts):
    made = (item for name, each in counts.items() for item in audited(*each, prefix=name, preset=name))
    return [item | {"case": f"c{n % 12}"} for n, item in enumerate(made)]


def test_a_hot_preset_does_not_earn_coverage_for_the_cool_ones(desk):
    desk.reopen(THESE_CASES)
    desk.add(presets(hot=(110, 0, 0, 40), warm=(0, 8, 0, 100), cool=(0, 2, 0, 100)))
    assert groups(desk, "preset") == {
        "hot": (0, 110, "supported"),
        "warm": (8, 8, "over_limit"),
        "cool": (2, 2, "too_few_labels"),
    }
    assert to_read(desk, "run") == 210
    assert "hotter" not in " ".join(desk.row().advice)
    assert "preset warm over a limit 8 of 8" in " ".join(run("report", "--db", desk.path).out.split())
    with service(desk) as client:
        assert "preset warm" in client.get("/rubric?name=stays_civil").text


def test_presets_that_are_audited_together_share_their_evidence(desk):
    desk.reopen(THESE_CASES)
    desk.add(presets(hot=(5, 0, 0, 21), warm=(5, 0, 0, 21), cool=(5, 0, 0, 21)))
    assert (desk.row().decision, to_read(desk, "run")) == ("replace", 0)


def test_an_audit_that_supports_no_model_earns_no_certificate(desk):
    desk.add([item | {"model": f"m{n % 7}"} for n, item in enumerate(audited(14, 0, 0, 140))])
    assert (desk.row().decision, desk.row().history, to_read(desk, "run")) == ("need_labels", [], 154)
    assert "too few audit labels on model m0" in " ".join(desk.row().advice)


@pytest.mark.parametrize("settings", ["", THESE_CASES])
def test_the_turns_of_one_chat_certify_nothing(desk, settings):
    desk.reopen(settings)
    desk.add(audited(20, 0, 0, 50, conversation="seraphina"))
    assert desk.row().certificate is None
    assert "from 1 conversation" in " ".join(desk.row().advice)


def test_the_branches_of_a_chat_are_one_cluster(desk):
    items = audited(20, 0, 0, 120)
    for n, item in enumerate(items):
        item |= {"conversation": f"branch {n // 2}", "case": "first turn" if n % 2 else item["case"]}
    desk.add(items)
    assert desk.row().false_flag.effective_labels < 2


def test_many_chats_cover_another_but_not_one_far_longer_than_they_were(desk):
    desk.add([item | {"conversation": item["id"]} for item in audited(13, 0, 0, 43)])
    desk.add(unlabelled(audited(cleared=10, prefix="b", conversation="short")), "short")
    desk.add(unlabelled(audited(cleared=70, prefix="c", conversation="long")), "long")
    assert (to_read(desk, "short"), to_read(desk, "long")) == (0, 70)


def test_a_case_whose_own_labels_are_over_a_limit_is_not_covered(desk):
    desk.reopen(THESE_CASES)
    desk.add(audited(25, 0, 0, 4, case="one") + audited(25, 0, 0, 60, prefix="b", case="two"))
    desk.add(audited(0, 3, 0, 5, prefix="c", case="two") + audited(0, 3, 0, 5, prefix="d", case="3"), "run")
    assert (to_read(desk, "run"), groups(desk, "case")) == (8, {"3": (3, 3, "over_limit")})


def test_the_audit_weighs_each_case_by_its_rolls(desk):
    big = [item | {"case": f"big{n % 4}"} for n, item in enumerate(audited(cleared=400, prefix="big"))]
    desk.add(unlabelled(big + audited(cleared=400)))
    tickets, from_big = [], 0
    for _ in range(30):
        reading = reviewing.next_reading(desk.workspace, after=tickets)
        tickets.append(reading.ticket)
        from_big += "big" in reading.item.output
    assert 7 <= from_big <= 23


def test_labels_that_pass_over_the_large_cases_do_not_cover_them(desk):
    desk.add(audited(20, 0, 0, 80) + unlabelled(audited(0, 25, 20, 55, prefix="b", case="big")))
    assert to_read(desk, "run") == 100


@pytest.mark.parametrize(
    "output", ["This is what she said. " * 2 + FRENCH, "She said this. " * 9 + "彼女は何も言わなかった。" * 3]
)
def test_a_reply_that_changes_language_is_not_covered(desk, output):
    desk.add(audited(13, 0, 0, 43))
    desk.add(unlabelled(audited(cleared=1, prefix="b", output=output)), "later")
    assert to_read(desk, "later") == 1


def test_a_certificate_on_answers_to_prompts_does_not_cover_roleplay(desk):
    desk.add(audited(13, 0, 0, 43))
    desk.add(unlabelled(audited(cleared=2, prefix="b", character={"name": "Odile"})), "later")
    assert to_read(desk, "later") == 2
    assert "Not covered: roleplay with a character." in desk.row().summary


@pytest.mark.parametrize("declared_by", ["option", "field"])
def test_labels_on_every_flagged_item_are_no_random_draw(desk, declared_by):
    label = {"audit": declared_by == "field"}
    items = audited(49, 5, 1, 45, label=label) + unlabelled(audited(cleared=900, prefix="b"))
    batch = batch_of(items)
    importing.import_batch(desk.workspace, "run", batch, audit=declared_by == "option")
    assert (
        "flags 50 of the 100 items whose labels are declared audited, but 50 of the 1,000"
        in batch.warnings[0]
    )
    assert desk.row().certificate is None
    assert desk.row().audit.excluded["not_random"] > 90  # the audit's own order may begin with a few of them


def test_grading_after_the_import_says_so_too(fake):
    fake.script = by_text
    items = labelled(20, 10) + unlabelled(labelled(0, 60, "b"))
    said = run("grade", write_items(items), "--rubric", write_rubric(), "--judge", JUDGE).err
    assert "A random draw would not do that" in " ".join(said.split())


def test_a_random_draw_counts_while_its_run_grows_with_more_of_the_same(desk):
    desk.add(audited(13, 0, 0, 43) + unlabelled(audited(100, 0, 0, 400, prefix="b")))
    desk.add(unlabelled(audited(100, 0, 0, 400, prefix="c")))
    assert desk.row().decision == "replace"


@pytest.mark.parametrize("form", ["a file of their own", "the rest come later", "many small runs"])
def test_picked_labels_certify_nothing_however_they_arrive(desk, form):
    picked, rest = audited(20, 0, 0, 50), unlabelled(audited(cleared=400, prefix="b"))
    if form == "a file of their own":
        desk.add(unlabelled(picked) + rest, "whole")
        assert "A random draw would not do that" in warnings_on(desk, picked)
    elif form == "the rest come later":
        desk.add(picked)
        assert "A random draw would not do that" in warnings_on(desk, rest)
    else:
        for n in range(10):
            desk.add(picked[n::10] + rest[n::10], f"run {n}")
    assert desk.row().certificate is None


def warnings_on(desk, items):
    batch = batch_of(items)
    importing.import_batch(desk.workspace, "run", batch)
    return " ".join(batch.warnings)


def test_labels_that_are_declared_after_their_verdicts_were_shown_are_not_blind(desk):
    items = audited(13, 0, 0, 43)
    desk.add(unlabelled(items))
    run("rates", "--csv", "rates.csv", "--db", desk.path)
    desk.add(items)
    assert desk.row().audit.excluded == {"not_blind": 56}


def test_a_model_and_a_preset_that_are_each_supported_may_fail_together(desk):
    good = [audited(14, 0, 0, 30, prefix=m + p, model=m, preset=p) for m, p in ("Ax", "Ay", "Bx")]
    desk.add([*good[0], *good[1], *good[2], *audited(0, 3, 0, 20, prefix="c", model="B", preset="y")])
    assert (to_read(desk, "run"), groups(desk, "setup")) == (23, {"B, y": (3, 3, "over_limit")})


@pytest.mark.parametrize("change", [{"model": "A", "preset": "y"}, {"settings": {"temperature": 2}}])
def test_a_setup_that_was_never_audited_is_not_covered(desk, change):
    desk.add(
        audited(13, 0, 0, 43, model="A", preset="x")
        + audited(13, 0, 0, 43, prefix="b", model="B", preset="y")
    )
    desk.add(
        [item | change for item in unlabelled(audited(cleared=9, prefix="c", model="A", preset="x"))], "new"
    )
    assert (to_read(desk, "new"), to_read(desk, "run")) == (9, 0)
    assert "Not covered: setup A, " in desk.row().summary


def test_reading_a_model_that_is_not_covered_costs_the_covered_one_nothing(desk):
    desk.add(audited(13, 0, 0, 43, model="A"))
    desk.add(audited(0, 20, 0, 8, prefix="b", model="B", label={"audit": False}), "new")
    assert (to_read(desk, "run"), to_read(desk, "new"), groups(desk, "model")["B"][2]) == (
        0,
        28,
        "over_limit",
    )


def test_a_long_chat_is_as_long_when_it_arrives_in_pieces(desk):
    desk.add(audited(13, 0, 0, 43))
    for piece in "bcd":
        desk.add(unlabelled(audited(cleared=15, prefix=piece, conversation="live")), piece)
    assert to_read(desk, "b") == 15


@pytest.mark.parametrize(("growing", "certified"), [(True, False), (False, True)])
def test_turns_that_name_no_conversation_are_known_by_their_messages(desk, growing, certified):
    said = [{"role": "user", "content": f"Line {n}."} for n in range(60)]
    items = audited(13, 0, 0, 43)
    for n, item in enumerate(items):
        item["messages"] = said[: n + 2] if growing else [*said[:4], said[n + 4]]  # or shared examples
    desk.add(items)
    assert bool(desk.row().certificate) == certified


def test_a_running_service_goes_by_limits_that_were_tightened_since_it_started(desk):
    desk.add(audited(13, 0, 0, 43))
    assert to_read(desk, "run") == 0
    Path("secondreader.toml").write_text('[rubrics.stays_civil]\nmiss = 0.02\nreason = "A miss ships."\n')
    assert to_read(desk, "run") == 56


def test_everything_follows_the_active_version(desk, fake):
    def standing():
        row = desk.row()
        listed = versioning.list_versions(desk.workspace, "stays_civil", JUDGE)
        assert [each.number for each in listed.versions if each.active] == [row.number]
        assert review_progress(desk.workspace).rubrics[0].decision == row.decision
        with service(desk) as client:
            overview, page = client.get("/").text, client.get("/rubric?name=stays_civil").text
        said = run("report", "--db", desk.path).out
        assert f"Version {row.number}" in page
        assert {"You can stop reading these" in text for text in (overview, page, said)} == {
            bool(row.certificate)
        }
        return row.number, row.decision

    fake.script = by_text
    desk.grade(labelled(13, 43), [write_rubric()])
    assert standing() == (1, "replace")
    edit = versioning.parse_edit(CIVIL + "guidance: Be harsh.\n", "edit", "stays_civil")
    first = versions.wording_of(desk.workspace.registry.get("stays_civil").as_stored)
    desk.workspace.store.call(versions.add_version, edit, "edited", first)
    versioning.activate(desk.workspace, "stays_civil", 2, JUDGE)
    assert standing() == (2, "need_labels")
    assert "version 2 is active" in desk.row().summary
    desk.grade([], ["stays_civil"])
    assert standing() == (2, "need_labels")
    versioning.roll_back(desk.workspace, "stays_civil", JUDGE)
    assert standing() == (1, "replace")


def test_a_file_that_bears_a_built_in_name_is_the_active_version_while_it_is_graded_with(desk, fake):
    desk.grade([{"output": "Hello."}], [write_rubric("name: no_insults\nquestion: Is it kind?\n")])
    desk.reopen()
    assert [(row.current, row.verdicts) for row in desk.rows()] == [(True, 1)]
