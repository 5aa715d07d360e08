"""What is stored can be backed up and exported while the database's disk is full."""

import lzma
import os
import shutil
from errno import ENOSPC
from pathlib import Path

import pytest

from secondreader.datasets.errors import NoRoomError
from secondreader.service.defaults import DEFAULT_DB
from secondreader.store import database, exports, sharing
from support.desk import Desk
from support.in_process import run, service
from support.needs import ROOT
from support.product import audited, eventually, replies, write_items


def no_room(*_):
    raise OSError(ENOSPC, "No space left on device")


def test_a_store_that_cannot_write_its_address_works_and_writes_it_later(desk, monkeypatch):
    desk.add(replies(2))
    desk.close()
    monkeypatch.setattr(sharing, "_RETRY_SECONDS", 0.01)
    with monkeypatch.context() as full:
        full.setattr(sharing, "_write_private", no_room)
        run("backup", "copy.duckdb", "--db", desk.path)
        assert run("export", "--db", desk.path).out == run("export", "--db", "copy.duckdb").out != ""
        desk.reopen()
    eventually(desk.workspace.store.beside("holder").exists)
    other = Desk()
    assert len(other.export()) == 2
    other.close()


def test_a_file_that_there_is_no_room_to_upgrade_is_read_and_left_as_it_is(monkeypatch):
    old = lzma.decompress((ROOT / "tests/released/format_1/database.xz").read_bytes())
    DEFAULT_DB.write_bytes(old)
    with monkeypatch.context() as full:
        full.setattr(shutil, "copyfile", no_room)
        run("backup", "copy.duckdb")
        exported = run("export", "--run", "audit").out
        assert "no room on the disk" in run("import", write_items(replies(1)), status=2).err
    assert DEFAULT_DB.read_bytes() == old
    assert exported == run("export", "--run", "audit", "--db", "copy.duckdb").out != ""


def test_a_table_that_could_not_be_noted_still_ends_blindness(desk, monkeypatch):
    def call(self, operation, *args, usual=database.Database.call, **options):
        if operation is exports.add_export:
            raise NoRoomError("There is no room.")
        return usual(self, operation, *args, **options)

    desk.add(audited(cleared=2, labels=[]))
    with monkeypatch.context() as full:
        full.setattr(database.Database, "call", call)
        assert "pass" in run("export", "--format", "csv", "--db", desk.path).out
    with service(desk) as client:
        reading = client.get("/v1/review/next").json()
    assert (reading["blind"], len(reading["exports"])) == (False, 1)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")
def test_a_new_database_and_its_log_are_private(desk):
    desk.add(replies(1))
    assert [path.stat().st_mode & 0o777 for path in (desk.path, Path(f"{desk.path}.wal"))] == [0o600] * 2
