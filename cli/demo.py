"""The `demo` command, and `download`, which fetches the embedded judge's models."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from ..datasets.errors import InputError
from ..service.defaults import DEFAULT_DB
from . import options
from .exits import UNFINISHED

# Its own file, so that the sample's labels never mix with the user's.
_DEMO_DB = Path("secondreader-demo.duckdb")


def demo(judge: options.Judge = None, db: options.Db = _DEMO_DB, as_json: options.Json = False) -> None:
    """Grade a bundled sample on this machine, and compare the verdicts with its labels."""
    from ..datasets.native import read_sample
    from ..datasets.records import JUDGE_FAILURES
    from ..service.blindness import surest_failures
    from ..service.reports.agreement import agreement_report
    from ..service.workspace import open_workspace
    from .foreground import import_and_grade
    from .terminal import command, emit, say
    from .views.agreement import agreement_table
    from .views.verdicts import show_verdicts

    batch, judge = read_sample(), judge or "embedded"
    about = (
        f"The sample is {len(batch.items)} short roleplay replies written for this project. They are"
        " model-labelled, and the judge was not fitted on them."
    )
    if not as_json:
        say(f"{about} The judge, {judge}, grades them now.")
    with open_workspace(db) as workspace:
        verdicts = import_and_grade(workspace, "demo", batch, rubrics=[], judge=judge, quiet=True)
        rows = agreement_report(workspace, judges=[judge], run="demo").agreement
        examples = [] if as_json else surest_failures(workspace, "demo", verdicts, 1)
    rows = [row for row in rows if row.current]
    if as_json:
        emit({"run": "demo", "about": about, "verdicts": verdicts, "agreement": rows})
    else:
        show_verdicts(verdicts, examples)
        say("\nThe judge against the sample's labels", "bold")
        agreement_table(rows, by="rubric")
        say(
            "\nNo rubric is certified: the labels are too few, and only a person's can certify a judge."
            " With enough of yours, the report tells you which rubrics you can stop reading."
        )
        say("\nWhat to try next", "bold")
        for why, what in [
            ("Check the run yourself, blind, in your browser:", command(db, "serve")),
            ("Read where the judge and the labels disagree:", command(db, "report", "--detail")),
            ("Save the sample, to copy its format:", command(db, "export", "-o", "sample.jsonl")),
            ("Grade your own replies:", "secondreader grade results.jsonl"),
            ("Use a stronger judge:", "secondreader grade results.jsonl --judge openai:MODEL"),
        ]:
            print(f"  {why}\n    {what}")
    if any(verdict.reason in JUDGE_FAILURES for verdict in verdicts):
        raise Exit(UNFINISHED)


def download(
    judge: Annotated[
        str, Option(metavar="J", help="embedded, embedded:small, or one from secondreader.toml.")
    ] = "embedded",
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Fetch the embedded judge's models now, rather than on first need."""
    from ..judge.embedded.judge import EmbeddedJudge
    from ..judge.factory import make_judge
    from ..service.settings import load_settings
    from .progress import TerminalMonitor
    from .terminal import emit, say

    with TerminalMonitor() as monitor:
        made = make_judge(judge, load_settings(db).judges, monitor=monitor)
        if not isinstance(made, EmbeddedJudge):
            raise InputError(f"{judge} is a chat judge, which has no models to download")
        made.install()
    if as_json:
        emit({"judge": judge, "folder": str(made.models_dir)})
    else:
        say(f"The models for {judge} are ready in {made.models_dir}.")
