"""Stores an import that is too large for memory a page at a time, in one transaction."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from pydantic_core import core_schema

from ..datasets.records import Label
from . import jobs, labels
from .items import Imported, NewItems, add_items
from .session import Session, writes


@dataclass(frozen=True)
class NewPages:
    read: Callable[[], Iterable[NewItems]]  # starts again on each call, since a write may be retried

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        page = TypeAdapter(NewItems)
        return core_schema.no_info_plain_validator_function(
            lambda texts: cls(lambda: map(page.validate_json, texts)),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda pages: [page.dump_json(each).decode() for each in pages.read()]
            ),
        )


@writes
def add_pages(db: Session, run: str, pages: NewPages, job: jobs.Job | None = None) -> Imported:
    """As `add_items`. Labels are stored last, since how far they advance the audit depends on all items."""
    seqs: dict[str | None, int] = {}
    places: dict[str, str] = {}
    given: list[tuple[int, list[Label]]] = []
    new_items = verdicts = new_verdicts = 0
    for page in pages.read():
        bare = NewItems(replace(new, item=new.item.model_copy(update={"labels": []})) for new in page)
        stored = add_items(db, run, bare, places=places)
        seqs.update(zip(dict.fromkeys(new.item.id for new in page), stored.seqs, strict=True))
        places.update((str(new.item.id), new.place) for new in page)
        given += [(seqs[new.item.id], new.item.labels) for new in page if new.item.labels]
        new_items += stored.new_items
        verdicts += stored.verdicts
        new_verdicts += stored.new_verdicts
    if job:
        only = list(seqs.values()) if job.owner == "service" else None
        jobs.add_job(db, job.model_copy(update={"items": only}))
    return Imported(
        run=run,
        items=len(seqs),
        new_items=new_items,
        labels=sum(len(each) for _, each in given),
        new_labels=labels.import_labels(db, given),
        verdicts=verdicts,
        new_verdicts=new_verdicts,
        seqs=list(seqs.values()),
    )
