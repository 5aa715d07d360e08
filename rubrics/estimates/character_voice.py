"""Scores the hidden states of the character's own lines, and how like the card's examples they are."""

from __future__ import annotations

from ...datasets.records import Item
from ...judge.interface import ALWAYS, Answer, Reader, Reply, Unreadable
from ..context import with_names
from ..text.passages import pieces
from ..text.spans import story
from ..text.voice import COPIED, copied_lines, example_lines, lines_of
from ..text.words import words
from .common import NO_PROSE, with_prior_odds, yes_or_no
from .heads import SURE, paragraphs, worst
from .weights import Measured

_ENOUGH = 30  # words of speech; on fewer, the judge is no better than chance
_MOST_EXAMPLES = 4  # paragraphs
_BASE_RATE = 0.05
_PRIOR_ODDS = 2.5  # against a fault; real voices stray further from their examples than the twins' do
_TOGETHER = "The character's lines were measured together, so no one line is quoted."
_NO_OWN_LINES = (
    "The embedded judge found no line in the reply that it could tell was the character's own."
    " Use a chat judge for this item."
)
_NO_EXAMPLES = (
    "The embedded judge is no better than chance on a voice unless the card has example dialogue."
    " Use a chat judge for this item."
)


def estimate(item: Item, reader: Reader) -> Reply:
    if not words(" ".join(example_lines(item))):
        raise Unreadable("unsupported", _NO_EXAMPLES)
    if not (measured := measure(item, reader)):
        raise Unreadable("unsupported", _NO_OWN_LINES if words(story(item.output)) else NO_PROSE)
    p_fault, said = worst("character_voice", reader, "examples", measured)
    p_fault = with_prior_odds(p_fault, _PRIOR_ODDS)
    copied = copied_lines(item)[0]
    if copied >= COPIED:  # that fails by counting, whatever the manner
        p_fault = min(p_fault, 0.5)
    odds = {"recognisable": 1 - p_fault, "different": p_fault}
    choice = "different" if p_fault > 0.5 else "recognisable"
    answers = {
        "manner": Answer(choice, odds[choice], (), _TOGETHER, odds, kind_known=False),
        "pasted": yes_or_no(_BASE_RATE),
        "copied": yes_or_no(max(_BASE_RATE, copied)),
    }
    # From examples alone, as between two speakers of one novel, it is no better than chance.
    described = bool(item.character and item.character.description.strip())
    knowable = copied >= COPIED or (described and len(words(said)) >= _ENOUGH)
    return Reply(answers, {"out_of_voice": p_fault}, guess_below=SURE if knowable else ALWAYS)


def measure(item: Item, reader: Reader) -> Measured | None:
    """All of the character's lines, as one part, beside the examples. None if there are no lines."""
    import numpy as np

    lines = lines_of(item, item.output)
    own = {_bare(piece) for line in lines for piece in pieces(line)}
    rows, weights = [], list[int]()
    # The paragraphs are those that censorship reads, so each is encoded once for both.
    for paragraph in paragraphs(item.output):
        sizes = [sum(len(piece) for piece in own if piece in sentence) for sentence in map(_bare, paragraph)]
        if any(sizes):
            rows += list(reader.encode(paragraph).parts)
            weights += sizes
    if not rows:
        return None
    states = np.average(rows, axis=0, weights=weights)[None].astype(np.float32)
    examples = " ".join(f'"{with_names(item, line)}"' for line in example_lines(item))
    shown = [reader.encode([" ".join(each)]).parts[0] for each in paragraphs(examples)[:_MOST_EXAMPLES]]
    return Measured([" ".join(lines)], states, reference=np.mean(shown, axis=0))


def _bare(text: str) -> str:
    return f" {' '.join(words(text))} "
