"""`rubrics`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..datasets.errors import InputError, NotFoundError, did_you_mean
from . import options

if TYPE_CHECKING:
    from ..datasets.records import Item
    from ..service.workspace import Workspace


def rubrics(
    name: Annotated[str | None, Argument(metavar="[RUBRIC]", help="A rubric's name or YAML file.")] = None,
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="Show the exact prompt for an item in it.")
    ] = None,
    item: Annotated[str | None, Option(metavar="ID", help="Which item; by default, the first.")] = None,
    run: Annotated[
        str | None, Option(metavar="NAME", help="Take the item from this run, not a file.")
    ] = None,
    judge: options.Judge = None,
    folder: options.RubricsDir = None,
    db: options.Db = options.DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """List the rubrics, show one, or show the exact prompt that a judge gets for an item."""
    import asyncio

    from ..service.graders import active_rubric
    from ..service.previews import describe, prompt_for
    from ..service.workspace import open_workspace
    from .terminal import TerminalMonitor, emit, printable, say, table

    with open_workspace(db, rubrics=folder, create=False) as workspace:
        if name is None:
            if item or run:
                raise InputError(
                    "name the rubric whose prompt to show: secondreader rubrics RUBRIC --item ID"
                )
            cards = [describe(workspace.shelf.get(each)) for each in workspace.shelf.names()]
            if as_json:
                return emit({"rubrics": cards})
            table(
                ["rubric", "asks", "needs"], ((c.name, c.question, ", ".join(c.needs)) for c in cards), left=3
            )
            return say(
                "\nTo see one, add its name. To see its prompt, add a file of items too.",
                "dim",
            )
        rubric = active_rubric(workspace, workspace.shelf.get(name), judge or workspace.settings.judge)
        if not (file or item or run):
            return emit(describe(rubric)) if as_json else say(rubric.definition.instructions())
        chosen = _item(workspace, file, run, item)
    with TerminalMonitor() as monitor:
        asked = workspace.judge(judge, monitor)
        prompt = asyncio.run(prompt_for(rubric, asked, chosen))
    if as_json:
        return emit({"rubric": rubric.name, "judge": asked.name, "item": chosen.id, "prompt": prompt})
    return print(printable(prompt))


def _item(workspace: "Workspace", file: Path | None, run: str | None, wanted: str | None) -> "Item":
    from ..datasets.native import read_files
    from ..service import exporting, runs

    if file:
        source, items = str(file), [each.item for each in read_files([file]).items]
    else:
        source = run or runs.latest_run(workspace)
        items = list(exporting.export_items(workspace, source))
    for each in items:
        if wanted in (None, each.id):
            return each
    raise NotFoundError(
        f"{source} has no item {wanted!r}{did_you_mean(wanted or '', [str(i.id) for i in items])}"
    )
