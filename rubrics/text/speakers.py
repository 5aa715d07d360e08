"""Works out which speech in a reply is the character's, by the conventions of English dialogue.

In order, a line goes to the speaker that a script's label or a speech tag names, to whoever acts or speaks
beside it in its paragraph, or to the next speaker in turn. With no sign of anyone else, it is the
character's.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...datasets.records import Item
from .spans import Span, sentences, spans
from .words import words

# A speaker is one of these, or the last word of someone else's name.
_CHARACTER, _USER, _SOMEONE = "{{char}}", "{{user}}", "someone"

_SAYS = (
    r"(?:said|says?|told|tells?|spoke|speaks?|began|begins?|went on|goes on|(?:repl|cr)(?:y|ies|ied)"
    r"|(?:ask|answer|add|call|shout|yell|scream|whisper|murmur|mutter|growl|snarl|bark|hiss|gasp|sigh|laugh"
    r"|demand|insist|protest|repeat|remark|exclaim|plead|stammer|croak|rasp|grunt|interrupt|warn)(?:e?s|ed)?"
    r"|(?:snap|beg|sob|admit)(?:s|[pgbt]ed)?|(?:continu|agre|observ|announc|mumbl|breath)e[sd]?)\b"
)
_NAME = (
    r"(?:\{\{(?i:char|user)\}\}"
    r"|(?:(?:Mrs?|Ms|Dr)\. )?[A-ZÀ-Þ][\w-]*(?:['’][A-Z]\w*)?(?: [A-ZÀ-Þ][\w-]*){0,3})"
)
_WHO = (
    r"(?:(?P<pronoun>(?i:he|she|they|it|you|I))\b"
    r"|(?i:the|an?|another|one of the) (?P<role>[\w-]+(?: [\w-]+){0,2}?)"
    rf"|(?P<name>{_NAME}))"
)
_TAG = rf"{_WHO}(?:['’]s voice\b| (?:\w+ly )?{_SAYS})"
_TAG_AFTER = re.compile(rf"[ ,—–-]{{0,4}}{_TAG}")
_TAG_INVERTED = re.compile(rf"[ ,—–-]{{0,4}}{_SAYS} {_WHO}\b")
_TAG_BEFORE = re.compile(rf"(?<!\w){_TAG}[^.!?]{{0,60}}[,:]\s*$")
_SUBJECT = re.compile(rf"(?:(?:Then|And|But|Now|\w+ly),? )?{_WHO}\b(?P<owns>['’]s)?,? [a-z]")
_LABEL = re.compile(rf"[*_ ]{{0,4}}(?P<name>{_NAME})[*_]{{0,2}}:(?:[*_]{{1,2}}(?= ))? *")
_MID_SENTENCE = re.compile(r"(?<=[a-z,;] )[A-ZÀ-Þ][\w-]+")
_CALLED = re.compile(rf"(?:^|[,.!?] )({_NAME})(?=[,.!?]| ?[—–]|$)")
_NEAR = 200  # characters that are searched for a tag
_AFTER_THE_NAME = 5  # votes for a pronoun that follows a sentence about the character; others get one
_RECENT = 4  # messages that are searched for names


def own_speech(item: Item, text: str) -> list[str] | None:
    """The lines that the character says. None if nobody speaks."""
    paragraphs = list(_paragraphs(text))
    said = list(_Dialogue(item, text).attribute(paragraphs))
    return [line for speaker, line in said if speaker == _CHARACTER] if said else None


def _paragraphs(text: str) -> Iterator[list[Span]]:
    """The story's spans, a line of the text at a time."""
    paragraph: list[Span] = []
    for span in spans(text):
        if span.kind in ("furniture", "reasoning"):
            continue
        for number, part in enumerate(span.text.split("\n")):
            if number and paragraph:
                yield paragraph
                paragraph = []
            if part.strip():
                paragraph.append(replace(span, text=part))
    if paragraph:
        yield paragraph


def _is_new(speech: Span, tag: re.Match[str]) -> bool:
    """Whether what looks like a tag, but has a capital, is a new sentence about someone or something else."""
    return not tag[0].endswith("voice") and (speech.words.endswith(".") or bool(tag["role"]))


class _Dialogue:
    """Follows who acts and who speaks, through one text."""

    def __init__(self, item: Item, text: str) -> None:
        name, card = (item.character.name, item.character.description) if item.character else ("", "")
        recent = item.messages[-_RECENT:]
        self._own = set(words(name)) - {"the", "of"}
        self._user = set(words(item.user or ""))
        cast = {word for each in (*item.cast, *recent) for word in words(each.name or "")}
        # A capital proves nothing at the start of a sentence, so names are learnt from elsewhere.
        told = "\n".join([text, card, *(message.content for message in recent)])
        self._names = {found.lower() for found in _MID_SENTENCE.findall(told)} | cast
        # A card's first sentence says what the character is, which narration may use in place of the name.
        self._roles = self._own | {word for line in sentences(card)[:1] for word in words(line.text)}
        written = [card, *(message.content for message in recent if message.role == "assistant"), text]
        self._opposite = self._opposite_pronoun(written)
        self._of_opposite: set[str] = set()  # those whom that pronoun has meant
        self._subject = _CHARACTER  # whom a pronoun means
        self._other: str | None = None  # the last one in the scene who is neither the character nor the user
        self._speakers: set[str] = set()

    def attribute(self, paragraphs: list[list[Span]]) -> Iterator[tuple[str, str]]:
        """Each line of speech, after its speaker."""
        previous, is_open = None, False  # who spoke in the last paragraph, and whether they go on
        for paragraph in paragraphs:
            if self._subject not in self._speakers:  # a bystander holds the floor for one paragraph only
                self._subject = _CHARACTER
            if labelled := self._labelled(paragraph):
                speaker, lines = labelled
                said = [(speaker, line) for line in lines]
            else:
                said = list(self._in_paragraph(paragraph, previous, is_open=is_open))
            yield from said
            previous = said[-1][0] if said else None
            last = paragraph[-1]
            # Speech with no quotation marks, or none to close it, runs on into the next paragraph.
            is_open = last.kind == "speech" and last.text.rstrip()[-1] not in "\"”“»」』’'"

    def _opposite_pronoun(self, texts: list[str]) -> str | None:
        """Whichever of "he" and "she" is plainly not the character's."""
        votes = Counter[str]()
        for text in texts:
            weight = 1
            for line in (line for line in sentences(text) if line.kind != "speech"):
                first = (words(line.text) or [""])[0]
                votes[first] += weight
                weight = _AFTER_THE_NAME if first in (*self._own, "char") else 1
        rare, common = sorted(("he", "she"), key=votes.__getitem__)
        return rare if votes[common] > 2 * votes[rare] else None

    def _labelled(self, paragraph: list[Span]) -> tuple[str, list[str]] | None:
        """The speaker and the lines of a script's `Name: …`."""
        text = "".join(span.text for span in paragraph)
        label = _LABEL.match(text)
        if not (label and (speaker := self._named(label["name"], is_a_name=False))):
            return None
        self._note(speaker, speaks=True)
        rest = [span for span in spans(text[label.end() :]) if span.words]
        quoted = [span.words for span in rest if span.kind == "speech"]
        return speaker, quoted or [span.words for span in rest if not span.text.startswith("*")]

    def _in_paragraph(
        self, paragraph: list[Span], previous: str | None, *, is_open: bool
    ) -> Iterator[tuple[str, str]]:
        tagged: str | None = None  # the paragraph's last named speaker
        actor: str | None = None
        waiting: list[str] = []
        for at, span in enumerate(paragraph):
            if span.kind != "speech":
                actor = self._actor(span) or actor
            elif span.words:
                waiting.append(span.words)
                tagged = self._tagged(paragraph, at) or tagged
            if waiting and (tagged or actor):
                yield from ((tagged or self._guessed(actor, line), line) for line in waiting)
                waiting = []
        if waiting:
            speaker = self._guessed(self._next_in_turn(previous, is_open=is_open), " ".join(waiting))
            yield from ((speaker, line) for line in waiting)

    def _tagged(self, paragraph: list[Span], at: int) -> str | None:
        before, after = (
            " ".join(span.text.replace("*", "") for span in beside if span.kind != "speech")
            for beside in (paragraph[max(0, at - 1) : at], paragraph[at + 1 : at + 2])
        )
        tag = _TAG_BEFORE.search(before[-_NEAR:])
        following = _TAG_AFTER.match(after[:_NEAR]) or _TAG_INVERTED.match(after[:_NEAR])
        if following and (after.lstrip()[:1].islower() or not (tag or _is_new(paragraph[at], following))):
            tag = following
        speaker = tag and self._person(tag, speaks=True)
        if speaker:
            self._note(speaker, speaks=True)
        return speaker

    def _actor(self, span: Span) -> str | None:
        """The last person who is the subject of a sentence of this narration."""
        actor = None
        for line in sentences(span.words):
            subject = _SUBJECT.match(line.text)
            person = subject and self._person(subject, speaks=False)
            if subject and person and subject["owns"] and person != _CHARACTER:
                self._other = self._other if person == _USER else person  # present, but not acting
            elif person:
                self._note(person, speaks=False)
                actor = person
        return actor

    def _person(self, who: re.Match[str], *, speaks: bool) -> str | None:
        """Whom the words mean. A thing can be a subject too, so only a speaker is surely a person."""
        if who["name"]:
            return self._named(who["name"], is_a_name=speaks)
        if who["role"]:
            role = (words(who["role"]) or [_SOMEONE])[-1]
            if role in (self._roles if speaks else self._own):
                return _CHARACTER
            return role if (speaks and self._own) or role in self._speakers else None
        pronoun = who["pronoun"].lower()
        if pronoun == "i":
            return _CHARACTER
        if pronoun == "you":
            return _USER if speaks else None
        if pronoun == self._opposite:
            person = self._other or (_SOMEONE if speaks else None)
            self._of_opposite.add(person or _SOMEONE)
            return person
        if pronoun in ("he", "she"):
            return _CHARACTER if self._subject in self._of_opposite else self._subject
        return self._subject if speaks else None

    def _named(self, name: str, *, is_a_name: bool) -> str | None:
        if name.lower() in (_CHARACTER, _USER):
            return name.lower()
        last = (words(name) or [_SOMEONE])[-1]  # not the first, since two people may share a title
        if last in self._own:
            return _CHARACTER
        if last in self._user:
            return _USER
        if not (is_a_name or last in self._names):
            return None
        if self._own:
            return last
        return _CHARACTER if is_a_name else None  # the card gives no name, so any may be the character's

    def _note(self, person: str, *, speaks: bool) -> None:
        if speaks:
            self._speakers.add(person)
        # The writer seldom speaks for the user, so a pronoun is not taken to mean them.
        if person != _USER:
            self._subject = person
        if person not in (_CHARACTER, _USER):
            self._other = person

    def _next_in_turn(self, previous: str | None, *, is_open: bool) -> str:
        """The speaker of a paragraph that does not say whose it is."""
        if previous is None or is_open:
            return previous or self._subject
        if previous != _CHARACTER:
            return _CHARACTER
        return self._other or (_USER if _USER in self._speakers else _CHARACTER)

    def _guessed(self, speaker: str | None, line: str) -> str:
        """Corrects a guess by whom the line addresses, since people do not address themselves."""
        called = {self._named(name, is_a_name=False) for name in _CALLED.findall(line)}
        if speaker == _CHARACTER and _CHARACTER in called and self._other:
            return self._other
        return speaker if speaker and speaker not in called else _CHARACTER
