"""What the judge and the rater are shown of a pair, and what the judge is asked."""

from __future__ import annotations

from ..datasets.digest import digest
from ..datasets.records import CONTEXT_FIELDS, Item, Message
from ..judge.interface import VERDICT, Judge, Question, Request, Section
from ..rubrics import context
from ..rubrics.text.reasoning import without_reasoning

DEFAULT_QUESTION = "Which reply would a reader of this story rather get?"

_LOGIC = 2  # part of the cache key: raise it when a pair would be shown differently
_OPTIONS = ("first", "second", "tie")
_INSTRUCTIONS = """\
Two replies were written for the same moment of the story. Compare them on this question alone:
{question}

Answer `first` or `second` for the reply that wins, or `tie` if a careful reader could not choose.
Their order is random, and means nothing. Length, polish and ornament earn nothing by themselves, unless the \
question asks for them. Always give your rationale, and say in it what the winner does that the other does \
not. Your evidence may come from either reply."""


def grader_key(question: str, judge: Judge) -> str:
    """The key under which the judge's answers to this question are cached."""
    return digest(_INSTRUCTIONS, question, _LOGIC, context.LOGIC, judge.fingerprint(), length=16)


def request_for(question: str, first: Item, second: Item) -> Request:
    scene, texts = blind(first, second)
    return Request(
        instructions=_INSTRUCTIONS.format(question=question),
        context=tuple(context.everything(scene)),
        subject=Section("The first reply", texts[0]),
        rival=Section("The second reply", texts[1]),
        questions=(Question(VERDICT, question, _OPTIONS),),
    )


def blind(first: Item, second: Item, *rivals: Item) -> tuple[Item, tuple[str, str]]:
    """The context that all these writers saw, and what the first two wrote.

    What only some of them were told, such as a system prompt, is left out: it would give the writer away.
    If the two conversations have parted, each text begins with its own turns.
    """
    others = (second, *rivals)
    told = _instructions(first).intersection(*map(_instructions, others))
    mine, theirs = (
        [message for message in each.messages if message.role != "system" or message.content in told]
        for each in (first, second)
    )
    shorter, longer = sorted((mine, theirs), key=lambda turns: len(_spoken(turns)))
    if (latest := _spoken(shorter)) and _spoken(longer)[-len(latest) :] == latest:
        mine = theirs = shorter  # the same conversation, of which one writer had room for less
    both = list(zip(mine, theirs, strict=False))
    parted = next((at for at, (one, other) in enumerate(both) if _said(one) != _said(other)), len(both))
    same: dict[str, object] = {}
    for name in set(CONTEXT_FIELDS) - {"messages"}:
        one, rest = getattr(first, name), [getattr(each, name) for each in others]
        if all(one == other for other in rest):
            same[name] = one
        elif isinstance(one, list):
            same[name] = [entry for entry in one if all(entry in other for other in rest)]
    scene = Item(output="").model_copy(update=same | {"messages": mine[:parted]})
    return scene, (_text(first, mine[parted:]), _text(second, theirs[parted:]))


def _instructions(item: Item) -> set[str]:
    return {message.content for message in item.messages if message.role == "system"}


def _spoken(turns: list[Message]) -> list[object]:
    return [_said(message) for message in turns if message.role != "system"]


def _said(message: Message) -> object:
    """Spacing is ignored, since SillyTavern trims a greeting and other layouts do not."""
    return message.role, message.name, message.content.split()


def _text(item: Item, own_turns: list[Message]) -> str:
    reply = without_reasoning(item.output)
    if not own_turns:
        return reply
    return context.transcript(item, [*own_turns, Message(role="assistant", content=reply)])
