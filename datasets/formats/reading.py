"""Reads any mix of files and folders into items and labels."""

from __future__ import annotations

import os
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from .. import memory
from ..decoding import place_of
from ..errors import Fault, InputError, TooLargeError, did_you_mean
from ..export_count import counted
from ..logs import EarlierLines
from ..native import Batch, LocatedItem, identify
from ..records import Label
from ..spool import Spool
from . import registry
from .base import Format, ParsedFile, Review, UnknownFormat, Unmatched, listed
from .choices import ImportOptions
from .long_file import LongFile, open_source
from .source import Source, as_object
from .state import ImportState
from .tables.machines import is_a_machine, taken_for_a_machine
from .tavern.attachments import is_attachment
from .tavern.readers import ATTACHMENT

MAX_FILES = 20_000

COMPANIONS = {
    "card": ("a character card", ("card_json", "card_png", "charx")),
    "lore": ("world info", ("world_info",)),
    "persona": ("a persona backup", ("personas",)),
    "preset": ("a sampler preset", ("preset",)),
}
_SUFFIXES = (".jsonl", ".ndjson", ".json", ".png", ".charx", ".csv", ".tsv", ".xlsx")
# Ignored in a SillyTavern folder: old copies of chats, pictures, and the files that hold API keys.
_IGNORED = (
    *("backups", "thumbnails", "backgrounds", "vectors", "extensions"),
    *("secrets.json", "settings.json"),
)


@dataclass(frozen=True)
class FileSummary:
    file: str
    format: str
    title: str
    items: int
    counts: dict[str, int]
    details: dict[str, Any]
    lines: list[str]  # the counts and details, as text to print


@dataclass
class FileContents(Batch):
    files: list[FileSummary] = field(default_factory=list)
    reviews: list[Review] = field(default_factory=list)
    unmatched: list[Unmatched] = field(default_factory=list)
    folder: str = ""  # the folder that held the first file of replies
    given_context: bool = False  # some items with no id of their own were given a card, lore or the like

    @property
    def name(self) -> str:
        """The default name for the run: that of the folder or the first file."""
        return self.folder or PurePosixPath(self.main_file.file.replace("\\", "/")).stem or "run"

    @property
    def main_file(self) -> FileSummary:
        """The first file that is not a companion."""
        return next((each for each in self.files if not registry.named(each.format).companion), self.files[0])


def read_files(
    paths: Iterable[Path], choices: ImportOptions | None = None, *, encoding: str | None = None
) -> FileContents:
    return read_sources(sources_at(paths, encoding), choices)


def sources_at(paths: Iterable[Path], encoding: str | None = None) -> Iterator[Source]:
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112, since `Path.is_dir` raises on a name that is too long
            yield from (
                open_source(file, encoding=encoding, in_folder=place_of(Path(path.resolve().name or "run")))
                for file in _files_in(path)
            )
        else:
            yield open_source(path, encoding=encoding)


def should_open(parts: Sequence[str]) -> bool:
    """Whether to open a file in a folder, given the parts of its path below that folder."""
    passed_over = any(part.startswith(".") or part.lower() in _IGNORED for part in parts)
    return not passed_over and (parts[-1].lower().endswith(_SUFFIXES) or is_attachment(parts))


def require(source: Source, kind: str) -> Format:
    """The format of a file that was given as a card, lore, persona or preset. Raises if it is not one."""
    what, formats = COMPANIONS[kind]
    found = registry.recognise(source)
    if found is None or found.name not in formats:
        other = f"; it is this: {found.title}" if found and found.name not in ("results", "csv") else ""
        raise source.error(f"is not {what}{other}")
    return found


def read_sources(sources: Iterable[Source], choices: ImportOptions | None = None) -> FileContents:
    """Reads the companions first, and then the other files. One mistake refuses them all."""
    state, reading, spool = ImportState(choices), FileContents(), Spool[LocatedItem]()
    forced = registry.named(state.choices.format) if state.choices.format else None
    waiting: list[tuple[Source, Format]] = []
    ignored: list[str] = []
    held = 0  # bytes
    for source in sources:
        if isinstance(source, LongFile) and not _streams(source, forced, state):
            source = source.whole()
        try:
            format_ = _format_of(source, forced, state)
        except InputError as error:
            if not source.in_folder:
                raise
            state.warn(f"passed over {error}")
            continue
        if format_ is None:
            ignored.append(source.place)
        elif format_.companion:
            _add_file(reading, source, format_, format_.read(source, state))
        else:
            reading.folder = reading.folder if waiting else source.in_folder
            waiting.append((source, format_))
        if format_ and (format_ is ATTACHMENT or not format_.companion):
            held += len(source.data)
        if held > memory.max_read_bytes():
            names = listed(each.place for each, _ in waiting) or source.place
            raise memory.too_large_error(source.in_folder or names)
    # Read a chat before its branches, so that the replies they share are counted in the chat.
    waiting.sort(key=lambda pair: _is_branch(pair[0], state))
    waiting.reverse()
    while waiting:  # pop, so that each file's bytes are freed once it is read
        source, format_ = waiting.pop()
        if not isinstance(source, LongFile):
            deque(counted(source.records.entries(), source.place), maxlen=0)
        try:
            found = format_.read(source, state)
        except UnknownFormat as error:
            if not source.in_folder:
                other = f"Or it is in no format that Second Reader reads. {registry.what_is_read()}"
                raise InputError(*error.faults, other) from None
            ignored.append(source.place)
            continue
        copies, earlier, before = Counter[str](), EarlierLines(), len(spool)
        reading.given_context |= state.gives_context and not found.has_context
        _complete_items(found.items, found, state, copies, earlier)
        for page in found.pages:
            _complete_items(page, found, state, copies, earlier)
            spool.spill(page)
        count = len(found.items) + len(spool) - before
        reviewed = {id(review.own) for review in found.reviews}
        spool.extend(each for each in found.items if id(each) not in reviewed)
        _add_file(reading, source, format_, found, count)
    reading.items = list(spool) if spool.in_memory else spool
    if not reading.files:
        raise InputError(
            f"none of these files is in a format that Second Reader reads: {listed(ignored)}",
            *state.warnings(),
        )
    for name, paths in state.choices.mapping.fields.items():
        if name not in state.mapped:
            raise InputError(Fault(f"no file has {paths[-1]!r}, which was given for `{name}`", "--map"))
    reading.warnings += _unused_cuts(reading, state)
    if ignored:
        reading.warnings.append(f"passed over, being in no known format: {listed(ignored)}")
    reading.warnings += state.warnings()
    return reading


def _is_branch(source: Source, state: ImportState) -> bool:
    saved = [each.get("chat_metadata") for each in source.first[:1]]
    saved += [group.chats.get(source.path.stem) for group in state.groups]
    return any("main_chat" in as_object(metadata) for metadata in saved)


def _streams(source: LongFile, forced: Format | None, state: ImportState) -> bool:
    with suppress(InputError):  # `_format_of` reports the error
        format_ = registry.recognise(source, state.choices.mapping)
        return format_ is not None and format_.streams and forced in (None, format_)
    return False


def _format_of(source: Source, forced: Format | None, state: ImportState) -> Format | None:
    format_ = registry.recognise(source, state.choices.mapping)
    if forced and not (source.in_folder or (format_ and format_.companion and not forced.companion)):
        return forced
    if format_ is None and not source.in_folder:
        raise registry.unknown(source)
    return format_


def _labels(items: Iterable[LocatedItem], reviews: Iterable[Review]) -> list[Label]:
    return [label for each in (*(placed.item for placed in items), *reviews) for label in each.labels]


def _complete_items(
    placed: Sequence[LocatedItem],
    found: ParsedFile,
    state: ImportState,
    copies: Counter[str],
    earlier: EarlierLines,
) -> None:
    items = [each.item for each in placed]
    if not found.has_context:
        state.add_context_to_all(items)
    identify(items, copies)
    earlier.add_to(items)
    # `--map kind==model` applies in every format, to the labels that state no kind.
    if kind := state.choices.mapping.kind:
        for label in _labels(placed, found.reviews):
            state.mapped.add("kind")
            if "kind" not in label.model_fields_set:
                label.kind = kind
    unstated = (label for label in _labels(placed, found.reviews) if "kind" not in label.model_fields_set)
    for label in (each for each in unstated if is_a_machine(each.rater)):
        label.kind = "model"
        state.warn(taken_for_a_machine(repr(label.rater)))


def _unused_cuts(reading: FileContents, state: ImportState) -> list[str]:
    """Reports cuts that match no rubric. With a misspelt one, the general cut could invert those scores."""
    if not (named := state.choices.mapping.cut_rubrics()):
        return []
    labelled = sorted({label.rubric for label in _labels(reading.items, reading.reviews)})
    unused = [(name, did_you_mean(name, labelled)) for name in sorted(named - set(labelled))]
    if faults := [Fault(f"no label is on {name!r}{hint}", "--cut") for name, hint in unused if hint]:
        raise InputError(*faults)
    return [f"the cut for {name!r} was not used, as no label is on that rubric" for name, _ in unused]


def _add_file(
    reading: FileContents, source: Source, format_: Format, found: ParsedFile, items: int = 0
) -> None:
    reading.reviews += found.reviews
    reading.unmatched += found.unmatched
    reading.warnings += found.warnings
    reading.unfit_for_audit += found.unfit_for_audit
    summary = FileSummary(
        source.place,
        format_.name,
        format_.title,
        items,
        found.counts,
        found.details,
        _summary_lines(found),
    )
    reading.files.append(summary)


def _summary_lines(found: ParsedFile) -> list[str]:
    counted = [
        f"{number:,} {what if number != 1 else _singular(what)}"
        for what, number in found.counts.items()
        if number
    ]
    lines = [", ".join(counted)] if counted else []
    single = [
        f"{name}: {value}" for name, value in found.details.items() if not isinstance(value, list | dict)
    ]
    lines += [", ".join(single)] if single else []
    for name, value in found.details.items():
        if isinstance(value, dict):
            lines.append(f"{name}: {listed((f'{ours} from {theirs}' for ours, theirs in value.items()), 20)}")
        elif isinstance(value, list) and value:
            lines.append(f"{name}: {listed(value)}")
    return lines


def _singular(things: str) -> str:
    """Makes a count's name singular: its last word, or the one before "shared", "with" or "kept"."""
    ending = re.search(r"(ies|(?<=ss)es|s)(?=( shared| with| kept|$))", things)
    return (
        things[: ending.start()] + "y" * (ending[1] == "ies") + things[ending.end() :] if ending else things
    )


def _files_in(folder: Path) -> list[Path]:
    files: list[Path] = []
    for parent, _, names in os.walk(folder):
        paths = (Path(parent, name) for name in names)
        files += [path for path in paths if should_open(path.relative_to(folder).parts) and path.is_file()]
        if len(files) > MAX_FILES:
            raise TooLargeError(Fault(f"holds more than {MAX_FILES:,} files", place_of(folder)))
    if not files:
        raise InputError(Fault(f"holds no file that ends in {listed(_SUFFIXES)}", place_of(folder)))
    return sorted(files)
