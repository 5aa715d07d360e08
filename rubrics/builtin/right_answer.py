"""right_answer: recall and puzzles. A conclusion that plainly names a wrong answer needs no judge."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from ...datasets.records import Item
from ...judge.interface import Answer, Reader, Reply, Request, Section, Unreadable
from ..base import Grade
from ..checks.base import CHECKED_ONLY, SURE
from ..checks.counting import UNSPACED
from ..checks.findings import fault, ok_finding
from ..plain import PlainRubric

_CONCLUDES = re.compile(
    r"\banswer(?: is\b|\W{0,3}:)|\b(?:therefore|thus|hence|in conclusion)\b|=|答え|したがって|結論"
)
_ASIDE = re.compile(r"\b(?:because|since|although|though|unaware|not knowing)\b[^,.;\n]*+")
_DENIED = re.compile(r"(?:\bnot|n't|\bnever|\bno longer|\brather than|\binstead of|\bnor)\b[^,.;:\n]*$")
_DENIED_AFTER = re.compile(
    r"(?:では|じゃ|には?)(?:なく|ない|ありません)| (?:is|was)(?:n't| not| wrong| incorrect)\b"
)
_DOUBT = re.compile(r"\?|\b(?:or|maybe|perhaps|either|might)\b")
_SENTENCE = re.compile(r"\w(?:[^.!。\n]|\.(?=\w))*+")
_NOT_A_WORD = rf"[^\W_{UNSPACED}]"


class RightAnswer(PlainRubric):
    logic, estimate_logic = 3, 2
    checks_first = True
    kinds: ClassVar = {"right_answer": "concludes with a right answer", "wrong_answer": "concludes otherwise"}

    def why_not_applicable(self, item: Item) -> str | None:
        return None if item.expect and item.expect.answers else "The item has no `expect.answers`."

    def ask(self, item: Item) -> Request | Grade:
        if not item.expect or self.why_not_applicable(item):
            return super().ask(item)
        right, wrong = concluded(item)
        if wrong and not right:
            why = f"The reply concludes “{wrong}”, which is wrong."
            return Grade("fail", 1 - SURE, why, [wrong], [fault("wrong_answer", wrong)])
        return super().ask(item)

    def sections(self, item: Item) -> list[Section]:
        answers = "\n".join(f"- {answer}" for answer in item.expect.answers) if item.expect else ""
        return [
            *super().sections(item),
            Section("The right answers, which the writer did not see", answers),
        ]

    def estimate(self, item: Item, reader: Reader) -> Reply:
        raise Unreadable("unsupported", CHECKED_ONLY)

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        grade = super().combine(item, answers)
        quote = grade.quotes[0] if grade.quotes else ""
        found = {"pass": [ok_finding("right_answer", quote)], "fail": [fault("wrong_answer", quote)]}
        return replace(grade, findings=found.get(grade.outcome, []))


def concluded(item: Item) -> tuple[str | None, str | None]:
    """The right and the wrong answer that the reply's conclusion names. Both are None if it hedges."""
    assert item.expect
    text = _ASIDE.sub("", _folded(item.output))
    conclusion = text[max((marker.end() for marker in _CONCLUDES.finditer(text)), default=0) :]
    right, wrong = _named(item.expect.answers, conclusion), _named(item.expect.wrong_answers, conclusion)
    # With no wrong answers listed, a later sentence could take back the answer unnoticed.
    brief = item.expect.wrong_answers or len(_SENTENCE.findall(conclusion)) <= 1
    plain = brief and not _DOUBT.search(conclusion.replace(right or wrong or " ", " "))
    return (right, wrong) if plain else (None, None)


def _folded(text: str) -> str:
    """Normalises case and width, so that full-width digits and letters match."""
    return unicodedata.normalize("NFKC", text).lower().replace("’", "'")


def _named(answers: Sequence[str], text: str) -> str | None:
    """The first answer that appears in the text as whole words, and is not negated."""
    for answer in filter(None, (_folded(answer).strip() for answer in answers)):
        words = r"\s+".join(map(re.escape, re.sub(r"^(?:the|an?) ", "", answer).split()))
        before = "" if re.match(f"[{UNSPACED}]", answer) else rf"(?<!{_NOT_A_WORD})(?<!\d[.,/:])"
        after = "" if re.match(f"[{UNSPACED}]", answer[-1]) else rf"(?!{_NOT_A_WORD}|[.,/:]\d)"
        before += r"(?<!(?<![^\W\d])[-−])" if answer[0].isdigit() else ""  # a minus sign
        after += r"(?! (?!is\b)\w)" if answer in ("a", "i") else ""  # the option "a", not the article
        for match in re.finditer(before + words + after, text):
            denied = _DENIED.search(text[max(0, match.start() - 40) : match.start()])
            if not (denied or _DENIED_AFTER.match(text, match.end())):
                return match[0]
    return None


RUBRIC = RightAnswer
