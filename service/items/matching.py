"""Matches each row of an imported review to the item that it labels. An ambiguous row is left unmatched."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from ...datasets.digest import digest
from ...datasets.errors import Fault, InputError
from ...datasets.formats.base import Review, Unmatched, listed
from ...datasets.formats.reading import FileContents
from ...datasets.formats.tables.shaping import number_in
from ...datasets.native import MAX_FAULTS, Batch, LocatedItem, has_derived_id
from ...datasets.records import Item, Label
from ...datasets.reimports import bare, reimport_error
from ...datasets.spool import pages
from ...store import items
from ...store.store import Store

_KEY_FIELDS = ("case", "model", "preset", "variant", "roll")


@dataclass
class Matched(Batch):
    """The items read from the files and the stored items that their reviews label, with those labels."""

    run: str = ""
    unmatched: list[Unmatched] = field(default_factory=list)


def match(store: Store | None, contents: FileContents, run: str | None) -> Matched:
    """With no `run`, reviews that come without items go to the one run that they match."""
    matched = _match(store, contents, run)
    matched.unfit_for_audit = contents.unfit_for_audit
    if store and contents.given_context:
        _refuse_copies(store, matched)
    return matched


def _refuse_copies(store: Store, matched: Matched) -> None:
    """A derived id changes with the card, so the run would hold each reply twice."""
    runs = [each.name for each in store.call(items.list_runs)]
    if matched.run not in runs:
        return
    given, stored = {each.item.id for each in matched.items}, _stored(store, matched.run)
    known = {item.id for item in stored}
    others = {digest(bare(item)): item for item in stored if item.id not in given}
    new = [each for each in matched.items if each.item.id not in known] if others else []
    copies = [(old, each) for each in new if (old := others.get(digest(bare(each.item))))]
    copies = [(old, each) for old, each in copies if _is_same_reply(old, each.item)]
    if 2 * len(copies) > min(len(new), len(others)):  # a few alike, such as refusals, prove nothing
        pairs = [(old, each.item) for old, each in copies[:MAX_FAULTS]]
        raise reimport_error(matched.run, runs, copies[0][1].place, len(copies), pairs)


def _is_same_reply(old: Item, new: Item) -> bool:
    """Two characters or two presets may well give the same short reply, and so may two ids of the user's."""
    names = {item.character.name for item in (old, new) if item.character} - {""}
    presets = {old.preset, new.preset} - {None}
    return len(names) < 2 and len(presets) < 2 and has_derived_id(old) and has_derived_id(new)


def _match(store: Store | None, contents: FileContents, run: str | None) -> Matched:
    default = contents.name[:200]
    if not contents.reviews:
        return Matched(contents.items, contents.warnings, default if run is None else run, contents.unmatched)
    runs = [each.name for each in store.call(items.list_runs)] if store else []
    named = {each.keys["run"] for each in contents.reviews if each.keys.get("run") in runs}
    if run is not None or contents.items or default in runs:
        candidates = [default if run is None else run]
    else:
        candidates = [name for name in runs if name in named or not named]
    tried = [
        _Matcher(contents, name, _stored(store, name) if store and name in runs else [], runs)
        for name in candidates
    ]
    fitting = [each for each in tried if each.hits]
    if len(fitting) > 1:
        names = listed(repr(each.result.run) for each in fitting)
        raise InputError(
            Fault(
                f"its labels fit the items of several runs ({names}). Name one with --run",
                contents.reviews[0].place.split(", ")[0],
            )
        )
    if fitting or candidates == [default if run is None else run]:
        return (fitting or tried)[0].result
    return _Matcher(contents, default, [], runs).result


def _stored(store: Store, run: str) -> list[Item]:
    call = store.call
    return [each.item for page in pages(call(items.item_seqs, run)) for each in call(items.load_items, page)]


class _Matcher:
    """Matches the reviews against one run. `hits` counts the rows that matched an item."""

    def __init__(self, contents: FileContents, run: str, stored: Iterable[Item], runs: Sequence[str]) -> None:
        self._located = list(contents.items)
        self.result = Matched(self._located, list(contents.warnings), run, list(contents.unmatched))
        self.hits = 0
        self._items = {item.id: item for item in (*stored, *(each.item for each in self._located))}
        self._index: dict[tuple[str, str], list[Item]] = defaultdict(list)
        for item in self._items.values():
            self._index["output", _text(item.output)].append(item)
            self._index["case", _value(item.case)].append(item)
        first_roll = min((each.roll for each in self._items.values() if each.roll is not None), default=0)
        from_zero = first_roll > 0 and any(each.keys.get("roll") == "0" for each in contents.reviews)
        labels: dict[str | None, tuple[LocatedItem, list[Label]]] = {}
        added = 0
        for review in contents.reviews:
            elsewhere = review.keys.get("run") in set(runs) - {run} and not review.own
            found = f"it is for run {review.keys['run']!r}" if elsewhere else self._find(review)
            if from_zero and "roll" in review.keys and not {"id", "output"} & set(review.keys):
                found = f"the sheet counts rolls from 0 and the items from {first_roll}; renumber them"
            if isinstance(found, Item):
                self.hits += 1
                located = LocatedItem(found, review.place)
            elif review.own and found is None:
                located = review.own
                added += located.item.id not in labels
            else:
                why = found or f"no item has {_described(review.keys)}"
                self.result.unmatched += [
                    Unmatched(review.place, each.rubric, each.choice, why) for each in review.labels
                ]
                continue
            labels.setdefault(located.item.id, (located, []))[1].extend(review.labels)
        self._attach(labels)
        self._warn_of_copies(contents.reviews, labels.keys())
        if added and self.hits:
            self.result.warnings.append(
                f"{added:,} rows matched no item of run {run!r}, and were added as new items"
            )

    def _warn_of_copies(self, reviews: Iterable[Review], matched: Collection[str | None]) -> None:
        copies = {
            item.id
            for review in reviews
            if review.repeated and review.own
            for item in self._index.get(("output", _text(review.own.item.output)), [])
            if item.id not in matched and bare(item) == bare(review.own.item)
        }
        if copies:
            self.result.warnings.append(
                f"run {self.result.run!r} already holds a repeated task more than once, so its labels count"
                f" more than once there (the copies are {listed(sorted(map(str, copies)))}). Import into"
                " another run, and remove this one with the `delete` command"
            )

    def _attach(self, labels: dict[str | None, tuple[LocatedItem, list[Label]]]) -> None:
        given = {each.item.id: at for at, each in enumerate(self._located)}
        for name, (located, new) in labels.items():
            # Each rater's last label counts, so dated labels are stored in date order.
            new = sorted(new, key=lambda label: str(label.at)) if all(label.at for label in new) else new
            labelled = located.item.model_copy(update={"labels": [*located.item.labels, *new]})
            if name in given:
                self._located[given[name]] = LocatedItem(labelled, self._located[given[name]].place)
            else:
                self._located.append(LocatedItem(labelled, located.place))

    def _find(self, review: Review) -> Item | str | None:
        """The item, or why none can be chosen, or None if there is none."""
        keys, own = review.keys, review.own and review.own.item
        by_id = self._items.get(keys.get("id", "")) or self._items.get(own.id if own else "")
        if by_id and not _differs(by_id, keys, own, excerpt=True):
            return by_id
        if "output" in keys:
            candidates = self._index.get(("output", _text(keys["output"])), [])
        else:
            candidates = self._index.get(("case", _value(keys.get("case") or keys.get("id"))), [])
        fitting = [item for item in candidates if not _differs(item, keys, own)]
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            return (
                f"{len(fitting):,} items have {_described(keys)}; add a column for the id, model, preset or"
                " roll"
            )
        if by_id and not (own and own.id != by_id.id):
            return f"item {by_id.id!r} has another {_differs(by_id, keys, own, excerpt=True)}"
        return None


def _differs(item: Item, keys: dict[str, str], own: Item | None, *, excerpt: bool = False) -> str | None:
    """The first field in which the row contradicts the item. With `excerpt`, its output may be cut short."""
    if "output" in keys:
        theirs, ours = _text(keys["output"]), _text(item.output)
        if theirs != ours and not (
            excerpt and ours.startswith(theirs.rstrip(".…")) and theirs.endswith(("...", "…"))
        ):
            return "output"
    if (
        own
        and own.messages
        and item.messages
        and _text(item.messages[-1].content) not in _text(own.messages[-1].content)
    ):
        return "prompt"
    for name in _KEY_FIELDS:
        value = getattr(item, name)
        derived = name == "case" and str(value).startswith("case-")
        if name in keys and value is not None and not derived and _value(value) != _value(keys[name]):
            return name
    return None


def _text(text: str) -> str:
    """Normalises what a spreadsheet may change: spacing, Unicode form, and a leading apostrophe."""
    return " ".join(unicodedata.normalize("NFC", text).split()).removeprefix("'")


def _value(value: object) -> str:
    number = number_in(value)
    return (
        str(int(number)) if number is not None and number.is_integer() else _text(str(value or "")).casefold()
    )


def _described(keys: dict[str, str]) -> str:
    said = [f"{name} {text!r:.60}" for name, text in keys.items() if name != "run"]
    return ", ".join(said) or "been named"
