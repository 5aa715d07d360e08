"""The base classes for checks: `Check` alone, and `CheckThenJudge`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import ClassVar

from ...datasets.records import Finding, Item
from ...judge.chat.apis import ANY_CHAT_FORM
from ...judge.interface import Answer, Reader, Reply, Request, Unreadable
from ..base import Grade, Rubric
from ..plain import PlainRubric
from .findings import CannotCheck, NothingToCheck

MOST_FINDINGS = 20
SURE = 0.98
CHECKED_ONLY = (
    "The check found no fault, but only a judge can pass a reply on this rubric, and the embedded judge"
    f" cannot read for it. Use a chat judge: --judge {ANY_CHAT_FORM}."
)


class _BaseCheck(Rubric):
    uncertain_kinds: ClassVar[tuple[str, ...]] = ()  # kinds of fault that may be deliberate, so are less sure

    def find(self, item: Item) -> Iterable[Finding]:
        """May raise `CannotCheck` or `NothingToCheck`."""
        raise NotImplementedError

    def checked(self, item: Item) -> Grade:
        if why := self.why_not_applicable(item):
            return Grade.not_applicable(why)
        try:
            found = list(self.find(item))
        except NothingToCheck as why:
            return Grade.not_applicable(str(why))
        except CannotCheck as error:
            return Grade.ungraded(error.reason, str(error))
        faults = list(islice((finding for finding in found if not finding.ok), MOST_FINDINGS))
        findings = [*faults, *islice((finding for finding in found if finding.ok), MOST_FINDINGS)]
        if not faults:
            return Grade("pass", SURE, self.definition.passes or "Every check holds.", findings=findings)
        sure = SURE if any(finding.kind not in self.uncertain_kinds for finding in faults) else 0.8
        quotes = [finding.text for finding in faults if finding.text.strip() and finding.text in item.output]
        return Grade("fail", 1 - sure, self._explain(faults), quotes, findings)

    def _explain(self, faults: Sequence[Finding]) -> str:
        said = []
        for finding in faults:
            meaning = self.kinds.get(finding.kind)
            if meaning:
                said.append(f"The reply {meaning}{f' ({finding.note})' if finding.note else ''}.")
            else:
                said.append(finding.note or f"Found: {finding.kind}.")
        return " ".join(dict.fromkeys(said))


class Check(_BaseCheck):
    """Passes unless it finds a fault. No judge is asked."""

    needs_judge = False

    def ask(self, item: Item) -> Grade:
        return self.checked(item)


class CheckThenJudge(_BaseCheck, PlainRubric):
    """A fault that the check finds fails the reply at no cost. Only a judge can pass it."""

    estimate_logic = 2
    checks_first = True

    def ask(self, item: Item) -> Request | Grade:
        grade = self.checked(item)
        return super().ask(item) if grade.outcome == "pass" else grade

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        return replace(super().combine(item, answers), findings=self.checked(item).findings)

    def estimate(self, item: Item, reader: Reader) -> Reply:
        raise Unreadable("unsupported", CHECKED_ONLY)
