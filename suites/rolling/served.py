"""Checks that each model name in a run stands for one model, going by what its server reports."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ...judge.interface import JudgeUnavailable
from .models import Route

ServedAs = tuple[str, str]  # a model's name in the run, and its server's name for it


class ServedModels:
    def __init__(self, stored: Iterable[ServedAs], routes: Mapping[str, Route]) -> None:
        self._seen = set(stored)
        self._routes = routes

    def admit(self, model: str, served: str | None) -> None:
        """Raises if the reply would be stored under the name of a model that did not write it."""
        if not served or (model, served) in self._seen:
            return
        for other, other_served in sorted(self._seen):
            if other == model:
                raise JudgeUnavailable(
                    f"Model {model}: it was {other_served} and is now {served}, and one run cannot hold"
                    f" both. Load {other_served} again, or roll into a new run."
                )
        for other, other_served in sorted(self._seen):
            if other_served == served and self._is_other_model_on_same_server(model, other):
                raise JudgeUnavailable(
                    f"Model {model}: its server answers both {other} and {model} with {served}. If that is"
                    f" {other}, load {model} in its place. If not, the rolls of {other} are misnamed: roll"
                    " into a new run."
                )
        self._seen.add((model, served))

    def _is_other_model_on_same_server(self, model: str, other: str) -> bool:
        """A name with no route came from an earlier command line, and is taken to share the server."""
        own = self._routes[model]
        theirs = self._routes.get(other, own._replace(model=other))
        return own.address == theirs.address and own.model != theirs.model
