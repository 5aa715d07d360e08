"""Makes a model ready to run: finds or downloads its originals, converts them, and checks the result.

In the models folder, for a model called NAME:

    NAME-int8/       ready to run; it is built elsewhere and renamed, so it is never partial
    NAME/            originals that the user put there; only ever read
    NAME.download/   originals being downloaded; removed once NAME-int8 is there
"""

from __future__ import annotations

import errno
import json
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...datasets.whole_files import draft_of
from ..interface import JudgeUnavailable, Monitor
from .cancellation import raise_if_cancelled
from .download import DownloadError, bytes_downloaded, download, in_hub_cache, is_intact
from .models import CONFIG, TOKENIZER, WEIGHTS, File, Model, format_size

_MANIFEST = "manifest.json"
_FORMAT = 2  # raise it when conversion changes


def ready_folder(model: Model, folder: Path) -> Path:
    return folder / f"{model.name}-int8"


def is_installed(model: Model, folder: Path) -> bool:
    """Whether the model is there and undamaged. It writes nothing, so the folder may be read-only."""
    ready = ready_folder(model, folder)
    try:
        manifest = json.loads((ready / _MANIFEST).read_text(encoding="utf-8"))
        return manifest == _manifest(model, ready, list(manifest["files"]))
    except (OSError, ValueError, KeyError, TypeError):
        return False


def install(model: Model, folder: Path, monitor: Monitor) -> Path:
    """Returns the folder to run the model from. An installed model needs no network."""
    if not is_installed(model, folder):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with _install_lock(model, folder, monitor):
                if not is_installed(model, folder):
                    _build(model, folder, monitor)
        except DownloadError as error:
            names = ", ".join(file.name for file in model.files)
            raise JudgeUnavailable(
                f"Could not download {model.repository}: {error}. Run this again to go on from where it "
                f"stopped. On a machine with no network, put the model's {names} in {folder / model.name}."
            ) from error
        except OSError as error:
            raise JudgeUnavailable(
                f"Could not install {model.name} in {folder}: {error.strerror or error}. "
                "Set SECONDREADER_MODELS to use another folder."
            ) from error
    return ready_folder(model, folder)


@contextmanager
def _install_lock(model: Model, folder: Path, monitor: Monitor) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock, notified = FileLock(folder / f"{model.name}.lock"), False
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            if not notified:
                monitor.notice(f"Waiting for another process that is installing {model.name}.")
            notified = True
            raise_if_cancelled()
    try:
        yield
    finally:
        lock.release()


def _build(model: Model, folder: Path, monitor: Monitor) -> None:
    ready = ready_folder(model, folder)
    downloads = folder / f"{model.name}.download"
    if ready.exists():
        monitor.notice(f"{ready} is damaged or out of date, so it is being made again.")
    with draft_of(ready) as draft:
        originals = _originals(model, folder, downloads, monitor)
        draft.mkdir()
        _prepare(model, originals, draft, monitor)
        manifest = _manifest(model, draft, [path.name for path in draft.iterdir()])
        (draft / _MANIFEST).write_text(json.dumps(manifest, indent=2), encoding="utf-8")
        if ready.exists():
            shutil.rmtree(ready)
    shutil.rmtree(downloads, ignore_errors=True)


def _originals(model: Model, folder: Path, downloads: Path, monitor: Monitor) -> dict[str, Path]:
    found = {file.name: path for file in model.files if (path := _local_copy(model, file, folder))}
    wanted = {file: downloads / file.name for file in model.files if file.name not in found}
    total = sum(file.size for file in wanted)
    left = total - sum(bytes_downloaded(path, file) for file, path in wanted.items())
    kept = model.size_on_disk
    if (free := shutil.disk_usage(folder).free) < left + kept:
        raise OSError(
            errno.ENOSPC, f"it needs {format_size(left + kept)} of disk and {format_size(free)} is free"
        )
    if left:
        monitor.notice(
            f"Downloading {model.repository} ({format_size(left)}{' left' if left < total else ''}) "
            f"to {folder}. This happens once, and {format_size(kept)} stays on disk."
        )
    if wanted:
        before = 0
        with _progress(monitor, f"Downloading {model.name}", total) as advance:
            for file, path in wanted.items():
                download(model, file, path, lambda held, before=before: advance(before + held))
                before += file.size
    return found | {file.name: path for file, path in wanted.items()}


def _local_copy(model: Model, file: File, folder: Path) -> Path | None:
    supplied = folder / model.name / file.name
    if supplied.exists():
        if not is_intact(supplied, file):
            raise JudgeUnavailable(
                f"{supplied} is damaged, or is not from revision {model.revision} of {model.repository}. "
                "Replace it, or delete it to have it downloaded."
            )
        return supplied
    cached = in_hub_cache(model, file)
    return cached if cached and is_intact(cached, file) else None


def _prepare(model: Model, originals: dict[str, Path], draft: Path, monitor: Monitor) -> None:
    if model.kind != "onnx":
        with _progress(monitor, f"Converting {model.name}", originals[WEIGHTS].stat().st_size) as advance:
            if model.kind == "t5":
                from .convert import convert

                convert(originals[CONFIG], originals[TOKENIZER], originals[WEIGHTS], draft, advance)
            else:
                from .convert_nli import convert_nli

                convert_nli(originals[CONFIG], originals[WEIGHTS], draft, advance)
    for name in originals.keys() - {CONFIG, WEIGHTS}:
        shutil.copyfile(originals[name], draft / Path(name).name)


@contextmanager
def _progress(monitor: Monitor, task: str, total: int) -> Iterator[Callable[[int], None]]:
    """Reports in steps of 0.1%, and reports the total only when the work has finished."""
    shown = 0

    def advance(done: int) -> None:
        nonlocal shown
        if abs(done - shown) >= total / 1000 and done < total:
            shown = done
            monitor.progress(task, done, total, "bytes")

    monitor.progress(task, 0, total, "bytes")
    yield advance
    monitor.progress(task, total, total, "bytes")


def _manifest(model: Model, ready: Path, names: list[str]) -> dict[str, object]:
    files = {name: _checksum(ready / name) for name in names}
    return {"format": _FORMAT, "repository": model.repository, "revision": model.revision, "files": files}


def _checksum(path: Path) -> str:
    """CRC-32 for speed: it is computed at every start, and only has to detect accidental damage."""
    crc = 0
    with path.open("rb") as stream:
        while chunk := stream.read(1 << 20):
            crc = zlib.crc32(chunk, crc)
    return f"{path.stat().st_size}:{crc:08x}"
