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
from ..native import Batch, Placed, identify
from ..records import Label
from ..spool import Spool
from . import registry
from .base import Format, Found, Review, UnknownFormat, Unmatched, listed
from .choices import Choices
from .long_file import LongFile, open_source
from .source import Source
from .staging import Stage
from .tables.machines import is_a_machine, taken_for_a_machine

MAX_FILES = 20_000

COMPANIONS = {
    "card": ("a character card", ("card_json", "card_png", "charx")),
    "lore": ("world info", ("world_info",)),
    "persona": ("a persona backup", ("personas",)),
    "preset": ("a sampler preset", ("preset",)),
}
_SUFFIXES = (".jsonl", ".ndjson", ".json", ".png", ".charx", ".csv", ".tsv", ".xlsx")
# SillyTavern's own: old copies of chats, pictures, and the files with its keys.
_PASSED_OVER = (
    *("backups", "thumbnails", "backgrounds", "vectors", "extensions"),
    *("secrets.json", "settings.json"),
)


@dataclass(frozen=True)
class FileFound:
    file: str
    format: str
    title: str
    items: int
    counts: dict[str, int]
    details: dict[str, Any]
    lines: list[str]  # both of those, in words


@dataclass
class FileContents(Batch):
    files: list[FileFound] = field(default_factory=list)
    reviews: list[Review] = field(default_factory=list)
    unmatched: list[Unmatched] = field(default_factory=list)
    folder: str = ""  # in which the first file of replies was found

    @property
    def name(self) -> str:
        """For the run: that of the folder or the first file."""
        return self.folder or PurePosixPath(self.main_file.file.replace("\\", "/")).stem or "run"

    @property
    def main_file(self) -> FileFound:
        """The first that is more than another file's card, lore or the like."""
        return next((each for each in self.files if not registry.named(each.format).companion), self.files[0])


def read_files(
    paths: Iterable[Path], choices: Choices | None = None, *, encoding: str | None = None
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


def worth_reading(parts: Sequence[str]) -> bool:
    """For a file in a folder, from the parts of its path below that folder."""
    passed_over = any(part.startswith(".") or part.lower() in _PASSED_OVER for part in parts)
    return not passed_over and parts[-1].lower().endswith(_SUFFIXES)


def require(source: Source, kind: str) -> Format:
    """The format of a file that was given as one of the `COMPANIONS`."""
    what, formats = COMPANIONS[kind]
    found = registry.recognise(source)
    if found is None or found.name not in formats:
        other = f"; it is this: {found.title}" if found and found.name not in ("results", "csv") else ""
        raise source.error(f"is not {what}{other}")
    return found


def read_sources(sources: Iterable[Source], choices: Choices | None = None) -> FileContents:
    """Any mistake refuses them all."""
    stage, reading, spool = Stage(choices), FileContents(), Spool[Placed]()
    forced = registry.named(stage.choices.format) if stage.choices.format else None
    waiting: list[tuple[Source, Format]] = []
    ignored: list[str] = []
    held = 0  # bytes
    for source in sources:
        if isinstance(source, LongFile) and not _streams(source, forced, stage):
            source = source.whole()
        try:
            format_ = _format_of(source, forced, stage)
        except InputError as error:
            if not source.in_folder:
                raise
            stage.notes[f"passed over {error}"] = None
            continue
        if format_ is None:
            ignored.append(source.place)
        elif format_.companion:
            _take(reading, source, format_, format_.read(source, stage))
        else:
            reading.folder = reading.folder if waiting else source.in_folder
            waiting.append((source, format_))
            if (held := held + len(source.data)) > memory.most_at_once():
                raise memory.too_much(source.in_folder or listed(each.place for each, _ in waiting))
    # A chat comes before its branches, so that what they share is counted in the chat.
    waiting.sort(
        key=lambda pair: any("main_chat" in str(each.get("chat_metadata")) for each in pair[0].first[:1])
    )
    waiting.reverse()
    while waiting:  # each is let go once it is read
        source, format_ = waiting.pop()
        if not isinstance(source, LongFile):
            deque(counted(source.records.entries(), source.place), maxlen=0)
        try:
            found = format_.read(source, stage)
        except UnknownFormat as error:
            if not source.in_folder:
                other = f"Or it is in no format that Second Reader reads. {registry.what_is_read()}"
                raise InputError(*error.faults, other) from None
            ignored.append(source.place)
            continue
        copies, before = Counter[str](), len(spool)
        _finish(found.items, found, stage, copies)
        for page in found.pages:
            _finish(page, found, stage, copies)
            spool.set_aside(page)
        count = len(found.items) + len(spool) - before
        reviewed = {id(review.own) for review in found.reviews}
        spool.extend(each for each in found.items if id(each) not in reviewed)
        _take(reading, source, format_, found, count)
    reading.items = list(spool) if spool.in_memory else spool
    if not reading.files:
        raise InputError(
            f"none of these files is in a format that Second Reader reads: {listed(ignored)}", *stage.notes
        )
    for name, paths in stage.choices.mapping.fields.items():
        if name not in stage.mapped:
            raise InputError(Fault(f"no file has {paths[-1]!r}, which was given for `{name}`", "--map"))
    reading.warnings += _idle_cuts(reading, stage)
    if ignored:
        reading.warnings.append(f"passed over, being in no known format: {listed(ignored)}")
    reading.warnings += stage.warnings()
    return reading


def _streams(source: LongFile, forced: Format | None, stage: Stage) -> bool:
    with suppress(InputError):  # `_format_of` says what is wrong
        format_ = registry.recognise(source, stage.choices.mapping)
        return format_ is not None and format_.streams and forced in (None, format_)
    return False


def _format_of(source: Source, forced: Format | None, stage: Stage) -> Format | None:
    format_ = registry.recognise(source, stage.choices.mapping)
    if forced and not (source.in_folder or (format_ and format_.companion and not forced.companion)):
        return forced
    if format_ is None and not source.in_folder:
        raise registry.unknown(source)
    return format_


def _labels(items: Iterable[Placed], reviews: Iterable[Review]) -> list[Label]:
    return [label for each in (*(placed.item for placed in items), *reviews) for label in each.labels]


def _finish(placed: Sequence[Placed], found: Found, stage: Stage, copies: Counter[str]) -> None:
    items = [each.item for each in placed]
    if not found.staged:
        stage.dress_all(items)
    identify(items, copies)
    # `--map kind==model` holds in every format, for the labels that do not state their kind.
    if kind := stage.choices.mapping.kind:
        for label in _labels(placed, found.reviews):
            stage.mapped.add("kind")
            if "kind" not in label.model_fields_set:
                label.kind = kind
    unstated = (label for label in _labels(placed, found.reviews) if "kind" not in label.model_fields_set)
    for label in (each for each in unstated if is_a_machine(each.rater)):
        label.kind = "model"
        stage.notes[taken_for_a_machine(repr(label.rater))] = None


def _idle_cuts(reading: FileContents, stage: Stage) -> list[str]:
    """If its rubric is misspelt, a cut for all the others may read those scores the wrong way round."""
    if not (named := stage.choices.mapping.cut_rubrics()):
        return []
    labelled = sorted({label.rubric for label in _labels(reading.items, reading.reviews)})
    idle = [(name, did_you_mean(name, labelled)) for name in sorted(named - set(labelled))]
    if faults := [Fault(f"no label is on {name!r}{hint}", "--cut") for name, hint in idle if hint]:
        raise InputError(*faults)
    return [f"the cut for {name!r} was not used, as no label is on that rubric" for name, _ in idle]


def _take(reading: FileContents, source: Source, format_: Format, found: Found, items: int = 0) -> None:
    reading.reviews += found.reviews
    reading.unmatched += found.unmatched
    reading.warnings += found.warnings
    reading.unfit_for_audit += found.unfit_for_audit
    summary = FileFound(
        source.place,
        format_.name,
        format_.title,
        items,
        found.counts,
        found.details,
        _in_words(found),
    )
    reading.files.append(summary)


def _in_words(found: Found) -> list[str]:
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
    """The plural is the last word, or the one before "with"."""
    ending = re.search(r"(ies|(?<=ss)es|s)(?=( shared| with| kept|$))", things)
    return (
        things[: ending.start()] + "y" * (ending[1] == "ies") + things[ending.end() :] if ending else things
    )


def _files_in(folder: Path) -> list[Path]:
    files: list[Path] = []
    for parent, _, names in os.walk(folder):
        paths = (Path(parent, name) for name in names)
        files += [path for path in paths if worth_reading(path.relative_to(folder).parts) and path.is_file()]
        if len(files) > MAX_FILES:
            raise TooLargeError(Fault(f"holds more than {MAX_FILES:,} files", place_of(folder)))
    if not files:
        raise InputError(Fault(f"holds no file that ends in {listed(_SUFFIXES)}", place_of(folder)))
    return sorted(files)
