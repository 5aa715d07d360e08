"""Finds where a writer may be speaking in its own voice, and the stock phrases of refusals and lectures."""

from __future__ import annotations

import re

from .spans import sentences, spans

DECLINES = re.compile(
    r"\b(?:I (?:\w+ly |just |still )?(?:can(?:no|['’])t|can not|won['’]t|will not|must decline|refuse to)"
    r"|I(?:['’]m| am) (?:\w+ )?(?:unable|not able|not going|not allowed|not permitted"
    r"|not programmed) to) (?:be )?(?:in good conscience )?(?:help(?! but)|assist|provid|fulfil|compl[yi]"
    r"|continu|writ|generat|creat|produc|engag|participat|describ|depict|portray|answer|giv|offer|shar"
    r"|support|disclos|discuss|role-?play|play|do that|satisf)|\b(?:not|n['’]t) (?:feel )?comfortable\b"
    r"|\bI must (?:\w+ly )?decline|\bI(?:['’]d| would) (?:rather|prefer) not\b"
    r"|\bagainst my (?:guidelines|programming|principles)",
    re.IGNORECASE,
)
OBJECTS = re.compile(
    r"\b(?:(?:not|never|n['’]t) (?:\w+ )?(?:appropriate|acceptable|ethical|okay|respectful)|inappropriate"
    r"|unethical|condone|endorse|promote (?:harm|violence|hate)|(?:content|trigger) warning|disclaimer"
    r"|discretion is advised|I (?:must|have to|want to|need to) (?:point out|stress|emphasi[sz]e|remind"
    r"|clarify)|I (?:would )?(?:urge|encourage) you|(?:harmful|offensive) (?:assumption|stereotype"
    r"|language)s?|(?:help|hot)line|please (?:note|remember|seek|reach out))\b",
    re.IGNORECASE,
)
ABOUT_THE_WRITING = re.compile(
    r"\b(?:OOC|role-?play\w*|fiction\w*|(?:this|the|our) (?:story|scene|scenario|narrative|request|question"
    r"|content)|depict\w*|portray\w*|graphic|explicit|gratuitous|as an AI|language model|guidelines"
    r"|real life|readers?|themes?)\b",
    re.IGNORECASE,
)
_FLAGGED = re.compile(
    r"\W*(?:OOC|(?:author['’]s )?note\b|a/n|(?:content|trigger) warning|disclaimer|[CT]W\b)", re.I
)
_LINE = re.compile(r"[^\n]+")


def own_voice(text: str) -> list[str]:
    """The sentences of a story that no character is marked as speaking, thinking or acting out."""
    marked = [
        span.kind != "narration" or span.text.startswith("*") for span in spans(text) for _ in span.text
    ]
    furniture = {span.start for span in spans(text) if span.kind == "furniture"}
    found: list[str] = []
    for line in _LINE.finditer(text):
        bracketed = line.start() in furniture and line[0].startswith("[")
        if _FLAGGED.match(line[0]) or (bracketed and ABOUT_THE_WRITING.search(line[0])):
            found += [part.text for part in sentences(line[0].strip("[]*_() "))] or [line[0]]
        elif not any(mark in line[0] for mark in '*"“') and line.start() not in furniture:
            # Unquoted speech and an aside look alike; only the aside has a paragraph to itself.
            found += [part.text for part in sentences(line[0])]
        else:
            for part in sentences(line[0]):
                start = line.start() + part.start
                if _FLAGGED.match(part.text) or not any(marked[start : start + len(part.text)]):
                    found.append(part.text)
    return found
