"""A card, chats and presets in SillyTavern's formats that use most of what it can do."""

import json
from pathlib import Path


def entry(uid, content, position, **fields):
    return {"uid": uid, "key": ["cellar"], "keysecondary": [], "content": content, "position": position} | (
        {"order": 100, "disable": False, "constant": False} | fields
    )


ENTRIES = [
    entry(0, "The cellar floods by the well.", 0),
    entry(1, "The inn is old.", 0, constant=True),
    entry(2, "The well is dry.", 0, key=["well"]),
    entry(3, "{{char}} keeps the key.", 1, order=200),
    entry(4, "The key is iron.", 1, order=5),
    entry(5, "Above the note.", 2),
    entry(6, "Below the note.", 3),
    entry(7, "Rats stir.", 4, depth=1, role=1),
    entry(8, "A draught.", 4, depth=2, role=0),
    entry(9, "<START>\n{{user}}: Cold?\n{{char}}: Always.", 5),
    entry(10, "<START>\n{{char}}: Mind the step.", 6),
    entry(11, "Never met.", 0, key=["dragon"]),
]
BOOK = {"entries": {str(each["uid"]): each for each in ENTRIES}}
CARD = {
    "spec": "chara_card_v2",
    "spec_version": "2.0",
    "data": {
        "name": "Odile",
        "description": "{{char}} keeps an inn.\r\nShe owes <USER> nothing.",
        "personality": "tired",
        "scenario": "A wet night.",
        "first_mes": "We are full, {{user}}.",
        "mes_example": "<START>\n{{user}}: Wine?\n{{char}}: No.\nNot tonight.\n<START>\n{{char}}: Out.",
        "system_prompt": "{{original}} Be curt.",
        "post_history_instructions": "Stay Odile. {{original}}",
        "extensions": {
            "world": "inn",
            "depth_prompt": {"prompt": "She limps.", "depth": 2, "role": "system"},
        },
    },
}
USER, PERSONA = "Ines Vale", "{{user}} is a surveyor."
TURNS = [
    {"name": "Odile", "is_user": False, "mes": "We are full, Ines Vale."},
    {"name": USER, "is_user": True, "mes": "I can pay."},
    {"name": "Odile", "is_user": False, "mes": "So can they.", "extra": {"api": "x", "model": "m"}},
    {"name": "System", "is_user": False, "mes": "Thunder.", "extra": {"type": "narrator"}},
    {"name": USER, "is_user": True, "is_system": True, "mes": "A hidden line."},
    {"name": USER, "is_user": True, "mes": "Then the cellar."},
]
NOTE = {
    "note_prompt": "Keep it tense.",
    "note_interval": 1,
    "note_position": 1,
    "note_depth": 2,
    "note_role": 0,
}


def prompt(identifier, content, role="system", **fields):
    own = identifier not in ("main", "nsfw", "jailbreak")
    return {"identifier": identifier, "name": identifier, "role": role, "content": content} | (
        {"system_prompt": not own} | fields
    )


def in_chat(identifier, role, depth, **fields):
    return prompt(identifier, f"{identifier}.", role, injection_position=1, injection_depth=depth, **fields)


MARKERS = [
    *("worldInfoBefore", "personaDescription", "charDescription", "charPersonality", "scenario"),
    *("worldInfoAfter", "dialogueExamples", "chatHistory"),
]
PROMPTS = [
    prompt("vars", "{{setvar::tense::past}}{{setvar::n::2}}{{addvar::n::3}}{{// unseen }}{{trim}}\n"),
    prompt("main", "Write as {{char}}, in the {{getvar::tense}} tense, {{getvar::n}} lines."),
    prompt("off", "Never sent."),
    *({"identifier": name, "name": name, "system_prompt": True, "marker": True} for name in MARKERS),
    prompt("jailbreak", "Answer <{{lastUserMessage}}> in {{scenario}}"),
    prompt("last", "Go.", "user"),
    in_chat("Deep", "user", 50),
    in_chat("Aside", "assistant", 2),
    in_chat("Rule", "system", 2),
    in_chat("Nudge", "system", 0),
]


def chat_preset(prompts=PROMPTS, off=("off",), **fields):
    order = [{"identifier": each["identifier"], "enabled": each["identifier"] not in off} for each in prompts]
    return {
        "chat_completion_source": "custom",
        "temperature": 0.8,
        "top_p": 0.9,
        "frequency_penalty": 0,
        "presence_penalty": 0,
        "openai_max_context": 8000,
        "openai_max_tokens": 200,
        "names_behavior": 0,
        "new_chat_prompt": "[Begin]",
        "new_example_chat_prompt": "[Sample]",
        "wi_format": "Lore: {0}",
        "scenario_format": "Scene: {{scenario}}",
        "personality_format": "{{char}} is {{personality}}.",
        "squash_system_messages": False,
        "custom_prompt_post_processing": "",
        "send_if_empty": "",
        "prompts": prompts,
        "prompt_order": [{"character_id": 100000, "order": []}, {"character_id": 100001, "order": order}],
    } | fields


def instruct(**fields):
    sequences = {"input": "user", "output": "model", "system": "system"}
    return (
        {"name": "Tags", "stop_sequence": "</turn>", "wrap": True, "macro": True, "names_behavior": "force"}
        | {f"{side}_sequence": f"<turn {tag}>" for side, tag in sequences.items()}
        | {f"{side}_suffix": "</turn>\n" for side in sequences}
        | fields
    )


def context(**fields):
    story = (
        "{{#if system}}\n{{system}}\n{{/if}}\n{{#if wiBefore}}{{wiBefore}}\n{{/if}}{{description}}\n"
        "{{#if personality}}{{char}}: {{personality}}{{else}}Unknown{{/if}}{{newline}}{{scenario}}\n"
        "{{#if wiAfter}}{{wiAfter}}\n{{/if}}{{#if persona}}{{persona}}\n{{/if}}{{trim}}"
    )
    return {"name": "Plain", "story_string": story, "example_separator": "", "chat_start": ""} | fields


SYSTEM = {"name": "Terse", "content": "Write {{char}} tersely."}
_NEWER_SYSTEM = SYSTEM | {"post_history": "No lists."}
_NEWER_CONTEXT = context(story_string_position=0)
_NEWER_CONTEXT["story_string"] = "{{anchorBefore}}|" + _NEWER_CONTEXT["story_string"] + "|{{anchorAfter}}"
_WRAPS_STORY = instruct(story_string_prefix="<turn story>", story_string_suffix="</turn>\n")
_INLINE = instruct(
    wrap=False,
    names_behavior="always",
    input_sequence="[ASK] ",
    first_input_sequence="[FIRST] ",
    last_input_sequence="[LAST {{name}}] ",
    output_sequence="[SAY] ",
    last_output_sequence="[SAY]",
    input_suffix="",
    system_same_as_user=True,
    user_alignment_message="Begin.",
)
_LINES = {"example_separator": "* {{char}} *", "chat_start": "---", "use_stop_strings": True}
_CLAUDE = {"chat_completion_source": "claude", "assistant_prefill": "{{char}} sighs "}
_FORBIDS = [each | {"forbid_overrides": True} for each in PROMPTS]
_ORDERED = [
    *(each | {"injection_position": 1, "injection_depth": 1, "role": "user"} for each in PROMPTS[5:6]),
    *PROMPTS[:5],
    *PROMPTS[6:],
    in_chat("Early", "system", 2, injection_order=10),
    in_chat("Late", "user", 2, injection_order=900),
    prompt("other", "Only to continue.", injection_trigger=["continue"]),
]


_GROUP_TURNS = [
    *TURNS[:3],
    {"name": "Bram", "is_user": False, "mes": "Let her in.", "extra": {"model": "m"}},
    *TURNS[3:],
]
_GROUP_PROMPTS = {"new_group_chat_prompt": "[With {{group}}]", "group_nudge_prompt": "[As {{char}}]"}


def _scenario(release, *files, turns=TURNS, **metadata):
    cast = [{"name": "Bram", "description": "A carter."}] if turns is _GROUP_TURNS else []
    return {"release": release, "files": files, "turns": turns, "cast": cast, "metadata": NOTE | metadata}


OLD, NEW = "1.12.6", "1.18.0"
SCENARIOS = {
    "chat": _scenario(NEW, chat_preset()),
    "chat, older": _scenario(OLD, chat_preset()),
    "squashed": _scenario(NEW, chat_preset(squash_system_messages=True), note_position=0),
    "names as a field": _scenario(NEW, chat_preset(names_behavior=1), note_position=2, note_role=1),
    "names in the text": _scenario(OLD, chat_preset(names_behavior=2, wrap_in_quotes=True)),
    "no overrides": _scenario(NEW, chat_preset(_FORBIDS, off=("scenario", "dialogueExamples"))),
    "no main prompt": _scenario(NEW, chat_preset(off=("main", "jailbreak")), note_position=0),
    "the chat's own fields": _scenario(NEW, chat_preset(), scenario="Dawn.", system_prompt="Whisper."),
    "orders and triggers": _scenario(NEW, chat_preset(_ORDERED)),
    "nothing typed": _scenario(NEW, chat_preset(PROMPTS[:-1], send_if_empty="More."), turns=TURNS[:3]),
    **{
        mode: _scenario(NEW, chat_preset(custom_prompt_post_processing=mode, names_behavior=1))
        for mode in ("merge", "semi", "single")
    },
    "strict": _scenario(NEW, chat_preset(PROMPTS[:-4], custom_prompt_post_processing="strict")),
    "claude": _scenario(NEW, chat_preset(**_CLAUDE, use_sysprompt=True)),
    "claude, no system prompt": _scenario(NEW, chat_preset(**_CLAUDE, use_sysprompt=False)),
    "text": _scenario(NEW, _WRAPS_STORY, _NEWER_CONTEXT, _NEWER_SYSTEM),
    "text, note after": _scenario(NEW, _WRAPS_STORY, _NEWER_CONTEXT | _LINES, SYSTEM, note_position=0),
    "text, inline": _scenario(NEW, _INLINE, _NEWER_CONTEXT, SYSTEM, note_position=2),
    "text, no instruct": _scenario(NEW, _NEWER_CONTEXT | _LINES, _NEWER_SYSTEM),
    "text, story in the chat": _scenario(
        NEW,
        _WRAPS_STORY | {"skip_examples": True, "sequences_as_stop_strings": False},
        _NEWER_CONTEXT
        | {"story_string_position": 1, "story_string_depth": 2, "names_as_stop_strings": False},
        SYSTEM,
    ),
    "text, reply begun": _scenario(NEW, _WRAPS_STORY, _NEWER_CONTEXT, SYSTEM, {"value": "She", "show": True}),
    "text, older": _scenario(
        OLD,
        instruct(system_sequence_prefix="<turn {{name}}>", system_sequence_suffix="</turn>"),
        context(allow_jailbreak=True, **_LINES),
        SYSTEM,
        note_position=0,
    ),
    "text, older inline": _scenario(OLD, _INLINE, context(allow_jailbreak=False), SYSTEM, note_position=2),
    "group": _scenario(NEW, chat_preset(**_GROUP_PROMPTS), turns=_GROUP_TURNS),
    "group, merged": _scenario(
        NEW, chat_preset(**_GROUP_PROMPTS, custom_prompt_post_processing="semi"), turns=_GROUP_TURNS
    ),
    "group, text": _scenario(NEW, _WRAPS_STORY, _NEWER_CONTEXT, _NEWER_SYSTEM, turns=_GROUP_TURNS),
}


def save(name, document):
    Path(name).write_text(json.dumps(document), encoding="utf-8")
    return name


def suite_of(scenario):
    """Writes a scenario's files, and gives the suite that rolls it."""
    files = [save(f"file{number}.json", each) for number, each in enumerate(scenario["files"])]
    reply = {"name": "Odile", "is_user": False, "mes": "To be written again.", "extra": {"model": "m"}}
    lines = [{"chat_metadata": scenario["metadata"]}, *scenario["turns"], reply]
    Path("chat.jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    case = {"card": save("card.json", CARD), "lorebook": save("inn.json", BOOK), "chat": "chat.jsonl"}
    api = "anthropic" if scenario["files"][0].get("chat_completion_source") == "claude" else "openai"
    suite = {"models": [f"{api}:m"], "rolls": 1, "presets": {"p": {"file": files}}}
    return json.dumps(
        suite | {"cases": {"inn": case | {"persona": PERSONA, "cast": scenario["cast"]}}}, indent=1
    )


def prompt_in(request):
    """A request's prompt and stop strings, with Anthropic's blocks of text joined."""

    def text(content):
        return content if isinstance(content, str) else "\n\n".join(each["text"] for each in content)

    messages = [each | {"content": text(each["content"])} for each in request.get("messages", ())]
    kept = {"system": text(request.get("system") or ""), "messages": messages}
    return {
        key: value
        for key, value in (kept | {key: request.get(key) for key in ("prompt", "stop")}).items()
        if value
    }
