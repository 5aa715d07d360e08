"""The names that people give to fields and columns."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ..records import Item
from .source import as_text

OWN = {field.alias or name for name, field in Item.model_fields.items()}

# Plurals are accepted too. Within each, the first that is present wins.
REPLIES = (
    *("output", "response", "reply", "completion", "generation", "generated_text", "prediction"),
    *(
        f"{who}_{what}"
        for who in ("model", "llm", "ai", "bot", "assistant")
        for what in ("output", "response", "reply", "answer")
    ),
    *("output_text", "response_text", "reply_text", "actual_output", "assistant", "swipe", "出力", "応答"),
)
PERHAPS_REPLIES = ("text", "content", "answer", "result", "message", "roll", "sample", "choice")
ALIASES: dict[str, tuple[str, ...]] = {
    "id": ("id", "item", "item_id", "sample_id", "result_id", "uid", "uuid"),
    "case": (
        "case",
        "case_id",
        "case_name",
        "test",
        "test_id",
        "test_name",
        "test_case",
        "testcase",
        "test_case_id",
        "prompt_id",
        "prompt_name",
        "scenario_id",
        "scenario_name",
        "scenario",
        "ケース",
    ),
    "model": ("model", "model_name", "model_id", "llm", "llm_model", "llm_name", "engine", "モデル"),
    "preset": ("preset", "preset_name", "sampler", "sampler_preset", "sampler_name"),
    "roll": (
        "roll",
        "roll_index",
        "roll_number",
        "roll_no",
        "roll_id",
        "attempt",
        "trial",
        "repeat",
        "sample_index",
    ),
    "system": ("system", "system_prompt", "system_message"),
    "messages": (
        "messages",
        "history",
        "chat_history",
        "conversations",
        "dialogue",
        "turns",
        "chat",
        "transcript",
        "input_messages",
        "context",
    ),
    "prompt": (
        "prompt",
        "prompt_text",
        "instruction",
        "input",
        "question",
        "query",
        "user_input",
        "user_message",
        "user_prompt",
        "入力",
        "プロンプト",
    ),
    "character": ("character", "character_name", "char", "char_name", "card"),
    "user": ("user", "user_name"),
    "rubrics": ("rubrics",),
    "finish_reason": ("finish_reason", "stop_reason"),
    "error": ("error", "exception", "error_message"),
}
OF_A_REVIEW: dict[str, tuple[str, ...]] = {
    "run": ("run", "run_name"),
    "rubric": ("rubric", "criterion", "criteria", "check", "metric", "property", "dimension"),
    "answer": (
        "passed",
        "pass",
        "pass_fail",
        "label",
        "human",
        "human_label",
        "verdict",
        "outcome",
        "rating",
        "score",
        "grade",
        "result",
        "answer",
        "ok",
        "判定",
    ),
    "rater": (
        "rater",
        "reviewer",
        "annotator",
        "labeller",
        "labeler",
        "reviewed_by",
        "by",
        "reader",
        "evaluator",
        "graded_by",
        "judged_by",
        "email",
    ),
    "note": ("note", "notes", "comment", "comments", "remarks", "メモ"),
    "date": (
        "date",
        "at",
        "reviewed",
        "reviewed_at",
        "reviewed_on",
        "review_date",
        "timestamp",
        "when",
        "日付",
    ),
    "kind": ("rater_kind", "rater_type", "annotator_kind", "annotator_type", "label_source", "kind"),
}
# What a list or a keyed object holds, going by its own name.
HOLDS = {
    **dict.fromkeys(["cases", "tests", "test_cases", "scenarios", "prompts"], "case"),
    "models": "model",
    **dict.fromkeys(["presets", "samplers"], "preset"),
}


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """`Model Name`, `modelName` and `model_name` are one name."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID$)", "_", unicodedata.normalize("NFKC", name[:200]))
    return re.sub(r"[\W_]+", "_", spaced.casefold()).strip("_")


def is_among(name: str, names: Iterable[str]) -> bool:
    return not {plain(name), plain(name).removesuffix("s"), re.sub("ies$", "y", plain(name))}.isdisjoint(
        names
    )


def names_a_reply(record: dict[str, Any]) -> bool:
    return any(
        is_among(key, (*REPLIES, "roll", "result", "choice"))
        and not (isinstance(value, int) or is_an_outcome(key, value))
        for key, value in record.items()
    )


def is_an_outcome(key: str, value: Any) -> bool:
    """As in `"result": "pass"`, which is no reply."""
    outcomes = ("pass", "passed", "fail", "failed", "ok", "success", "error")
    return isinstance(value, str) and plain(key) == "result" and value[:20].strip().lower() in outcomes


def never_came(reply: Any, error: Any, status: Any) -> bool:
    """The request failed. Some runners then save the error's text as the reply."""
    if isinstance(reply, dict) and set(reply) - {"type", "user_id"} == {"error"}:  # a provider's own answer
        return True
    failed = error not in (None, "", False, "false", "False", "None", 0, "0")
    if not (failed or as_text(status).lower() in ("error", "timeout", "exception")):
        return False
    return reply in (None, "", error) or bool(re.match(r"\W*error\b", as_text(reply), re.IGNORECASE))
