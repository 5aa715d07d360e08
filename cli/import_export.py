"""The `import` and `export` commands."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..datasets.errors import InputError
from ..service.defaults import DEFAULT_DB
from . import options
from .outputs import STANDARD_OUTPUT, scratch_beside, write_out
from .read_options import FORMATS_HELP, DryRun, ReadOptions, read_and_match, with_read_options


class ExportFormat(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    XLSX = "xlsx"
    PARQUET = "parquet"


@with_read_options
def import_(
    files: Annotated[list[Path], Argument(metavar="FILE…", help=FORMATS_HELP)],
    run: options.RunForFiles = None,
    dry_run: DryRun = False,
    audit: options.Audit = False,
    rubrics: options.RubricsDir = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
    *,
    how: ReadOptions,
) -> None:
    """Store the replies, labels and verdicts in your files."""
    from ..service.items.importing import import_matched
    from ..service.workspace import open_workspace
    from .terminal import command, emit, say
    from .views.imports import imported_line, show_files, show_problems

    reading, matched = read_and_match(files, how, run, db, rubrics, dry_run=dry_run, as_json=as_json)
    with open_workspace(db, rubrics=rubrics, create=bool(matched.items)) as workspace:
        imported = import_matched(workspace, reading, matched, audit=audit)
    if not as_json:
        show_files([each for each in reading.files if each.format != "items"])
    show_problems(matched.warnings, matched.unmatched)
    if as_json:
        counts = {key: value for key, value in vars(imported).items() if key != "seqs"}
        emit(counts | {"files": reading.files, "unmatched": matched.unmatched, "warnings": matched.warnings})
    elif imported.items:
        say(imported_line(imported))
        say(f"Next: {command(db, 'grade', '--run', imported.run)}", "dim")
    else:
        say("There is no reply by a model to store.")


def export(
    run: Annotated[
        str | None, Option(metavar="NAME", help="The run to export. By default, it is the latest.")
    ] = None,
    format_: Annotated[
        ExportFormat | None,
        Option(
            "--format",
            help="The format. By default it follows the output file's suffix, or is jsonl. Only jsonl"
            " imports back with nothing lost.",
        ),
    ] = None,
    output: options.Output = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Write out a run's items, labels and verdicts."""
    from ..service.grading import runs
    from ..service.items import exporting
    from ..service.workspace import open_workspace
    from .terminal import emit

    output = None if output == STANDARD_OUTPUT else output
    by_suffix = {f".{each}": each for each in ExportFormat}
    format_ = format_ or by_suffix.get(output.suffix.lower() if output else "", ExportFormat.JSONL)
    if (
        not output
        and format_ != ExportFormat.JSONL
        and (as_json or (format_ != ExportFormat.CSV and sys.stdout.isatty()))
    ):
        raise InputError(f"give --output FILE for the {format_}")
    with open_workspace(db, create=False) as workspace:
        run = runs.run_state(workspace, run or runs.latest_run(workspace)).id
        if as_json and not output:
            emit({"run": run, "items": list(exporting.as_records(exporting.export_items(workspace, run)))})
            return
        if format_ == ExportFormat.JSONL:
            redirected_on_windows = not output and sys.platform == "win32"
            chunks = exporting.export_lines(workspace, run, escaped=redirected_on_windows)
        else:
            with scratch_beside(output):
                chunks = [exporting.export_table(workspace, run, format_)]
        write_out(chunks, output)
    if as_json:
        emit({"run": run, "output": str(output)})
