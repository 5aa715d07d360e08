"""Cuts a summary into claims and a source into passages, and finds the passages that bear on a claim."""

from __future__ import annotations

import math
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from statistics import fmean

from ...judge.interface import Reader
from .spans import sentences, spans
from .words import stems

_WORD = re.compile(r"[^\W_]+")
_BULLET = re.compile(r"^\s*(?:[-*+•]|\d{1,3}[.)]|#{1,6})\s+")
# A few words set off as a title, or a line that only announces the summary.
_HEADING = re.compile(
    r"#{1,6} (?:\S+ ){0,3}\S*[^.!?\s]"
    r"|\*\*(?:[^*\s]+ ){0,2}[^*\s]*[^.!?*\s]\*\*"
    r"|(?:\S+ ){0,2}\S+:\**"
    r"|.*(?i:summary|recap).*:\**"
)
# Longer ones may assert something, so they are kept, with the sentence that they introduce.
_TITLE = re.compile(r"\*\*[^*]+\*\*|.*:\**")
_TURN = re.compile(r"\s*(\w[\w .'-]{0,30}): ")
_CLAUSE = re.compile(r"(?<=;)\s+")
_LONGEST_HEADING = 80
_PASSAGE = 400  # characters; only text with no full stops gets so long


def claims(summary: str, most: int = 40) -> list[str]:
    """What a summary asserts, sentence by sentence, each exactly as written.

    Short headings are left out, unless there is nothing else, and longer ones stay with the next sentence.
    A quotation is not cut. Past `most`, neighbours are joined, so nothing goes unchecked.
    """
    places: list[tuple[int, int]] = []
    quoted, after_title = _inside_quotations(summary), False
    for line in re.finditer(r"[^\n]+", summary):
        bare = line[0].strip()
        if len(bare) <= _LONGEST_HEADING and _HEADING.fullmatch(bare):
            continue
        at = line.start()
        for sentence in every_sentence(_BULLET.sub("", line[0])):
            clauses = _CLAUSE.split(sentence)
            for claim in clauses if all(len(clause.split()) >= 4 for clause in clauses) else [sentence]:
                start = summary.index(claim, at)
                at = start + len(claim)
                joined = bool(places) and (after_title or start in quoted)
                places.append((places.pop()[0] if joined else start, at))
                is_title = bare.startswith("#") or _TITLE.fullmatch(claim)
                after_title = not joined and len(claim) <= _LONGEST_HEADING and bool(is_title)
    if not places:
        return [summary.strip()] if summary.strip() else []
    step = max(1, math.ceil(len(places) / most))
    groups = (places[n : n + step] for n in range(0, len(places), step))
    return [summary[group[0][0] : group[-1][1]] for group in groups]


def _inside_quotations(text: str) -> set[int]:
    """The places that follow an opening quotation mark, up to the one just after its closing mark."""
    closed = (span for span in spans(text) if span.kind == "speech" and span.text[-1] in "\"”“»」』'’")
    return {at for span in closed for at in range(span.start + 1, span.end + 1)}


def every_sentence(text: str) -> list[str]:
    """Unlike `sentences`, it keeps status lines and bracketed text, which can state facts too."""
    found: list[str] = []
    at = 0
    for start, end in [*((span.start, span.end) for span in sentences(text)), (len(text), len(text))]:
        for line in text[at:start].splitlines():
            inner = line.strip().strip("[]")
            found += [inner] if "<" in inner else _between_stops(inner)
        found.append(text[start:end])
        at = end
    return [piece for piece in found if _WORD.search(re.sub(r"</?\w[^<>]{0,200}>", "", piece))]


def _between_stops(text: str) -> list[str]:
    return re.split(r"(?<=[a-z]{3}[.!?])\s+", text.strip())


def pieces(text: str, longest: int = _PASSAGE) -> list[str]:
    """Every sentence, with those of more than `longest` characters cut between words."""
    piece = re.compile(rf"\S.{{0,{longest - 1}}}(?=\s|$)|\S{{1,{longest}}}", re.DOTALL)
    return [found for sentence in every_sentence(text) for found in piece.findall(sentence)]


def halves(text: str) -> tuple[str, str]:
    """Cuts near the middle, at the largest break that is there. The halves add up to the text."""
    middle, reach = len(text) // 2, len(text) // 4
    for gap in ("\n\n", "\n", ". ", "。", " "):
        if (at := text.rfind(gap, middle - reach, middle + 1)) > 0:
            return text[: at + len(gap)], text[at + len(gap) :]
    return text[:middle], text[middle:]


@dataclass(frozen=True)
class Passage:
    text: str
    speaker: str = ""

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


def passages(text: str, speaker: str = "") -> list[Passage]:
    return [Passage(piece, speaker) for piece in pieces(text.replace("*", ""))]


def scripted(text: str) -> list[Passage]:
    """The passages of a script, whose lines mostly begin with a speaker's name. Empty for other text."""
    lines = [line for line in text.splitlines() if line.strip()]
    turns = [_TURN.match(line) for line in lines]
    if sum(map(bool, turns)) < max(2, len(lines) / 2):
        return []
    return [
        passage
        for line, turn in zip(lines, turns, strict=True)
        for passage in (passages(line[turn.end() :], turn[1]) if turn else passages(line))
    ]


def as_transcript(chosen: Iterable[Passage]) -> str:
    """Formats passages as a transcript, naming each speaker once a turn."""
    turns = groupby(chosen, key=lambda passage: passage.speaker)
    return "\n".join(str(Passage(" ".join(p.text for p in turn), speaker)) for speaker, turn in turns)


class Index:
    """Searches passages by meaning and by shared words."""

    def __init__(self, source: Sequence[Passage], reader: Reader) -> None:
        self.passages = list(source)
        self.tokens = [reader.count_tokens(passage.text) for passage in source]
        self.vectors = reader.embed([str(passage) for passage in source])
        self._reader = reader
        self._stems = [stems(str(passage)) for passage in source]
        self._frequency = Counter(stem for found in self._stems for stem in found)

    def closeness(self, text: str) -> list[float]:
        """The cosine of `text` with each passage."""
        return (self.vectors @ self._reader.embed([text])[0]).tolist() if self.passages else []

    def unseen(self, text: str) -> set[str]:
        """The stems of `text` that occur in no passage."""
        return stems(text) - self._frequency.keys()

    def search(self, text: str, tokens: int) -> list[int]:
        """The passages that best cover `text` within so many tokens, best first, and at least one.

        A claim often joins several events, so a word counts for less once a chosen passage has it.
        """
        closeness = self.closeness(text)
        count, worth = len(self.passages), self._worth(text)
        total = sum(worth.values()) or 1.0

        def score(n: int) -> float:
            return (
                closeness[n] + sum(value for stem, value in worth.items() if stem in self._stems[n]) / total
            )

        left = sorted(range(count), key=score, reverse=True)[:200]
        chosen: list[int] = []
        while left:
            best = max(left, key=score)
            chosen.append(best)
            tokens -= self.tokens[best]
            worth = {stem: value / 3 if stem in self._stems[best] else value for stem, value in worth.items()}
            left = [n for n in left if n != best and self.tokens[n] <= tokens]
        return chosen

    def stretch(self, text: str, tokens: int) -> range:
        """The unbroken run of passages that best covers `text`. It keeps who is speaking, and of what."""
        worth = self._worth(text)
        total = sum(worth.values()) or 1.0
        shared = [found & worth.keys() for found in self._stems]

        def covered(run: range) -> float:
            return sum(worth[stem] for stem in sorted(set[str]().union(*(shared[n] for n in run)))) / total

        own = [near + covered(range(n, n + 1)) for n, near in enumerate(self.closeness(text))]

        def score(run: range) -> float:
            best = sorted(run, key=own.__getitem__, reverse=True)[:3]
            # The best passages should lie near the middle, with their context on both sides.
            return covered(run) + fmean(
                own[n] * (1 - 0.3 * abs((n - run.start + 0.5) / len(run) - 0.55)) for n in best
            )

        ends = list(accumulate(self.tokens))
        runs = (
            range(n, max(n + 1, bisect_right(ends, end - self.tokens[n] + tokens)))
            for n, end in enumerate(ends)
        )
        return max(runs, key=score)

    def _worth(self, text: str) -> dict[str, float]:
        """Each stem of `text` that the source has. Rare ones are worth more."""
        count = len(self.passages)
        return {s: math.log(1 + count / self._frequency[s]) for s in sorted(stems(text) - self.unseen(text))}

    def excerpt(self, chosen: Iterable[int]) -> str:
        """The passages in the order of the source."""
        return as_transcript(self.passages[n] for n in sorted(chosen))
