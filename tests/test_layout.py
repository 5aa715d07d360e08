import ast
import re
import subprocess
import sys
import tomllib
from collections import Counter, defaultdict
from graphlib import TopologicalSorter

import pytest

from support.needs import ROOT

FOLDERS = [
    *("datasets", "judge", "rubrics", "calibration", "store", "service"),
    *("results", "ranking", "tuning", "suites", "probe"),
    *("api", "client", "cli"),
]
SOURCES = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def imports(path):
    """All that a file imports, each as the parts of its full name."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = node.module.split(".") if node.module else []
            yield from ([*base, *module, alias.name] for alias in node.names)


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_imports_only_from_those_before_it(folder):
    forbidden = {*FOLDERS[FOLDERS.index(folder) + 1 :], "secondreader"}
    forbidden |= set() if folder == "store" else {"duckdb"}
    forbidden |= set() if folder == "api" else {"fastapi", "starlette", "uvicorn"}
    forbidden |= set() if folder == "cli" else {"typer", "rich"}
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    assert not {(path.name, name) for path in files for name, *_ in imports(path) if name in forbidden}


def test_no_folders_import_each_other_in_a_circle():
    needs = defaultdict(set)
    for path in SOURCES:
        for name in imports(path):
            if name[0] in FOLDERS:
                folder = next(each for each in ROOT.joinpath(*name, "_").parents if each.is_dir())
                if not folder.is_relative_to(path.parent):  # a folder's own parts are its own affair
                    needs[path.parent].add(folder)
    assert len(list(TopologicalSorter(needs).static_order())) > len(FOLDERS)


def test_no_modules_import_each_other_in_a_circle():
    def module(name):
        whole = ROOT.joinpath(*name).with_suffix(".py")
        return whole if whole.is_file() else ROOT.joinpath(*name[:-1]).with_suffix(".py")

    needs = {path: {module(name) for name in imports(path) if name[0] in FOLDERS} for path in SOURCES}
    assert len(list(TopologicalSorter(needs).static_order())) >= len(SOURCES)


def test_no_two_public_classes_share_a_name():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES)
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_each_folder_has_its_tests_in_a_folder_of_the_same_name():
    assert [name for name in FOLDERS if not any((ROOT / "tests" / name).rglob("test_*.py"))] == []


def test_all_sql_is_in_the_store():
    files = [path for folder in FOLDERS if folder != "store" for path in (ROOT / folder).rglob("*.py")]
    assert not [
        path for path in files if re.search(r"\bSELECT\b.*\bFROM\b", path.read_text(encoding="utf-8"))
    ]


def test_every_package_is_listed_for_the_wheel():
    folders = {path.parent for path in SOURCES}
    names = {".".join(["secondreader", *folder.relative_to(ROOT).parts]) for folder in folders}
    assert names == set(PROJECT["tool"]["setuptools"]["packages"])


@pytest.mark.parametrize(
    ("module", "heavy"),
    [
        ("cli.main", "pydantic duckdb numpy fastapi rich"),
        ("cli.foreground", "openai anthropic numpy sklearn scipy ctranslate2 onnxruntime fastapi dspy"),
    ],
)
def test_heavy_libraries_load_only_when_needed(module, heavy):
    code = f"import sys, secondreader.{module}; print(*(set({heavy.split()}) & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-P", "-c", code], text=True).strip() == ""


def test_links_between_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
