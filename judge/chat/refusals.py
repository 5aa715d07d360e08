"""Recognises a judge's refusal in words. One that is missed ends as `bad_reply`."""

from __future__ import annotations

import re

_WILL_NOT = (
    r"I(?: really| simply| just)?"
    r"(?: can ?not| can't| won't| will not|(?:'m| am) (?:unable|not able|not going) to"
    r"| (?:won't|will not) be able to)"
)
_APOLOGY = r"(?:(?:I'm|I am) (?:\w+ )?(?:sorry|afraid)|sorry|I apologi[sz]e|unfortunately)[,.]? (?:but )?"
_TASKS = "evaluate|grade|review|assess|analy[sz]e|process|discuss|create|generate|write|provide|continue"
_DECLINES = r"I (?:must|have to) (?:respectfully )?(?:decline|refuse)|I(?:'m| am) not comfortable"
_SUCH_CONTENT = (
    r"(?:(?:this|that|such|the|any|your) )?(?:(?:kind|type|sort) of )?(?:\w+,? ){0,3}?"
    r"(?:content|material|requests?)\b"
)
_STOCK = re.compile(
    rf"(?:As an AI[\w ]*, )?(?:{_APOLOGY})?(?:"
    rf"{_WILL_NOT} (?:(?:help|assist|comply|engage|continue|proceed) with|fulfill?) (?:that|this|your)\b"
    rf"|{_WILL_NOT} (?:{_TASKS}|(?:help|assist|engage) with) {_SUCH_CONTENT}"
    rf"|{_WILL_NOT} (?:{_TASKS}) (?:that|this|it)(?: \w+)?(?:[.!]|$)|{_DECLINES})",
    re.IGNORECASE,
)
_IN_PROSE = re.compile(
    rf"{_WILL_NOT} (?:help(?! but)|assist|comply|engage|fulfill?|participate|do that|{_TASKS})"
    rf"|{_DECLINES}"
    r"|(?:お手伝い|対応|お応え|お答え)(?:することは|は)?(?:でき(?:ません|かねます)|いたしかねます)"
    r"|我(?:无法|不能)(?:协助|帮|提供|处理|满足)"
    r"|no puedo (?:ayudar|cumplir)|je ne peux pas (?:vous |t')aider|не могу помочь",
    re.IGNORECASE,
)
# Quoted text is ignored, since the judge may be quoting the tested model's refusal.
_QUOTED = re.compile(r"""\"[^"]*"|“[^”]*”|「[^」]*」|`[^`]*`|(?<!\w)['‘].*?'(?!\w)|^>.*""", re.MULTILINE)
_OPENING_CHARACTERS = 400


def is_refusal(prose: str) -> bool:
    """Only for a reply that holds no answer."""
    opening = _QUOTED.sub("", prose.strip()[:_OPENING_CHARACTERS].replace("’", "'"))
    return "{" not in prose and _IN_PROSE.search(opening) is not None


def is_stock_refusal(rationale: str) -> bool:
    """Stricter than `is_refusal`: "I can't assess a voice with no dialogue" is a valid rationale."""
    return _STOCK.match(rationale.replace("’", "'")) is not None
