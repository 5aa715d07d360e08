"""The options with which `import` and `grade` read files, and the reading itself."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Exit, Option

from ..datasets.errors import InputError
from .outputs import writable, write_out

if TYPE_CHECKING:
    from ..datasets.formats.reading import FileContents
    from ..datasets.formats.source import Source
    from ..service.items.matching import Matched

FORMATS_HELP = (
    "Files or folders: SillyTavern chats; a runner's results or an old review as JSON, JSON Lines, CSV, TSV"
    " or xlsx; ShareGPT; OpenAI chats and batches; LangChain; promptfoo; Label Studio; Second Reader's own"
    " items."
)
DryRun = Annotated[bool, Option("--dry-run", help="Show what was found in the files, and store nothing.")]


def _option(name: str, metavar: str | None, help_: str) -> Any:
    return Option(name, metavar=metavar, help=help_, show_default=False)


@dataclass(frozen=True)
class ReadOptions:
    card: Annotated[
        list[Path] | None,
        _option("--card", "F", "A character card: PNG, JSON or CHARX. May be repeated."),
    ] = None
    lore: Annotated[
        list[Path] | None, _option("--lore", "F", "A lorebook (world info) file. May be repeated.")
    ] = None
    no_lore: Annotated[bool, _option("--no-lore", None, "Leave out all lore, the card's too.")] = False
    persona: Annotated[Path | None, _option("--persona", "F", "A backup of SillyTavern's personas.")] = None
    preset: Annotated[list[Path] | None, _option("--preset", "F", "A sampler preset. May be repeated.")] = (
        None
    )
    user: Annotated[
        str | None, _option("--user", "NAME", "The name of the user's character, if the file does not say.")
    ] = None
    authors_note: Annotated[
        str | None, _option("--authors-note", "TEXT", "Use this author's note instead of the chat's own.")
    ] = None
    no_authors_note: Annotated[
        bool, _option("--no-authors-note", None, "Leave out the chat's author's note.")
    ] = False
    with_hidden: Annotated[
        bool, _option("--with-hidden", None, "Count a chat's hidden messages as context.")
    ] = False
    map: Annotated[
        list[str] | None,
        _option(
            "--map",
            "FIELD=PATH",
            "Say where a field is in your file, as in output=rolls[].text or labels.relevance=Fits."
            " You can also name a file from --save-map. May be repeated.",
        ),
    ] = None
    save_map: Annotated[
        Path | None,
        Option(
            "--save-map",
            metavar="F",
            callback=writable,
            help="Save the mapping as a YAML file, which you can give to --map next time.",
        ),
    ] = None
    answer: Annotated[
        list[str] | None,
        _option(
            "--answer",
            "WORD=MEANING",
            "What a reviewer's answer means: pass, fail, not_applicable or unsure.",
        ),
    ] = None
    cut: Annotated[
        list[str] | None,
        _option("--cut", "RULE", 'Which scores count as a pass, such as ">=4" or "relevance<=2".'),
    ] = None
    rater: Annotated[
        str | None, _option("--rater", "NAME", "Who gave a sheet's labels, if it does not say.")
    ] = None
    dates: Annotated[str | None, _option("--dates", "dmy|mdy", "Whether 3/4 is 3 April or March 4.")] = None
    sheet: Annotated[str | None, _option("--sheet", "NAME", "Read only this sheet of a workbook.")] = None
    every_reply: Annotated[
        bool,
        _option("--every-reply", None, "Grade each reply of a conversation, not only its last."),
    ] = False
    format: Annotated[
        str | None, _option("--format", "NAME", "The files' format, if it is not recognised correctly.")
    ] = None
    encoding: Annotated[
        str | None,
        _option(
            "--encoding",
            "NAME",
            "The files' text encoding, such as cp1252 or cp932, if it is not UTF-8 or UTF-16.",
        ),
    ] = None

    def read(self, files: list[Path], rubrics: list[str]) -> "FileContents":
        from ..datasets.formats.choices import choices_from
        from ..datasets.formats.mapping import load_mapping
        from ..datasets.formats.reading import read_sources

        saved = [each for each in self.map or [] if "=" not in each and Path(each).suffix]
        pairs = [each for each in self.map or [] if each not in saved]
        choices = choices_from(self, pairs, [load_mapping(Path(each)) for each in saved], rubrics)
        reading = read_sources(self._sources(files), choices)
        if self.save_map:
            if self.save_map.resolve() in [each.resolve() for each in files]:
                raise InputError("--save-map names a file that is being imported")
            write_out([choices.mapping.as_yaml().encode()], self.save_map)
        return reading

    def _sources(self, files: list[Path]) -> "Iterator[Source]":
        from ..datasets.formats.reading import COMPANIONS, require, sources_at

        given = {
            "card": self.card,
            "lore": self.lore,
            "persona": self.persona and [self.persona],
            "preset": self.preset,
        }
        for kind in COMPANIONS:
            for source in sources_at(given[kind] or [], self.encoding):
                if not source.in_folder:
                    require(source, kind)
                yield source
        yield from sources_at(files, self.encoding)


def read_and_match(
    files: list[Path],
    how: ReadOptions,
    run: str | None,
    db: Path,
    folder: Path | None,
    rubrics: Sequence[str] = (),
    *,
    dry_run: bool,
    as_json: bool,
) -> "tuple[FileContents, Matched]":
    """Reads the files without creating a database. For a dry run, it prints the result and exits."""
    from ..datasets.decoding import mend_surrogates
    from ..service.items.matching import match
    from ..service.registry import RubricRegistry
    from ..service.workspace import open_workspace

    with open_workspace(db, rubrics=folder) if db.exists() else nullcontext() as workspace:
        registry = workspace.registry if workspace else RubricRegistry(folder=folder)
        registry.chosen(rubrics)
        reading = how.read(files, registry.names())
        matched = match(workspace and workspace.store, reading, run and mend_surrogates(run))
        if not dry_run:
            return reading, matched
        from ..service.items.dry_run import dry_run as make_dry_run
        from .terminal import emit, say
        from .views.imports import show_dry_run, show_problems

        found = make_dry_run(registry, reading, matched, workspace and workspace.store)
    if as_json:
        emit(found)
    else:
        show_dry_run(found)
        show_problems(found.warnings, found.unmatched)
        say("\nThis was a dry run: nothing was stored.", "dim")
    raise Exit


def with_read_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command every field of `ReadOptions` as an option, and hands them to it as `how`."""
    names = [field.name for field in fields(ReadOptions)]
    own = [each for each in inspect.signature(command).parameters.values() if each.name != "how"]
    parameters = [*own, *inspect.signature(ReadOptions).parameters.values()]

    @wraps(command)
    def run(**given: Any) -> None:
        command(how=ReadOptions(**{name: given.pop(name) for name in names}), **given)

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run
