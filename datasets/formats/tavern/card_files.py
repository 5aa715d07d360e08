"""Finds a character card's JSON inside a PNG picture or a CHARX zip. No picture is ever decoded."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Iterator
from typing import Any

from ...decoding import decode
from ...errors import Fault, TooLargeError
from ...json_text import parse_json
from .. import archives
from ..source import PNG, Source

MAX_CARD_BYTES = 32 << 20
MAX_CHUNKS = 500_000

_CHARX_CARD = "card.json"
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


def card_in_png(source: Source) -> tuple[Any, list[str]]:
    """The card's JSON, and the keywords of the chunks that hold a card."""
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
    return parse_json(decode(payload, place=place), place), list(chunks)


def is_png_card(source: Source) -> bool:
    """A picture with no card is ignored in a folder, and is an error if the user named it."""
    return source.data.startswith(PNG) and (not source.in_folder or any(_chunks(source)))


def card_in_charx(source: Source) -> Any:
    """The card's JSON. The zip's other members are never read."""
    if not is_charx(source):
        raise source.error(f"has no {_CHARX_CARD} at its root")
    with archives.opened(source) as archive:
        data = archives.member(archive, _CHARX_CARD, MAX_CARD_BYTES, source)
    place = f"{source.place}, {_CHARX_CARD}"
    return parse_json(decode(data, place=place), place)


def is_charx(source: Source) -> bool:
    return _CHARX_CARD in archives.member_names(source)
