"""Two runs through the release gate, and what it says of them."""

from secondreader.results import summaries
from secondreader.results.comparing import GateOptions, compare

from .rolled import marks, rolled

STEADY = [marks(n % 3, 8) for n in range(6)]
WORSE = [marks(n % 3 + 3 + n % 2, 8) for n in range(6)]
NINE = [f"other{n}" for n in range(9)]


def gate(desk, before, after, **asked):
    for name, given in {"old": before, "new": after}.items():
        desk.add(given if isinstance(given[0], dict) else rolled(name, given), name)
    return compare(desk.workspace, "new", GateOptions(baseline="old", **asked))


def concerns_of(found):
    concerns = [*found.concerns, *(each for row in found.rubrics for each in row.concerns)]
    return {(each.kind, each.status) for each in concerns}


def said(found):
    return summaries.markdown(found).replace("\\", "")
