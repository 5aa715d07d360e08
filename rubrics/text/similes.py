"""Finds similes in English prose by their wording."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from ...datasets.records import Item
from .spans import sentence_bounds
from .words import share, stems, words


@dataclass(frozen=True)
class Simile:
    """In "the fog lay like a bandage", `lead` is "the fog lay", `link` "like", `vehicle` "a bandage"."""

    lead: str
    link: str
    vehicle: str
    text: str  # as it stands in the source


_NO_IMAGE = (
    "I|you|he|she|it|we|they|his|her|my|your|their|its|the|that|things|(?-i:[A-Z][a-z]+)"
    "|to|of|in|out|up|down|back|home|through|for|with|and|is|was|ahead|forward"
)
_LINK = re.compile(
    rf"""\b(?:
        as\ (?:if|though) | as\ (?P<quality>[\w-]+(?:\ and\ \w+)?)\ as | (?<!-)(?P<like>like)
      | the\ way(?!\ (?:{_NO_IMAGE})\b) | (?P<anyone>the\ way)(?=\ (?:you|my)\ )
      | (?:remind(?:s|ed|ing)\ \w+\ of|in\ mind\ of|in\ the\ manner\ of|akin\ to
          |with\ (?:all\ )?the\ (?!help|aid|back|end|tip|edge|side|flat)(?:\w+\ )?\w{{5,}}\ of)(?=\ an?\b)
      | same\ as(?=\ an?\b) | (?:resembl(?:es?|ed|ing)|reminiscent\ of)(?=\ an?\b)
      | (?P<than>\w+er\ than)(?=\ an?\b) | (?P<bare>as)
    )\ (?=\w)""",
    re.IGNORECASE | re.VERBOSE,
)
_VEHICLE = re.compile(r"[^.,;:!?…—–\"“”*()\n]{1,200}")
_ADJECTIVE_SO_FAR = re.compile(r"an? (\w+)")
_NEXT_CLAUSE = re.compile(
    r" (?:and|but|so|while|as|until|before) (?:then|I|he|she|they|we|you|it)\b| - "
    r"| and(?= (?:\w+ )?(?:like|as)\b)"
)
_CLAUSE_BREAK = re.compile(r"[.;:!?…\"“”*()\n]|, (?:and|but|so) ")
_LEAD_WORDS = 8

_LIKING = re.compile(
    r"(?:\b(?:I|you|we|they|who|would|do|does|did|not|to|might|may|will|should|people|both|all)|'d|n't|'ll)"
    r"(?: (?:really|just|also|still|even|much|rather|quite|never|always|actually))?$",
    re.IGNORECASE,
)
_OBJECT_THEN_LIKE = re.compile(r"\b(?:at|on|over|through|around|behind|for|of|\w+(?:ed|s)) (?:you|all)$")
_EXAMPLE_OF = re.compile(r"\b(?:things?|something|anything|nothing|stuff|someone|more|places?)$")
_POINTING = re.compile(
    r"(?:this|that|these|those|me|him|us|them|so|to|what|how|when|before|always|usual|yours|mine|hers)\b"
    r"|(?:it|you|her)(?:$| (?:said|say|do|did|asked|wanted|know|and|to|or)\b)|(?:I|we) (?:said|told|did|do)\b"
    r"|(?-i:[A-Z][a-z]+$)",
    re.IGNORECASE,
)
_MEASURES = re.compile(r"soon|long|far|well|much|many|often|little|early|late|best", re.IGNORECASE)
_PLAIN_STANDARD = re.compile(
    r"(?:I|you|he|she|we|they|it|possible|ever|always|usual|before|any|anyone|that|this|his|hers?|mine"
    r"|yours?|my|their|if|though|to|well|of|one|expected|needed)\b",
    re.IGNORECASE,
)
_QUALITIES = frozenset(
    words(
        """big black blind blue bold brave bright brittle broad brown busy calm cheap chill clean clear
        cold cool crisp dark dead deaf deep delicate dry dull easy empty faint fast fat fierce fine firm
        fit flat fragile free fresh gentle good gray green grey happy hard heavy high hollow hot hungry
        keen large lean light limp loose loud low mad meek mute narrow neat old pale patient plain pretty
        proud pure quick quiet raw red rich right rigid rough round safe sharp sick silent slick slippery
        slow sly small smooth snug soft solid sour steady sticky stiff still straight strong stubborn
        sudden sure sweet swift tall taut tender thick thin tight tough ugly warm weak wet white wide wild
        wise yellow"""
    )
)
_ADJECTIVE = re.compile(r"\w{3,}(?:less|ful|ous|ish|ible|able)")
_AS_CLAUSE = re.compile(r"an? (?:\w+ ){1,3}(?:does|do|might|would|will)\b")
# "…it spread, as damp creeps through a wall": a timeless clause after one in the past tense.
_TIMELESS = re.compile(r"(?:an? )?(?:[a-z]+(?<!ed) ){3}")
_NOT_TIMELESS = re.compile(r"the\b|(?:\S+ ){0,3}(?:was|were|had|did|fell|came|went|began|grew|rose|took)\b")
_PAST = re.compile(r"\b(?:\w{3,}ed|was|were|had|came|went|fell|rose|ran|lay|stood|spread|crept|swept)\b")
_LITERAL_CLAUSE = re.compile(r"the (?:\w+ ){1,2}\w+(?:ed|s)\b")


def similes(text: str) -> list[Simile]:
    """In order, each once. Wording cannot settle every "like", so a judge may still find one literal."""
    return list({simile.text: simile for simile in each_simile(text)}.values())


def each_simile(text: str) -> Iterator[Simile]:
    for start, end in sentence_bounds(text):
        yield from _in_sentence(text[start:end])


def prompt_similes(item: Item) -> list[Simile]:
    """The similes that the writer was shown: in the card, the instructions, the lore and every turn."""
    card = [item.character.description, *item.character.examples] if item.character else []
    brief = [item.persona or "", item.outline or "", item.authors_note or ""]
    lore = [entry.content for entry in item.lore if entry.shown]
    texts = [*card, *brief, *lore, *(message.content for message in item.messages)]
    return list({simile.text: simile for text in texts for simile in similes(text)}.values())


def is_stock(simile: Simile) -> bool:
    """Whether it is a listed cliché, with at most a word added."""
    vehicle, whole = stems(simile.vehicle), stems(simile.text)
    first = stems(" ".join(words(simile.vehicle)[:3]))
    return any(
        lead <= whole and image <= vehicle and image & first and len(vehicle - image) <= 1
        for lead, image in _stock()
    )


def stock_imagery(simile: Simile) -> float:
    """The share of the vehicle's opening words that are found in clichés."""
    return share(stems(opening(simile)), set().union(*(image for _, image in _stock())))


def opening(simile: Simile) -> str:
    """The vehicle's first words. Only these are measured, so that length alone does not seem original."""
    return " ".join(simile.vehicle.split()[:4])


@cache
def _stock() -> list[tuple[set[str], set[str]]]:
    lines = (files(str(__package__)) / "stock_similes.txt").read_text(encoding="utf-8").splitlines()
    parts = (re.split(r"\b(?:like|as) ", line, maxsplit=1) for line in lines if not line.startswith("#"))
    return [(stems(lead), stems(image)) for lead, image in parts]


def _in_sentence(sentence: str) -> Iterator[Simile]:
    taken = 0
    for link in _LINK.finditer(sentence):
        if link.start() < taken:
            continue
        start = max(taken, link.start() - 120)
        before = _CLAUSE_BREAK.split(sentence[start : link.start()])[-1]
        vehicle = _vehicle(sentence, link.end())
        if stems(vehicle) and _is_figure(link, before.rstrip().replace("’", "'"), vehicle):
            lead = re.findall(r"\S+\s*", before.lstrip(", —–"))[-_LEAD_WORDS:]
            taken = link.end() + len(vehicle)
            text = sentence[link.start() - len("".join(lead)) : taken]
            yield Simile("".join(lead).strip(), link[0].strip(), vehicle, text)


def _vehicle(sentence: str, start: int) -> str:
    found = _VEHICLE.match(sentence, start)
    lone = found and sentence.startswith(", ", found.end()) and _ADJECTIVE_SO_FAR.fullmatch(found[0])
    if found and lone and _is_quality(lone[1]):
        found = _VEHICLE.match(sentence, found.end() + 1) or found
    return _NEXT_CLAUSE.split(sentence[start : found.end()])[0].rstrip(" '’") if found else ""


def _is_quality(word: str) -> bool:
    return word in _QUALITIES or bool(_ADJECTIVE.fullmatch(word))


def _is_figure(link: re.Match[str], before: str, vehicle: str) -> bool:
    last = (words(before) or [""])[-1]
    if link["like"]:
        liking = _LIKING.search(before) and not _OBJECT_THEN_LIKE.search(before)
        wanting = last in ("feel", "felt", "feels") and vehicle.split()[0].endswith("ing")
        return not (liking or wanting or _EXAMPLE_OF.search(before) or _POINTING.match(vehicle))
    if link["quality"]:
        literal = _MEASURES.fullmatch(link["quality"]) and not vehicle.startswith(("a ", "an "))
        return not (literal or _PLAIN_STANDARD.match(vehicle))
    if link["bare"]:
        if _AS_CLAUSE.match(vehicle):
            return True
        if _PLAIN_STANDARD.match(vehicle) or _LITERAL_CLAUSE.match(vehicle):
            return False
        if before.endswith(",") and _PAST.search(before):
            return bool(_TIMELESS.match(vehicle)) and not _NOT_TIMELESS.match(vehicle)
        return _is_quality(last)
    if link["anyone"]:
        return bool(re.search(r" an? ", vehicle)) and not re.search(r"\b(?:me|us)\b", vehicle)
    if link["than"]:
        return not link["than"].lower().startswith(("rather", "other", "later", "longer", "fewer", "better"))
    return not (link[0].lower() == "the way " and last in ("all", "of", "on", "by", "in", "along", "is"))
