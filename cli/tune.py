"""The `tune`, `try` and `versions` commands."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..datasets.errors import InputError
from ..service.defaults import DEFAULT_DB
from . import options
from .outputs import write_out

if TYPE_CHECKING:
    from ..service.workspace import Workspace
    from ..store.tunings import Tuning

Rubric = Annotated[str, Argument(metavar="RUBRIC", help="A rubric's name or YAML file.")]


class PartOption(StrEnum):
    WORDING = "wording"
    EXAMPLES = "examples"
    STRICTNESS = "strictness"
    COMBINER = "combiner"


def tune(
    rubric: Rubric,
    judge: options.Judge = None,
    reflector: Annotated[
        str | None,
        Option(
            metavar="J", help="The chat model that rewrites the rubric's wording. By default, the judge does."
        ),
    ] = None,
    part: Annotated[
        list[PartOption] | None,
        Option(
            metavar="P",
            help="Tune only this part: strictness, wording, examples or combiner. May be repeated.",
        ),
    ] = None,
    max_calls: Annotated[
        int | None, Option(min=0, metavar="N", help="The most requests that may be sent to chat models.")
    ] = None,
    budget: options.Budget = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only say what it would cost.")] = False,
    rubrics: options.RubricsDir = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Retune a rubric from your labels. The result is used only if it does better on unseen items."""
    from ..service.workspace import open_workspace
    from ..store.tunings import Options
    from ..tuning import retuning
    from .terminal import emit
    from .views.tuning import show_estimate

    parts = [each.value for each in part or []]
    given = {"judge": judge, "reflector": reflector, "parts": parts, "max_calls": max_calls, "budget": budget}
    with open_workspace(db, rubrics=rubrics, create=False) as workspace:
        job = retuning.new_tuning(workspace, rubric, Options.model_validate(given), "command")
        if dry_run:
            (emit if as_json else show_estimate)(retuning.estimate(workspace, job))
        else:
            _run(workspace, job, rubric, db, as_json)


def try_(
    file: Annotated[
        Path,
        Argument(
            metavar="FILE",
            help="The edited rubric's YAML file. Keep its `name`, so that your labels still apply.",
        ),
    ],
    judge: options.Judge = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Try an edited rubric file on your labelled items, and see which verdicts change."""
    from ..rubrics.catalogue import from_file
    from ..service.workspace import open_workspace
    from ..store.tunings import Options
    from ..tuning import retuning

    edit = from_file(file).definition
    with open_workspace(db, create=False) as workspace:
        if edit.name not in workspace.registry.names():
            raise InputError(
                f"{edit.name} has no earlier version to compare with. Grade with the file first."
            )
        _run(
            workspace,
            retuning.new_tuning(workspace, edit.name, Options(judge=judge), "command", edit),
            edit.name,
            db,
            as_json,
        )


def versions(
    rubric: Rubric,
    show: Annotated[
        int | None,
        Option(metavar="N", help="Show what version N changed, and which verdicts it made right or wrong."),
    ] = None,
    activate: Annotated[int | None, Option(metavar="N", help="Grade with this version from now on.")] = None,
    roll_back: Annotated[
        bool, Option("--roll-back", help="Go back to the version that was active before.")
    ] = False,
    export: Annotated[
        int | None, Option(metavar="N", help="Write version N as a YAML file that grades in the same way.")
    ] = None,
    output: options.Output = None,
    judge: options.Judge = None,
    rubrics: options.RubricsDir = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """List a rubric's versions for one judge, or show, activate, roll back or export one."""
    from ..service.workspace import open_workspace
    from ..tuning import versioning
    from .terminal import emit
    from .views.tuning import show_version, show_versions

    if sum(each is not None for each in (show, activate, export)) + roll_back > 1:
        raise InputError("give only one of --show, --activate, --roll-back and --export")
    if output and export is None:
        raise InputError("--output is for --export N")
    with open_workspace(db, rubrics=rubrics, create=False) as workspace:
        judge = judge or workspace.settings.judge
        if (number := export if show is None else show) is not None:
            for_a_person = export is None and not as_json
            detail = versioning.version_detail(workspace, rubric, number, judge, for_a_person=for_a_person)
            if export is not None and (output or not as_json):
                write_out([detail.yaml.encode()], output)
            if as_json or export is None:
                (emit if as_json else show_version)(detail)
            return
        if activate is not None:
            listed = versioning.activate(workspace, rubric, activate, judge)
        else:
            listed = (versioning.roll_back if roll_back else versioning.list_versions)(
                workspace, rubric, judge
            )
    (emit if as_json else show_versions)(listed)


def _run(workspace: "Workspace", job: "Tuning", rubric: str, db: Path, as_json: bool) -> None:
    from ..datasets.errors import SecondReaderError, SetupError
    from ..tuning import versioning
    from ..tuning.jobs import run_tuning
    from .progress import TerminalMonitor
    from .terminal import emit, warn
    from .views.tuning import show_result

    unchanged = "The active version is unchanged. Running it again pays for no verdict twice."
    try:
        with TerminalMonitor() as monitor:
            job = run_tuning(workspace, job, monitor)
    except KeyboardInterrupt:
        warn(f"Stopped. {unchanged}")
        raise
    except InputError:
        raise
    except SecondReaderError as error:
        raise SetupError(f"{error}\n{unchanged}") from error
    if job.result is None:
        raise SetupError(f"It was cancelled. {unchanged}")
    if as_json:
        emit(
            {
                "rubric": job.rubric,
                "judge": job.options.judge,
                **dict(job.result),
                "calls": job.calls,
                "dollars": job.dollars,
            }
        )
        return
    number, judge = job.result.candidate, job.options.judge or ""
    detail = (
        versioning.version_detail(workspace, job.rubric, number, judge, for_a_person=True) if number else None
    )
    show_result(job, job.result, detail, rubric, db)
