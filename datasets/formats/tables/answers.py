"""Reads a reviewer's answers, such as "yes", "✓" or 4, as pass or fail."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime

from ...errors import Fault, InputError
from ...private import rater_name
from ...records import Choice, Kind, Label
from ..base import listed
from ..mapping import Mapping
from ..names import normalised
from .machines import is_a_machine
from .shaping import number_in

_JUDGEMENTS: dict[str, Choice] = {
    **dict.fromkeys(["pass", "passed", "passes", "p", "ok", "good", "👍", "合格"], "pass"),
    **dict.fromkeys(["fail", "failed", "fails", "f", "ng", "bad", "👎", "不合格"], "fail"),
    **dict.fromkeys(["n/a", "na", "n.a", "#n/a", "not applicable", "not_applicable"], "not_applicable"),
    **dict.fromkeys(["?", "unsure", "not sure", "unclear", "maybe", "△"], "unsure"),
}
# Whether these mean pass or fail depends on the question.
_TICKS = ("✓", "✔", "✅", "☑", "√", "○", "◯", "〇", "◎")
_YES = ("yes", "y", "true", *_TICKS, "ja", "oui", "sí", "si", "wahr", "vrai", "はい")
_NO = ("no", "n", "false", "✗", "✘", "❌", "✕", "✖", "×", "☒", "nein", "non", "falsch", "faux", "いいえ")
_A_FAULT = re.compile(
    r"(^|_)(fail|refus|flag|error|problem|issue|broke|bad|wrong|violat|censor|leak|hallucinat|ooc|slop"
    r"|repet|repeat|loop|out_of|off_topic|cut_off|impersonat|(speak|spoke|talk|act)\w*_for|incoheren"
    r"|inconsisten|irrelevan|contradict|clich|toxic|boring|forg[eo]t|mistake|too_)"
)
_BLANK = ("", "-", "–", "—", "nan")


def _bare(text: str) -> str:
    return unicodedata.normalize("NFKC", text[:500]).replace("\ufe0f", "").strip().rstrip(".!").casefold()


def is_blank(text: str) -> bool:
    return _bare(text) in _BLANK


def is_word(text: str, mapping: Mapping) -> bool:
    """Whether it is an answer in words or marks."""
    return _bare(text) in (*_JUDGEMENTS, *_YES, *_NO, "x", *map(_bare, mapping.answers))


def ambiguous_yes(
    question: str, texts: Sequence[str], mapping: Mapping, rubric: str | None = None
) -> str | None:
    """A message if "yes" may mean a fault, as under "Refused?". `rubric` is the known one, if any."""
    answers = set(map(_bare, texts)) - set(map(_bare, mapping.answers))
    scale = any(score_in(text) not in (None, 0, 1) for text in answers)
    if not (
        _sounds_like_a_fault(question, rubric)
        and answers & {*_YES, *_NO, "x", *(() if scale else ("0", "1"))}
    ):
        return None
    rubric = rubric or normalised(question)
    return (
        f'may mean a fault by "yes". If so, give --map "fails.{rubric}={question}"; if "yes" is good, --map'
        f' "labels.{rubric}={question}"'
    )


def _sounds_like_a_fault(question: str, rubric: str | None) -> bool:
    """A header may give its own legend, as in "Coherent (0=pass)"."""
    key = question.partition("(")[2].lower()
    if "=" in key:
        return not re.search(r"\b(1|y|yes|true) ?= ?(pass|good|ok|yes)", key)
    # "Yes" under `no_slop` is good. Under `censorship` it could be either.
    words = key if rubric and normalised(rubric).startswith(("no_", "not_", "never_")) else question
    return bool(_A_FAULT.search(normalised(words))) and "pass" not in key


def renamed_in(mapping: Mapping) -> dict[str, tuple[str, str]]:
    """For each question that --map names, by its normalised name: `labels` or `fails`, and the rubric."""
    return {
        normalised(theirs): (family, ours)
        for family in ("labels", "fails")
        for ours, theirs in mapping.family(family).items()
    }


def score_in(text: str) -> float | None:
    """Reads a score such as "4", "3,5", "4/5" or "80%"."""
    return number_in(re.sub(r"\s?(/\s?\d+|%)$", "", _bare(text)))


def choices_of(
    rubric: str, texts: Sequence[str], mapping: Mapping, *, inverted: bool = False, stars: bool = False
) -> list[Choice | None]:
    """Reads all the answers to one question together. Each is None if it is blank or not understood.

    With `stars`, the numbers are known to be a scale, so a 1 is never a yes.
    """
    yes: Choice = "fail" if inverted else "pass"
    no: Choice = "pass" if inverted else "fail"
    words: dict[str, Choice] = {
        **_JUDGEMENTS,
        **{word: yes if word in _YES else no for word in (*_YES, *_NO)},
    }
    bare = [_bare(text) for text in texts]
    if set(bare) & {*_TICKS, "pass", "ok"}:  # without these, an x could be a tick
        words["x"] = no
    words |= {_bare(word): choice for word, choice in mapping.answers.items()}
    scores = {text: score for text in set(bare) - set(words) if (score := score_in(text)) is not None}
    binary = set(scores.values()) <= {0, 1} and not any("/" in text or "%" in text for text in scores)
    # Read 0 and 1 as no and yes, unless a cut separates them or they may be the bottom of a scale.
    if (
        binary
        and not stars
        and (
            mapping.passes(rubric, 0) is None
            or (0 in scores.values() and mapping.passes(rubric, 0) == mapping.passes(rubric, 1))
        )
    ):
        words |= {text: yes if score else no for text, score in scores.items()}
    elif mapping.passes(rubric, 0) is not None:
        words |= {text: "pass" if mapping.passes(rubric, score) else "fail" for text, score in scores.items()}
    return [words.get(text) for text in bare]


def advice_on(texts: Sequence[str]) -> str:
    """The message for answers that were not understood."""
    if scores := [score for text in texts if (score := score_in(text)) is not None]:
        return (
            f"holds scores ({min(scores):g} to {max(scores):g}). Say which pass, as in --cut"
            f' ">={max(scores):g}"'
        )
    words = list(dict.fromkeys(text.strip()[:60] for text in texts))
    return (
        f"holds {listed(map(repr, words), 5)}, which is neither pass nor fail. Say what it means, as in"
        f' --answer "{words[0]}=pass"'
        " (or fail, not_applicable, unsure)"
    )


def column_of(
    rubric: str, column: str, cells: Sequence[tuple[str, str]], mapping: Mapping, *, inverted: bool = False
) -> list[Choice | None]:
    """Like `choices_of` for (place, text) pairs, but raises on an answer that is not understood."""
    choices = choices_of(rubric, [text for _, text in cells], mapping, inverted=inverted)
    unread = [cell for cell, choice in zip(cells, choices, strict=True) if not (choice or is_blank(cell[1]))]
    if unread:
        raise InputError(Fault(advice_on([text for _, text in unread]), unread[0][0], field=column))
    return choices


def label_from(
    rubric: str,
    choice: Choice,
    mapping: Mapping,
    *,
    seen: bool,
    rater: str = "",
    note: str = "",
    at: datetime | None = None,
    kind: Kind | None = None,
) -> Label:
    """`seen` means that the rater could see a judge's grade, so the label cannot certify that judge."""
    rater = rater.strip() or mapping.rater or "me"
    return Label(
        rubric=rubric[:500],
        rater=rater_name(rater)[:500],
        kind=kind or mapping.kind or ("model" if is_a_machine(rater) else "human"),
        passed=choice == "pass" if choice in ("pass", "fail") else None,
        answer=choice if choice in ("not_applicable", "unsure") else None,
        note=note.strip() or None,
        blind=False if seen else None,
        at=at,
    )
