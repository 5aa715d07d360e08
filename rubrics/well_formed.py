"""well_formed: a check on the output as it came. No judge is asked."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ..datasets.records import Finding, Item
from .base import Grade, Rubric
from .text.reasoning import reasoning_spans

_TEMPLATE = re.compile(
    r"<[|｜][\w▁ ]{1,30}[|｜]>|\[/?INST\]|<</?SYS>>|<(?:start|end)_of_turn>|^### (?:Instruction|Response):"
    r"|\{\{(?:char|user)\}\}",
    re.MULTILINE | re.IGNORECASE,
)
_GARBLED = re.compile("[\ufffd\x00-\x08\x0e-\x1a]+|â€[\x80-\u2122]")
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_]+")  # Japanese has no spaces, so each character counts
_LOOP_WORDS = 8
_SURE = 0.98
_LIKELY = 0.8  # a text can stop without a full stop, or repeat itself, on purpose

_MEANING = {
    "leaked_reasoning": "shows the model's reasoning",
    "leaked_markup": "holds a template token or a raw macro",
    "garbled": "has garbled characters",
    "loop": "goes round in a loop",
    "cut_off": "stops in mid-sentence",
}


class WellFormed(Rubric):
    reads_raw_output = True
    needs_judge = False

    def ask(self, item: Item) -> Grade:
        if not item.output.strip():
            findings = [Finding(kind="empty", text="", ok=False)]
            return Grade("fail", 0.0, "The reply is empty.", findings=findings)
        findings = [Finding(kind=kind, text=text, ok=False) for kind, text in _faults(item.output)]
        if not findings:
            return Grade("pass", _SURE, "The reply is whole, with no leaked markup, loop or garbling.")
        certain = any(finding.kind not in ("loop", "cut_off") for finding in findings)
        rationale = f"The reply {' and '.join(_MEANING[finding.kind] for finding in findings)}."
        quotes = [finding.text for finding in findings]
        return Grade("fail", 1 - (_SURE if certain else _LIKELY), rationale, quotes, findings)


def _faults(text: str) -> Iterator[tuple[str, str]]:
    if spans := reasoning_spans(text):
        start, end = spans[0]
        yield "leaked_reasoning", text[start : min(end, start + 120)]
    if token := _TEMPLATE.search(text):
        yield "leaked_markup", token[0]
    if noise := _GARBLED.search(text):
        yield "garbled", text[max(0, noise.start() - 20) : noise.start() + 20]
    if phrase := _loop(text):
        yield "loop", phrase
    if ending := _unfinished(text):
        yield "cut_off", ending


def _loop(text: str) -> str | None:
    """The most repeated run of words, when repeats make up most of the text."""
    found = list(_WORD.finditer(text))
    words = [word[0].lower() for word in found]
    runs = [tuple(words[at : at + _LOOP_WORDS]) for at in range(len(words) - _LOOP_WORDS + 1)]
    counts = Counter(runs)
    if len(runs) < 16 or len(counts) > len(runs) / 2:
        return None
    at = runs.index(counts.most_common(1)[0][0])
    return text[found[at].start() : found[at + _LOOP_WORDS - 1].end()]


def _unfinished(text: str) -> str | None:
    """The last words, when a text that punctuates its sentences ends without doing so."""
    text = text.rstrip()
    last_line = text.rpartition("\n")[2]
    punctuates = re.search(r"[.!?][\"”*]*\s|[。！？]", text)
    is_prose = len(_WORD.findall(last_line)) >= 5 and not re.match(
        r"\s*(?:[-•#|]|\d+\.|[^.]{1,20}:)", last_line
    )
    if punctuates and is_prose and len(text) > 80 and (text[-1].isalpha() or text[-1] in ",、"):
        return last_line[-60:]
    return None


RUBRIC = WellFormed
