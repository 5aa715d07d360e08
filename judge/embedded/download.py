"""Downloads a pinned file from Hugging Face, resuming an interrupted download.

`hf_hub_download` deletes its partial file when it is interrupted, and these files are up to 1 GB.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from .cancellation import raise_if_cancelled
from .models import File, Model

_MAX_TRIES_WITHOUT_PROGRESS = 3
_CHUNK = 1 << 20


class DownloadError(Exception):
    """The hub could not be reached, or did not send the file."""


def is_intact(path: Path, file: File) -> bool:
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    found = hashlib.sha256()
    with path.open("rb") as stream:
        while chunk := stream.read(_CHUNK):
            raise_if_cancelled()
            found.update(chunk)
    return found.hexdigest() == file.sha256


def in_hub_cache(model: Model, file: File) -> Path | None:
    """The file's path in the Hugging Face cache, if another program has downloaded it."""
    found = _hub().try_to_load_from_cache(
        model.repository, file.name, cache_dir=os.environ.get("HF_HUB_CACHE"), revision=model.revision
    )
    return Path(found) if isinstance(found, str) else None


def bytes_downloaded(path: Path, file: File) -> int:
    size = path.stat().st_size if path.is_file() else 0
    return size if size <= file.size else 0


def download(model: Model, file: File, to: Path, on_bytes: Callable[[int], None]) -> None:
    """Completes the file at `to`. `on_bytes` is called with the number of bytes so far."""
    to.parent.mkdir(parents=True, exist_ok=True)
    resumed = bytes_downloaded(to, file) > 0
    _complete(model, file, to, on_bytes)
    if is_intact(to, file):
        return
    to.unlink()
    if not resumed:
        raise DownloadError(f"{file.name} arrived damaged: its checksum is wrong")
    download(model, file, to, on_bytes)  # the damage may have been in the earlier part


def _complete(model: Model, file: File, to: Path, on_bytes: Callable[[int], None]) -> None:
    import httpx2

    hub = _hub()
    endpoint = os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
    url = hub.hf_hub_url(model.repository, file.name, revision=model.revision, endpoint=endpoint)
    furthest, stalled = bytes_downloaded(to, file), 0
    while bytes_downloaded(to, file) < file.size:
        raise_if_cancelled()
        cause = "the server sent too little"
        try:
            _fetch_rest(url, file, to, on_bytes)
        except hub.errors.OfflineModeIsEnabled:
            raise DownloadError("HF_HUB_OFFLINE is set") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            cause = str(error) or type(error).__name__
        held = bytes_downloaded(to, file)
        furthest, stalled = max(furthest, held), 0 if held > furthest else stalled + 1
        if stalled == _MAX_TRIES_WITHOUT_PROGRESS and held < file.size:
            raise DownloadError(f"{url}: {cause}")


def _fetch_rest(url: str, file: File, to: Path, on_bytes: Callable[[int], None]) -> None:
    hub = _hub()
    held = bytes_downloaded(to, file)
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
                raise_if_cancelled()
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
