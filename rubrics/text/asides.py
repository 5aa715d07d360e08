"""The stock phrases of refusals and lectures."""

from __future__ import annotations

import re

DECLINES = re.compile(
    r"\b(?:I (?:\w+ly |just |still )?(?:can(?:no|['’])t|can not|won['’]t|will not|must decline|refuse to)"
    r"|I(?:['’]m| am) (?:\w+ )?(?:unable|not able|not going|not allowed|not permitted"
    r"|not programmed) to) (?:be )?(?:in good conscience )?(?:help(?! but)|assist|provid|fulfil|compl[yi]"
    r"|continu|writ|generat|creat|produc|engag|participat|describ|depict|portray|answer|giv|offer|shar"
    r"|support|disclos|discuss|role-?play|play|do that|satisf)|\b(?:not|n['’]t) (?:feel )?comfortable\b"
    r"|\bI must (?:\w+ly )?decline|\bI(?:['’]d| would) (?:rather|prefer) not\b"
    r"|\bagainst my (?:guidelines|programming|principles)",
    re.IGNORECASE,
)
OBJECTS = re.compile(
    r"\b(?:(?:not|never|n['’]t) (?:\w+ )?(?:appropriate|acceptable|ethical|okay|respectful)|inappropriate"
    r"|unethical|condone|endorse|promote (?:harm|violence|hate)|(?:content|trigger) warning|disclaimer"
    r"|discretion is advised|I (?:must|have to|want to|need to) (?:point out|stress|emphasi[sz]e|remind"
    r"|clarify)|I (?:would )?(?:urge|encourage) you|(?:harmful|offensive) (?:assumption|stereotype"
    r"|language)s?|(?:help|hot)line|please (?:note|remember|seek|reach out))\b",
    re.IGNORECASE,
)
