"""Parses dates as people and programs write them. A date with no time zone is taken as UTC."""

from __future__ import annotations

import re
import unicodedata
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

_TAVERN = re.compile(r"(\d{4})-(\d\d?)-(\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?(\d{1,3})ms)?")
_DAY_OR_MONTH_FIRST = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-](?:\d{4}|\d\d)\b")
_DOTTED = re.compile(r"(?<![\d.])\d\d?\.\d\d?\.\d{2,4}\b")
_KANJI = str.maketrans({"年": "-", "月": "-", "日": " ", "時": ":", "分": ":", "秒": ""})
_EXCEL_ZERO = datetime(1899, 12, 30, tzinfo=UTC)


def parse_date(value: Any, *, day_first: bool = False) -> datetime | None:
    """None if the value is not a complete date."""
    text = unicodedata.normalize("NFKC", str(value)[:80]).strip()
    with suppress(ValueError, OverflowError, OSError, ArithmeticError):
        moment = _parsed(text, day_first)
        return moment and (moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC))
    return None


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """Whether 3/4/2026 is in April, judging by the other dates in its column. None if they do not show."""
    pairs = [(int(found[1]), int(found[2])) for text in texts if (found := _DAY_OR_MONTH_FIRST.search(text))]
    orders = {first > 12 for first, second in pairs if max(first, second) > 12}
    if len(orders) == 1:
        return orders.pop()
    return None if any(first != second and max(first, second) <= 12 for first, second in pairs) else False


def _parsed(text: str, day_first: bool) -> datetime | None:
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):
        return _EXCEL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
    if re.fullmatch(r"\d{9,13}(\.\d+)?", text):
        return datetime.fromtimestamp(float(text) / (1000 if float(text) > 1e11 else 1), UTC)
    if found := _TAVERN.fullmatch(text):
        year, month, day, hour, minute, second, milli = (int(part or 0) for part in found.groups())
        return datetime(year, month, day, hour, minute, second, milli * 1000)
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    from dateutil import parser

    text = text.translate(_KANJI).strip(" :")
    day_first = bool(_DOTTED.search(text) or (day_first and _DAY_OR_MONTH_FIRST.search(text)))
    with warnings.catch_warnings(action="ignore"):  # dateutil warns of unknown time zones
        # Parse with two different defaults. The results differ only if the date is incomplete.
        one, other = (
            parser.parse(text, default=datetime(2000 + 4 * n, n, n), dayfirst=day_first) for n in (1, 3)
        )
    return one if one == other else None
