from contextlib import closing
from pathlib import Path

import pytest

from secondreader.store import query_cache
from secondreader.store.database import Database
from secondreader.store.session import Session, now, reads, writes

_NAMES = "SELECT name FROM runs ORDER BY name"


@pytest.fixture
def database():
    with closing(Database(Path("test.duckdb"))) as database:
        yield database


@reads
def names(db):
    return [name for (name,) in db.cached(_NAMES)]


@writes
def add(db, name, then=lambda db: None):
    db.insert("runs", [{"name": name, "created_at": now()}])
    return then(db)


def test_a_query_is_put_once_until_one_of_its_tables_is_written(database, monkeypatch):
    put, rows = [], Session.rows
    monkeypatch.setattr(Session, "rows", lambda db, sql, **values: put.append(sql) or rows(db, sql, **values))
    database.call(names)
    database.call(writes(lambda db: db.rows("DELETE FROM raters WHERE name IN (SELECT name FROM runs)")))
    assert database.call(names) == []
    assert put.count(_NAMES) == 1


@pytest.mark.parametrize(
    ("sql", "left"),
    [
        ("INSERT INTO runs VALUES ('b', now())", ["a", "b"]),
        ("WITH x AS (SELECT 'c' AS new) update\n runs SET name = new FROM x", ["c"]),
        ("DELETE FROM raters; DELETE FROM runs", []),
    ],
)
def test_every_kind_of_write_is_seen(database, sql, left):
    database.call(add, "a")
    assert database.call(names) == ["a"]
    database.call(writes(lambda db: db.rows(sql)))
    assert database.call(names) == left


def test_an_open_write_is_seen_by_itself_alone_and_by_nobody_once_it_fails(database):
    def look_and_fail(db):
        assert (names(db), database.call(names), names(db)) == (["a"], [], ["a"])
        raise KeyError

    database.call(names)
    with pytest.raises(KeyError):
        database.call(add, "a", look_and_fail)
    assert database.call(names) == []


@pytest.mark.parametrize("cached_first", [True, False])
def test_a_read_sees_one_moment_though_a_write_comes_in_the_middle(database, cached_first):
    waiting = ["a"]

    @reads
    def twice(db):
        first = names(db) if cached_first else db.column(_NAMES)
        while waiting:
            database.call(add, waiting.pop())
            database.call(names)
        return first, db.column(_NAMES) if cached_first else names(db)

    database.call(names)
    first, second = database.call(twice)
    assert first == second
    assert database.call(names) == ["a"]


def test_the_answers_longest_unused_are_dropped(monkeypatch):
    monkeypatch.setattr(query_cache, "_MOST_ROWS", 4)
    kept = query_cache.QueryCache()
    for key in "aba":
        kept.put(key, [(1,), (2,)], 0)
    kept.put("c", [(3,)], 0)
    assert [key for key in "abc" if kept.get(key, (), 0)] == ["a", "c"]
