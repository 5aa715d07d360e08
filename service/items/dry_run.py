"""What an import holds, and what could be graded in it. Nothing is stored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel, Field

from ...datasets.errors import InputError
from ...datasets.formats.base import Unmatched
from ...datasets.formats.reading import FileContents, FileSummary
from ...datasets.records import Item
from ...rubrics.base import Rubric, has
from ...store import items
from ...store.items import NewItem, NewItems
from ...store.store import Store
from ..registry import RubricRegistry
from .importing import check_run_name
from .matching import Matched
from .rubric_lookup import RubricLookup


class RubricFit(BaseModel):
    rubric: str
    items: int = Field(description="How many it would be used on, were no rubric named.")
    lacking: dict[str, int] = Field(description="The context that it needs, and how many items lack each.")


class FirstItem(BaseModel):
    """The first item as it was understood, to catch a misread by eye."""

    place: str
    case: str | None
    model: str | None
    prompt: str | None
    output: str


class DryRun(BaseModel):
    dry_run: bool = True
    run: str
    format: str = Field(description="Of the first file that holds replies or labels.")
    files: list[FileSummary]
    items: int
    empty: int = Field(description="Items whose generation failed.")
    cases: int
    models: dict[str, int]
    presets: dict[str, int]
    labels: int
    verdicts: int
    rubrics: list[RubricFit]
    sample: FirstItem | None
    unmatched: list[Unmatched]
    warnings: list[str]


def dry_run(
    registry: RubricRegistry, reading: FileContents, matched: Matched, store: Store | None = None
) -> DryRun:
    """Raises the same error as the import would if an id is already taken."""
    check_run_name(matched.run)
    _check_ids(matched, store)
    found = list({each.item.id: each.item for each in matched.items}.values())
    first = next((each for each in matched.items if each.item.output.strip()), None)
    return DryRun(
        run=matched.run,
        format=reading.main_file.format,
        files=reading.files,
        items=len(found),
        empty=sum(not item.output.strip() for item in found),
        cases=len({item.case for item in found}),
        models=_counted([item.model for item in found]),
        presets=_counted([item.preset for item in found]),
        labels=sum(len(each.item.labels) for each in matched.items),
        verdicts=sum(len(each.item.verdicts) for each in matched.items),
        rubrics=_fits(registry, found) if found else [],
        sample=first
        and FirstItem(
            place=first.place,
            case=first.item.case,
            model=first.item.model,
            prompt=_excerpt(first.item.messages[-1].content) if first.item.messages else None,
            output=_excerpt(first.item.output),
        ),
        unmatched=matched.unmatched,
        warnings=matched.warnings,
    )


def _check_ids(matched: Matched, store: Store | None) -> None:
    batch = NewItems(NewItem(each.item, each.place, "", []) for each in matched.items)
    if store and batch:
        store.call(items.add_items, matched.run, batch, None, True)
    elif len({each.item.id for each in batch}) < len(batch):  # the files may conflict with each other
        with TemporaryDirectory() as folder, Store(Path(folder, "dry.duckdb")) as empty:
            _check_ids(matched, empty)


def _missing_context(rubric: Rubric, item: Item) -> list[str]:
    any_of = rubric.definition.only_with or rubric.definition.each
    has_none = any_of and not any(has(item, need) for need in any_of)
    return rubric.missing(item) + ([" or ".join(any_of)] if has_none else [])


def _excerpt(text: str) -> str:
    return text if len(text) <= 400 else text[:400] + "…"


def _counted(names: Sequence[str | None]) -> dict[str, int]:
    return dict(Counter(name for name in names if name).most_common())


def _fits(registry: RubricRegistry, found: Sequence[Item]) -> list[RubricFit]:
    used: Counter[str] = Counter()
    lookup = RubricLookup(registry)
    for item in found:
        used.update(item.rubrics or [rubric.name for rubric in lookup.rubrics(item)])
    fits: list[RubricFit] = []
    for name in dict.fromkeys([*registry.names(), *used]):
        lacking: Counter[str] = Counter()
        with suppress(InputError):  # an item may name a rubric that does not exist yet
            rubric = registry.get(name)
            lacking.update(need for item in found for need in _missing_context(rubric, item))
        fits.append(RubricFit(rubric=name, items=used[name], lacking=dict(lacking)))
    return sorted(fits, key=lambda fit: -fit.items)
