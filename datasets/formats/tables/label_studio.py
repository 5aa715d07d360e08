"""Label Studio's JSON export. Drafts, predictions and cancelled annotations give no labels."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ...digest import digest
from ...errors import Fault, InputError
from ...native import LocatedItem
from ...private import rater_name
from ...records import Choice, Label
from ..base import Format, ParsedFile, Review, Unmatched, listed
from ..chats.conversations import add_conversation, record_fields
from ..chats.turns import is_message, parse_turns
from ..dates import parse_date
from ..names import normalised
from ..source import Source, as_list, as_object, as_text, as_texts
from ..state import ImportState
from .answers import advice_on, ambiguous_yes, choices_of, label_from, renamed_in
from .discovery import find_replies
from .fields import SEVERAL_REPLIES, FieldCollector
from .machines import shows_a_grade

_TURN = re.compile(r"turn_?(\d{1,4})_(.+)")  # a question about one reply of a conversation


@dataclass(frozen=True)
class _Answer:
    task: int
    turn: int | None
    question: str
    texts: list[str]  # several where the choice is multiple
    annotation: dict[str, Any]
    prefilled: bool
    stars: bool


def _recognises(source: Source) -> bool:
    return any(
        isinstance(each.get("data"), dict) and {"annotations", "completions"} & set(each)
        for each in source.first
    )


def _read(source: Source, state: ImportState) -> ParsedFile:
    listed_tasks = source.objects()
    tasks, entries = _distinct(listed_tasks), Counter(as_text(task.get("id")) for _, task in listed_tasks)
    found = ParsedFile(
        {"tasks": len(tasks), "repeated tasks": len(listed_tasks) - len(tasks), "annotations": 0}
    )
    answers = [each for index, (_, task) in enumerate(tasks) for each in _answers(index, task, found)]
    own = _own_items(tasks, any(each.turn for each in answers), source, state, found)
    labels: dict[tuple[int, int | None], list[Label]] = defaultdict(list)
    for answer, rubric, choice in _understood(answers, tasks, source, state, found):
        annotation, data = answer.annotation, as_object(tasks[answer.task][1].get("data"))
        # A rater who is given a prediction, or a task that shows a grade, is not blind.
        seen = answer.prefilled or shows_a_grade(data) or "verdict" in data
        notes = (
            text
            for each in _results(annotation)
            if each.get("type") == "textarea"
            for text in as_texts(as_object(each.get("value")).get("text"))
        )
        label = label_from(
            rubric,
            choice,
            state.choices.mapping,
            seen=seen,
            rater=_rater(annotation),
            note="\n".join(notes),
            at=_saved_at(annotation),
        )
        labels[answer.task, answer.turn if (answer.task, 1) in own else None].append(label)
        found.count("labels")
    for task, turn in dict.fromkeys([*own, *labels]):
        place, data = tasks[task][0], as_object(tasks[task][1].get("data"))
        keys = {
            name: text
            for name in ("run", "id", "case", "model", "preset", "roll")
            if (text := as_text(data.get(name)))
        }
        keys |= {"id": as_text(data["item"])} if "item" in data else {}
        placed = own.get((task, turn))
        if placed is None and turn is None and (task, 1) in own:  # about the conversation's last reply
            placed = next(each for (number, _), each in reversed(own.items()) if number == task)
        if turn:
            keys.pop("id", None)
        keys |= {"output": placed.item.output} if placed else {}
        repeated = entries[as_text(tasks[task][1].get("id"))] > 1 and len(tasks) < len(listed_tasks)
        found.reviews.append(Review(place, keys, labels[task, turn], placed, repeated))
    if not (own or labels):
        fields = listed(
            map(repr, dict.fromkeys(key for _, task in tasks for key in as_object(task.get("data"))))
        )
        found.warnings.append(
            f"{source.place}: no task holds a model's reply or a pass-or-fail answer. The tasks' fields are"
            f" {fields};"
            ' name the reply with --map "output=FIELD". Text that a rater typed is never graded'
        )
    return found


def _distinct(tasks: list[tuple[str, dict[str, Any]]]) -> list[tuple[str, dict[str, Any]]]:
    """Joins the entries that have one id and the same data. An annotation counts as it was last saved."""
    joined: dict[object, tuple[str, dict[str, Any], dict[object, dict[str, Any]]]] = {}
    for number, (place, task) in enumerate(tasks):
        key = number if task.get("id") is None else digest(as_text(task["id"]), task.get("data"))
        annotations = joined.setdefault(key, (place, task, {}))[2]
        copies: Counter[str] = Counter()
        for each in map(as_object, as_list(task.get("annotations") or task.get("completions"))):
            copies[whole := digest(each)] += 1
            name = (
                (as_text(each.get("id")), _rater(each))
                if each.get("id") is not None
                else (whole, copies[whole])
            )
            earlier, later = _saved_at(annotations.get(name, {})), _saved_at(each)
            if not (earlier and later and later < earlier):
                annotations[name] = each
    return [(place, task | {"annotations": list(own.values())}) for place, task, own in joined.values()]


def _saved_at(annotation: dict[str, Any]) -> datetime | None:
    return parse_date(annotation.get("updated_at") or annotation.get("created_at"))


def _results(annotation: dict[str, Any]) -> list[dict[str, Any]]:
    return [as_object(each) for each in as_list(annotation.get("result"))]


def _answers(index: int, task: dict[str, Any], found: ParsedFile) -> list[_Answer]:
    answers: list[_Answer] = []
    for annotation in task["annotations"]:
        if annotation.get("was_cancelled"):
            found.count("cancelled annotations")
            continue
        found.count("annotations")
        results = _results(annotation)
        prefilled = bool(annotation.get("parent_prediction")) or any(
            as_text(each.get("origin")).startswith("prediction") for each in results
        )
        for result in results:
            value, question = as_object(result.get("value")), as_text(result.get("from_name"))
            found.count(f"{as_text(result.get('type'))[:40] or 'other'} results")
            texts = as_texts(value.get("choices") or [value.get("rating", value.get("number"))])
            if texts and question:
                turn = _TURN.fullmatch(question)
                about = (int(turn[1]), turn[2]) if turn else (None, question)
                answers.append(_Answer(index, *about, texts, annotation, prefilled, "rating" in value))
    return answers


def _own_items(
    tasks: list[tuple[str, dict[str, Any]]],
    by_turn: bool,
    source: Source,
    state: ImportState,
    found: ParsedFile,
) -> dict[tuple[int, int | None], LocatedItem]:
    """The tasks' items, by task and by the reply's number if the questions go turn by turn."""
    records = [(place, as_object(task.get("data"))) for place, task in tasks]
    collector = FieldCollector(source, state, found, records)
    routes = collector.mapped_routes()
    flat = [{key: value for key, value in data.items() if isinstance(value, str)} for _, data in records]
    if routes := routes or list(filter(None, [find_replies(flat, source.place)])):
        by_task: dict[tuple[int, int | None], LocatedItem] = {}
        for reply in collector.read(routes):
            if by_task.setdefault((reply.record, None), reply.placed) is not reply.placed:
                raise InputError(Fault(SEVERAL_REPLIES, tasks[reply.record][0]))
        return by_task
    own: dict[tuple[int, int | None], LocatedItem] = {}
    for index, (place, data) in enumerate(records):
        dialogues = [value for value in data.values() if any(map(is_message, as_list(value)))]
        if dialogues:
            turns = parse_turns(max(dialogues, key=len), place, state.choices.user)
            fields = record_fields(data, [key for key, value in data.items() if isinstance(value, list)])
            added = add_conversation(found, place, turns, fields, every=by_turn, greetings=True).values()
            own |= {(index, number if by_turn else None): each for number, each in enumerate(added, 1)}
    return own


def _understood(
    answers: list[_Answer],
    tasks: list[tuple[str, dict[str, Any]]],
    source: Source,
    state: ImportState,
    found: ParsedFile,
) -> list[tuple[_Answer, str, Choice]]:
    """The answers that mean pass or fail. The rest are listed, not refused, since projects ask much else."""
    mapping, known = state.choices.mapping, {normalised(name): name for name in state.choices.rubrics}
    renamed = renamed_in(mapping)
    by_question: dict[str, list[_Answer]] = defaultdict(list)
    for answer in answers:
        by_question[answer.question].append(answer)
    understood: list[tuple[_Answer, str, Choice]] = []
    for question, given in by_question.items():
        family, rubric = renamed.get(
            normalised(question), ("", known.get(normalised(question), normalised(question) or question))
        )
        state.mapped.add(f"{family}.{rubric}")
        texts = list(dict.fromkeys(text for answer in given for text in answer.texts))
        stars = any(answer.stars for answer in given)
        choices = choices_of(rubric, texts, mapping, inverted=family == "fails", stars=stars)
        meaning: dict[str, Choice | None] = dict(zip(texts, choices, strict=True))
        if doubt := not family and ambiguous_yes(question, texts, mapping, known.get(normalised(question))):
            found.warnings.append(f"{source.place}: the question {question!r:.80} {doubt}")
            meaning = dict.fromkeys(texts)
        elif unread := [text for text in texts if not meaning[text]]:
            found.warnings.append(f"{source.place}: the question {question!r:.80} {advice_on(unread)}")
        for answer in given:
            choice = meaning[answer.texts[0]]
            if choice and all(meaning[text] == choice for text in answer.texts):
                understood.append((answer, rubric, choice))
            else:
                why = (
                    "its choices disagree"
                    if all(meaning[text] for text in answer.texts)
                    else "it is neither pass nor fail"
                )
                found.unmatched.append(
                    Unmatched(tasks[answer.task][0], rubric, ", ".join(answer.texts)[:200], why)
                )
    return understood


def _rater(annotation: dict[str, Any]) -> str:
    given = annotation.get("completed_by")
    name = as_text(given) or as_text(as_object(given).get("id") or as_object(given).get("email"))
    return f"rater-{name}" if name.isdigit() else rater_name(name)


FORMAT = Format("label_studio", "Label Studio export", _recognises, _read)
