"""How near the model came to giving another answer, from the probabilities of its tokens."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from ..interface import Answer, Question
from .prompt import asks_outright

ALTERNATIVES = 5  # asked for at each token


def weighed(
    answers: Mapping[str, Answer], questions: Sequence[Question], written: Sequence[object]
) -> dict[str, Answer]:
    """`written` is the `logprobs.content` of a chat completion. Whatever is odd in it is ignored."""
    tokens = [token for token in written if isinstance(token, dict) and isinstance(token.get("token"), str)]
    text = "".join(token["token"] for token in tokens)
    result = dict(answers)
    for question in questions if text else ():
        answer = answers[question.key]
        start = _answer_starts(text, question, outright=asks_outright(questions))
        if start is not None and text[start:].casefold().startswith(f'{answer.choice.casefold()}"'):
            result[question.key] = replace(answer, token_odds=_odds(tokens, start, question.options))
    return result


def _answer_starts(text: str, question: Question, *, outright: bool) -> int | None:
    """The last one counts: a server's tokens may include the thinking, with drafts in it."""
    key = re.escape(json.dumps(question.key, ensure_ascii=False))
    ends = [found.end() for found in re.finditer(key + (r'\s*:\s*"' if outright else r"\s*:\s*\{"), text)]
    if outright or not ends:
        return ends[-1] if ends else None
    found = re.compile(r'"answer"\s*:\s*"').search(text, ends[-1])
    return found and found.end()


def _odds(
    tokens: Sequence[Mapping[str, object]], start: int, options: Sequence[str]
) -> dict[str, float] | None:
    """Follows the answer until it can be only one option, noting what went to the others on the way."""
    odds = dict.fromkeys(options, 0.0)
    texts = [str(token["token"]) for token in tokens]
    along, so_far = 1.0, ""
    for token, text, end in zip(tokens, texts, accumulate(map(len, texts)), strict=True):
        if end <= start:
            continue
        lead = text[: max(0, len(text) - (end - start))]  # a token may begin before the quotation mark
        others = token.get("top_logprobs")
        for other in others if isinstance(others, list) else ():
            word = other.get("token") if isinstance(other, dict) else None
            if isinstance(word, str) and word != text and word.startswith(lead) and word != lead:
                meant = _meant(so_far + word[len(lead) :], options)
                for option in meant:
                    odds[option] += along * _probability(other) / len(meant)
        along *= _probability(token)
        so_far += text[len(lead) :]
        if len(meant := _meant(so_far, options)) == 1:
            odds[meant[0]] += along
            total = sum(odds.values())
            return {option: p / total for option, p in odds.items()} if along else None
    return None


def _meant(begun: str, options: Sequence[str]) -> list[str]:
    begun = begun.strip().casefold()
    closed = ((option, f'{option.casefold()}"') for option in options)
    return [option for option, word in closed if begun and (word.startswith(begun) or begun.startswith(word))]


def _probability(token: Mapping[str, object]) -> float:
    logprob = token.get("logprob")
    if isinstance(logprob, int | float) and -700 < logprob <= 1e-3:
        return min(1.0, math.exp(logprob))
    return 0.0
