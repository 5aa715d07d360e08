"""Reading changes nothing, beyond noting what a person was shown."""

import re

import pytest
from typer.main import get_command

from secondreader.cli.main import app
from secondreader.store import session
from support.in_process import run, service
from support.product import LENIENT, by_text, labelled, write_rubric

# Which verdicts were shown, which tables were exported, and which item a rater has open.
NOTES = {"exposures", "exports", "exported", "tickets"}
COMMANDS = [
    *("runs", "cost", "rubrics", "report", "report --html r.html", "rates", "rates --trend"),
    *("export", "export -o all.csv", "token", "versions stays_civil", "versions censorship"),
    "tune stays_civil --dry-run --judge openai:fake",
]
WRITING = {
    *("grade", "import", "roll", "compare", "rank", "recheck", "try", "cancel", "delete", "serve", "demo"),
    *("init", "probe", "download", "backup"),  # these write files, but not to the database
}
PAGES = [
    "/",
    "/rank",
    "/rubric?name=stays_civil",
    "/run?name=run",
    "/trends?run=run",
    "/compare?run=run",
    "/rolls?run=run",
    "/result?run=run",
    "/failures?run=run",
]


@pytest.fixture
def written(desk, fake, monkeypatch):
    """The tables that are written to from here on, with a certificate that is earned but not yet stored."""
    fake.script = by_text
    desk.grade(labelled(10, 8), [write_rubric()])
    desk.reopen(LENIENT)
    tables, rows = set(), session.Session.rows

    def spy(self, sql, **values):
        tables.update(re.findall(r"(?:INSERT INTO|UPDATE|DELETE FROM) (\w+)", sql))
        return rows(self, sql, **values)

    monkeypatch.setattr(session.Session, "rows", spy)
    return tables


def test_no_command_that_reads_stores_anything(desk, written):
    for words in COMMANDS:
        run(*words.split(), "--db", desk.path)
    assert written <= NOTES


def test_every_command_is_known_to_read_or_to_write():
    names = {words.split()[0] for words in COMMANDS}
    assert names | WRITING == set(get_command(app).commands), "List it in COMMANDS or in WRITING."


def test_no_get_stores_anything(desk, written):
    with service(desk) as client:
        written.clear()  # a service that starts takes up its queues
        paths = [
            path for path, methods in client.get("/openapi.json").json()["paths"].items() if "get" in methods
        ]
        routes = [path.format(id="run", name="stays_civil", number=1) for path in paths]
        statuses = [client.get(path).status_code for path in [*routes, *PAGES, "/v1/review/progress"]]
        assert statuses.count(200) > 15
        assert written <= NOTES
