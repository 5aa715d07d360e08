"""Tells Windows-1252 and Shift-JIS from the other code pages, which would decode without an error too."""

from __future__ import annotations

import re

NAMES = {"cp1252": "Windows-1252", "cp932": "Shift-JIS"}

_KANA = re.compile("[\u3041-\u30fc]")
_UNUSUAL_IN_JAPANESE = re.compile("[\uff61-\uff9f\ue000-\uf8ff\x80]")  # what other pages' bytes turn into
_UTF8 = re.compile(
    rb"\xe2[\x80-\xbf]{2}|[\xc2\xc3][\x80-\x84\x86-\x90\x98-\xaa\xac-\xba]|[\xe3-\xe9\xf0][\x80-\xbf]{2}"
)
_MARKS = set("“”‘’„‚«»‹›–—…•·°€£¥¢©®™§¿¡×÷½¼¾±²ªº´\xa0\xad")
_ALPHABETS = (
    "áàâäåæçéèêëíîïñóôöœúüß",  # what English borrows; German and Spanish too
    "àâæçéèêëîïôœùûüÿ",
    "àèéìíîòóùú",
    "áàâãçéêíóôõúü",
    "åæøéèêóòôäö",
    "àçéèíïóòúü",
)
_NOT_A_WORD = re.compile(r"[\xc0-\xff]{4}|[a-z][\xc0-\xd6\xd8-\xde]|[a-zA-Z][£¥¾¼±¿][a-z]")


def code_page(data: bytes) -> str | None:
    """For bytes that are not UTF-8: the page in which they read as ordinary writing, if there is one."""
    if (text := _decoded(data, "cp932")) is not None:
        foreign = len(text) - len(text.encode("ascii", "ignore"))
        kana, unusual = len(_KANA.findall(text)), len(_UNUSUAL_IN_JAPANESE.findall(text))
        if kana >= max(2, 0.1 * foreign, 5 * unusual):
            return "cp932"
    if (text := _decoded(data, "cp1252")) is not None and not (
        _UTF8.search(data) or _NOT_A_WORD.search(text)
    ):
        letters = {letter.lower() for letter in set(text) - _MARKS if not letter.isascii()}
        if any(letters <= set(alphabet) for alphabet in _ALPHABETS):
            return "cp1252"
    return None


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
