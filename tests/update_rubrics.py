"""Run this after adding or changing a built-in rubric:

    python tests/update_rubrics.py

It lists whatever a rubric still lacks. If nothing is lacking, it records the golden files, docs/catalogue.md
and the rubrics' names in tests/released/surface.txt.
"""

import json
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from secondreader.datasets.errors import InputError
from secondreader.rubrics.catalogue import built_in, built_in_names
from secondreader.rubrics.presets import PRESETS
from support import catalogue_page, golden
from support.needs import ROOT

SURFACE = ROOT / "tests" / "released" / "surface.txt"


def lacking(name):
    """What the rubric's author has yet to write, each as an instruction."""
    file = f"rubrics/builtin/{name}.yaml"
    try:
        rubric = built_in(name)
    except InputError as error:
        yield from (f"rubrics/builtin/{fault}" for fault in error.faults)
        return
    if rubric.name != name:
        yield f"{file}: `name` should be {name}, like the file."
    uses = catalogue_page.use_for(name)
    if not (
        uses
        and isinstance(uses, dict)
        and all(heading in catalogue_page.USES and isinstance(each, list) for heading, each in uses.items())
    ):
        yield (
            f"{file}: add `use_for`, with a list of what testers look for under any of"
            f" {', '.join(catalogue_page.USES)}. pacing.yaml has an example."
        )
    written = {scene.get("tests") for scene in golden.scenes(name)}
    if golden.needs_scenes(name) and (kinds := sorted({"pass", "fail", "trap"} - written)):
        yield (
            f"benchmarks/scenes/catalogue/{name}.jsonl: add an item for each `tests` of {', '.join(kinds)}."
            " A trap is a pass that looks like a failure. pacing.jsonl has examples."
        )
    if not rubric.needs_judge and name not in PRESETS["checks"]:
        yield f"rubrics/presets.py: add {name} to the preset `checks`, which holds every check."
    recipe, weights = ROOT / f"benchmarks/recipes/{name}.py", ROOT / f"rubrics/estimates/{name}.json"
    if recipe.exists() and not weights.exists():
        yield f"{name} has no fitted weights. Run: python -m benchmarks.fit {name}"


def unversioned_changes(name, behaviour):
    for judge, before in golden.recorded(name).items():
        if behaviour[judge]["version"] == before["version"] and behaviour[judge] != before:
            number = "logic" if judge == "chat" else "estimate_logic"
            yield f"{name} behaves differently under the same version. Raise `{number}` in its class."
            return


def surface():
    def with_new_names(line):
        return line[1] + " ".join(sorted({*line[2].split(), *built_in_names(), *PRESETS}))

    return re.sub(r"(?m)^(names of rubrics \| )(.*)", with_new_names, SURFACE.read_text(encoding="utf-8"))


def stop_for(problems):
    if problems := list(problems):
        sys.exit("\n".join([*problems, "Nothing was written."]))


def main():
    stop_for(problem for name in built_in_names() for problem in lacking(name))
    found = {name: {judge: golden.behaviour(name, judge) for judge in golden.JUDGES} for name in golden.NAMES}
    stop_for(problem for name in found for problem in unversioned_changes(name, found[name]))
    files = {golden.GOLDEN / f"{name}.json": json.dumps(found[name], indent=1) + "\n" for name in found}
    files |= {catalogue_page.PAGE: catalogue_page.page(), SURFACE: surface()}
    for path, text in files.items():
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8", newline="\n")
            print(f"Wrote {path.relative_to(ROOT).as_posix()}")
    print("The rubrics' generated files are up to date.")


if __name__ == "__main__":
    main()
