"""What each of a sheet's columns is for."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Answers:
    """A column of them. What it leaves open is given by another column of the row."""

    column: str
    rubric: str | None = None
    rater: str | None = None
    roll: str | None = None
    model: str | None = None
    note: str | None = None  # a column
    inverted: bool = False


@dataclass
class Layout:
    about: dict[str, str] = field(default_factory=dict)  # the column of each of `OF_A_REVIEW`
    keys: dict[str, str] = field(default_factory=dict)  # and of each field that can name an item
    constants: dict[str, str] = field(default_factory=dict)
    answers: list[Answers] = field(default_factory=list)
    rolls: dict[str, int] = field(default_factory=dict)  # columns of replies, side by side
    unread: list[str] = field(default_factory=list)
    replies: bool = False  # some column holds them
    scripted: bool = False  # it is a runner's record of its own checks
    by_a_judge: bool = False  # the rater's column is one that names a judge
    graded: bool = False  # a machine's grades stand beside the answers

    def of_labels(self) -> set[str]:
        return {
            *self.about.values(),
            *(name for each in self.answers for name in (each.column, each.note) if name),
        }
