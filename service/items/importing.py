"""Stores items, with the labels and outside verdicts that come in them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ...datasets.decoding import mend_surrogates
from ...datasets.digest import digest
from ...datasets.errors import Fault, InputError
from ...datasets.formats.reading import FileContents
from ...datasets.formats.registry import named
from ...datasets.keys import Keys
from ...datasets.language import item_language
from ...datasets.native import Batch, LocatedItem
from ...datasets.records import Item, Label
from ...datasets.spool import Spool, pages
from ...rubrics.base import Rubric
from ...store import items, labels
from ...store.items import Imported, NewItem, NewItems
from ...store.jobs import Job
from ...store.long_imports import NewPages, add_pages
from .. import certifying
from ..graders import note_source
from ..registry import is_path
from ..workspace import Workspace
from .matching import Matched
from .rubric_lookup import RubricLookup

_RUN_NAME = re.compile(r"(?!\.+$)[^/\\\x00-\x1f]{1,200}")


def name_for(batch: Batch) -> str:
    """For a batch that came without one: the same items make the same run."""
    keys = Keys()
    found = [
        (each.item.id, keys.content(each.item), each.item.model, each.item.preset) for each in batch.items
    ]
    return "run-" + digest(found, length=10)


def check_run_name(run: str) -> None:
    if not _RUN_NAME.fullmatch(run):
        raise InputError(Fault("a run's name is 1 to 200 characters, with no slashes", field="name"))
    if mend_surrogates(run) != run:
        raise InputError(Fault("a run's name should be valid Unicode", field="name"))


def import_batch(
    workspace: Workspace, run: str, batch: Batch, *, audit: bool = False, job: Job | None = None
) -> Imported:
    """All of it is stored or none. With a `job`, every rubric that the items name must exist."""
    check_run_name(run)
    batch.check_audit(audit)
    used = {rubric.name: rubric for rubric in workspace.registry.chosen(job.rubrics if job else ())}
    forecast = RubricLookup(workspace.registry, job.rubrics if job else ())
    pairs = 0
    notes: list[tuple[str, list[str]]] = []  # each item's language, and the rubrics that it is meant for
    labelled: list[tuple[str | None, list[Label]]] = []
    for placed in batch.items:
        item = placed.item
        rubrics = _rubrics(forecast, placed, job)
        used.update((rubric.name, rubric) for rubric in rubrics)
        pairs += len(rubrics)
        names = [rubric.name for rubric in rubrics] + [each.rubric for each in (*item.verdicts, *item.labels)]
        if not job:
            names += [name for name in item.rubrics if not is_path(name)]
        notes.append((item_language(item), names))
        labelled.append((item.id, item.labels))

    def prepared() -> Iterator[NewItem]:
        for placed, note in zip(batch.items, notes, strict=True):
            yield NewItem(_declared_audited(placed.item) if audit else placed.item, placed.place, *note)

    if job:
        # Before the labels go in, since an edited rubric spends only those that its author could have seen.
        for rubric in used.values():
            note_source(workspace, rubric)
        job = job.model_copy(update={"total": pairs})
    certifying.refresh(workspace)  # a grant under new limits dates from before these items
    if isinstance(batch.items, Spool):
        in_pages = NewPages(lambda: map(NewItems, pages(prepared())))
        imported = workspace.store.call(add_pages, run, in_pages, job)
    else:
        imported = workspace.store.call(items.add_items, run, NewItems(prepared()), job)
    if imported.labels:
        seqs = dict(zip(dict.fromkeys(name for name, _ in labelled), imported.seqs, strict=True))
        given = [(seqs[name], own) for name, own in labelled if own]
        batch.warnings += workspace.store.call(labels.overruled, given)
    if imported.labels or imported.verdicts:  # new or not, since the first sending may have been killed here
        certifying.refresh(workspace)
        batch.warnings += certifying.doubts_on_audit(workspace, [run])
    return imported


def import_matched(
    workspace: Workspace,
    reading: FileContents,
    matched: Matched,
    *,
    audit: bool = False,
) -> Imported:
    """A chat with no reply yet is no mistake, and makes no run."""
    if matched.items:
        return import_batch(workspace, matched.run, matched, audit=audit)
    require_replies(reading, matched)
    return Imported(matched.run, 0, 0, 0, 0, 0, 0, [])


def require_replies(reading: FileContents, matched: Matched) -> None:
    """Says why files that gave no item are not enough."""
    main = reading.main_file
    if matched.unmatched:
        faults = [
            Fault(f"{each.rubric}, {each.answer}: {each.why}", each.place) for each in matched.unmatched
        ]
        advice = (
            "None of these labels was stored. Import the items that they are about first, or name their run"
            " with --run"
        )
        raise InputError(*matched.warnings, *faults, advice)
    if named(main.format).companion:
        with_what = (
            "the file of its results" if main.format == "openai_batch_requests" else "a chat or results"
        )
        message = f"holds no reply to grade ({main.title}). Import it together with {with_what}"
        raise InputError(Fault(message, main.file))
    if main.format != "sillytavern_chat":
        raise InputError(*matched.warnings, Fault("holds no items", main.file))


def _rubrics(forecast: RubricLookup, placed: LocatedItem, job: Job | None) -> list[Rubric]:
    if not job and (placed.item.rubrics or placed.item.labels or placed.item.verdicts):
        return []  # it says what it is for, and those rubrics need not exist until something is graded
    try:
        return forecast.rubrics(placed.item)
    except InputError as error:
        here = {"place": placed.place, "item": placed.item.id}
        raise InputError(*(each if each.place else replace(each, **here) for each in error.faults)) from None


def _declared_audited(item: Item) -> Item:
    """But for a label whose file shows that it was given with the grade in view."""
    declared = [
        label.model_copy(update={"audit": label.audit or label.blind is not False}) for label in item.labels
    ]
    return item.model_copy(update={"labels": declared})
