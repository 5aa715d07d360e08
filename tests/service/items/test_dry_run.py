"""A dry run refuses what the import would, and stores nothing."""

import pytest

from secondreader.datasets.errors import ConflictError
from secondreader.service.items.dry_run import dry_run
from secondreader.service.items.matching import match
from secondreader.store import items
from support.files import read, take

ONE, OTHER, NEW = ({"id": name, "output": text} for name, text in ("aA", "aB", "bB"))


def tried(desk, records, store):
    reading = read(records)
    return dry_run(desk.workspace.registry, reading, match(store, reading, "run"), store)


def test_an_id_that_the_run_has_already(desk):
    take(desk, [ONE])
    store = desk.workspace.store
    assert tried(desk, [ONE, NEW], store).items == 2
    assert store.call(items.count_items, "run") == 1
    with pytest.raises(ConflictError, match="another output"):
        tried(desk, [OTHER], store)


def test_an_id_that_is_given_twice_before_there_is_a_database(desk):
    with pytest.raises(ConflictError, match="another output"):
        tried(desk, [ONE, OTHER], None)
