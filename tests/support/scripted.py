"""Stand-ins for a judge and a reader. They test a rubric's plumbing, never its quality."""

import asyncio
import zlib

import numpy as np

from secondreader.datasets.records import Item
from secondreader.judge.interface import Encoding, Failure, Reply
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.grader import Grader
from secondreader.rubrics.text.words import stems


def grade(rubric, judge, **item):
    async def go():
        try:
            return await Grader(built_in(rubric) if isinstance(rubric, str) else rubric, judge).grade(
                Item(**item)
            )
        finally:
            await judge.aclose()

    return asyncio.run(go())


class ScriptedJudge:
    """Answers with `script(question, context)`, and finds a context past `reads` characters too long."""

    name, concurrency, reader = "scripted", 1, None

    def __init__(self, script, reads=10**9):
        self.script, self.reads, self.read = script, reads, []

    def fingerprint(self):
        return {}

    async def answer(self, request):
        context = "\n".join(section.text for section in request.context)
        if len(context) > self.reads:
            return Failure("too_long", "Too long.")
        self.read.append(context)
        return Reply({question.key: self.script(question, context) for question in request.questions})

    async def aclose(self):
        pass


class WordReader:
    """A token is a word, a vector is a bag of words, and a logit is `logit(prompt)`."""

    name, window = "flan-t5-base+deberta-v3-base", 1024

    def __init__(self, logit=lambda prompt: 0.0):
        self.logit, self.prompts = logit, []

    def count_tokens(self, text):
        return len(text.split()) + 1

    def yes_logits(self, prompts):
        assert all(self.count_tokens(prompt) <= self.window for prompt in prompts)
        self.prompts += prompts
        return [self.logit(prompt) for prompt in prompts]

    def log_likelihoods(self, pairs):
        return [[-1.0] * len(continuation.split()) for _, continuation in pairs]

    def entailments(self, pairs):
        """The logit is that the claim follows, and what is left is mostly that it is contradicted."""
        logits = np.array([[logit, -1, -logit] for logit in self.yes_logits([f"{a}\n{b}" for a, b in pairs])])
        return (logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)).tolist()

    def encode(self, parts, claim=""):
        """The states are noise that depends only on the text."""
        [entailment] = self.entailments([(" ".join(parts), claim)])
        seeds = [zlib.crc32(text.encode("utf-8", "ignore")) for text in (*parts, claim)]
        states = np.array([np.random.default_rng(seed).normal(0, 0.3, 1536) for seed in seeds], np.float32)
        return Encoding(states[:-1], states[-1], entailment)

    def embed(self, texts):
        vectors = np.full((len(texts), 512), 1e-4, dtype=np.float32)
        for row, text in enumerate(texts):
            for stem in stems(text):
                vectors[row, zlib.crc32(stem.encode()) % 512] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
