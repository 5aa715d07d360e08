"""Makes docs/catalogue.md from the built-in rubrics."""

from secondreader.rubrics.catalogue import built_in, built_in_file, built_in_names
from secondreader.rubrics.itemised import ENTRIES, OPTIONS
from secondreader.rubrics.presets import DEFAULT_RUBRICS, PRESETS
from secondreader.service.previews import graded_by

from .needs import ROOT

PAGE = ROOT / "docs" / "catalogue.md"
USES = ("Roleplay", "Narration", "Banter", "Capabilities", "Common complaints")
GROUPS = {
    "check": "Fixed rules",
    "check, then judge": "A fixed rule, then a judge",
    "any judge": "Graded by any judge",
    "chat judge": "Graded by a chat judge",
}
INTRODUCTION = """<!-- Made by tests/update_rubrics.py. Edit the rubrics, not this page. -->
# The catalogue

Use this page to choose rubrics. The first tables match what you want to test with the rubric that tests it.
After them, each built-in rubric is defined in the words that judges and raters see. [Rubrics](rubrics.md)
explains [the four ways of grading](rubrics.md#how-each-is-graded), and how to write your own.

- **Needs** lists [fields](items.md#item) that an item must have. If it lacks one, it is left ungraded.
- **Only with** lists fields that the rubric is about. If an item has none of them, the rubric does not apply.
- **Findings** are the names under which a verdict lists what it found.
- **Used** says [when an item gets the rubric](rubrics.md#which-rubrics-an-item-gets)."""
ABOUT_PRESETS = "A rubric preset is one name for several rubrics, as in `--rubric roleplay`."


def links(names):
    return ", ".join(f"[`{name}`](#{name})" for name in names)


def fields(needs, joint):
    return joint.join(f"`{need}`" for need in needs)


def entry(name):
    rubric = built_in(name)
    wording = rubric.definition
    kinds = [*rubric.kinds, *(check.kind for check in wording.checks)]
    kinds += [f"{ENTRIES[field][0]}_{option}" for field in wording.each for option in OPTIONS]
    used = [*(["when the item calls for it"] if name in DEFAULT_RUBRICS else []), "by name"]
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


def use_for(name):
    """What testers look for with this rubric, by heading."""
    return built_in_file(name).data.get("use_for", {})


def page():
    parts = [INTRODUCTION, "## What to use for what"]
    tables = {heading: {} for heading in USES}
    for name in built_in_names():
        for heading, criteria in use_for(name).items():
            for criterion in criteria:
                tables[heading].setdefault(criterion, []).append(name)
    for heading, rows in tables.items():
        table = "\n".join(f"| {criterion} | {links(names)} |" for criterion, names in rows.items())
        parts.append(f"| {heading} | Rubric |\n|-|-|\n{table}")
    presets = "\n".join(f"| `{preset}` | {links(members)} |" for preset, members in PRESETS.items())
    parts.append(f"## Presets\n\n{ABOUT_PRESETS}\n\n| Preset | Members |\n|-|-|\n{presets}")
    for way, title in GROUPS.items():
        parts += [f"## {title}", *(entry(n) for n in built_in_names() if graded_by(built_in(n)) == way)]
    return "\n\n".join(parts) + "\n"
