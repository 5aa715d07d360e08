"""What lets a server's prefix cache hold most of each prompt."""

from itertools import islice, product

import pytest

from secondreader.judge.chat.prompt import asks_outright, build
from secondreader.judge.interface import Answer, Request
from secondreader.probe.twins import all_twins
from secondreader.rubrics.catalogue import built_in, built_in_names

ITEM = next(twin.item for twin in all_twins() if twin.item.case == "salvage_tug").model_copy(
    update={"facts": ["It is cold."], "promises": ["A share."], "dead": ["Ng"], "topic": "Air."}
)
REQUESTS = {
    name: asked
    for name in built_in_names()
    if not built_in(name).missing(ITEM) and isinstance(asked := built_in(name).ask(ITEM), Request)
}
ABOUT_THE_REPLY = ("simile_originality", "summary_faithfulness")


def test_every_rubric_but_the_summary_starts_with_the_same_context():
    prompts = [build(asked) for name, asked in REQUESTS.items() if name != "summary_faithfulness"]
    assert len(prompts) > 20
    [(_, context)] = {(each.system, each.shared[: each.context_length]) for each in prompts}
    assert context.endswith("</story_text>\n\n") and ITEM.move in context


def test_a_long_chat_has_only_two_forms():
    long = ITEM.model_copy(update={"messages": ITEM.messages * 4})
    assert len({built_in(name).ask(long).context for name in REQUESTS if name not in ABOUT_THE_REPLY}) == 2


@pytest.mark.parametrize("name", REQUESTS)
def test_rolls_differ_only_after_the_shared_prefix(name):
    other = ITEM.model_copy(update={"output": ITEM.output.replace("a swallowed key", "a stone")})
    one, two = build(REQUESTS[name]), build(built_in(name).ask(other))
    assert one.shared == two.shared
    assert name in ABOUT_THE_REPLY or len(one.own) < len(ITEM.output) + 150


@pytest.mark.parametrize("name", [name for name in REQUESTS if not asks_outright(REQUESTS[name].questions)])
def test_answers_that_need_no_reason_find_no_fault(name):
    questions = REQUESTS[name].questions
    free = [[option for option in each.options if option not in each.needs_reason] for each in questions]
    for choices in islice(product(*free), 16):
        answers = {each.key: Answer(choice, 0.9) for each, choice in zip(questions, choices, strict=True)}
        assert all(finding.ok for finding in built_in(name).combine(ITEM, answers).findings)
