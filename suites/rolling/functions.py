"""The user's own Python: a function that builds a prompt, or one that writes the whole reply.

Only a suite file on this machine can name one. Nothing that arrives over HTTP comes here.
"""

from __future__ import annotations

import asyncio
import importlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from ...datasets.decoding import mend_surrogates
from ...datasets.digest import digest
from ...datasets.errors import did_you_mean
from ...datasets.native import MAX_OUTPUT_CHARACTERS
from ...datasets.records import Item
from ...datasets.validation import Location, dotted, explain
from ..reading import SuiteFile
from .writers import NotRolled, Prompt

Text = Annotated[str, BeforeValidator(lambda text: mend_surrogates(text) if isinstance(text, str) else text)]


class _PromptMessage(BaseModel):
    role: Text
    content: Text


class _PromptResult(BaseModel):
    prompt: Annotated[list[_PromptMessage], Field(min_length=1)] | Text | None = None


class _ReplyResult(_PromptResult):
    model_config = ConfigDict(extra="forbid")

    output: Annotated[Text, Field(max_length=MAX_OUTPUT_CHARACTERS)]
    finish_reason: Text | None = None
    reasoning: Text | None = None
    openings: list[Text] = []
    attempts: list[Text] = []


Returned = TypeVar("Returned", bound=_PromptResult)


@dataclass(frozen=True)
class Function:
    name: str
    call: Callable[[dict[str, Any]], Any]
    code: str  # a hash of its module's file, so that a resumed run can tell that it was edited

    async def prompt(self, draft: Item) -> Prompt:
        built = self._checked(_PromptResult, {"prompt": await self._ask(draft, None)})
        if built.prompt is None:
            raise NotRolled(f"{self.name} returned None. It should return a list of messages, or text.")
        return built.model_dump()["prompt"]

    async def reply(self, draft: Item, timeout: float | None) -> dict[str, Any]:
        got = await self._ask(draft, timeout)
        return self._checked(_ReplyResult, got if isinstance(got, dict) else {"output": got}).model_dump()

    async def _ask(self, draft: Item, timeout: float | None) -> Any:
        limit = asyncio.timeout(timeout)
        try:
            async with limit:
                got = await asyncio.to_thread(self.call, argument(draft))
                return await got if inspect.isawaitable(got) else got
        except (Exception, SystemExit) as error:
            if limit.expired():
                raise NotRolled(f"{self.name} took longer than its `timeout` of {timeout:g} s.") from None
            raise NotRolled(f"{self.name} raised {_describe(error)}") from None

    def _checked(self, model: type[Returned], got: dict[str, Any]) -> Returned:
        try:
            return model.model_validate(got)
        except ValidationError as error:
            location, why = next(explain(error, list(model.model_fields)))
            if location[0] == "prompt":
                why = "should be text, or a list of messages that each have a `role` and a `content`"
            raise NotRolled(f"{self.name} returned something else: `{dotted(location[:1])}` {why}.") from None


class FunctionWriter:
    takes_text = True

    def __init__(self, function: Function, concurrency: int | None, timeout: float | None) -> None:
        self._function = function
        self._timeout = timeout
        self.concurrency = concurrency or 1  # the function may not be thread-safe
        self.server = "python"

    def request(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        return argument(draft)

    async def write(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        return await self._function.reply(draft, self._timeout)

    async def aclose(self) -> None:
        pass


def argument(draft: Item) -> dict[str, Any]:
    """The item as plain data. Every field is there, so that a function need not test for it."""
    return draft.model_dump(
        mode="json", exclude={*_ReplyResult.model_fields, "labels", "verdicts", "rubrics"}
    )


def load_function(source: SuiteFile, name: str, at: Location) -> Function:
    """`name` is `file.py:function` or `package.module:function`."""
    where, _, attribute = name.rpartition(":")
    if not (where and attribute.isidentifier()):
        raise source.file.error_at(at, f"should be FILE.py:FUNCTION or MODULE:FUNCTION, not {name!r}")
    path = source.path(where).resolve() if where.endswith(".py") else None
    if path and not path.is_file():
        raise source.file.error_at(at, f"there is no file {source.path(where)}")
    for folder in (Path.cwd(), path.parent if path else source.folder.resolve()):
        if str(folder) not in sys.path:
            sys.path.insert(0, str(folder))
    try:
        module = _from_file(path) if path else importlib.import_module(where)
    except (Exception, SystemExit) as error:
        raise source.file.error_at(at, f"importing {where} raised {_describe(error)}") from None
    if not callable(function := getattr(module, attribute, None)):
        raise source.file.error_at(
            at, f"{where} has no function {attribute!r}{did_you_mean(attribute, dir(module))}"
        )
    file = Path(getattr(module, "__file__", None) or "")
    return Function(name, function, sha256(file.read_bytes() if file.is_file() else b"").hexdigest()[:16])


def _from_file(path: Path) -> ModuleType:
    name = f"{path.stem}_{digest(str(path), length=8)}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _describe(error: BaseException) -> str:
    last = traceback.extract_tb(error.__traceback__)[-1]
    ours = last.filename.startswith("<") or last.filename == __file__ or "concurrent" in last.filename
    place = "" if ours else f" ({Path(last.filename).name}, line {last.lineno})"
    return f"{type(error).__name__}: {str(error)[:300]}{place}"
