"""valid_json: the reply fits the item's `schema`, at the first try or after a repair."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from ...datasets.expectations import Expectations
from ...datasets.records import Finding, Item
from ..checks.base import Check
from ..checks.findings import fault, ok_finding
from ..checks.json_reply import NotJson, read_json
from ..checks.schemas import schema_faults

TRIES = {
    "too_many_attempts": "took too many tries",
    "first_try": "was right at the first try",
    "repaired": "was right after a repair",
}


class ValidJson(Check):
    kinds: ClassVar = {
        "not_json": "is not JSON",
        "missing_field": "lacks a field",
        "schema_mismatch": "does not fit the schema",
        **TRIES,
    }

    def find(self, item: Item) -> Iterator[Finding]:
        try:
            faults = schema_faults(item.schema_, read_json(item.output), len(item.output))
        except NotJson as why:
            faults = [fault("not_json", item.output.strip()[:80], str(why))]
        yield from faults or [tries(item)]


def tries(item: Item) -> Finding:
    """The finding on how many attempts a reply took, for one that is otherwise right."""
    taken, allowed = len(item.attempts) + 1, (item.expect or Expectations()).max_attempts
    if taken > allowed:
        return fault("too_many_attempts", note=f"{taken}, and {allowed} is the most")
    return ok_finding("repaired", note=f"try {taken}") if item.attempts else ok_finding("first_try")


RUBRIC = ValidJson
