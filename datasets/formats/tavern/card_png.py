"""A character card inside a PNG picture. The picture itself is never decoded."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...decoding import decode
from ...errors import Fault, TooLargeError
from ...json_text import parse_json
from ..base import Format, Found
from ..source import PNG, Source
from .card import MAX_CARD_BYTES, take_card

if TYPE_CHECKING:
    from ..staging import Stage

MAX_CHUNKS = 500_000

_KEYWORDS = ("ccv3", "chara")  # the first wins


def _chunks(source: Source) -> Iterator[tuple[str, bytes, memoryview]]:
    """The keyword, type and rest of each text chunk, those after the image data included."""
    data, at = memoryview(source.data), len(PNG)
    for _ in range(MAX_CHUNKS):
        size, kind = int.from_bytes(data[at : at + 4]), bytes(data[at + 4 : at + 8])
        if len(kind) < 4:
            return
        body = data[at + 8 : at + 8 + size]
        keyword = bytes(body[:8]).partition(b"\0")[0].decode("latin-1").lower()
        if kind in (b"tEXt", b"zTXt", b"iTXt") and keyword in _KEYWORDS:
            if len(body) < size:
                raise source.error("is cut short in the middle of its card; download it again")
            yield keyword, kind, body[len(keyword) + 1 :]
        at += size + 12
    raise TooLargeError(Fault(f"holds more than {MAX_CHUNKS:,} chunks", source.place))


def _payload(kind: bytes, body: memoryview, source: Source) -> bytes:
    limit = MAX_CARD_BYTES * 4 // 3
    if len(body) <= limit:
        text = bytes(body)
        if kind == b"zTXt":
            text = zlib.decompressobj().decompress(text[1:], limit + 1)
        elif kind == b"iTXt":  # a flag, a method, a language and a translated keyword come first
            packed, text = text[:1] == b"\1", text[2:].split(b"\0", 2)[-1]
            text = zlib.decompressobj().decompress(text, limit + 1) if packed else text
        if len(text) <= limit:
            return text if text.lstrip().startswith(b"{") else base64.b64decode(text + b"==", b"-_")
    raise TooLargeError(
        Fault(f"holds a card larger than the limit of {MAX_CARD_BYTES >> 20} MB", source.place)
    )


def _read(source: Source, stage: Stage) -> Found:
    chunks = {keyword: (kind, body) for keyword, kind, body in _chunks(source)}
    keyword = next((keyword for keyword in _KEYWORDS if keyword in chunks), None)
    if keyword is None:
        raise source.error(
            "is a picture that contains no character card. Sites and editors often strip the card out;"
            " export it again as PNG or JSON"
        )
    place = f"{source.place}, chunk {keyword}"
    try:
        payload = _payload(*chunks[keyword], source)
    except (ValueError, zlib.error):
        raise source.error(f"has a damaged card in its {keyword} chunk; export it again") from None
    found = take_card(parse_json(decode(payload, place=place), place), source, stage)
    found.details["chunks"] = list(chunks)
    return found


def _recognises(source: Source) -> bool:
    """In a folder, a picture with no card is only a picture."""
    return source.data.startswith(PNG) and (not source.in_folder or any(_chunks(source)))


FORMAT = Format("card_png", "character card (PNG)", _recognises, _read, companion=True)
