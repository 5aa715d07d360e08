"""Fetches a pinned file from Hugging Face, going on from where an earlier try stopped.

The hub's own `hf_hub_download` starts again from nothing after an interruption, and these files are large.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from .models import File, Model
from .stopping import checkpoint

_FRUITLESS_TRIES = 3
_CHUNK = 1 << 20


class DownloadError(Exception):
    """The hub could not be reached, or did not send the file."""


def is_intact(path: Path, file: File) -> bool:
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    found = hashlib.sha256()
    with path.open("rb") as stream:
        while chunk := stream.read(_CHUNK):
            checkpoint()
            found.update(chunk)
    return found.hexdigest() == file.sha256


def in_hub_cache(model: Model, file: File) -> Path | None:
    """Where another program has already downloaded this file."""
    found = _hub().try_to_load_from_cache(
        model.repository, file.name, cache_dir=os.environ.get("HF_HUB_CACHE"), revision=model.revision
    )
    return Path(found) if isinstance(found, str) else None


def bytes_held(path: Path, file: File) -> int:
    size = path.stat().st_size if path.is_file() else 0
    return size if size <= file.size else 0


def download(model: Model, file: File, to: Path, on_bytes: Callable[[int], None]) -> None:
    """Completes the file at `to`. `on_bytes` is told how much of it is there."""
    to.parent.mkdir(parents=True, exist_ok=True)
    resumed = bytes_held(to, file) > 0
    _complete(model, file, to, on_bytes)
    if is_intact(to, file):
        return
    to.unlink()
    if not resumed:
        raise DownloadError(f"{file.name} arrived damaged: its checksum is wrong")
    download(model, file, to, on_bytes)  # the part kept from before may have been the bad one


def _complete(model: Model, file: File, to: Path, on_bytes: Callable[[int], None]) -> None:
    import httpx2

    hub = _hub()
    endpoint = os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
    url = hub.hf_hub_url(model.repository, file.name, revision=model.revision, endpoint=endpoint)
    furthest, fruitless = bytes_held(to, file), 0
    while bytes_held(to, file) < file.size:
        checkpoint()
        cause = "the server sent too little"
        try:
            _fetch_rest(url, file, to, on_bytes)
        except hub.errors.OfflineModeIsEnabled:
            raise DownloadError("HF_HUB_OFFLINE is set") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            cause = str(error) or type(error).__name__
        held = bytes_held(to, file)
        furthest, fruitless = max(furthest, held), 0 if held > furthest else fruitless + 1
        if fruitless == _FRUITLESS_TRIES and held < file.size:
            raise DownloadError(f"{url}: {cause}")


def _fetch_rest(url: str, file: File, to: Path, on_bytes: Callable[[int], None]) -> None:
    hub = _hub()
    held = bytes_held(to, file)
    headers = {"Accept-Encoding": "identity", **({"Range": f"bytes={held}-"} if held else {})}
    timeout = hub.constants.HF_HUB_DOWNLOAD_TIMEOUT
    with hub.get_session().stream(
        "GET", url, headers=headers, timeout=timeout, follow_redirects=True
    ) as sent:
        if sent.status_code not in (200, 206):
            raise DownloadError(f"{url} answered {sent.status_code} {sent.reason_phrase}")
        held = held if sent.status_code == 206 else 0
        with to.open("ab" if held else "wb") as stream:
            for chunk in sent.iter_bytes():
                checkpoint()
                held += len(chunk)
                if held > file.size:
                    raise DownloadError(f"{url} sent more than the {file.size} bytes of {file.name}")
                stream.write(chunk)
                on_bytes(held)


def _hub() -> ModuleType:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    import huggingface_hub
    import huggingface_hub.constants
    import huggingface_hub.errors

    return huggingface_hub
