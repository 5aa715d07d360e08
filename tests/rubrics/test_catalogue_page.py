"""docs/catalogue.md is made from the rubrics. After changing one, make it again:

python tests/rubrics/test_catalogue_page.py
"""

from pathlib import Path

import yaml

from secondreader.rubrics.catalogue import built_in, built_in_names
from secondreader.rubrics.itemised import ENTRIES, OPTIONS
from secondreader.rubrics.presets import PRESETS, UNASKED
from secondreader.service.previews import graded_by

PAGE = Path(__file__).parents[2] / "docs" / "catalogue.md"
CRITERIA = yaml.safe_load(Path(__file__).with_name("criteria.yaml").read_text(encoding="utf-8"))
GROUPS = {
    "check": "Checks",
    "check, then judge": "Checked, then judged",
    "any judge": "Graded by any judge",
    "chat judge": "Graded by a chat judge",
}
INTRODUCTION = """<!-- Made by tests/rubrics/test_catalogue_page.py. Edit the rubrics, not this page. -->
# The catalogue

Every built-in rubric, in the words that judges and raters are given. [Rubrics](rubrics.md) says how they are
chosen and graded, and how to add your own. [Items](items.md) describes the fields. An item that lacks
what a rubric *needs* is ungraded. One that has none of its *only with* fields is not applicable."""


def links(names):
    return ", ".join(f"[`{name}`](#{name})" for name in names)


def fields(needs, joint):
    return joint.join(f"`{need}`" for need in needs)


def entry(name):
    rubric = built_in(name)
    wording = rubric.definition
    kinds = [*rubric.kinds, *(check.kind for check in wording.checks)]
    kinds += [f"{ENTRIES[field][0]}_{option}" for field in wording.each for option in OPTIONS]
    used = [*(["when the item calls for it"] if name in UNASKED else []), "by name"]
    used += [f"in `{preset}`" for preset, members in PRESETS.items() if name in members]
    rows = {
        "Passes": wording.passes,
        "Fails": wording.fails,
        "Does not apply": wording.not_applicable,
        "Not faults": " ".join(wording.do_not_flag),
        "Needs": fields(wording.needs, " and "),
        "Only with": "" if wording.needs else fields(wording.only_with or wording.each, " or "),
        "Findings": fields(kinds, ", "),
        "Used": ", ".join(used),
    }
    listed = "\n".join(f"- **{title}:** {text}" for title, text in rows.items() if text)
    return f"### {name}\n\n{wording.question}\n\n{listed}"


def page():
    parts = [INTRODUCTION, "## What to use for what"]
    for audience, rows in CRITERIA.items():
        table = "\n".join(f"| {wish} | {links(names.split())} |" for wish, names in rows.items())
        parts.append(f"| {audience} | Rubric |\n|-|-|\n{table}")
    presets = "\n".join(f"| `{preset}` | {links(members)} |" for preset, members in PRESETS.items())
    parts.append(f"## Presets\n\n| Preset | Members |\n|-|-|\n{presets}")
    for way, title in GROUPS.items():
        parts += [f"## {title}", *(entry(n) for n in built_in_names() if graded_by(built_in(n)) == way)]
    return "\n\n".join(parts) + "\n"


def test_the_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run: python tests/rubrics/test_catalogue_page.py"


def test_every_criterion_has_a_rubric_and_every_rubric_a_criterion():
    covering = {name for rows in CRITERIA.values() for names in rows.values() for name in names.split()}
    assert covering == set(built_in_names())


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
