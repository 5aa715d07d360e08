import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client
from pathlib import Path

import duckdb
import pytest

from secondreader.datasets.errors import ConflictError, SetupError
from secondreader.store import database, items
from secondreader.store.session import Operation, operation_named, reads, writes
from secondreader.store.store import Store
from support.desk import Desk
from support.needs import ROOT
from support.product import audited, replies, write_rubric

DB = Path("test.duckdb")


@pytest.fixture
def other(desk):
    other = Desk()
    yield other
    other.close()


def test_a_second_store_gets_the_same_answers_and_errors_as_the_first(desk, other, fake):
    other.grade(audited(13, 0, 0, 43), [write_rubric()])
    other.label({"item": "a0", "rater": "second", "passed": False})
    assert (other.rows(), other.export()) == (desk.rows(), desk.export())
    with pytest.raises(ConflictError) as caught:
        other.add([{"id": "a0", "output": "Other."}])
    assert caught.value.faults[0].field == "output"


def test_every_operation_can_cross_between_processes():
    modules = [
        import_module(f"secondreader.store.{path.stem}") for path in (ROOT / "store").glob("[a-z]*.py")
    ]
    operations = [each for module in modules for each in vars(module).values() if isinstance(each, Operation)]
    assert len(operations) > 20
    assert all("return" in each.types and operation_named(each.name) is each for each in operations)


def test_a_second_store_takes_over_when_the_first_closes(desk, other):
    other.add(replies(1))
    desk.close()
    other.add(replies(1, start=1))
    desk.reopen()
    assert len(desk.export()) == 2


def test_writers_at_once_neither_lose_nor_double(desk, other):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: (desk, other)[n % 2].add(replies(10, start=5 * n)), range(12)))
    assert sorted(int(item["id"][1:]) for item in desk.export()) == list(range(65))


def test_the_address_is_private_and_the_token_is_needed(desk):
    file = Path("test.duckdb.holder")
    assert os.name == "nt" or file.stat().st_mode & 0o777 == 0o600
    address = json.loads(file.read_text(encoding="utf-8"))
    with pytest.raises(AuthenticationError):
        Client((address["host"], address["port"]), authkey=b"wrong")
    desk.close()
    assert not file.exists()


def test_a_stale_address_is_never_used():
    with socket.create_server(("127.0.0.1", 0)) as stranger:
        stale = {"host": "127.0.0.1", "port": stranger.getsockname()[1], "token": "old"}
        Path("test.duckdb.holder").write_text(json.dumps(stale), encoding="utf-8")
        with Store(DB) as store:
            assert store.call(items.list_runs) == []
        stranger.setblocking(False)
        with pytest.raises(BlockingIOError):
            stranger.accept()


def test_a_migration_backs_up_first_and_keeps_the_data(desk, monkeypatch):
    desk.add(replies(2))
    before, scripts = desk.export(), database.migrations()
    monkeypatch.setattr(database, "migrations", lambda: [*scripts, "CREATE TABLE later (x INTEGER);"])
    desk.reopen()
    assert desk.export() == before
    assert Path(f"test.duckdb.format{len(scripts)}.bak").exists()
    monkeypatch.setattr(database, "migrations", lambda: scripts)
    with pytest.raises(SetupError, match="newer Second Reader"):
        desk.reopen()


def test_a_migration_that_fails_changes_nothing(desk, monkeypatch):
    desk.add(replies(2))
    scripts = database.migrations()
    monkeypatch.setattr(database, "migrations", lambda: [*scripts, "DELETE FROM items; SELECT nonsense;"])
    with pytest.raises(duckdb.Error):
        desk.reopen()
    monkeypatch.setattr(database, "migrations", lambda: scripts)
    desk.reopen()
    assert len(desk.export()) == 2


def test_other_files_are_refused_and_left_alone():
    Path("results.json").write_text('[{"output": "a"}]', encoding="utf-8")
    with pytest.raises(SetupError, match="not a DuckDB database"):
        Store(Path("results.json"))
    assert Path("results.json").read_text(encoding="utf-8") == '[{"output": "a"}]'
    with duckdb.connect("theirs.duckdb") as theirs:
        theirs.execute("CREATE TABLE items (x INTEGER)")
    with pytest.raises(SetupError, match="another program's"):
        Store(Path("theirs.duckdb"))


@pytest.mark.parametrize("name", ["new folder/données.db", "store.json", "items.duckdb", "main"])
def test_any_file_name_holds_its_data(name):
    desk = Desk(name)
    desk.add(replies(1))
    desk.reopen()
    assert len(desk.export()) == 1
    desk.close()


def test_blocks_are_let_go_between_calls_and_no_limit_is_left_standing(desk, monkeypatch):
    @reads
    def held(db, after="SELECT 1"):
        db.rows(after)
        return db.value("SELECT memory_usage_bytes FROM duckdb_memory() WHERE tag = 'BASE_TABLE'")

    call, fill = desk.workspace.store.call, "INSERT INTO answers SELECT uuid(), now(), '' FROM range(200000)"
    call(writes(lambda db: db.rows(fill)))
    monkeypatch.setattr(database, "_IDLE_MEMORY", "2MB")
    monkeypatch.setattr(database, "_RELEASE_SECONDS", 0)
    for _ in range(2):
        assert call(held, "CHECKPOINT; SELECT max(key) FROM answers") > 2e6 >= call(held)
