"""What each of a sheet's columns is for."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Answers:
    """A column of answers. A field that is None here is read from another column of the row."""

    column: str
    rubric: str | None = None
    rater: str | None = None
    roll: str | None = None
    model: str | None = None
    note: str | None = None  # the column that holds its notes
    inverted: bool = False


@dataclass
class Layout:
    about: dict[str, str] = field(default_factory=dict)  # the column for each of `REVIEW_FIELDS`
    keys: dict[str, str] = field(default_factory=dict)  # the column for each field that identifies an item
    constants: dict[str, str] = field(default_factory=dict)
    answers: list[Answers] = field(default_factory=list)
    rolls: dict[str, int] = field(default_factory=dict)  # columns of replies, side by side
    unread: list[str] = field(default_factory=list)
    replies: bool = False  # some column holds replies
    scripted: bool = False  # the answers are a script's own checks
    by_a_judge: bool = False  # the rater's column is one that names a judge
    graded: bool = False  # the sheet also shows a machine's grades

    def of_labels(self) -> set[str]:
        return {
            *self.about.values(),
            *(name for each in self.answers for name in (each.column, each.note) if name),
        }
