"""The `rubrics` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..datasets.errors import InputError
from ..service.defaults import DEFAULT_DB
from . import options
from .outputs import write_out


def rubrics(
    name: Annotated[
        str | None, Argument(metavar="[RUBRIC]", help="The rubric, rubric preset or YAML file to show.")
    ] = None,
    file: Annotated[
        Path | None,
        Argument(metavar="[FILE]", help="Show the judge's exact prompt for an item in this file."),
    ] = None,
    item: Annotated[
        str | None, Option(metavar="ID", help="The item's id. By default, the first item is used.")
    ] = None,
    run: Annotated[
        str | None, Option(metavar="NAME", help="Take the item from this run, not a file.")
    ] = None,
    as_yaml: Annotated[
        bool, Option("--yaml", help="Print the rubric as a YAML file that you can edit.")
    ] = False,
    judge: options.Judge = None,
    folder: options.RubricsDir = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """List the rubrics, show one, or show the exact prompt that a judge gets for an item."""
    import asyncio

    from ..rubrics.presets import PRESETS
    from ..rubrics.writing import to_yaml
    from ..service.graders import active_rubric
    from ..service.grading.runs import latest_run
    from ..service.previews import describe, item_to_preview, prompt_for
    from ..service.workspace import open_workspace
    from .progress import TerminalMonitor
    from .terminal import emit, printable
    from .views.rubrics import show_cards, show_rubric

    wants_prompt = bool(file or item or run)
    if name is None and (wants_prompt or as_yaml):
        raise InputError("name the rubric to show: secondreader rubrics RUBRIC")
    with open_workspace(db, rubrics=folder, create=False) as workspace:
        registry = workspace.registry
        if name is None or (registry.is_preset(name) and not (wants_prompt or as_yaml)):
            cards = [
                describe(registry.get(each))
                for each in (registry.expand([name]) if name else registry.names())
            ]
            listing = {"rubrics": cards} if name else {"rubrics": cards, "presets": PRESETS}
            return emit(listing) if as_json else show_cards(cards, of_preset=bool(name))
        rubric = active_rubric(workspace, registry.get(name), judge or workspace.settings.judge)
        if as_yaml:
            text = to_yaml(rubric.definition)
            return (
                emit({"rubric": rubric.name, "yaml": text}) if as_json else write_out([text.encode()], None)
            )
        if not wants_prompt:
            return emit(describe(rubric)) if as_json else show_rubric(rubric)
        chosen = item_to_preview(workspace, file or run or latest_run(workspace), item)
    with TerminalMonitor() as monitor:
        asked = workspace.judge(judge, monitor)
        prompt = asyncio.run(prompt_for(rubric, asked, chosen))
    if as_json:
        return emit({"rubric": rubric.name, "judge": asked.name, "item": chosen.id, "prompt": prompt})
    return print(printable(prompt))
