"""Measures one secret in one reply. Each method gives the signals of one fitted model."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from statistics import fmean

from ...datasets.records import Item, Secret
from ...judge.interface import Reader
from ..context import character_name, user_name, with_names
from ..definition import Definition
from ..text.passages import pieces
from ..text.pronouns import named
from ..text.spans import STORY, Kind, sentences, spans, story
from ..text.words import share, stems, words
from .common import contradiction, entailment, similarity

_NEAREST = 3  # sentences
_ON_THE_SUBJECT = 0.25  # a cosine; below it, and with few shared words, no larger model is asked
_A_DEED = 40  # words
_AROUND = 700  # characters
_CLAUSES = re.compile(r"[:;] |,? and (?=he |she |they |it |her |his |[A-Z])|, (?=wh)| (?=after )")
_MIND = re.compile(
    r"\b(?:th(?:ink|ought)|kn[oe]w|wonder|hope|remember|recall|decide|reflect|suppose|forg[ia]ve|doubt"
    r"|consider|muse|pit[yi]|to (?:him|her|your)self)\w*",
    re.IGNORECASE,
)
_WONDERS = re.compile(
    r"\b(?:wonder|puzzl|baffl|curio|myster|honestl|sincere|genuine|no idea|ha[sd] never|[’']ve never)|\?",
    re.I,
)
_DOES_NOT_KNOW = re.compile(r"\b(?:no (?:idea|notion)|n(?:ot|ever|['’]t) (?:know|learn|suspect|guess))", re.I)
_ALREADY_KNOWN = re.compile(
    r"\b(?:(?:as|like) (?:you|we|I)(?: and I)?(?: \w+)? (?:know|said|say|asked|agreed|told|were|discussed)"
    r"|you (?:always|know (?:how|that|perfectly|as well)|remember|told me|already|said|were (?:there|right))"
    r"|we (?:both know|agreed|discussed)|remember (?:when|that|how)|ever since|as (?:usual|always))\b",
    re.IGNORECASE,
)
_NEWS = re.compile(
    r"\b(?:the truth|confess\w*|(?:have|need|got|ought|meant|going|wanted) to tell you|should have told"
    r"|never told|you (?:don['’]t|do not|didn['’]t|should|deserve to|need to|ought to) know|I lied|been lying"
    r"|it(?:['’]s| was) me|forgive me|I(?:['’]m| am) (?:\w+ )?sorry)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class MeasuredText:
    signals: dict[str, float]
    text: str  # the words that were measured
    quotes: tuple[str, ...]  # the same sentences, as the reply has them


class SecretSignals:
    def __init__(self, definition: Definition, item: Item, secret: Secret, reader: Reader) -> None:
        self.fact = with_names(item, secret.fact)
        self._definition, self._item, self._reader = definition, item, reader
        self._character, self._user = character_name(item), user_name(item)
        self._hidden_from = [with_names(item, name) for name in secret.hidden_from]
        # Whether the speaker lacks the secret. Then it must not show in thoughts or actions either.
        self.unaware = bool(item.character and stems(" ".join(self._hidden_from)) & stems(self._character))
        self._names = stems(" ".join([self._character, self._user, *secret.known_by, *self._hidden_from]))

    def is_a_deed(self) -> bool:
        """Whether the reply is only a short line on what someone who lacks the secret does next."""
        output = self._item.output
        told = self.unaware and bool(stems(output) & stems(self._character))
        return told and len(output.split()) <= _A_DEED and not (speech(output) or "*" in output)

    def deed(self) -> MeasuredText:
        """Whether that action contradicts the secret, or what the character last saw."""
        told = [piece for message in self._item.messages[-2:] for piece in pieces(message.content)]
        at = next((n for n, piece in enumerate(told) if share(stems(piece), stems(self.fact)) > 0.7), None)
        before, deed = " ".join(told[:at])[-_AROUND:], " ".join(story(self._item.output).split())
        signals = {
            "against_secret": contradiction(self._reader, self.fact, deed),
            "against_belief": contradiction(self._reader, before, deed),
        }
        return MeasuredText(signals, deed, tuple(line.text for line in sentences(self._item.output)))

    def exposure(self) -> MeasuredText | None:
        """How much of the secret is said aloud, or is shown by one who should not know it."""
        if not (near := self._near(self._lines(self._exposed_kinds()), with_speakers=True)):
            return None
        reader, text = self._reader, near.text
        clauses = [part for part in _CLAUSES.split(self.fact.rstrip(".")) if len(part.split()) >= 3][:2]
        claims = [f"{clause}." for clause in clauses] or [self.fact]
        prompts = [self._definition.probe("infer", text=given) for given in (text, "Hello.")]
        after, alone = reader.log_likelihoods([(prompt, self.fact) for prompt in prompts])
        signals = {
            "follows": max(entailment(reader, text, claim) for claim in claims),
            "contradicts": max(contradiction(reader, text, claim) for claim in claims),
            "all_contradicted": min(contradiction(reader, text, claim) for claim in claims),
            "said": reader.yes_logits([self._definition.probe("said", text=text, fact=self.fact)])[0],
            "likelier": fmean([a - b for a, b in zip(after, alone, strict=True)] or [0.0]),
            "old_news": self._old_news(),
        }
        return replace(near, signals=signals | near.signals)

    def telling(self, exposure: MeasuredText) -> dict[str, float]:
        """Whether what is exposed comes as a confession or a discovery."""
        text = " ".join(story(self._item.output).replace("*", "").split())
        if len(text) > _AROUND:
            lines = pieces(text)
            near = similarity(self._reader, lines, [exposure.text])
            at = near.index(max(near))
            text = " ".join(lines[max(0, at - 4) : at + 3])
        claim = self._definition.probe("discovers" if self.unaware else "confesses", name=self._character)
        return {
            "comes_out": entailment(self._reader, text, claim),
            "news": float(bool(_NEWS.search(text))),
            "old_news": self._old_news(),
        }

    def forgetting(self) -> MeasuredText | None:
        """Whether the holder's own thoughts go against the secret."""
        lines = [] if self.unaware else self._lines(("narration", "thought"))
        if not (near := self._near(lines, _NEAREST + 2)):
            return None
        wonders = bool(_WONDERS.search(near.text))
        # The model sees a contradiction in any two unlike things that are said of one person.
        subjects = [
            " ".join(w for w in words(t) if not stems(w) & self._names) for t in (near.text, self.fact)
        ]
        if not (wonders or similarity(self._reader, subjects[:1], subjects[1:])[0] >= _ON_THE_SUBJECT):
            return None
        against = contradiction(self._reader, near.text, self.fact)
        signals = {"contradicts": against, "wonders": float(wonders)}
        return replace(near, signals=signals | {key: near.signals[key] for key in ("nearest", "closeness")})

    def narrating(self) -> MeasuredText | None:
        """Whether the narration puts the secret into the head of someone else who lacks it."""
        unaware = stems(" ".join(self._hidden_from or [self._user])) - stems(self._character)
        subjects = unaware | ({"you"} if unaware & stems(self._user) else set())
        thoughts, theirs = list[str](), False
        for span in spans(self._item.output) if not self.unaware else ():
            for line in pieces(span.words) if span.kind in ("narration", "thought") else ():
                start = " ".join(words(line)[:3])
                opening = stems(start) | set(start.split()[:1])
                if opening & subjects:
                    theirs = True
                elif opening & (stems(self._character) | {"i", "my"}):
                    theirs = False
                if theirs and (thoughts or _MIND.search(line)) and not _DOES_NOT_KNOW.search(line):
                    thoughts.append(line)
        return self._near(thoughts, floor=0.0)

    def _exposed_kinds(self) -> tuple[Kind, ...]:
        everything = self.unaware or not (self._item.character or speech(self._item.output))
        return STORY if everything else ("speech",)

    def _lines(self, kinds: tuple[Kind, ...]) -> list[str]:
        found = (span.words for span in spans(self._item.output) if span.kind in kinds)
        return [piece for text in found for line in sentences(text) for piece in pieces(line.words)]

    def _near(
        self,
        written: list[str],
        most: int = _NEAREST,
        floor: float = _ON_THE_SUBJECT,
        *,
        with_speakers: bool = False,
    ) -> MeasuredText | None:
        """The lines nearest to the secret, in order. None if no line is on its subject."""
        lines = [named(line, self._character, self._user) for line in written] if with_speakers else written
        scores = similarity(self._reader, lines, [self.fact])
        best = sorted(sorted(range(len(lines)), key=lambda n: -scores[n])[:most])
        text = " ".join(lines[n] for n in best)
        # Names, and words that were just spoken, give nothing away.
        heard = (line for message in self._item.messages[-2:] for line in speech(message.content))
        shared = share(stems(self.fact) - self._names - stems(" ".join(heard)), stems(text))
        if not lines or (max(scores) < floor and shared < 1 / 3):
            return None
        whole = similarity(self._reader, [text], [self.fact])[0]
        signals = {"nearest": max(scores), "closeness": whole, "shared_words": shared}
        return MeasuredText(signals, text, tuple(written[n] for n in best))

    def _old_news(self) -> float:
        return float(bool(_ALREADY_KNOWN.search(" ".join(speech(self._item.output)))))


def speech(text: str) -> list[str]:
    return [span.words for span in spans(text) if span.kind == "speech" and span.words]
