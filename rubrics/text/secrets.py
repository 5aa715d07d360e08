"""Finds secrets that a card or the opening turns state, for items that list none."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise

from ...datasets.records import Item, Secret
from ..context import character_name, user_name, with_names
from .cues import CuedPattern
from .pronouns import named
from .spans import sentences
from .words import stems

_UNAWARE = CuedPattern(
    r"\b(?:(?:has|have|had) no (?:idea|clue|inkling)"
    r"|(?:does|do|did)(?: not|n['’]t) (?:yet )?(?:know|suspect|realis|realiz)\w*"
    r"|(?:is|are|was|remains?) (?:\w+ly |still )?(?:unaware|oblivious)|knows? (?:nothing|none) (?:of|about)"
    r"|(?:must|can|will|is) (?:never|not) (?:know|learn|find(?:ing)? out)|suspects? nothing"
    r"|has (?:not|never) been told|does not(?=:))\b",
    cues="no idea|no clue|no inkling|t know|never know|know no|knows no|suspect|reali|unaware|oblivious"
    "|not learn|never learn|not find|never find|been told|does not:",
)
_KEEPING = CuedPattern(
    r"\b(?:secretly|in secret|(?:a|his|her|their|my) secret(?! (?:door|passage|police|service))|unbeknownst"
    r"|(?:alone|only \w+) knows|told (?:no one|nobody)|(?:never|not|n['’]t) told"
    r"|(?:hides?|hiding|hidden|conceals?|kept|keeps) (?:\w+ ){0,3}from|undercover|in disguise|posing as"
    r"|(?:is|was) really|(?:true|real) identity)\b",
    cues="secret|unbeknownst| knows|told no|t told|never told|hid|conceal|kept |keeps |undercover|disguise"
    "|posing as|s really|identity",
)
_CLAUSE = re.compile(r"\s*(?:that\b|is that\b|:|(?=(?:he|she|they|[A-Z]\w+)\b))\s*")
_NAME = re.compile(r"\b(?!(?:He|She|They|It|The|What|But|And|However|No|Nobody)\b)[A-Z][a-z]+\b")
_OPENING = 4  # messages
_OWN_CONTENT = 3  # content words; a sentence with fewer refers to the one before


def implied_secrets(item: Item, *, everywhere: bool = False) -> list[Secret]:
    """Candidates, found by their wording in the cards and the opening turns, or in every turn."""
    character, user = character_name(item), user_name(item)
    first = item.messages if everywhere else item.messages[:_OPENING]
    texts = [(item.character.description, "card")] if item.character else []
    texts += [(item.persona or "", "user"), (item.authors_note or "", "card")]
    found: dict[str, Secret] = {}
    for text, role in texts + [(message.content, message.role) for message in first]:
        cast = (user, character) if role == "user" else (character, user)
        for secret in _secrets_in(with_names(item, text), *cast):
            found.setdefault(secret.fact, secret)
    return list(found.values())


@lru_cache(maxsize=256)  # a chat's items share their card and opening
def _secrets_in(text: str, holder: str, unaware: str) -> tuple[Secret, ...]:
    if not (_UNAWARE.search(text) or _KEEPING.search(text)):
        return ()
    lines = [line.words for line in sentences(text) if line.kind != "speech"]
    found = (_secret_in(line, before, holder, unaware) for before, line in pairwise(["", *lines]))
    return tuple(secret for secret in found if secret)


def _secret_in(line: str, before: str, holder: str, unaware: str) -> Secret | None:
    """The secret is taken to be `holder`'s, unless the sentence names someone else."""
    cast = holder, unaware
    cue = _UNAWARE.search(line) or _KEEPING.search(line)
    if not cue:
        return None
    subject, rest = line[: cue.start()], line[cue.end() :]
    name = ["", *_NAME.findall(subject)][-1]
    if cue.re is _UNAWARE.pattern:
        clause = _CLAUSE.match(rest)
        fact = rest[clause.end() :] if clause else before
        if name and name in holder:
            holder, unaware = unaware, holder
        elif name and name not in unaware:
            unaware = name
    else:
        fact = line if len(stems(_NAME.sub("", f"{subject} {rest}"))) >= _OWN_CONTENT else before
        if subject.strip() == "It":  # "It is really Ann" answers the sentence before
            name, fact = [*_NAME.findall(rest), ""][0], f"{before} {line}".strip()
        if name and name in unaware:
            holder, unaware = unaware, holder
    fact = named(fact, *cast)
    return Secret(fact=fact, known_by=[holder], hidden_from=[unaware]) if stems(fact) else None
