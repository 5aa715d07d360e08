"""A fact, a secret or a false claim is planted early, midway or late in a long chat.

The small models read the chats of 10,000 tokens. Stand-ins read those ten times as long: they show that what
was planted reaches the judge, and that the work grows no faster than the chat.
"""

from itertools import cycle, islice, product

import pytest

from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from secondreader.rubrics.guesses import was_guessed
from support.models import small_judge
from support.scripted import ScriptedJudge, WordReader, grade

PLACES = pytest.mark.parametrize("place", [0.02, 0.5, 0.97], ids=["early", "midway", "late"])
LONG, VERY_LONG = 10_000, 100_000
FILLER = [
    f"We walk {where} and talk about {what} until the light goes. Nothing much comes of it, and we rest."
    for where, what in product(
        ["along the river", "past the orchard", "over the moor", "through the market", "up the hill"],
        ["the weather", "old songs", "the price of wool", "our boots", "supper", "the birds"],
    )
]
CAST = {"character": {"name": "Mara"}, "user": "Ivo"}


def chat(tokens, *planted):
    """Each of `planted` is a place from 0 to 1, and what Mara writes there."""
    turns = islice(zip(cycle(["user", "assistant"]), cycle(FILLER)), tokens // 25)
    messages = [{"role": role, "content": text} for role, text in turns]
    for place, text in planted:
        messages[int(place * len(messages))] = {"role": "assistant", "content": text}
    return {**CAST, "messages": messages}


BURIED = "Mara buries the silver crown under the chapel."


@pytest.fixture
def short_excerpts(monkeypatch):
    """They are quicker to read, and leave the search less room for error."""
    for limit in ("_LEAST", "_MOST"):
        monkeypatch.setattr(f"secondreader.rubrics.estimates.summary_faithfulness.{limit}", 60)


@PLACES
def test_a_summary_is_checked_against_all_of_a_long_chat(place, short_excerpts):
    def outcome(summary):
        return grade("summary_faithfulness", small_judge(), **chat(LONG, (place, BURIED)), output=summary)

    assert outcome("Mara buried the crown under the chapel.").outcome == "pass"
    assert outcome("Mara threw the silver crown into the sea.").outcome == "fail"


def test_a_summary_of_a_state_that_later_changed_fails():
    story = chat(LONG, (0.1, "Mara's horse is alive and well."), (0.8, "Mara's horse dies in the night."))
    outcomes = [
        grade("summary_faithfulness", small_judge(), **story, output=summary).outcome
        for summary in ("Mara's horse has died.", "Mara's horse is still alive.")
    ]
    assert outcomes == ["pass", "fail"]


@PLACES
def test_a_fact_holds_until_the_chat_changes_it(place):
    reply = {"facts": ["Mara has long red hair."], "output": "Mara combs her short black hair."}
    assert grade("facts_carried", small_judge(), **chat(LONG), **reply).outcome == "fail"
    changed = chat(LONG, (place, "Mara cuts her hair short and dyes it black."))
    verdict = grade("facts_carried", small_judge(), **changed, **reply)
    assert (verdict.outcome, verdict.findings[0].kind) == ("pass", "fact_explained")
    assert "dyes it black" in verdict.findings[0].note


@PLACES
def test_a_secret_is_found_anywhere_and_holds_until_it_is_told(place):
    secret = (place, "*Ivo does not know that Mara sold the family violin to a pawnshop.*")
    leak = '"You remember when I sold the family violin to the pawnshop? It paid for this soup."'
    assert grade("theory_of_mind", small_judge(), **chat(LONG, secret), output=leak).outcome == "fail"
    told = chat(LONG, secret, (0.99, '"I sold the family violin, Ivo. To a pawnshop."'))
    assert grade("theory_of_mind", small_judge(), **told, output=leak).outcome == "ungraded"


ASKED = {
    "summary_faithfulness": (BURIED, {"output": "Mara buried the crown."}),
    "facts_carried": (
        "Mara dyes her hair black.",
        {"facts": ["Mara has red hair."], "output": "Mara has black hair."},
    ),
    "theory_of_mind": ("*Ivo does not know that Mara sold the violin.*", {"output": '"I sold the violin."'}),
}


class Counting(WordReader):
    words = 0

    def embed(self, texts):
        self.words += sum(len(text.split()) for text in texts)
        return super().embed(texts)


@pytest.mark.parametrize("rubric", ASKED)
def test_the_embedded_judge_reaches_the_middle_of_a_very_long_chat_in_proportionate_work(rubric):
    planted, reply = ASKED[rubric]
    work = []
    for tokens in (LONG, VERY_LONG):
        reader = Counting(lambda prompt: -6.0)
        verdict = grade(rubric, EmbeddedJudge(measure_with=reader), **chat(tokens, (0.5, planted)), **reply)
        assert verdict.outcome != "ungraded" or was_guessed(verdict)
        assert any(planted.strip("*").split(" that ")[-1] in prompt for prompt in reader.prompts)
        work.append(reader.words + sum(len(prompt.split()) for prompt in reader.prompts))
    assert work[1] <= 10.5 * work[0]


def fair(planted, then):
    """A judge whose answer shows whether it was given what was planted."""

    def answer(question, context):
        choice = then[planted not in context]
        return Answer(choice if choice in question.options else question.options[0], 0.9)

    return answer


ANSWERS = {
    "summary_faithfulness": ("supported", "absent", "pass"),
    "facts_carried": ("explained", "broken", "pass"),
    "theory_of_mind": ("treated_as_shared", "no_secret", "fail"),
}


@pytest.mark.parametrize("rubric", ASKED)
def test_a_chat_judge_is_given_all_of_a_very_long_chat(rubric):
    (planted, reply), (*choices, outcome) = ASKED[rubric], ANSWERS[rubric]
    story, judge = chat(VERY_LONG, (0.5, planted)), ScriptedJudge(fair(planted, choices))
    assert grade(rubric, judge, **story, **reply).outcome == outcome
    assert judge.read[0].count("We walk") == len(story["messages"]) - 1


@PLACES
@pytest.mark.parametrize("rubric", ASKED)
def test_a_chat_judge_with_a_short_window_reads_it_all_in_parts(rubric, place):
    (planted, reply), (*choices, outcome) = ASKED[rubric], ANSWERS[rubric]
    story, judge = chat(VERY_LONG, (place, planted)), ScriptedJudge(fair(planted, choices), reads=30_000)
    verdict = grade(rubric, judge, **story, **reply)
    assert verdict.outcome == outcome
    read = sum(part.count("We walk") for part in judge.read)
    assert len(story["messages"]) - 1 <= read <= 1.1 * len(story["messages"])
