"""SillyTavern's presets, templates and system prompts, as releases 1.12 to 1.18 save them.

A default here is what SillyTavern uses when a file lacks the key. Addresses and passwords are never read.
"""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, AliasChoices, BeforeValidator, ConfigDict, Field, ValidationError

from ...datasets.base import Record
from ...datasets.formats import registry
from ...datasets.formats.source import Source, as_list, as_object, as_text
from ...datasets.formats.tavern.placement import USUAL_DEPTH, role_of
from ...datasets.formats.tavern.preset import is_preset
from ...datasets.validation import dotted, explain
from .story_string import checked

AFTER_MAIN, AT_DEPTH, BEFORE_MAIN = range(3)  # where an author's note or a story string goes
USUAL_ORDER = 100

_EVERY_CHARACTER = "100001"  # the prompt order in use. Older files also hold one that is never read
_USUAL_PROMPTS = (
    "main", "worldInfoBefore", "personaDescription", "charDescription", "charPersonality", "scenario",
    "nsfw", "worldInfoAfter", "dialogueExamples", "chatHistory", "jailbreak",
)  # fmt: skip
_MASTER_SECTIONS = ("instruct", "context", "sysprompt", "preset", "reasoning", "srw")

Role = Annotated[str, BeforeValidator(role_of)]
Depth = Annotated[int, Field(ge=0), BeforeValidator(lambda depth: depth or 0)]


class _Saved(Record):
    model_config = ConfigDict(extra="ignore")


class ManagedPrompt(_Saved):
    """An entry of the prompt manager."""

    identifier: str
    role: Role = "system"
    content: str = ""
    injection_position: int = 0  # 1 puts it in the chat
    injection_depth: Depth = USUAL_DEPTH
    injection_order: int = USUAL_ORDER
    injection_trigger: list[str] = []
    forbid_overrides: bool = False


class _Switch(_Saved):
    identifier: str
    enabled: bool = False


class ChatPreset(_Saved):
    prompts: list[ManagedPrompt] = []
    prompt_order: list[_Switch] = []
    names_behavior: Annotated[int, Field(ge=-1, le=2)] = 0
    new_chat_prompt: str = "[Start a new Chat]"
    new_group_chat_prompt: str = "[Start a new group chat. Group members: {{group}}]"
    new_example_chat_prompt: str = "[Example Chat]"
    group_nudge_prompt: str = "[Write the next reply only as {{char}}.]"
    send_if_empty: str = ""
    wi_format: str = "{0}"
    scenario_format: str = ""
    personality_format: str = ""
    wrap_in_quotes: bool = False
    squash_system_messages: bool = False
    assistant_prefill: str = ""
    use_sysprompt: bool = Field(False, validation_alias=AliasChoices("use_sysprompt", "claude_use_sysprompt"))
    use_makersuite_sysprompt: bool | None = None
    custom_prompt_post_processing: Literal[
        "", "claude", "merge", "merge_tools", "semi", "semi_tools", "strict", "strict_tools", "single"
    ] = ""

    def with_system(self, system: SystemPrompt) -> ChatPreset:
        """With a system prompt's text as its main prompt, and likewise any post-history instructions."""
        texts = {"main": system.content} | ({"jailbreak": system.post_history} if system.post_history else {})
        known = {each.identifier: each for each in self.prompts}
        for name, text in texts.items():
            known[name] = known.get(name, ManagedPrompt(identifier=name)).model_copy(update={"content": text})
        return self.model_copy(update={"prompts": list(known.values())})


class InstructTemplate(_Saved):
    input_sequence: str = ""
    input_suffix: str = ""
    first_input_sequence: str = ""
    last_input_sequence: str = ""
    output_sequence: str = ""
    output_suffix: str = Field("", validation_alias=AliasChoices("separator_sequence", "output_suffix"))
    first_output_sequence: str = ""
    last_output_sequence: str = ""
    system_sequence: str = ""
    system_suffix: str = ""
    last_system_sequence: str = ""
    system_same_as_user: bool = False
    system_sequence_prefix: str = ""  # older files wrap the system prompt
    system_sequence_suffix: str = ""
    story_string_prefix: str = ""  # and newer ones the whole story string
    story_string_suffix: str = ""
    stop_sequence: str = ""
    sequences_as_stop_strings: bool = True
    user_alignment_message: str = ""
    names_behavior: Literal["none", "force", "always"] = "force"
    wrap: bool = True
    macro: bool = True
    skip_examples: bool = False
    system_prompt: str = ""  # before system prompts had files of their own


class ContextTemplate(_Saved):
    story_string: Annotated[str, AfterValidator(checked)]
    story_string_position: int | None = None  # None in older files, which have no anchors either
    story_string_depth: Depth = 1
    story_string_role: Role = "system"
    example_separator: str = ""
    chat_start: str = ""
    use_stop_strings: bool = False
    names_as_stop_strings: bool = True
    allow_jailbreak: bool = True
    always_force_name2: bool = True
    single_line: bool = False
    trim_sentences: bool = False


class SystemPrompt(_Saved):
    content: str
    post_history: str = ""


@dataclass(frozen=True)
class SavedFiles:
    """What one file holds, or several together."""

    chat: ChatPreset | None = None
    instruct: InstructTemplate | None = None
    context: ContextTemplate | None = None
    system: SystemPrompt | None = None
    samplers: dict[str, Any] | None = None  # the whole preset that they are in
    reply_start: str | None = None
    reasoning_prefix: str | None = None

    def parts(self) -> dict[str, Any]:
        held = {each.name: getattr(self, each.name) for each in fields(self)}
        return {name: part for name, part in held.items() if part is not None}

    def overridden_by(self, later: SavedFiles) -> SavedFiles:
        return replace(self, **later.parts())

    @property
    def is_text(self) -> bool:
        return bool(self.instruct or self.context)

    def unreplayed(self, api: str) -> list[str]:
        """What is saved and is not used, and what is needed and was not given."""
        chat, instruct, context = self.chat, self.instruct, self.context
        notes = {
            "the assistant prefill is not sent, since SillyTavern sends it only to Claude": (
                chat and chat.assistant_prefill.strip() and api != "anthropic"
            ),
            "SillyTavern uses no system prompt file in a chat completion; here it is the main prompt": (
                chat and self.system
            ),
            "there is no context template, so the card's fields are sent one to a line": instruct
            and not context,
            "there is no instruct template, so the chat is sent as plain lines": context and not instruct,
            "there is no system prompt file, so Second Reader's own one-line prompt stands in for it": (
                self.is_text and not (self.system or (instruct and instruct.system_prompt))
            ),
            "unfinished sentences are not trimmed, since a reply is graded as it was written": (
                context and context.trim_sentences
            ),
            "the reasoning template is not used, so thinking between its marks is graded with the reply": (
                (self.reasoning_prefix or "").strip() not in ("", "<think>", "<thinking>")
            ),
        }
        return [note for note, applies in notes.items() if applies]


Part = TypeVar("Part", bound=_Saved)


def read_saved(path: Path) -> SavedFiles:
    source = Source.open(path)
    document = source.document
    saved = _parts_of(document, source, ())
    if not saved.parts():
        for name in (name for name in _MASTER_SECTIONS if as_object(document.get(name))):
            section = _parts_of(document[name], source, (name,))
            if not section.parts():
                raise source.error(f"its section `{name}` is not as SillyTavern saves it")
            saved = saved.overridden_by(section)
    if saved.parts():
        return saved
    for value in source.records.values:
        if isinstance(value, Exception):
            raise value
    found = registry.recognise(source)
    other = f"; it is this: {found.title}" if found and found.name not in ("results", "csv") else ""
    raise source.error(f"is not a SillyTavern preset, template, system prompt or master export{other}")


def _parts_of(data: dict[str, Any], source: Source, at: tuple[str, ...]) -> SavedFiles:
    def parsed(model: type[Part], given: dict[str, Any]) -> Part:
        try:
            return model.model_validate(given)
        except ValidationError as error:
            location, why = next(explain(error))
            raise source.error(f"its `{dotted((*at, *location))}` {why}") from None

    keys = data.keys()
    samplers = data if is_preset(data) else None
    if "prompts" in as_object(data.get("data")):  # the prompt manager's own export
        return SavedFiles(chat=parsed(ChatPreset, _with_one_order(data["data"])))
    if keys & {"prompt_order", "main_prompt"} or (samplers and "prompts" in keys):
        return SavedFiles(chat=parsed(ChatPreset, _with_one_order(data)), samplers=samplers)
    if keys >= {"input_sequence", "output_sequence"}:
        return SavedFiles(instruct=parsed(InstructTemplate, _with_names_behavior(data)))
    if "story_string" in keys:
        return SavedFiles(context=parsed(ContextTemplate, data))
    if "content" in keys and not keys & {"role", "keys", "key"}:
        return SavedFiles(system=parsed(SystemPrompt, data))
    if keys >= {"prefix", "suffix", "separator"}:
        return SavedFiles(reasoning_prefix=as_text(data["prefix"]))
    if keys >= {"value", "show"}:
        return SavedFiles(reply_start=as_text(data["value"]))
    return SavedFiles(samplers=samplers)


def _with_one_order(data: dict[str, Any]) -> dict[str, Any]:
    given = data.get("prompt_order") or []
    orders = {as_text(each.get("character_id")): each for each in map(as_object, as_list(given))}
    chosen = orders.get(_EVERY_CHARACTER) or next(reversed(orders.values()), {})
    order = chosen.get("order", given) or [{"identifier": name, "enabled": True} for name in _USUAL_PROMPTS]
    # Before the prompt manager, there were three prompts, each with a key of its own.
    old = ((name, data.get(f"{name}_prompt")) for name in ("main", "nsfw", "jailbreak"))
    prompts = data.get("prompts") or [{"identifier": name, "content": text} for name, text in old if text]
    if isinstance(prompts, list):
        prompts = [each for each in prompts if each is not None]
    names = {"names_behavior": 1} if data.get("names_in_completion") else {}
    return names | data | {"prompts": prompts, "prompt_order": order}


def _with_names_behavior(data: dict[str, Any]) -> dict[str, Any]:
    if "names" not in data:
        return data
    behavior = "always" if data["names"] else "force" if data.get("names_force_groups") else "none"
    return data | {"names_behavior": behavior}
