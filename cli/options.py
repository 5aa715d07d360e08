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
        help=f"The judge to use: embedded, embedded:small, {ANY_CHAT_FORM}, or a name from"
        " secondreader.toml. The default is embedded, unless that file sets another.",
    ),
]
OnlyRubrics = Annotated[
    list[str] | None,
    Option(
        "--rubric", metavar="R", help="Use only this rubric, rubric preset or YAML file. May be repeated."
    ),
]
OnlyJudges = Annotated[
    list[str] | None, Option("--judge", metavar="J", help="Use only this judge's verdicts. May be repeated.")
]
RubricsDir = Annotated[
    Path | None, Option("--rubrics", metavar="DIR", help="A folder of your own YAML rubrics.")
]
RunForFiles = Annotated[
    str | None,
    Option("--run", metavar="NAME", help="The run's name. By default, it is named after the first file."),
]
Audit = Annotated[
    bool,
    Option(
        "--audit",
        help="Declare that the labelled items were drawn at random, and were labelled without seeing"
        " the verdicts. The labels can then certify a judge.",
    ),
]
Concurrency = Annotated[
    int | None,
    Option(
        "--concurrency",
        min=1,
        max=1024,
        metavar="N",
        help="The most requests to send to a chat judge at once.",
    ),
]
Output = Annotated[
    Path | None,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        callback=writable,
        help="Write to this file instead of standard output.",
    ),
]
Budget = Annotated[
    float | None,
    Option(
        "--budget", min=0, max=1e9, metavar="DOLLARS", help="The most that the judges may cost, in dollars."
    ),
]
Scheduler = Annotated[
    str | None,
    Option(
        "--scheduler", metavar="ADDRESS", help="Run the embedded judge on the workers of this Dask scheduler."
    ),
]
