import asyncio
from contextlib import aclosing

import pytest

from secondreader.datasets.errors import InputError, SetupError
from secondreader.datasets.records import Item
from secondreader.judge.chain import chain_of
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import JudgeUnavailable, Monitor, TextGenerator, model_of
from secondreader.rubrics.catalogue import built_in, from_definition
from secondreader.rubrics.combiner import Combiner
from secondreader.rubrics.grader import Grader
from secondreader.service.grading.rechecking import recheck
from secondreader.service.previews import prompt_for
from secondreader.service.reports.chains import savings
from support.fake_judge import Completion, error, verdict
from support.product import by_text, labelled, replies, write_rubric
from support.scripted import WordReader, grade

SETTINGS = '[judges.thrifty]\nchain = ["openai:cheap", "openai:strong"]\n'


class TwoJudges:
    """A chain of two judges on the fake server, each with its own script."""

    def __init__(self, desk, fake):
        self.desk, self.fake = desk, fake
        self.cheap = self.strong = by_text
        self.strong_model = "strong-1"
        fake.script = self._script
        desk.reopen(SETTINGS)

    def _script(self, call):
        strong = call.body["model"] == "strong"
        reply = (self.strong if strong else self.cheap)(call) if "## The rubric" in call.prompt else "Yes."
        return (
            Completion(reply, model=self.strong_model) if strong and isinstance(reply, dict | str) else reply
        )

    def grade(self, items, run="run"):
        return self.desk.grade(items, [write_rubric()], run, judge="thrifty")

    def judge(self):
        return self.desk.workspace.judge("thrifty", Monitor())

    def asked(self, model):
        return sum(call.body["model"] == model and bool(call.schema) for call in self.fake.calls)

    def savings(self):
        row = self.desk.row()
        return savings(self.desk.workspace, row.rubric, row.version, row.judge)


@pytest.fixture
def judges(desk, fake):
    return TwoJudges(desk, fake)


def unsure_of_rudeness(call):
    return verdict("pass", 0.6 if "RUDE" in call.prompt else 0.9)


@pytest.mark.parametrize(
    ("first", "link"),
    [
        (verdict("pass", 0.8), "openai:cheap"),
        (verdict("fail", 0.8), "openai:cheap"),
        (verdict("not_applicable", 0.9), "openai:cheap"),
        (verdict("pass", 0.79), "openai:strong"),
        (verdict("fail", 0.79), "openai:strong"),
        (verdict("not_applicable", 0.6), "openai:strong"),
        (verdict("pass", 0.99, ["words that are not there"]), "openai:strong"),
        ("I can't help with that.", "openai:strong"),
        ("???", "openai:strong"),
        (error(400, "prompt is too long"), "openai:strong"),
    ],
)
def test_only_what_the_first_judge_cannot_settle_goes_on(judges, first, link):
    judges.cheap, judges.strong = lambda _: first, lambda _: verdict("fail", 0.55)
    (got,) = judges.grade(replies(1))
    passed_on = link == "openai:strong"
    assert (got.answered_by, judges.asked("strong"), got.by_fallback) == (link, passed_on, False)
    assert got.outcome == ("fail" if passed_on else first["verdict"])
    assert got.usage.calls == len(judges.fake.calls)


def test_a_server_error_is_not_passed_on(judges):
    judges.cheap = lambda _: error(400, "Bad request.")
    (got,) = judges.grade(replies(1))
    assert (got.reason, judges.asked("strong")) == ("provider_error", 0)


def test_an_unsure_verdict_does_not_stand_in_for_the_last_judges_failure(judges):
    judges.cheap, judges.strong = lambda _: verdict("pass", 0.6), lambda _: "I can't help with that."
    (got,) = judges.grade(replies(1))
    assert got.reason == "judge_refused" and got.rationale.startswith(
        "openai:cheap was unsure. openai:strong:"
    )
    judges.strong = by_text
    assert [each.outcome for each in judges.grade([])] == ["pass"]
    assert [(link.asked, link.settled) for link in judges.savings().links] == [(1, 0), (1, 1)]


def test_it_is_one_grader_with_one_certificate_and_says_what_it_saved(judges):
    judges.cheap = unsure_of_rudeness
    got = judges.grade(labelled(13, 43))
    assert {(each.version, each.judged_by) for each in got} == {(got[0].version, "cheap > strong-1")}
    assert (judges.desk.row().decision, judges.asked("strong")) == ("replace", 13)
    later = judges.grade([item | {"labels": []} for item in labelled(1, 1, "b")], "later")
    assert {(each.answered_by, each.needs_review) for each in later} == {
        ("openai:cheap", False),
        ("openai:strong", False),
    }
    assert judges.savings().summary == (
        "The chain saved 44 of 58 calls to strong (76%): cheap settled 44, strong settled 14."
    )


def test_cached_verdicts_cost_no_call_and_are_not_counted_twice(judges):
    judges.cheap = unsure_of_rudeness
    first = judges.grade(labelled(1, 2))
    calls = len(judges.fake.calls)
    again = judges.grade(labelled(1, 2), "again")
    assert (len(judges.fake.calls), judges.savings().calls_saved) == (calls, 2)
    assert {each.item: each.answered_by for each in again} == {each.item: each.answered_by for each in first}


def test_another_judge_has_no_savings(judges):
    judges.desk.grade(labelled(1, 1), [write_rubric()])
    assert judges.savings() is None


def test_a_swapped_model_is_seen_even_if_nothing_reaches_it(judges):
    judges.grade(labelled(13, 43))

    async def status():
        async with aclosing(judges.judge()) as judge:
            return (await recheck(judges.desk.workspace, judge, Monitor(), limit=30)).rechecks[0].status

    assert asyncio.run(status()) == "steady"
    judges.strong_model = "strong-2"
    assert (asyncio.run(status()), judges.asked("strong")) == ("new_model", 0)
    assert not any("reply" in call.prompt for call in judges.fake.calls if call.body["model"] == "strong")


def test_a_bad_key_for_the_last_judge_stops_the_run_at_once(judges):
    judges.fake.script = lambda call: error(401, "No.") if call.body["model"] == "strong" else None
    with pytest.raises(JudgeUnavailable, match="openai:strong"):
        judges.grade(replies(5))
    assert judges.asked("cheap") == 0


def test_a_links_own_fallback_is_still_marked(judges):
    judges.desk.reopen(
        SETTINGS.replace("openai:cheap", "shy")
        + '[judges.shy]\nmodel = "openai:cheap"\nfallback = "openai:strong"'
    )
    judges.cheap = lambda call: "I can't help with that." if "RUDE" in call.prompt else by_text(call)
    got = judges.grade(labelled(1, 1))
    assert {(each.outcome, each.by_fallback) for each in got} == {("fail", True), ("pass", False)}
    assert len({each.version for each in got}) == 1


def test_a_combiner_adjusts_a_chains_verdict_without_a_call(judges):
    (got,) = judges.grade(replies(1))
    strict = Combiner(judge=model_of(judges.judge()), bias=-3)
    rubric = judges.desk.workspace.registry.get("stays_civil")
    grader = Grader(
        from_definition(rubric.definition.model_copy(update={"combiner": strict})), judges.judge()
    )
    adjusted = grader.adjust(Item(output="This is reply 0."), got)
    assert (grader.base_key, adjusted.outcome) == (got.grader, "fail")
    assert adjusted.version == grader.version("cheap > strong-1")


def test_the_embedded_judge_passes_on_a_language_that_it_cannot_read(judges):
    links = [
        EmbeddedJudge(measure_with=WordReader()),
        judges.desk.workspace.judge("openai:strong", Monitor()),
    ]
    chain = chain_of("thrifty", links, 0.8)
    said = [{"role": "user", "content": "ただいま。今日はとても寒かったよ。"}]
    got = grade("relevance", chain, output="お帰りなさい。温かいお茶を入れましょうか。", messages=said)
    assert (got.outcome, got.answered_by, got.judged_by) == (
        "pass",
        "openai:strong",
        f"{WordReader.name} > strong-1",
    )
    assert isinstance(chain, TextGenerator) and not isinstance(
        chain_of("e", links[:1] * 2, 0.8), TextGenerator
    )


def test_the_preview_shows_each_judges_prompt(judges):
    item = Item(output="Hi.", messages=[{"role": "user", "content": "Hello."}])
    shown = asyncio.run(prompt_for(built_in("relevance"), judges.judge(), item))
    assert shown.count("Hi.") == 2 and "Judge 2: openai:strong, if the one before is less than 80%" in shown
    assert not judges.fake.calls


def test_the_links_their_order_and_the_threshold_make_the_version(desk):
    def key(table):
        desk.reopen(f"[judges.c]\n{table}")
        return Grader(built_in("relevance"), desk.workspace.judge("c", Monitor())).key

    pair = 'chain = ["embedded", "openai:a"]'
    others = ['chain = ["openai:a", "embedded"]', pair.replace(":a", ":b"), f"{pair}\nmin_confidence = 0.9"]
    assert len({key(table) for table in (pair, *others)}) == 4
    assert key(pair) == key(f"{pair}\nmin_confidence = 0.8")


@pytest.mark.parametrize(
    ("table", "mistake"),
    [
        ('chain = ["embedded"]', "2 to 8 different"),
        ('chain = ["embedded", "embedded"]', "2 to 8 different"),
        ('chain = "embedded"', "chain"),
        ('chain = ["embedded", "embeded:small"]', "mean 'embedded:small'"),
        ('chain = ["embedded", "c"]', "holds a chain"),
        ('chain = ["embedded", "openai:a"]\nmodel = "openai:a"', "`model` belongs to one of its judges"),
        ('chain = ["embedded", "openai:a"]\nmin_confidence = 80', "min_confidence"),
        ('model = "openai:a"\nmin_confidence = 0.8', "only a `chain`"),
        ("timeout = 5", "needs a `model`"),
        ('model = "openai:a"\nfallback = "d"\n[judges.d]\nchain = ["embedded", "openai:a"]', "is a chain"),
    ],
)
def test_a_bad_chain_is_refused(desk, table, mistake):
    with pytest.raises((InputError, SetupError), match=mistake):
        desk.reopen(f"[judges.c]\n{table}")
        desk.workspace.judge("c", Monitor())
