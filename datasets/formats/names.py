"""The names that people give to fields and columns."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ..records import Item
from .source import as_text


def _split(**names: str) -> dict[str, tuple[str, ...]]:
    return {field: tuple(aliases.split()) for field, aliases in names.items()}


ITEM_FIELDS = {field.alias or name for name, field in Item.model_fields.items()}

# Plurals are accepted too. In each list, the first name that a file has wins.
REPLY_NAMES = (
    *("output", "response", "reply", "completion", "generation", "generated_text", "prediction"),
    *(
        f"{who}_{what}"
        for who in ("model", "llm", "ai", "bot", "assistant")
        for what in ("output", "response", "reply", "answer")
    ),
    *("output_text", "response_text", "reply_text", "actual_output", "assistant", "swipe", "出力", "応答"),
)
POSSIBLE_REPLY_NAMES = ("text", "content", "answer", "result", "message", "roll", "sample", "choice")
ALIASES = _split(
    id="id item item_id sample_id result_id uid uuid",
    case="case case_id case_name test test_id test_name test_case testcase test_case_id prompt_id"
    " prompt_name scenario_id scenario_name scenario ケース",
    model="model model_name model_id llm llm_model llm_name engine モデル",
    preset="preset preset_name sampler sampler_preset sampler_name",
    roll="roll roll_index roll_number roll_no roll_id attempt trial repeat sample_index",
    system="system system_prompt system_message",
    messages="messages history chat_history conversations dialogue turns chat transcript input_messages"
    " context",
    prompt="prompt prompt_text instruction input question query user_input user_message user_prompt 入力"
    " プロンプト",
    character="character character_name char char_name card",
    user="user user_name",
    rubrics="rubrics",
    finish_reason="finish_reason stop_reason",
    error="error exception error_message",
)
REVIEW_FIELDS = _split(
    run="run run_name",
    rubric="rubric criterion criteria check metric property dimension",
    answer="passed pass pass_fail label human human_label verdict outcome rating score grade result answer"
    " ok 判定",
    rater="rater reviewer annotator labeller labeler reviewed_by by reader evaluator graded_by judged_by"
    " email",
    note="note notes comment comments remarks メモ",
    date="date at reviewed reviewed_at reviewed_on review_date timestamp when 日付",
    kind="rater_kind rater_type annotator_kind annotator_type label_source kind",
)
# The field that each entry of a list or object gives, by the name of that list or object.
CONTAINERS = {
    **dict.fromkeys(["cases", "tests", "test_cases", "scenarios", "prompts"], "case"),
    "models": "model",
    **dict.fromkeys(["presets", "samplers"], "preset"),
}


@lru_cache(maxsize=4096)
def normalised(name: str) -> str:
    """Normalises `Model Name` and `modelName` to `model_name`."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID$)", "_", unicodedata.normalize("NFKC", name[:200]))
    return re.sub(r"[\W_]+", "_", spaced.casefold()).strip("_")


def is_among(name: str, names: Iterable[str]) -> bool:
    name = normalised(name)
    return not {name, name.removesuffix("s"), re.sub("ies$", "y", name)}.isdisjoint(names)


def names_a_reply(record: dict[str, Any]) -> bool:
    return any(
        is_among(key, (*REPLY_NAMES, "roll", "result", "choice"))
        and not (isinstance(value, int) or is_an_outcome(key, value))
        for key, value in record.items()
    )


def is_an_outcome(key: str, value: Any) -> bool:
    """Whether the field is like `"result": "pass"`, which is not a reply."""
    outcomes = ("pass", "passed", "fail", "failed", "ok", "success", "error")
    return isinstance(value, str) and normalised(key) == "result" and value[:20].strip().lower() in outcomes


def request_failed(reply: Any, error: Any, status: Any) -> bool:
    """Whether the request failed. Some runners then save the error's text as the reply."""
    if isinstance(reply, dict) and set(reply) - {"type", "user_id"} == {"error"}:  # a provider's error body
        return True
    failed = error not in (None, "", False, "false", "False", "None", 0, "0")
    if not (failed or as_text(status).lower() in ("error", "timeout", "exception")):
        return False
    return reply in (None, "", error) or bool(re.match(r"\W*error\b", as_text(reply), re.IGNORECASE))
