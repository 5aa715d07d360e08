"""Finds by pattern what the writer was asked to write: a summary, or imagery of its own."""

from __future__ import annotations

import re
from functools import lru_cache

from ...datasets.records import Item, Message
from .cues import CuedPattern
from .spans import spans

# An imperative that starts a sentence. "Do not summarise" and a stored "[Summary: …]" do not match.
_SUMMARY = CuedPattern(
    r"(?:^|[.!?:;\[(]|\b(?:please|(?:can|could|would) you|(?:task|job) is to)\b)[ \t*#-]{0,8}"
    r"(?:(?:now|then|briefly|please),? ){0,2}"
    r"(?:(?:summari[sz]e|recap(?!:)|sum (?:\w+ )?up|tl;?dr)\b"
    r"|(?:write|give|make|provide|create|produce|generate|update|i need|i want|i'd like)\b"
    r"(?:(?! not | never | no | without )[^.!?\n]){0,40}\b(?:summary|synopsis|recap)\b"
    r"|summary:\s*\Z)",
    cues="summar|sum |recap|tldr|tl;dr|synopsis",
    flags=re.MULTILINE,
)
_IMAGERY = CuedPattern(
    r"\b(?:similes?|metaphors?|imagery|figurative|figures? of speech"
    r"|(?:own|new|fresh|original|vivid|odd|unexpected) (?:comparisons?|images))\b",
    cues="simile|metaphor|image|figurative|of speech|comparison",
)
_FORBIDS = re.compile(
    r"\b(?:no|not|never|avoid\w*|without|don['’]t)\b(?!.*\b(?:re(?:use|peat)|copy|my)\b)", re.I
)
_WRITE = (
    r"(?:use|write|rewrite|tell|retell|narrate|describe|give|add|include|bring|invent|find|make|create|think"
    r"|come|try|be|do|keep|put|fill|expand|continue|employ|favou?r|prefer|aim|go|lean|show|paint|speak)\b"
)
# What turns a mention of imagery into a request for it, if it comes earlier in the sentence.
_INSTRUCTS = re.compile(
    rf"(?:^|[,:(\[\"“*–—]|\s-|\b(?:but|so|(?:job|task) is to))[\s*#-]{{0,8}}"
    rf"(?:(?:always|now|then|just|also),? ){{0,2}}{_WRITE}(?! you\b)"
    r"|\b(?:please|should|must|(?:can|could|would|will) you|(?:asked|told|expected|meant) to)\b"
    r"|\b(?:I|we|author|reader|user)(?: wants?| needs?|(?:['’]d| would) (?:like|love))\b"
    r"|(?:^|[,(\[\"“])\s{0,8}(?:with|using|more|plenty of|lots of)\b",
    re.IGNORECASE,
)
_OWN = re.compile(r"\byour own\b|\bplease\b", re.IGNORECASE)
_NEAR = 200  # characters of a sentence that are read on each side of a mention


@lru_cache(maxsize=256)  # several rubrics ask this of each item
def asks_for_summary(text: str) -> bool:
    return bool(_SUMMARY.search(text))


def summary_asked_for(item: Item) -> bool:
    """The last turn asks for a summary, or an earlier one does and is followed only by the source."""
    unanswered = all(message.role != "assistant" for message in item.messages)
    return any(map(_asks_the_writer, item.messages if unanswered else item.messages[-1:]))


def is_summary(item: Item) -> bool:
    """Whether the reply is a summary in place of a turn of the story.

    Beside a card, only the last turn can ask for that. A standing rule about summaries does not.
    """
    return any(map(_asks_the_writer, item.messages[-1:])) if item.character else summary_asked_for(item)


def _asks_the_writer(message: Message) -> bool:
    """A request that one character speaks to another is part of the story."""
    if message.role == "assistant" or not asks_for_summary(message.content):
        return False
    return asks_for_summary("".join('""' if s.kind == "speech" else s.text for s in spans(message.content)))


def brief(item: Item) -> list[str]:
    """The writer's current instructions: system prompts, outline, author's note and the user's last turn."""
    users = [message.content for message in item.messages if message.role == "user"]
    system = [message.content for message in item.messages if message.role == "system"]
    return [*system, item.outline or "", item.authors_note or "", *users[-1:]]


def imagery_asked_for(item: Item) -> bool:
    """Whether the writer was told to bring imagery. To say that a character uses it is no request."""
    texts = [*brief(item), item.character.description if item.character else ""]
    # An author's note is all instruction, and often has no verbs.
    return any(map(_asks_for_imagery, texts)) or bool(_mentions(item.authors_note or ""))


@lru_cache(maxsize=256)  # a chat's items share their card and system prompts
def _asks_for_imagery(text: str) -> bool:
    return any(_INSTRUCTS.search(before) or _OWN.search(whole) for before, whole in _mentions(text))


def _mentions(text: str) -> list[tuple[str, str]]:
    """For each sentence that mentions imagery and does not forbid it, the words before that, and all."""
    clauses = re.split(r"[.;!?\n]", text) if _IMAGERY.search(text) else []
    found = ((clause, _IMAGERY.search(clause)) for clause in clauses)
    return [
        (clause[: m.start()][-_NEAR:], clause[max(0, m.start() - _NEAR) : m.end() + _NEAR])
        for clause, m in found
        if m and not _FORBIDS.search(clause[max(0, m.start() - 40) : m.start()])
    ]
