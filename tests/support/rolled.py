"""Runs of rolled items whose verdicts a test sets by hand, and what their pages show."""

import re
from html import unescape

from secondreader.store import cells, exposures

_OUTCOMES = {
    "P": {"outcome": "pass"},
    "F": {"outcome": "fail"},
    "N": {"outcome": "not_applicable"},
    "E": {"outcome": "ungraded", "reason": "empty_output"},
    "U": {"outcome": "ungraded", "reason": "provider_error"},
    "C": {"outcome": "ungraded", "reason": "missing_context"},
}


def marks(failed, of=20):
    return "F" * failed + "P" * (of - failed)


def rolled(run, cases, *, rubric="memory", others=(), verdict=None, **fields):
    """Each case has a letter for every roll, as in `_OUTCOMES`; "-" has no verdict. `others` all pass."""
    items = []
    for case, letters in cases.items() if isinstance(cases, dict) else enumerate(cases):
        case = case if isinstance(case, str) else f"c{case}"
        for roll, letter in enumerate(letters, 1):
            name = (
                "-".join(str(fields.get(key, "")) for key in ("model", "preset", "variant"))
                + f"{case}-{roll}"
            )
            given = {rubric: letter, **dict.fromkeys(others, "P")}
            verdicts = [
                {"rubric": each, "judge": "outside", **_OUTCOMES[mark], **(verdict or {})}
                for each, mark in given.items()
                if mark != "-"
            ]
            items.append(
                {
                    "id": name,
                    "case": case,
                    "roll": roll,
                    "messages": [{"role": "user", "content": f"The scene of {case}."}],
                    "output": "" if letter == "E" else f"Reply {name} of {run}.",
                    "rubrics": list(given),
                    "verdicts": verdicts,
                    **fields,
                }
            )
    return items


def line(turn, speaker, output, *, fails=None, conversation="talk", **fields):
    """One line of banter. `fails` gives the findings of each rubric that failed."""
    given = {"well_formed": None, "no_repetition": None, **(fails or {})}
    return {
        "id": f"{conversation}-{turn}",
        "conversation": conversation,
        "turn": turn,
        "character": {"name": speaker},
        "output": output,
        "verdicts": [
            {"rubric": rubric, "judge": "outside", "outcome": "pass" if found is None else "fail"}
            | {"findings": [{"text": "", "ok": False, **each} for each in found or ()]}
            for rubric, found in given.items()
        ],
        **fields,
    }


def words(page):
    return " ".join(unescape(re.sub("<[^>]+>", " ", page)).split())


def seen(desk, rubric="memory", run="run"):
    """The content of the run whose verdicts are noted as seen."""
    call = desk.workspace.store.call
    return call(exposures.seen_by_all, rubric, [roll.content for roll in call(cells.run_record, run).rolls])
