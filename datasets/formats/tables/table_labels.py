"""The labels in a table's rows: what each answer means, and who gave it and when."""

from __future__ import annotations

import re
from collections import defaultdict
from datetime import datetime

from ...errors import Fault, InputError, did_you_mean
from ...records import Choice, Kind, Label
from ..base import ParsedFile, listed
from ..dates import day_comes_first, parse_date
from ..names import normalised
from ..state import ImportState
from .answers import ambiguous_yes, column_of, is_blank, label_from, renamed_in
from .layout import Answers, Layout
from .machines import are_computed, is_a_machine, kind_in, shows_a_grade, taken_for_a_machine
from .sheets import Table


class TableLabels:
    def __init__(self, table: Table, layout: Layout, state: ImportState, found: ParsedFile) -> None:
        self._table, self._layout, self._state, self._found = table, layout, state, found
        self._mapping = state.choices.mapping
        self._known = {normalised(name): name for name in state.choices.rubrics}
        beside = set(table.columns) - layout.of_labels()
        self._seen = layout.graded or shows_a_grade(beside)
        self._no_rater: dict[str, None] = {}  # columns of answers beside the replies, with no rater

    def by_row(self) -> list[list[tuple[Answers, Label]]]:
        rows, found = self._table.rows, self._found
        labels: list[list[tuple[Answers, Label]]] = [[] for _ in rows]
        dates = self._dates()
        for answers in self._layout.answers:
            for index, (rubric, choice, computed) in self._choices(answers).items():
                row = rows[index][1]
                label = label_from(
                    rubric,
                    choice,
                    self._mapping,
                    seen=self._seen or _switch(row, "blind") is False,
                    rater=answers.rater or self._about("rater", row),
                    note=row.get(answers.note, "") if answers.note else self._about("note", row),
                    at=dates[index],
                    kind=self._kind(answers, index, computed=computed),
                )
                label.withdrawn = bool(_switch(row, "withdrawn"))
                labels[index].append((answers, label))
        self._report_machine_labels(labels)
        rubrics = sorted({label.rubric for row in labels for _, label in row})
        found.count("labels", sum(map(len, labels)))
        found.details["rubrics"] = sorted({*found.details.get("rubrics", []), *rubrics})
        self._warn(rubrics)
        return labels

    def _kind(self, answers: Answers, index: int, *, computed: bool) -> Kind | None:
        """The label's kind, or None to decide it by the rater's name."""
        place, row = self._table.rows[index]
        if stated := self._about("kind", row):
            if kind := kind_in(stated):
                return kind
            message = f"should be human, model or constructed, not {stated!r:.60}"
            raise InputError(Fault(message, place, field="kind"))
        if computed or self._layout.by_a_judge:
            return "model"
        if answers.rater or self._about("rater", row) or self._mapping.rater:
            return None
        # With `--map model=sheet`, a sheet's name is that of a tested model, not a judge.
        tested = normalised(self._layout.keys.get("model", "")) == "sheet"
        if is_a_machine(self._table.sheet) and not tested:
            return "model"
        mapped = any(
            normalised(answers.column) in map(normalised, paths) for paths in self._mapping.fields.values()
        )
        if self._layout.replies and not (mapped or "human" in normalised(answers.column)):
            if self._layout.scripted:
                return "model"
            self._no_rater[answers.column] = None
        return None

    def _report_machine_labels(self, labels: list[list[tuple[Answers, Label]]]) -> None:
        machines = {
            label.rater if label.rater != "me" else answers.column
            for (_, row), given in zip(self._table.rows, labels, strict=True)
            for answers, label in given
            if label.kind == "model" and not self._about("kind", row)
        }
        if machines:
            whose = listed(map(repr, sorted(machines)))
            self._found.warnings.append(f"{self._table.place}: {taken_for_a_machine(whose)}")
        if any(label.kind == "model" for given in labels for _, label in given):
            people = [label for given in labels for _, label in given if label.kind == "human"]
            self._seen = bool(people)
            for label in people:
                label.blind = False

    def _choices(self, answers: Answers) -> dict[int, tuple[str, Choice, bool]]:
        """By row: the rubric, the answer, and whether that rubric's scores look computed."""
        rows = self._table.rows
        by_question: dict[str, list[int]] = defaultdict(list)
        for index, (place, row) in enumerate(rows):
            if not is_blank(row.get(answers.column, "")):
                if not (name := answers.rubric or self._about("rubric", row)):
                    raise InputError(Fault("is required", place, field=self._layout.about.get("rubric")))
                by_question[name].append(index)
        choices: dict[int, tuple[str, Choice, bool]] = {}
        for name, indexes in by_question.items():
            cells = [(rows[index][0], rows[index][1][answers.column]) for index in indexes]
            rubric, inverted = (
                (self._known.get(normalised(name), name), answers.inverted)
                if answers.rubric
                else self._rubric_in_a_row(name, answers, cells)
            )
            read = column_of(rubric, answers.column, cells, self._mapping, inverted=inverted)
            computed = are_computed(text for _, text in cells)
            choices |= {at: (rubric, each, computed) for at, each in zip(indexes, read, strict=True) if each}
        return choices

    def _rubric_in_a_row(self, name: str, answers: Answers, cells: list[tuple[str, str]]) -> tuple[str, bool]:
        """The rubric that a row of a long sheet names, and whether "yes" means a fault."""
        if mapped := renamed_in(self._mapping).get(normalised(name)):
            self._state.mapped.add(".".join(mapped))
            return mapped[1], mapped[0] == "fails"
        known = self._known.get(normalised(name))
        says_which = answers.inverted or normalised(answers.column) in ("passed", "pass", "pass_fail", "ok")
        if not says_which and (
            doubt := ambiguous_yes(name, [text for _, text in cells], self._mapping, known)
        ):
            raise InputError(Fault(f"{name!r:.80} {doubt}", cells[0][0]))
        own = name if re.fullmatch(r"[a-z][a-z0-9_-]*", name) else normalised(name) or name
        return known or own, answers.inverted

    def _about(self, name: str, row: dict[str, str]) -> str:
        return self._layout.constants.get(name) or row.get(self._layout.about.get(name, ""), "").strip()

    def _dates(self) -> list[datetime | None]:
        table, order = self._table, self._mapping.dates
        texts = [self._about("date", row) for _, row in table.rows]
        day_first = order == "dmy" if order else day_comes_first(texts)
        if day_first is None:
            example = next(text for text in texts if day_comes_first([text]) is None)
            message = (
                f"does not show whether {example!r:.40} has the day or the month first. Say which with"
                " --dates dmy or --dates mdy"
            )
            raise InputError(Fault(message, table.place, field=self._layout.about.get("date")))
        parsed = {text: parse_date(text, day_first=day_first) for text in set(texts) if text}
        if unread := sorted(repr(text[:40]) for text, moment in parsed.items() if not moment):
            self._found.warnings.append(f"{table.place}: not a whole date, and left out: {listed(unread, 4)}")
        return [parsed.get(text) for text in texts]

    def _warn(self, rubrics: list[str]) -> None:
        place, warnings, known = self._table.place, self._found.warnings, list(self._known.values())
        for name in rubrics:
            if known and name not in known:
                warnings.append(
                    f"{place}: labels are kept under {name!r}, which is no rubric"
                    f' yet, with any "yes" as a pass{did_you_mean(name, known)}'
                )
        for each in self._layout.answers:
            marks = {row.get(each.column, "").strip() for _, row in self._table.rows}
            if each.rubric and len(marks) == 2 and "" in marks and max(marks)[0] in "✓✔✅☑√":
                doubt = (
                    f"{each.column!r} holds only ticks and blanks. A blank is no label, so if it means the"
                    " opposite, fill it in"
                )
                warnings.append(f"{place}: {doubt}")
                self._found.unfit_for_audit.append(Fault(f"{doubt}; if not, delete its row", place))
        if self._no_rater:
            warnings.append(
                f"{place}: the answers under {listed(map(repr, self._no_rater))} were taken for a person's."
                " Say whose with --rater or, if a program wrote them, add --map kind==model"
            )
            # A script's `pass` beside a reply looks the same as a person's, and must not certify a judge.
            message = (
                f"does not say who gave the answers under {listed(map(repr, self._no_rater))}. If people"
                " did, add --rater NAME or --map kind==human; if a program did, add --map kind==model"
            )
            self._found.unfit_for_audit.append(Fault(message, place))
        if self._seen:
            warnings.append(
                f"{place}: a judge's grades are in the same sheet, so its labels are not blind and cannot"
                " certify"
            )


def _switch(row: dict[str, str], column: str) -> bool | None:
    text = (row.get(column) or row.get(column.capitalize(), "")).strip().lower()
    return True if text in ("true", "yes", "y", "1") else False if text in ("false", "no", "n", "0") else None
