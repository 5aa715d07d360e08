"""All that a package needs to add a rubric in Python. docs/rubrics.md shows how."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ..datasets.records import Finding, Item

__all__ = ["Finding", "Item", "rubric"]

Finder = Callable[[Item], Iterable[Finding] | None]


@dataclass(frozen=True)
class Plugin:
    find: Finder
    wording: Mapping[str, Any]

    def __call__(self, item: Item) -> Iterable[Finding] | None:
        return self.find(item)


def rubric(
    question: str,
    *,
    version: int = 1,
    passes: str | None = None,
    fails: str | None = None,
    not_applicable: str | None = None,
    do_not_flag: Iterable[str] = (),
    needs: Iterable[str] = (),
    then_judge: bool = False,
) -> Callable[[Finder], Plugin]:
    """Makes a rubric of a function from an item to its findings.

    The item has its context, `output`, `openings`, `attempts` and `finish_reason`, and nothing else.
    A finding with `ok=False` fails the reply, and `None` means that the rubric does not apply. With
    `then_judge`, a reply with no such finding goes on to the judge. Raise `version` whenever the function
    changes what it concludes, so that old verdicts are not reused, and the labels that you changed it by
    do not certify it.
    """
    wording = {
        "question": question,
        "passes": passes,
        "fails": fails,
        "not_applicable": not_applicable,
        "do_not_flag": do_not_flag if isinstance(do_not_flag, str) else tuple(do_not_flag),
        "needs": needs if isinstance(needs, str) else tuple(needs),
        "then_judge": then_judge,
        "plugin_version": version,
    }
    return lambda find: Plugin(find, wording)
