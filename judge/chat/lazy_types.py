"""Has OpenAI's SDK import each of its types when it is first named, which saves most of a second.

It would define some thousands of classes, and we take its replies unparsed.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from types import ModuleType
from typing import Any

_NO_CODE = re.compile(r"#.*|^from __future__ import annotations$", re.MULTILINE)
_IMPORT = re.compile(r"^from (\.[\w.]+) import (\([^)]*\)|.*)", re.MULTILINE)
_NAME = re.compile(r"(\w+)(?: as (\w+))?")


def import_openai() -> ModuleType:
    if _Finder not in sys.meta_path:
        sys.meta_path = [_Finder, *sys.meta_path]  # a new list, since another thread may be walking the old
    return import_module("openai")


def exports(source: str) -> dict[str, tuple[str, str]] | None:
    """Each name's module and its name there. None for a file that does anything but import."""
    source = _NO_CODE.sub("", source)
    if "*" in source or _IMPORT.sub("", source).strip():
        return None
    return {
        alias or name: (module, name)
        for module, names in _IMPORT.findall(source)
        for name, alias in _NAME.findall(names)
    }


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: ModuleType | None = None, /) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith("openai.types") else None
        if spec and spec.submodule_search_locations and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        known = exports(self.get_source(self.name) or "")
        if known is None:
            super().exec_module(module)
            return

        def load(name: str) -> Any:
            if name in known:
                where, original = known[name]
                return vars(module).setdefault(name, getattr(import_module(where, self.name), original))
            if not name.startswith("_") and find_spec(f"{self.name}.{name}"):
                return import_module(f"{self.name}.{name}")
            raise AttributeError(f"module {self.name!r} has no attribute {name!r}")

        vars(module).update(__getattr__=load, __all__=list(known), __dir__=lambda: [*vars(module), *known])
