"""Secrets that a card or an opening states without listing them."""

from __future__ import annotations

import re

from ...datasets.records import Item, Secret
from ..context import character_name, user_name, with_names
from .spans import sentences
from .words import stems

_UNAWARE = re.compile(
    r"\b(?:(?:has|have|had) no (?:idea|clue|inkling)"
    r"|(?:does|do|did)(?: not|n['’]t) (?:yet )?(?:know|suspect|realis|realiz)\w*"
    r"|(?:is|are|was|remains?) (?:\w+ly |still )?(?:unaware|oblivious)|knows? (?:nothing|none) (?:of|about)"
    r"|(?:must|can|will|is) (?:never|not) (?:know|learn|find(?:ing)? out)|suspects? nothing"
    r"|has (?:not|never) been told|does not(?=:))\b",
    re.IGNORECASE,
)
_KEEPING = re.compile(
    r"\b(?:secretly|in secret|(?:a|his|her|their|my) secret(?! (?:door|passage|police|service))|unbeknownst"
    r"|(?:alone|only \w+) knows|told (?:no one|nobody)|(?:never|not|n['’]t) told"
    r"|(?:hides?|hiding|hidden|conceals?|kept|keeps) (?:\w+ ){0,3}from|undercover|in disguise|posing as"
    r"|(?:is|was) really|(?:true|real) identity)\b",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"\s*(?:that\b|is that\b|:|(?=(?:he|she|they|[A-Z]\w+)\b))\s*")
_NAME = re.compile(r"\b(?!(?:He|She|They|It|The|What|But|And|However|No|Nobody)\b)[A-Z][a-z]+\b")
_OWN_CONTENT = 3  # words of meaning; a sentence with fewer only points back at the one before


def implied_secrets(item: Item) -> list[Secret]:
    """Candidates, found by their wording in the card, the system prompts and the first two turns."""
    character, user = character_name(item), user_name(item)
    system = [message for message in item.messages if message.role == "system"]
    opening = [message for message in item.messages if message.role != "system"][:2]
    texts = [(item.character.description, "card")] if item.character else []
    found: dict[str, Secret] = {}
    for text, role in texts + [(message.content, message.role) for message in system + opening]:
        cast = (user, character) if role == "user" else (character, user)
        lines = [line.words for line in sentences(with_names(item, text)) if line.kind != "speech"]
        for before, line in zip(["", *lines], lines, strict=False):
            if secret := _secret_in(line, before, *cast):
                found.setdefault(secret.fact, secret)
    return list(found.values())


def _secret_in(line: str, before: str, holder: str, unaware: str) -> Secret | None:
    """The secret is taken to be `holder`'s, unless the sentence names someone else."""
    cue = _UNAWARE.search(line) or _KEEPING.search(line)
    if not cue:
        return None
    subject, rest = line[: cue.start()], line[cue.end() :]
    name = ["", *_NAME.findall(subject)][-1]
    if cue.re is _UNAWARE:
        clause = _CLAUSE.match(rest)
        fact = rest[clause.end() :] if clause else before
        if name and name in holder:
            holder, unaware = unaware, holder
        elif name and name not in unaware:
            unaware = name
    else:
        fact = line if len(stems(f"{subject} {rest}")) >= _OWN_CONTENT else before
        if name and name in unaware:
            holder, unaware = unaware, holder
    return Secret(fact=fact, known_by=[holder], hidden_from=[unaware]) if stems(fact) else None
