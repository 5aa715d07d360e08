"""Reports each call to a chat judge as it ends, whether or not a verdict comes of it."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar

from ..datasets.records import Usage

# Set by the task that grades an item. It is given the name of the judge that was called.
ON_CALL: ContextVar[Callable[[str, Usage], None]] = ContextVar("on_call", default=lambda *_: None)
