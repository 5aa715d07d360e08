"""Options that several commands share. Nothing heavy is imported here, so that `--help` is quick."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..judge.chat.apis import ANY_CHAT_FORM
from .outputs import writable

Db = Annotated[Path, Option("--db", envvar="SECONDREADER_DB", metavar="PATH", help="The database file.")]
Json = Annotated[bool, Option("--json", is_eager=True, help="Print one JSON document and nothing else.")]
Judge = Annotated[
    str | None,
    Option(
        "--judge",
        metavar="J",
        help=f"embedded (the default), embedded:small, {ANY_CHAT_FORM}, or a name from secondreader.toml.",
    ),
]
OnlyRubrics = Annotated[
    list[str] | None,
    Option("--rubric", metavar="R", help="Only this rubric, preset or YAML file. May be repeated."),
]
OnlyJudges = Annotated[
    list[str] | None, Option("--judge", metavar="J", help="Only this judge. May be repeated.")
]
RubricsDir = Annotated[
    Path | None, Option("--rubrics", metavar="DIR", help="A folder of your own YAML rubrics.")
]
RunForFiles = Annotated[
    str | None, Option("--run", metavar="NAME", help="The run; by default, named after the first file.")
]
Audit = Annotated[
    bool, Option("--audit", help="Declare that every label was given blind, on randomly drawn items.")
]
Concurrency = Annotated[
    int | None, Option("--concurrency", min=1, max=1024, metavar="N", help="Calls to a chat judge at once.")
]
Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="FILE", callback=writable, help="In place of standard output."),
]
Budget = Annotated[
    float | None,
    Option("--budget", min=0, max=1e9, metavar="DOLLARS", help="A hard cap on what the judges may cost."),
]
Scheduler = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="A Dask scheduler, whose workers run the embedded judge."),
]
