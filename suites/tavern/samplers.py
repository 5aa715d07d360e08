"""The sampler settings that SillyTavern sends from a saved preset, which depend on the kind of server."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from ...datasets.formats.source import as_count, as_list, as_object, as_text, as_texts
from ...datasets.formats.tavern.preset import SAMPLERS, settings_of, usual_name
from ...datasets.private import scrubbed

_COMMON = (*SAMPLERS, "max_tokens", "seed")
_FOR_ANY_CHAT = ("temperature", "top_p", "frequency_penalty", "presence_penalty", "max_tokens", "seed")
_FOR_CHAT = {
    "anthropic": ("temperature", "top_p", "top_k", "max_tokens"),
    "gemini": ("temperature", "top_p", "max_tokens", "seed"),
    "openrouter": (*_FOR_ANY_CHAT, "top_k", "min_p", "repetition_penalty", "top_a"),
}
_COMMON_OFF = {
    **dict.fromkeys(("top_p", "typical_p", "repetition_penalty"), 1),
    **dict.fromkeys(("top_k", "min_p", "top_a", "frequency_penalty", "presence_penalty"), 0),
}
# Servers disagree on these samplers' names and scales. The values turn them off.
_RARER_OFF = {
    **dict.fromkeys(("dry_multiplier", "dynatemp", "mirostat", "mirostat_mode", "nsigma"), 0),
    **dict.fromkeys(("smoothing_factor", "top_a", "xtc_probability"), 0),
    "tfs": 1,
}
_COMPANIONS = {
    "dry_multiplier": ("dry_base", "dry_allowed_length", "dry_penalty_last_n"),
    "xtc_probability": ("xtc_threshold",),
    "mirostat_mode": ("mirostat_tau", "mirostat_eta"),
    "dynatemp": ("dynatemp_exponent",),
}
# The servers that are known to take them, with each one's name for a setting.
_SHARED_NAMES = {name: name for name in ("dry_multiplier", "xtc_probability", "dynatemp")}
_SERVER_NAMES = {
    "llamacpp": _SHARED_NAMES
    | {"mirostat_mode": "mirostat", "nsigma": "top_n_sigma", "rep_pen_range": "repeat_last_n"}
    | {"samplers": "samplers"},
    "koboldcpp": _SHARED_NAMES
    | {name: name for name in ("mirostat_mode", "nsigma", "smoothing_factor", "tfs", "top_a")}
    | {"rep_pen_range": "rep_pen_range", "sampler_order": "sampler_order"},
}
# Settings that change a reply and are never sent, with the values at which they do nothing.
_NEVER_SENT: dict[str, tuple[object, ...]] = {
    **dict.fromkeys(("banned_tokens", "grammar_string", "json_schema", "logit_bias", "negative_prompt"), ()),
    **dict.fromkeys(("epsilon_cutoff", "eta_cutoff", "no_repeat_ngram_size", "min_length", "skew"), ()),
    **dict.fromkeys(("ban_eos_token", "ignore_eos_token", "function_calling", "enable_web_search"), ()),
    **dict.fromkeys(("penalty_alpha", "rep_pen_decay", "openrouter_providers", "phrase_rep_pen"), ()),
    **dict.fromkeys(("guidance_scale", "encoder_rep_pen", "num_beams"), (1,)),
    **dict.fromkeys(("reasoning_effort", "verbosity"), ("auto",)),
    "adaptive_target": (-0.01,),
    "bias_preset_selected": ("Default (none)",),
}
_NOT_SETTINGS = ("model", "messages", "prompt", "system", "stream", "n")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})(?:\.[0-9]{1,20})?")


@dataclass
class SavedSamplers:
    settings: dict[str, Any]
    context_size: int | None
    needed: list[str] = field(default_factory=list)  # samplers that are on, and this server has no name for
    unsent: list[str] = field(default_factory=list)  # other settings that are on
    withheld: list[str] = field(default_factory=list)  # those that SillyTavern would not send either


def saved_samplers(saved: dict[str, Any], api: str) -> SavedSamplers:
    """`api` is the prefix of the model, and empty for a function."""
    saved = {key: _unquoted(value) for key, value in saved.items()}
    numbers = settings_of(saved)
    if numbers.get("seed", 0) < 0:  # a negative seed means a random one
        del numbers["seed"]
    is_chat = any(key.startswith(("openai_", "chat_completion_", "prompt_order")) for key in saved)
    found = _for_chat(saved, numbers, api) if is_chat and api else _for_text(saved, numbers, api)
    found.unsent += [
        name for name, idle in _NEVER_SENT.items() if saved.get(name) and saved[name] not in idle
    ]
    found.unsent += [
        key for key in saved if usual_name(key) in _COMMON and not isinstance(saved[key], int | float)
    ]
    if as_object(saved.get("extensions")).get("regex_scripts"):
        found.unsent.append("regex_scripts")
    return found


def _unquoted(value: Any) -> Any:
    """Some releases save a number as the text of its input box."""
    return json.loads(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else value


def _for_chat(saved: dict[str, Any], numbers: dict[str, Any], api: str) -> SavedSamplers:
    sent = _FOR_CHAT.get(api, _FOR_ANY_CHAT)
    on = [name for name, off in _COMMON_OFF.items() if numbers.get(name, off) != off]
    # Anthropic's newer models refuse top_p beside a temperature, and few of OpenRouter's take every sampler.
    idle = _COMMON_OFF.keys() - on if api in _FOR_CHAT else ()
    settings = {name: numbers[name] for name in sent if name in numbers and name not in idle}
    found = SavedSamplers(settings, as_count(numbers.get("max_context")))
    if saved.get("chat_completion_source") == "custom" and api not in _FOR_CHAT:
        private: set[str] = set()
        added = scrubbed(_yaml_fields(saved, "custom_include_body", found), private)
        found.unsent += sorted(private | (added.keys() & _NOT_SETTINGS))
        settings |= {name: value for name, value in added.items() if name not in _NOT_SETTINGS}
        for name in _yaml_fields(saved, "custom_exclude_body", found):
            settings.pop(name, None)
    found.withheld = [name for name in on if name not in settings]
    if api == "gemini" and "top_k" in on:  # SillyTavern uses Google's own API, which takes it
        found.unsent.append(found.withheld.pop(found.withheld.index("top_k")))
    return found


def _yaml_fields(saved: dict[str, Any], key: str, found: SavedSamplers) -> dict[str, Any]:
    """A custom source's added or excluded parameters: a mapping, or a list of mappings or names."""
    text = as_text(saved.get(key))
    try:
        if any(isinstance(token, yaml.AliasToken) for token in yaml.scan(text)):
            raise ValueError  # a few lines of aliases can stand for gigabytes
        given = json.loads(json.dumps(yaml.safe_load(text), allow_nan=False))
    except (yaml.YAMLError, RecursionError, TypeError, ValueError):
        found.unsent.append(key)
        return {}
    parts = ({each: None} if isinstance(each, str) else as_object(each) for each in as_list(given) or [given])
    return {name: value for part in parts for name, value in part.items()}


def _for_text(saved: dict[str, Any], numbers: dict[str, Any], api: str) -> SavedSamplers:
    settings = {name: numbers[name] for name in _COMMON if name in numbers}
    found = SavedSamplers(settings, None)
    if "genamt" in numbers:  # without it, `max_length` is NovelAI's length of a reply
        settings["max_tokens"], found.context_size = numbers["genamt"], as_count(numbers.get("max_length"))
    names = _SERVER_NAMES.get(api, {})
    for name in (name for name, off in _RARER_OFF.items() if numbers.get(name, off) != off):
        if name not in names:
            found.needed.append(name)
            continue
        settings |= {each: numbers[each] for each in _COMPANIONS.get(name, ()) if each in numbers}
        if name == "dynatemp":
            low, high = numbers.get("min_temp", 0), numbers.get("max_temp", 2)
            settings |= {"temperature": (low + high) / 2, "dynatemp_range": (high - low) / 2}
        else:
            settings[names[name]] = numbers[name]
    if "dry_multiplier" in settings and (breakers := _breakers(saved.get("dry_sequence_breakers"))):
        settings["dry_sequence_breakers"] = breakers
    lists = {name: saved[name] for name in ("samplers", "sampler_order") if as_list(saved.get(name))}
    ranged = numbers.get("repetition_penalty", 1) != 1 and "repetition_penalty_range" in numbers
    ordering = lists | ({"rep_pen_range": numbers["repetition_penalty_range"]} if ranged else {})
    settings |= {names[name]: value for name, value in ordering.items() if name in names}
    if api and not names:
        found.unsent += ["the order of the samplers"] * bool(lists)
        found.unsent += ["rep_pen_range"] * bool(ordering.get("rep_pen_range"))
    return found


def _breakers(saved: Any) -> list[str]:
    """They are saved as a JSON list inside a string, or with commas between them."""
    if isinstance(saved, str):
        with suppress(ValueError, RecursionError):
            return _breakers(as_list(json.loads(saved)))
        return as_texts(saved.split(","))
    return [each for each in as_list(saved) if each and isinstance(each, str)]
