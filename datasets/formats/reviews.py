"""A table's rows as items, as labels, or as both: a runner's results, or an old manual review."""

from __future__ import annotations

import re
from collections import defaultdict
from datetime import datetime
from typing import Any, cast, get_args

from ..errors import Fault, InputError, did_you_mean
from ..native import Placed
from ..records import Choice, Kind, Label
from .answers import column_of, is_blank, label_from
from .base import Found, Review, UnknownFormat, listed
from .columns import Answers, Layout, layout_of
from .dates import day_comes_first, parse_date
from .discovery import find_replies
from .fields import Gatherer
from .names import plain, shows_a_grade
from .sheets import Table
from .source import Source
from .staging import Stage

_OUR_EXPORT = {"record", "by", "outcome", "needs_review"}


def read_table(table: Table, source: Source, stage: Stage, found: Found) -> Found:
    found.count("rows", len(table.rows))
    if table.totals:
        found.warnings.append(f"{table.place}: left out a row of totals or averages")
    if not table.rows:
        raise InputError(Fault("holds no items: there is no row below its header", table.place))
    if set(table.columns) >= _OUR_EXPORT and not stage.choices.mapping.fields:
        message = (
            "is a table that Second Reader exported, which leaves out each item's context. Import the JSON"
            " Lines"
            ' export. To read answers that you added in a new column, give --map "answer=COLUMN"'
        )
        raise InputError(Fault(message, table.place))
    layout = layout_of(table, stage)
    labels = _Labels(table, layout, stage, found).by_row() if layout.answers else []
    own = _own_items(table, layout, source, stage, found)
    if not (own or layout.answers):
        message = (
            f"has no column that is plainly the `output` to grade, or a reviewer's answers; its columns are"
            f" {listed((repr(name[:40]) for name in table.columns), 12)}. Name one, as in --map"
            ' "output=COLUMN" or'
            ' --map "labels.RUBRIC=COLUMN"'
        )
        raise UnknownFormat(Fault(message, table.place))
    if layout.unread:
        found.warnings.append(
            f"{table.place}: column {listed(map(repr, layout.unread))} was not read as labels. If it holds"
            " people's"
            ' answers, give --map "labels.RUBRIC=COLUMN"'
        )
    if layout.answers:
        found.reviews += _reviews(table, layout, labels, own)
    return found


def _own_items(
    table: Table, layout: Layout, source: Source, stage: Stage, found: Found
) -> dict[int, list[Placed]]:
    """By row. Rows that differ only in their rubric, rater and answer are about one item."""
    apart = (
        layout.of_labels()
        | set(layout.rolls)
        | (
            set(table.columns)
            & {"record", "version", "outcome", "p_pass", "reason", "needs_review", "audit", "evidence"}
            if "record" in table.columns
            else set()
        )
    )
    repeated = bool({"rubric", "rater"} & set(layout.about))
    records: list[tuple[str, dict[str, Any]]] = []
    rows_of: dict[object, list[int]] = defaultdict(list)
    for index, (place, row) in enumerate(table.rows):
        record: dict[str, Any] = {name: text for name, text in row.items() if name not in apart}
        if layout.rolls:
            record["outputs"] = [
                row.get(name, "") for name in sorted(layout.rolls, key=layout.rolls.__getitem__)
            ]
        key = repr(record) if repeated else index
        records += [] if key in rows_of else [(place, record)]
        rows_of[key].append(index)
    gatherer = Gatherer(source, stage, found, records)
    routes = gatherer.mapped_routes() or filter(
        None, [find_replies((each for _, each in records), table.place)]
    )
    own: dict[int, list[Placed]] = defaultdict(list)
    groups = list(rows_of.values())
    for reply in gatherer.read(routes) if (routes := list(routes)) else ():
        for index in groups[reply.record]:
            own[index].append(reply.placed)
    return own


def _reviews(
    table: Table, layout: Layout, labels: list[list[tuple[Answers, Label]]], own: dict[int, list[Placed]]
) -> list[Review]:
    columns = {
        name: column
        for name, column in (layout.keys | layout.about).items()
        if name in ("run", "id", "case", "model", "preset", "variant", "roll")
    }
    if not (own or {"id", "case"} & {*columns, *layout.constants}):
        message = (
            'does not say which item each row is about. Name the column, as in --map "id=COLUMN" (or case=,'
            " or output=)"
        )
        raise InputError(Fault(message, table.place))
    reviews: list[Review] = []
    for index, ((place, row), given) in enumerate(zip(table.rows, labels, strict=True)):
        keys = {name: row.get(column, "").strip() for name, column in columns.items()}
        keys = {
            name: text
            for name, text in (
                keys
                | {
                    n: t
                    for n, t in layout.constants.items()
                    if n in ("run", "case", "model", "preset", "variant", "roll")
                }
            ).items()
            if text
        }
        if given and len(own.get(index, ())) > 1:
            raise InputError(
                Fault("has several replies, so it is not plain which one its answers are about", place)
            )
        if index in own:
            reviews += [
                Review(place, keys | {"output": each.item.output}, [label for _, label in given], each)
                for each in own[index]
            ]
        else:
            for roll in dict.fromkeys(answers.roll for answers, _ in given):
                chosen = [label for answers, label in given if answers.roll == roll]
                reviews.append(Review(place, keys | ({"roll": roll} if roll else {}), chosen))
    # Each rater's last label counts, so a sheet that is dated is taken in order of time.
    dated = all(label.at for review in reviews for label in review.labels)
    if dated and not own:
        reviews.sort(key=lambda review: review.labels[0].at or datetime.min)
    return reviews


class _Labels:
    def __init__(self, table: Table, layout: Layout, stage: Stage, found: Found) -> None:
        self._table, self._layout, self._stage, self._found = table, layout, stage, found
        self._mapping = stage.choices.mapping
        self._known = {plain(name): name for name in stage.choices.rubrics}
        beside = set(table.columns) - layout.of_labels()
        self._seen = shows_a_grade(beside) or any(plain(name) in ("verdict", "outcome") for name in beside)

    def by_row(self) -> list[list[tuple[Answers, Label]]]:
        rows, found = self._table.rows, self._found
        labels: list[list[tuple[Answers, Label]]] = [[] for _ in rows]
        dates = self._dates()
        for answers in self._layout.answers:
            for index, (rubric, choice) in self._choices(answers).items():
                place, row = rows[index]
                note = row.get(answers.note, "") if answers.note else self._about("note", row)
                rater, kind = (
                    answers.rater or self._about("rater", row),
                    self._about("kind", row).lower() or "human",
                )
                if kind not in get_args(Kind):
                    raise InputError(
                        Fault(f"should be human, model or constructed, not {kind!r:.60}", place, field="kind")
                    )
                seen = self._seen or row.get("blind", "").strip().lower() in ("false", "no", "0")
                label = label_from(
                    rubric,
                    choice,
                    self._mapping,
                    seen=seen,
                    rater=rater,
                    note=note,
                    at=dates[index],
                    kind=cast(Kind, kind),
                )
                labels[index].append((answers, label))
        rubrics = sorted({label.rubric for row in labels for _, label in row})
        found.count("labels", sum(map(len, labels)))
        found.details["rubrics"] = sorted({*found.details.get("rubrics", []), *rubrics})
        self._warn(rubrics)
        return labels

    def _choices(self, answers: Answers) -> dict[int, tuple[str, Choice]]:
        rows = self._table.rows
        by_rubric: dict[str, list[int]] = defaultdict(list)
        for index, (place, row) in enumerate(rows):
            if not is_blank(row.get(answers.column, "")):
                name = answers.rubric or self._about("rubric", row)
                if not name:
                    raise InputError(Fault("is required", place, field=self._layout.about.get("rubric")))
                ours = (
                    name if re.fullmatch(r"[a-z][a-z0-9_-]*", name) or answers.rubric else plain(name) or name
                )
                by_rubric[self._known.get(plain(name), ours)].append(index)
        choices: dict[int, tuple[str, Choice]] = {}
        for rubric, indexes in by_rubric.items():
            cells = [(rows[index][0], rows[index][1][answers.column]) for index in indexes]
            read = column_of(rubric, answers.column, cells, self._mapping, inverted=answers.inverted)
            choices |= {
                index: (rubric, choice) for index, choice in zip(indexes, read, strict=True) if choice
            }
        return choices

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
                    f" yet{did_you_mean(name, known)}"
                )
        for each in self._layout.answers:
            mapped = f"labels.{each.rubric}" in self._mapping.fields or each.inverted
            cells = (row.get(each.column, "") for _, row in self._table.rows)
            if (
                each.rubric == "censorship"
                and not mapped
                and any(cell.strip().lower() in ("yes", "y", "1", "true") for cell in cells)
            ):
                warnings.append(
                    f'{place}: "yes" under {each.column!r} was read as a pass. If it marks a fault, give'
                    f' --map "fails.{each.rubric}={each.column}"'
                )
        if self._seen:
            warnings.append(
                f"{place}: a judge's grades are in the same sheet, so its labels are not blind and cannot"
                " certify"
            )
