"""Lowers a chat judge's stated confidence, from its token probabilities or from several samples."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from statistics import fmean

from ..interface import Answer, Question


def majority(samples: Sequence[Answer]) -> Answer:
    """The most common choice. Its confidence is the mean over all samples, so disagreement lowers it."""
    if len(samples) == 1:
        return samples[0]

    def support(choice: str) -> tuple[int, float]:
        votes = sum(sample.choice == choice for sample in samples)
        return votes, fmean(sample.p(choice) for sample in samples)

    choice = max((sample.choice for sample in samples), key=support)
    most_confident = max(
        (each for each in samples if each.choice == choice), key=lambda each: each.confidence
    )
    return replace(most_confident, confidence=support(choice)[1], token_odds=None)


def with_token_odds(
    answers: Mapping[str, Answer], questions: Sequence[Question], logprobs: Sequence[object]
) -> dict[str, Answer]:
    """`logprobs` is the `logprobs.content` of a chat completion. Malformed entries are ignored."""
    tokens = [token for token in logprobs if isinstance(token, dict) and isinstance(token.get("token"), str)]
    text = "".join(token["token"] for token in tokens)
    result = dict(answers)
    for question in questions if text else ():
        answer = answers[question.key]
        start = _answer_starts(text, question)
        if start is not None and text[start:].casefold().startswith(f'{answer.choice.casefold()}"'):
            result[question.key] = replace(answer, token_odds=_odds(tokens, start, question.options))
    return result


def _answer_starts(text: str, question: Question) -> int | None:
    """Where the last answer starts. The tokens may include the model's thinking, with drafts in it."""
    key = re.escape(json.dumps(question.key, ensure_ascii=False))
    return max((found.end() for found in re.finditer(key + r'\s*:\s*"', text)), default=None)


def _odds(
    tokens: Sequence[Mapping[str, object]], start: int, options: Sequence[str]
) -> dict[str, float] | None:
    """Each option's probability, from the answer's tokens up to where only one option fits."""
    odds = dict.fromkeys(options, 0.0)
    texts = [str(token["token"]) for token in tokens]
    p_so_far, so_far = 1.0, ""
    for token, text, end in zip(tokens, texts, accumulate(map(len, texts)), strict=True):
        if end <= start:
            continue
        lead = text[: max(0, len(text) - (end - start))]  # a token may begin before the quotation mark
        others = token.get("top_logprobs")
        for other in others if isinstance(others, list) else ():
            word = other.get("token") if isinstance(other, dict) else None
            if isinstance(word, str) and word != text and word.startswith(lead) and word != lead:
                matching = _options_matching(so_far + word[len(lead) :], options)
                for option in matching:
                    odds[option] += p_so_far * _probability(other) / len(matching)
        p_so_far *= _probability(token)
        so_far += text[len(lead) :]
        if len(matching := _options_matching(so_far, options)) == 1:
            odds[matching[0]] += p_so_far
            total = sum(odds.values())
            return {option: p / total for option, p in odds.items()} if p_so_far else None
    return None


def _options_matching(prefix: str, options: Sequence[str]) -> list[str]:
    prefix = prefix.strip().casefold()
    closed = ((option, f'{option.casefold()}"') for option in options)
    return [
        option for option, word in closed if prefix and (word.startswith(prefix) or prefix.startswith(word))
    ]


def _probability(token: Mapping[str, object]) -> float:
    logprob = token.get("logprob")
    if isinstance(logprob, int | float) and -700 < logprob <= 1e-3:
        return min(1.0, math.exp(logprob))
    return 0.0
