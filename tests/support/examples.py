"""One small file for each format, from which the property tests and the fuzzer start."""

import json
import re

from secondreader.datasets.errors import InputError
from secondreader.datasets.records import Item
from secondreader.service.items.matching import match

from .files import (
    BOOK,
    CARD,
    GROUP,
    PERSONAS,
    PRESET,
    chat,
    greeting,
    lines,
    png,
    read,
    reply,
    table,
    user,
    workbook,
    zipped,
)

_CARD = CARD | {
    "data": CARD["data"] | {"character_book": {"entries": [{"keys": ["/a+/i"], "content": "A."}]}}
}
_TURNS = [
    {"role": "user", "content": "Hi"},
    {"role": "assistant", "content": [{"type": "text", "text": "A"}]},
]
_SHEET = [
    ["id", "prompt", "output", "relevance", "rater", "date"],
    ["a", "Go", "A", "yes", "Ana", "2026-04-03"],
    ["b", "Go", "B", "no", "Bo", ""],
]
_GRADES = {
    "componentResults": [{"pass": True, "assertion": {"type": kind}} for kind in ("llm-rubric", "human")]
}
_ANSWER = {"from_name": "turn1_fits", "type": "choices", "value": {"choices": ["Yes"]}}

EXAMPLES = {
    "charx": zipped({"card.json": json.dumps(_CARD)}),
    "xlsx": workbook(["B2:B3"], results=_SHEET),
    "card_png": png(chara=_CARD),
    "sillytavern_chat": chat(
        greeting(),
        user("Hi", extra={"memory": "They met."}),
        reply("A", "", send_date="May 1, 2026"),
        scenario="Rain",
    ),
    "card_json": _CARD,
    "world_info": BOOK,
    "personas": PERSONAS,
    "sillytavern_group": GROUP | {"disabled_members": [], "chats": ["file2"], "past_metadata": {"file2": {}}},
    "sillytavern_attachment": b"A letter to Odile, of which every word is in the prompt.",
    "preset": PRESET,
    "promptfoo": {
        "results": {
            "results": [
                {
                    "success": True,
                    "provider": {"id": "m"},
                    "prompt": {"raw": "Go"},
                    "response": {"output": "A"},
                    "gradingResult": _GRADES,
                }
            ]
        }
    },
    "label_studio": [
        {"data": {"id": "a", "messages": _TURNS}, "annotations": [{"completed_by": 1, "result": [_ANSWER]}]}
    ],
    "openai_batch_requests": [{"custom_id": "a", "body": {"messages": _TURNS[:1]}}],
    "openai_batch": [
        {"custom_id": "a", "response": {"status_code": 200, "body": {"choices": [{"message": _TURNS[1]}]}}}
    ],
    "items": lines(
        {"output": "A", "messages": _TURNS[:1], "labels": [{"rubric": "r", "passed": True}]}, {"output": "B"}
    ),
    "langchain": [
        {"type": "human", "data": {"content": "Hi"}},
        {"lc": 1, "id": ["AIMessage"], "kwargs": {"content": "A"}},
    ],
    "sharegpt": [
        {
            "id": "a",
            "conversations": [{"from": "human", "value": "Hi"}, {"from": "gpt", "value": "A"}],
            "tools": "[]",
        }
    ],
    "openai_chat": [{"messages": _TURNS}],
    "results": {
        "model": {"name": "m"},
        "cases": [
            {"id": "a", "history": _TURNS, "character": "Odile", "rolls": [{"text": "A"}, {"text": "B"}]}
        ],
    },
    "csv": table(_SHEET),
}
WORDS = sorted(
    {
        *re.findall(r"[\w-]+", repr([each for each in EXAMPLES.values() if not isinstance(each, bytes)])),
        *Item.model_fields,
    }
    | {
        "",
        "*",
        "generations",
        "llm_output",
        "tool_calls",
        "error",
        "is_system",
        "rubric",
        "roll 1",
        "x" * 600,
    }
)


def survives(*contents, **options):
    """True, or it raises what no reader may."""
    try:
        reading = read(*contents, **options)
        for placed in match(None, reading, None).items:
            assert placed.item.id
            Item.model_validate_json(placed.item.model_dump_json(exclude_defaults=True))
    except InputError as error:
        assert str(error).encode()
    return True
