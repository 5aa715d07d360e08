"""Works out which of a sheet's columns hold replies, which hold answers, and which say whose they are."""

from __future__ import annotations

import re

from ...errors import Fault, InputError
from ..names import ALIASES, ITEM_FIELDS, REPLY_NAMES, REVIEW_FIELDS, normalised
from ..state import ImportState
from ..tavern.preset import SAMPLERS, usual_name
from .answers import ambiguous_yes, is_blank, is_word, score_in
from .layout import Answers, Layout
from .machines import are_computed, is_a_machine, kind_in, names_the_judge, shows_a_grade
from .sheets import Table

_NUMBERED = re.compile(rf"(?:{'|'.join(REPLY_NAMES)}|roll|sample|try|attempt)_?(\d{{1,3}})")
# Columns whose yes or no is a runner's status flag, not a label.
_NO_RUBRIC = (
    *("status", "success", "cached", "done", "stream", "streamed", "truncated", "selected"),
    *("audit", "blind", "withdrawn", "seed", "no", "n", "nr", "row", "index", "version", "record"),
)


class _ColumnClassifier:
    def __init__(self, table: Table, state: ImportState) -> None:
        self._table, self._state, self._mapping = table, state, state.choices.mapping
        self._free = {normalised(name) or name: name for name in table.columns}
        self._rubrics = {normalised(name): name for name in state.choices.rubrics}
        self._layout = Layout(graded=table.graded)

    def layout(self) -> Layout:
        layout = self._layout
        self._take_mapped()
        for name in ("id", "case", "model", "preset", "variant", "roll"):
            self._claim(layout.keys, name, ALIASES.get(name, (name,)))
        numbered = {
            name: int(found[1]) for key, name in self._free.items() if (found := _NUMBERED.fullmatch(key))
        }
        layout.rolls = {name: roll for name, roll in numbered.items() if not self._holds_answers(name)}
        texts = [
            key
            for key in ("text", "content", "answer", "result", "message")
            if key in self._free and not self._holds_answers(self._free[key], or_scores=True)
        ]
        named = "output" in layout.keys or set(self._free) & set(REPLY_NAMES)
        layout.replies = bool(layout.rolls or texts or named)
        for name in ("rubric", "rater"):
            self._claim(layout.about, name, REVIEW_FIELDS[name])
        generic = [
            self._free[key] for key in REVIEW_FIELDS["answer"] if key in self._free and key not in texts
        ]
        if "rubric" in layout.about or "rubric" in layout.constants:
            by_roll = {name: roll for name, roll in numbered.items() if name not in layout.rolls}
            self._long(generic, by_roll)
        else:
            self._wide(generic)
        if not layout.answers:
            return Layout(rolls=layout.rolls, unread=layout.unread)
        self._find_who_answered()
        # Take the answers for a script's if they are under `metric` or `check`, or came as JSON.
        checks = normalised(layout.about.get("rubric", "")) in ("metric", "check")
        layout.scripted = layout.replies and (checks or self._table.from_json)
        if not layout.replies:
            layout.unread = [name for name in self._free.values() if self._cells(name)]
        return layout

    def mapped_layout(self) -> Layout:
        self._take_mapped()
        self._claim(self._layout.about, "rater", REVIEW_FIELDS["rater"])
        self._find_who_answered()
        return self._layout

    def _find_who_answered(self) -> None:
        """Finds the columns for the rater's kind, the date and the note, and any judge's grades."""
        layout, free = self._layout, self._free
        for name in ("run", "note", "date"):
            self._claim(layout.about, name, REVIEW_FIELDS[name])
        # A `kind` column counts only if it holds kinds of rater, rather than kinds of scene.
        stating = [key for key in REVIEW_FIELDS["kind"] if any(map(kind_in, self._cells(free.get(key, ""))))]
        self._claim(layout.about, "kind", tuple(stating))
        # Where a judge is named and has no grades of its own in the sheet, the answers are its grades.
        judges = [key for key, name in free.items() if names_the_judge(name) and self._holds_names(name)]
        grades = [name for key, name in free.items() if key not in judges and self._is_a_grade(name)]
        named = "rater" in {*layout.about, *layout.constants} or self._mapping.rater
        theirs = any(self._holds_answers(name) for name in grades)
        if judges and not (
            named or theirs or any("human" in normalised(each.column) for each in layout.answers)
        ):
            layout.about["rater"], layout.by_a_judge = free.pop(judges[0]), True
        layout.graded |= any(map(self._is_a_grade, free.values()))

    def _take_mapped(self) -> None:
        layout, by_key = self._layout, dict(self._free)
        for target, paths in self._mapping.fields.items():
            family, _, rubric = target.partition(".")
            for path in paths:
                column = None if path.startswith("=") else by_key.get(normalised(path) or path)
                if path.startswith("="):
                    layout.constants[target] = path[1:]
                elif column is None:
                    continue
                elif family in ("labels", "fails") and rubric:
                    rater = column if len(paths) > 1 or is_a_machine(column) else None
                    layout.answers.append(Answers(column, rubric, rater, inverted=family == "fails"))
                else:
                    (layout.about if target in REVIEW_FIELDS else layout.keys)[target] = column
                self._state.mapped.add(target)
                self._free.pop(normalised(path) or path, None)

    def _claim(self, into: dict[str, str], name: str, aliases: tuple[str, ...]) -> None:
        key = next((key for key in aliases if key in self._free), None)
        if key and name not in into and name not in self._layout.constants:
            into[name] = self._free.pop(key)

    def _long(self, generic: list[str], rolls: dict[str, int]) -> None:
        """A long sheet: each row names its rubric, with one column of answers or one per roll or rater."""
        layout = self._layout
        generic = [name for name in generic if self._cells(name)]
        if "answer" in layout.about:
            generic = [layout.about.pop("answer")]
        elif [normalised(name) for name in generic] == ["passed", "answer"]:  # as in our own labels
            layout.answers.append(Answers(generic.pop()))
        elif len(generic) > 1:
            message = (
                f"has answers in both {generic[0]!r} and {generic[1]!r}. Say which are people's, as in"
                f' --map "answer={generic[0]}"'
            )
            raise InputError(Fault(message, self._table.place))
        layout.answers += [Answers(name) for name in generic] or [
            Answers(name, roll=str(n)) for name, n in rolls.items()
        ]
        # There may be one column to tick for a pass, and another for a fail.
        if all(normalised(each.column) == "pass" for each in layout.answers):
            failing = [self._free[key] for key in ("fail", "failed") if key in self._free]
            layout.answers += [Answers(name, inverted=True) for name in failing if self._holds_answers(name)]
        if not (layout.answers or layout.replies):
            raters = [
                name
                for name in self._free.values()
                if self._holds_answers(name, or_scores=True) and not shows_a_grade([name])
            ]
            layout.answers += self._side_by_side(raters)
        for each in layout.answers:
            self._free.pop(normalised(each.column) or each.column, None)

    def _side_by_side(self, columns: list[str]) -> list[Answers]:
        """Each column is a rater's, or is about one of the models that were tested."""
        said = {name for name in ("model", "rater") if self._mapping.fields.get(name) == ["*"]}
        self._state.mapped |= said
        if "model" in said:
            return [Answers(name, model=name) for name in columns]
        named = {*said, *self._layout.keys, *self._layout.constants}
        if any(map(is_a_machine, columns)) and not named & {"id", "model", "rater"}:
            message = (
                f"has answers under {columns[0]!r:.80}. If such columns are the models that were tested, give"
                ' --map "model=*"; if they gave the answers, --map "rater=*"'
            )
            raise InputError(Fault(message, self._table.place))
        return [Answers(name, rater=name) for name in columns]

    def _wide(self, generic: list[str]) -> None:
        """A wide sheet: there is a column for each rubric, named after it."""
        layout, scales = self._layout, list[Answers]()
        for key, name in list(self._free.items()):
            title, rater = _title_and_rater(name)
            rubric = self._rubrics.get(normalised(title)) or self._rubrics.get(key)
            answered = self._holds_answers(name, or_scores=True)
            if answered and is_a_machine(name) and not (rater or key in self._rubrics):
                rater = name  # as in "LLM relevance"
                rubric = next((ours for each, ours in self._rubrics.items() if each in key), None)
                if not rubric:
                    layout.graded = True
                    continue
            other = name in generic or _NUMBERED.fullmatch(key) or self._is_other(key)
            if not rubric and (other or not answered):
                continue
            answers = Answers(
                name, rubric or normalised(title) or name, rater or None, note=self._note_for(key)
            )
            if rubric or self._holds_answers(name) or (self._mapping.cuts and self._is_scale(name)):
                self._add(answers, known=bool(rubric))
            elif self._is_scale(name):
                scales.append(answers)
        numbered = (name for key, name in self._free.items() if _NUMBERED.fullmatch(key))
        unnamed = [name for name in (*generic, *numbered) if self._holds_answers(name, or_scores=True)]
        if not (layout.answers or layout.replies):
            layout.answers += scales  # reading these raises an error that asks for --cut
            if unnamed and not scales:
                message = (
                    f"does not say which rubric {unnamed[0]!r} is about. Name it, as in --map"
                    " rubric==relevance"
                )
                raise InputError(Fault(message, self._table.place))
        elif layout.replies:
            layout.unread += [*dict.fromkeys(unnamed), *(each.column for each in scales)]

    def _add(self, answers: Answers, *, known: bool) -> None:
        name, cells = answers.column, self._cells(answers.column)
        switches = all(cell.lower() in ("0", "1", "true", "false") for cell in cells)
        if switches and self._layout.replies and not known:
            self._layout.unread.append(name)
            return
        if doubt := ambiguous_yes(name, cells, self._mapping, answers.rubric if known else None):
            raise InputError(Fault(doubt, self._table.place, field=name))
        self._layout.answers.append(answers)
        for column in filter(None, (name, answers.note)):
            self._free.pop(normalised(column) or column, None)

    def _note_for(self, key: str) -> str | None:
        return next(
            (self._free[f"{key}_{word}"] for word in REVIEW_FIELDS["note"] if f"{key}_{word}" in self._free),
            None,
        )

    def _is_other(self, key: str) -> bool:
        named = (name for names in (*ALIASES.values(), *REVIEW_FIELDS.values()) for name in names)
        return (
            key in (*_NO_RUBRIC, *ITEM_FIELDS, *REPLY_NAMES, *named, "#")
            or usual_name(key) in SAMPLERS
            or shows_a_grade([key])
        )

    def _cells(self, column: str) -> list[str]:
        return [text.strip() for _, row in self._table.rows if not is_blank(text := row.get(column, ""))]

    def _is_a_grade(self, column: str) -> bool:
        scored = re.search("score|confidence|prob", normalised(column)) and are_computed(self._cells(column))
        return bool(scored) or shows_a_grade([column]) or normalised(column) in ("verdict", "outcome")

    def _holds_names(self, column: str) -> bool:
        cells = self._cells(column)
        return bool(cells) and max(map(len, cells)) <= 100 and not self._holds_answers(column, or_scores=True)

    def _is_scale(self, column: str) -> bool:
        scores = [score for cell in self._cells(column) if (score := score_in(cell)) is not None]
        return (
            bool(scores)
            and max(map(abs, scores)) <= 10
            and not re.search("time|latency|cost|sec|token", normalised(column))
        )

    def _holds_answers(self, column: str, *, or_scores: bool = False) -> bool:
        cells = self._cells(column)
        scores = [score for cell in cells if (score := score_in(cell)) is not None]
        counted = len(scores) if or_scores or set(scores) <= {0, 1} else 0
        answers = counted + sum(is_word(cell, self._mapping) for cell in cells)
        return 2 * answers > len(cells) if len(cells) < 3 else 2 * answers >= len(cells)


def _title_and_rater(column: str) -> tuple[str, str]:
    """Splits "relevance (Ana)". The brackets may instead hold a legend, such as "pass/fail"."""
    title, _, rater = column.removesuffix(")").partition(" (")
    is_a_name = re.fullmatch(r"[^\W\d][\w .'-]+", rater) and not re.search("pass|yes", rater.lower())
    return title, rater if is_a_name else ""


def layout_of(table: Table, state: ImportState) -> Layout:
    return _ColumnClassifier(table, state).layout()


def mapped_layout(table: Table, state: ImportState) -> Layout:
    """A layout with only the answer columns that --map names."""
    return _ColumnClassifier(table, state).mapped_layout()
