"""The `init` command: writes a suite and a settings file that work without editing."""

from __future__ import annotations

import json
import os
import re
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from ..datasets.errors import InputError, SetupError, did_you_mean
from ..datasets.whole_files import draft_of
from ..judge.chat.apis import ANY_CHAT_FORM, APIS
from ..judge.config import is_model, url_error
from ..service.settings import FILE_NAME
from .reading import BUNDLED, FOLDER
from .records import short_name

KINDS = ("starter", *BUNDLED)

_LLAMA_SERVER = "http://localhost:8080/v1"
_SETTINGS = """\
# The judge that grades when a command names none. The embedded one runs on this machine, but answers only
# some rubrics. A chat judge answers them all: define one below, and put its name here.
judge = "embedded"

# [judges.local]
# model = "llamacpp:NAME"
# base_url = "http://localhost:8081/v1"

# [judges.hosted]
# model = "openrouter:VENDOR/NAME"  # its key is in OPENROUTER_API_KEY
"""
_MORE_MODELS = """\
  # another:
  #   model: ollama:NAME                   # or koboldcpp:, llamacpp:, lmstudio:, vllm:, openrouter: and so on
  #   base_url: http://localhost:11434     # if it is not at its usual address
  #   api_key_env: MY_KEY                  # the variable that holds a key, if one is needed
  # product:
  #   python: app.py:reply                 # your own function, with your own prompts
"""


@dataclass(frozen=True)
class InitResult:
    suite: Path
    written: list[Path]
    tests: str


def start(kind: str, folder: Path, *, model: str | None, base_url: str | None) -> InitResult:
    if kind not in KINDS:
        raise InputError(
            f"there is no suite {kind!r}{did_you_mean(kind, KINDS) or '.'} There are {', '.join(KINDS)}."
        )
    if model is not None and (not is_model(model) or model.startswith("embedded")):
        raise InputError(f"--model should be {ANY_CHAT_FORM}, not {model!r}")
    if base_url is not None and (problem := url_error(base_url)):
        raise InputError(f"--base-url {problem}")
    if not (model or base_url or os.environ.get("OPENAI_BASE_URL")):
        base_url = _LLAMA_SERVER
    model = model or "openai:local"

    suite = folder / ("suite.yaml" if kind == "starter" else f"{kind}.yaml")
    texts = {suite: _with_models((FOLDER / f"{kind}.yaml").read_text("utf-8"), model, base_url)}
    texts |= {folder / chat.name: chat.read_text("utf-8") for chat in sorted(FOLDER.glob(f"{kind}-*.yaml"))}
    try:
        if taken := next((path for path in texts if path.exists()), None):
            raise InputError(
                f"{taken} is already there, and nothing is overwritten. Move it, or use --folder."
            )
        if not (folder / FILE_NAME).exists():
            texts[folder / FILE_NAME] = _SETTINGS
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as drafts:  # all or nothing: a partial set would block the next `init`
            for path, text in texts.items():
                drafts.enter_context(draft_of(path)).write_text(text, encoding="utf-8")
    except OSError as error:
        raise SetupError(f"{suite} cannot be written: {error.strerror}.") from None
    server = urlsplit(base_url).netloc.rpartition("@")[2] if base_url else None
    api = APIS[model.partition(":")[0]]
    usual = urlsplit(api.default_url).netloc if api.is_self_hosted else "its maker's own API"
    where = server or (f"the address in {api.url_variable}" if os.environ.get(api.url_variable) else usual)
    return InitResult(suite, list(texts), f"{model} at {where}")


def _with_models(text: str, model: str, base_url: str | None) -> str:
    lines = ["models:", f"  {_scalar(short_name(model))}:", f"    model: {_scalar(model)}"]
    lines += [f"    base_url: {_scalar(base_url)}"] if base_url else []
    before, mark, after = text.partition("\nrolls:")
    rolls, _, after = after.partition("\n")
    return f"{before}{mark}{rolls}\n\n" + "\n".join(lines) + f"\n{_MORE_MODELS}{after}"


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[\w./:-]*\w", text) and text.lower() != "null" else json.dumps(text)
