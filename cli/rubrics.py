"""`rubrics`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..datasets.errors import InputError, NotFoundError, did_you_mean
from . import options

if TYPE_CHECKING:
    from ..datasets.records import Item
    from ..rubrics.base import Rubric
    from ..service.workspace import Workspace


def rubrics(
    name: Annotated[
        str | None, Argument(metavar="[RUBRIC]", help="A rubric, a preset or a YAML file.")
    ] = None,
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="Show the exact prompt for an item in it.")
    ] = None,
    item: Annotated[str | None, Option(metavar="ID", help="Which item; by default, the first.")] = None,
    run: Annotated[
        str | None, Option(metavar="NAME", help="Take the item from this run, not a file.")
    ] = None,
    as_yaml: Annotated[bool, Option("--yaml", help="Print it as a file to edit.")] = False,
    judge: options.Judge = None,
    folder: options.RubricsDir = None,
    db: options.Db = options.DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """List the rubrics, show one, or show the exact prompt that a judge gets for an item."""
    import asyncio

    from ..rubrics.writing import to_yaml
    from ..service.graders import active_rubric
    from ..service.previews import describe, prompt_for
    from ..service.workspace import open_workspace
    from .terminal import TerminalMonitor, emit, printable

    with open_workspace(db, rubrics=folder, create=False) as workspace:
        if name is None:
            if item or run:
                raise InputError(
                    "name the rubric whose prompt to show: secondreader rubrics RUBRIC --item ID"
                )
            return _list(workspace, workspace.shelf.names(), as_json, with_presets=True)
        if workspace.shelf.is_preset(name) and not (file or item or run or as_yaml):
            return _list(workspace, workspace.shelf.expand([name]), as_json, with_presets=False)
        rubric = active_rubric(workspace, workspace.shelf.get(name), judge or workspace.settings.judge)
        if as_yaml:
            text = to_yaml(rubric.definition)
            return emit({"rubric": rubric.name, "yaml": text}) if as_json else print(printable(text), end="")
        if not (file or item or run):
            return emit(describe(rubric)) if as_json else _show(rubric)
        chosen = _item(workspace, file, run, item)
    with TerminalMonitor() as monitor:
        asked = workspace.judge(judge, monitor)
        prompt = asyncio.run(prompt_for(rubric, asked, chosen))
    if as_json:
        return emit({"rubric": rubric.name, "judge": asked.name, "item": chosen.id, "prompt": prompt})
    return print(printable(prompt))


def _list(workspace: "Workspace", names: list[str], as_json: bool, *, with_presets: bool) -> None:
    from ..rubrics.presets import PRESETS
    from ..service.previews import describe
    from .terminal import emit, say, table

    cards = [describe(workspace.shelf.get(each)) for each in names]
    if as_json:
        return emit({"rubrics": cards, **({"presets": PRESETS} if with_presets else {})})
    order = ["check", "check, then judge", "any judge", "chat judge"]
    cards.sort(key=lambda card: order.index(card.graded_by))
    table(["rubric", "graded by", "asks"], ((c.name, c.graded_by, c.question) for c in cards), left=3)
    if with_presets:
        say(f"\nPresets, which go wherever a rubric's name does: {', '.join(PRESETS)}.")
    else:
        say("\nEach item gets those of them that have something to look at in it.")
    return say("To see a rubric, add its name. To see its prompt, add a file of items too.", "dim")


def _show(rubric: "Rubric") -> None:
    from ..service.previews import graded_by
    from .terminal import say

    definition = rubric.definition
    say(definition.instructions())
    say(f"\nGraded by: {graded_by(rubric)}.", "dim")
    if definition.needs:
        say(f"It needs the item's {' and '.join(definition.needs)}.", "dim")
    if rubric.kinds:
        say(f"Its findings: {', '.join(rubric.kinds)}.", "dim")
    if definition.checks:
        say("To see its checks, add --yaml.", "dim")


def _item(workspace: "Workspace", file: Path | None, run: str | None, wanted: str | None) -> "Item":
    from ..datasets.formats.reading import read_files
    from ..service.items import exporting
    from ..service.jobs import runs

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
