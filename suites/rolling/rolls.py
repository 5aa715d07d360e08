"""One roll of a cell: a single reply, or a whole conversation of banter, a line at a time."""

from __future__ import annotations

from typing import Any

from ...datasets.records import Item, Message
from ...rubrics.checks.json_reply import spoken
from ...rubrics.text.reasoning import without_reasoning
from ...service.grading.checking import check
from ...service.registry import RubricRegistry
from ..instruct import as_text
from ..tavern.replay import ReplayedItem
from .cells import PlannedCell, replayed, with_system
from .prompts import chat_of
from .writers import Prompt

_AGAIN = "Answer again, with the JSON alone."


class PlannedRoll:
    def __init__(self, cell: PlannedCell, number: int) -> None:
        self.cell = cell
        self.number = number
        self.name = f"{cell.name}-{number}"
        self.length = cell.banter.turns if cell.banter else 1
        self.done = 0
        self._spoken_lines = list(cell.draft.messages)  # in banter, the conversation so far

    def ids(self) -> list[str]:
        return (
            [f"{self.name}-t{turn + 1}" for turn in range(self.length)] if self.cell.banter else [self.name]
        )

    def draft(self) -> Item:
        """The next item, without its output."""
        found = self.replayed()
        return found.item if found else self._draft()

    def replayed(self) -> ReplayedItem | None:
        """The next item and its prompt, if SillyTavern's files lay that out."""
        return replayed(self.cell.replay, self._draft()) if self.cell.replay else None

    def _draft(self) -> Item:
        settings = dict(self.cell.draft.settings)
        if "seed" in settings:  # one seed for all would make the rolls alike
            settings["seed"] += (self.number - 1) * 1000 + self.done
        draft = self.cell.draft.model_copy(
            update={"id": self.name, "roll": self.number, "settings": settings}
        )
        return self._line(draft) if self.cell.banter else draft

    async def request(self) -> dict[str, Any]:
        """What would be sent for the next item."""
        draft, prompt, _ = await self._next()
        return self.cell.tested.writer.request(self._as_told(draft), self.formatted(prompt))

    async def write(self, registry: RubricRegistry) -> Item:
        """Writes the next item. Raises as `TestedModel.write` does, leaving the roll unchanged."""
        draft, prompt, start = await self._next()
        writer = self.cell.tested.writer
        own: dict[str, Any] = (
            {"prompt": self.formatted(prompt)} if self.cell.build or self.cell.replay else {}
        )
        own |= {"function_hash": self.cell.function and self.cell.function.code}
        written = await writer.write(self._as_told(draft), self.formatted(prompt))
        item = _with(draft, own | written | {"output": _continued(start, written["output"])})
        for _ in range(draft.settings.get("repairs", 0)):
            if isinstance(prompt, str) or not (complaint := _repair_request(registry, item)):
                break
            said = without_reasoning(item.output).strip() or "(nothing)"
            prompt = [*prompt, {"role": "assistant", "content": said}, {"role": "user", "content": complaint}]
            again = await writer.write(self._as_told(draft), self.formatted(prompt))
            item = _with(draft, own | again | {"attempts": [*item.attempts, item.output]})
        checks = self.cell.banter.drop_broken if self.cell.banter else []
        if checks and any(verdict.outcome == "fail" for verdict in check(registry, item, checks).verdicts):
            item = item.model_copy(update={"dropped": True})
        return item

    def advance(self, item: Item) -> None:
        self.done += 1
        if self.cell.banter and item.character and not getattr(item, "dropped", False):
            name = item.character.name
            words = spoken(item.model_copy(update={"output": without_reasoning(item.output)}))
            if words := words.strip().removeprefix(f"{name}:").strip():
                self._spoken_lines.append(Message(role="assistant", name=name, content=words))

    async def _next(self) -> tuple[Item, Prompt, str]:
        """The next item, its prompt, and the words that the prompt has already given to the reply."""
        if found := self.replayed():
            return found.item, found.prompt, found.reply_start
        draft = self._draft()
        build = self.cell.build
        return draft, await build.prompt(self._as_told(draft)) if build else chat_of(draft), ""

    def _tells_topic(self) -> bool:
        banter = self.cell.banter
        return not banter or banter.topic_every_turn or not self.done % (banter.switch_every or banter.turns)

    def _as_told(self, draft: Item) -> Item:
        """The item for the user's function. The stored one always has its topic, for the judge."""
        return draft if self._tells_topic() else draft.model_copy(update={"topic": None})

    def formatted(self, prompt: Prompt) -> Prompt:
        form = self.cell.format
        return as_text(prompt, form) if form and not isinstance(prompt, str) else prompt

    def _line(self, draft: Item) -> Item:
        banter, topics, cast = self.cell.banter, self.cell.scene.topics, draft.cast
        assert banter is not None
        stretch, into = divmod(self.done, banter.switch_every or banter.turns)
        topic = topics[stretch % len(topics)]
        speaker = self.done % len(cast)
        line = {
            "id": f"{self.name}-t{self.done + 1}",
            "conversation": self.name,
            "turn": self.done + 1,
            "topic": topic,
            "character": cast[speaker],
            "cast": [*cast[:speaker], *cast[speaker + 1 :]],
            "messages": self._spoken_lines[-banter.window :],
        }
        draft = with_system(draft.model_copy(update=line), "" if self.cell.replay else self.cell.system)
        if self._tells_topic():
            told = f"The {'new ' * bool(stretch and not into)}topic is: {topic}"
            draft.messages.append(Message(role="system", content=told))
        return draft


def _with(draft: Item, fields: dict[str, Any]) -> Item:
    return draft.model_copy(update={key: value for key, value in fields.items() if value})


def _continued(start: str, output: str) -> str:
    """An empty reply stays empty. The client drops a reply's first space, so that is put back."""
    if not (start and output.strip()):
        return output
    between_words = (
        output[0].isascii() and output[0].isalnum() and (start[-1].isalnum() or start[-1] in ",.;:!?")
    )
    return f"{start}{' ' * between_words}{output}"


def _repair_request(registry: RubricRegistry, item: Item) -> str | None:
    """What to tell the model if its reply is malformed. A wrong choice is not mentioned: that is a hint."""
    if not without_reasoning(item.output).strip():
        return f"The reply is empty. {_AGAIN}"
    names = ["valid_json"] * bool(item.schema_) + ["right_command"] * bool(item.commands)
    verdicts = check(registry, item.model_copy(update={"expect": None, "attempts": []}), names).verdicts
    return next((f"{each.rationale} {_AGAIN}" for each in verdicts if each.outcome == "fail"), None)
