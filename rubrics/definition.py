"""A rubric's wording: what its YAML file holds."""

from __future__ import annotations

import re
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from ..datasets.digest import digest
from .checks.declaration import Declaration
from .combiner import Combiner

Listed = Literal["facts", "promises", "notes", "lore", "dead", "rewound"]
Need = Literal[
    "messages", "character", "examples", "cast", "user", "persona", "secrets", "facts", "promises", "notes",
    "move", "dead", "rewound", "outline", "lore", "authors_note", "topic", "language", "schema", "commands",
    "expect",
]  # fmt: skip
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
RubricName = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,63}$")]

MARK = 12  # the length of a hash in `tuned_on`
SLOT = re.compile(r"\{([a-z_]+)\}")


def case_mark(case: str | None) -> str:
    return digest("case", case, length=MARK)


class Example(BaseModel):
    """A labelled item that a chat judge is shown. Its text is kept exactly as it is given."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    context: str = Field(default="", description="What the reply's writer saw, or enough of it.")
    reply: str = Field(min_length=1)
    outcome: Literal["pass", "fail"]
    note: str = Field(default="", description="Why, in the rater's words.")


class Definition(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: RubricName
    question: Text = Field(description="What a reader asks of the reply. Yes is the good answer.")
    passes: Text | None = None
    fails: Text | None = None
    not_applicable: Text | None = None
    do_not_flag: tuple[Text, ...] = ()
    guidance: Text | None = Field(default=None, description="Further instructions for a chat judge.")
    needs: tuple[Need, ...] = Field(default=(), description="Without these the item is ungraded.")
    only_with: tuple[Need, ...] = Field(default=(), description="With none of these it does not apply.")
    each: tuple[Listed, ...] = Field(default=(), description="Asks about each entry of these, one by one.")
    checks: tuple[Declaration, ...] = Field(default=(), description="All must hold. They need no judge.")
    then_judge: bool = Field(default=False, description="A reply that passes the checks goes to a judge.")
    chat_only: bool = Field(default=False, description="The embedded judge says `unsupported`.")
    based_on: str | None = Field(default=None, description="The built-in rubric whose wording this edits.")
    questions: dict[str, Text] = Field(default={}, description="A built-in rubric's narrow questions.")
    probes: dict[str, Text] = Field(default={}, description="Their wording for the embedded judge.")
    examples: tuple[Example, ...] = Field(default=(), description="Worked examples for a chat judge.")
    plugin_version: int = Field(default=1, description="Of its function. A new one counts as an edit.")
    combiner: Combiner | None = Field(default=None, description="Fitted to labels by a retune.")
    tuned_on: tuple[str, ...] = Field(default=(), description="Hashes of the items that cannot certify it.")

    @model_validator(mode="after")
    def _one_way_of_grading(self) -> Self:
        if self.each and self.checks:
            raise ValueError("a rubric can have `each` or `checks`, and not both")
        return self

    def instructions(self) -> str:
        """The definition as a chat judge reads it."""
        parts = [
            f"The question: {self.question}",
            self.passes and f"It passes when: {self.passes}",
            self.fails and f"It fails when: {self.fails}",
            self.not_applicable and f"It does not apply when: {self.not_applicable}",
            self.do_not_flag and "These are not faults:\n" + "\n".join(f"- {t}" for t in self.do_not_flag),
            self.guidance,
        ]
        return "\n\n".join(part for part in parts if part)

    def probe(self, key: str, /, **slots: str) -> str:
        """Fills the `{slots}` of a probe, which is a prompt for the embedded judge.

        It takes one pass, so that braces in the graded text stay as they are.
        """
        return SLOT.sub(lambda slot: slots.get(slot[1], slot[0]), self.probes[key])
