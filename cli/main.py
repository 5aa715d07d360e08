"""The entry point: it lists the commands, and turns their errors into messages and exit statuses."""

import atexit
import gc
import json
import os
import sys
import traceback
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, NoReturn

import typer

from ..datasets.errors import Fault, InputError, SecondReaderError
from ..datasets.memory import OUT_OF_MEMORY
from . import (
    compare,
    demo,
    grade,
    import_export,
    probe,
    rank,
    rates,
    recheck,
    report,
    roll,
    rubrics,
    serve,
    tune,
    upkeep,
)
from .exits import BAD_INPUT, CRASHED, INTERRUPTED, PIPE_CLOSED

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they would print locals, and so stories and keys
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="The exit status is 0 if the command finished, 1 if a gate failed, 2 if the input or"
    " set-up is wrong, and 3 if some replies could not be written or graded.",
)
app.command(short_help="Grade a bundled sample on this machine.")(demo.demo)
app.command("import")(import_export.import_)
app.command()(grade.grade)
app.command(short_help="Compare each judge with your labels: can you stop reading?")(report.report)
app.command(short_help="Show a run's pass rates, corrected by your labels.")(rates.rates)
app.command(short_help="Grade labelled items again, to catch a judge that has drifted.")(recheck.recheck)
app.command(short_help="Retune a rubric from your labels.")(tune.tune)
app.command("try", short_help="Try an edited rubric file on your labelled items.")(tune.try_)
app.command(short_help="List, activate, roll back or export a rubric's versions.")(tune.versions)
app.command(short_help="Write a suite and settings to start from.")(roll.init)
app.command(short_help="Have your models write a suite's replies, and grade them.")(roll.roll)
app.command(short_help="Rank models and presets by comparing their replies in pairs.")(rank.rank)
app.command(short_help="Say whether a run is worse than an earlier one.")(compare.compare)
app.command(short_help="Find out what a model can do, and whether it can judge.")(probe.probe)
app.command()(import_export.export)
app.command(short_help="List the rubrics, or show the prompt for an item.")(rubrics.rubrics)
app.command()(serve.serve)
for each in (upkeep.runs, upkeep.cost, upkeep.cancel, upkeep.delete, upkeep.backup, upkeep.token):
    app.command()(each)
app.command(short_help="Fetch the embedded judge's models ahead of time.")(demo.download)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"secondreader {version('secondreader')}")
        raise typer.Exit


@app.callback()
def _top(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Grades roleplay and story replies with judge models, and says when you can stop reading them
    yourself. New here? Run `secondreader demo`."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]  # a console may lack a story's characters
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every package's metadata
    gc.set_threshold(50_000)  # records are many and hold no cycles, so collect less often
    atexit.register(gc.freeze)  # skips the collection at exit, which is slow
    try:
        status = app(prog_name="secondreader", standalone_mode=False)
    except SystemExit:  # typer and rich exit with 1 when `head` has read enough, as if a gate had failed
        status = PIPE_CLOSED
    except typer.Abort:  # Ctrl-C at a question
        status = INTERRUPTED
    except typer.TyperException as error:
        error.show()  # type: ignore[attr-defined]  # typer keeps the classes of its usage errors private
        _fail(error.format_message(), BAD_INPUT)
    except (SecondReaderError, OSError) as error:
        from .terminal import printable

        print(printable(f"Error: {error}"), file=sys.stderr)
        _fail(str(error), BAD_INPUT, error.faults if isinstance(error, InputError) else ())
    except MemoryError:
        print(f"Error: {OUT_OF_MEMORY}", file=sys.stderr)
        _fail(OUT_OF_MEMORY, BAD_INPUT)
    except Exception as error:
        # Python's own status would be 1, which a script would take for a gate that failed.
        traceback.print_exc()
        _fail(f"Second Reader itself failed ({type(error).__name__}). Please report it.", CRASHED)
    sys.exit(status)


def _fail(message: str, status: int, faults: Sequence[Fault] = ()) -> NoReturn:
    if "--json" in sys.argv:
        print(json.dumps({"error": message, "errors": [asdict(fault) for fault in faults]}))
    sys.exit(status)


if __name__ == "__main__":
    main()
