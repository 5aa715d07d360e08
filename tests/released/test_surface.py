"""The names that the user docs show, and that programs may therefore rely on.

Each line of surface.txt is `place | name name …`, and is written by hand. When a doc comes to show a name,
the second test lists the places that have it: add it to the one that the doc describes. A word that the docs
use only for something else goes on the `other uses` line.
"""

import dataclasses
import inspect
import re
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from pydantic import BaseModel
from typer.main import get_command

from secondreader import client
from secondreader.cli.main import app
from secondreader.datasets.errors import Fault
from secondreader.datasets.export_count import EXPORT_LINES
from secondreader.datasets.formats.registry import FORMATS
from secondreader.datasets.native import MESSAGES_FROM
from secondreader.datasets.records import Item
from secondreader.judge.chat.apis import APIS
from secondreader.results import grids
from secondreader.rubrics import plugin
from secondreader.rubrics.catalogue import built_in_names
from secondreader.rubrics.definition import Definition
from secondreader.rubrics.presets import PRESETS
from secondreader.service.items import tables
from secondreader.service.settings import Settings
from secondreader.suites.records import Suite
from support.desk import Desk
from support.in_process import service
from support.needs import ROOT

OTHER_USES = "other uses"


def commands():
    """An argument is its position. An option ends in = if it takes a value, and ... if it may be repeated."""
    for name, command in get_command(app).commands.items():
        yield "commands", name
        for position, each in enumerate(p for p in command.params if p.param_type_name == "argument"):
            yield f"command {name}", f"{position}{'...' * (each.nargs < 0)}"
        for each in (p for p in command.params if p.param_type_name == "option" and not p.hidden):
            value = "" if each.is_flag else "=..." if each.multiple else "="
            yield from ((f"command {name}", flag + value) for flag in (*each.opts, *each.secondary_opts))


def parameters(name, function):
    """Those that may be given by position begin with it."""
    given = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for position, each in enumerate(given):
        yield f"{name}()", each.name if each.kind is each.KEYWORD_ONLY else f"{position}:{each.name}"


def members(name, thing):
    if inspect.isfunction(thing):
        yield from parameters(name, thing)
    elif issubclass(thing, BaseModel):
        yield from ((name, field) for field in thing.model_fields)
    elif dataclasses.is_dataclass(thing):
        yield from ((name, field.name) for field in dataclasses.fields(thing))
    elif issubclass(thing, Exception):
        yield from ((f"{name} extends", base.__name__) for base in thing.__mro__[1:])
    else:
        yield from parameters(name, thing)
        for method, function in vars(thing).items():
            if not method.startswith("_"):
                yield name, method
                yield from parameters(f"{name}.{method}", function)


def python():
    for module in (client, plugin):
        for name in module.__all__:
            yield module.__name__, name
            yield from members(f"{module.__name__}.{name}", getattr(module, name))
    yield from members("secondreader.client.InputError.faults[]", Fault)


def paths(schema, root, path, within=()):
    """Each field of a JSON Schema by its path, since the names of our classes are nobody's concern."""
    if reference := schema.get("$ref"):
        target = root
        for step in reference.split("/")[1:]:
            target = target[step]
        if reference not in within:
            yield from paths(target, root, path, (*within, reference))
    for each in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from paths(each, root, path, within)
    for key, mark in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(schema.get(key), dict):
            yield from paths(schema[key], root, path + mark, within)
    yield from ((f"{path} may be", str(choice)) for choice in schema.get("enum", ()))
    if fields := schema.get("properties"):
        yield from ((path, name) for name in fields)
        for name, field in fields.items():
            yield from paths(field, root, f"{path}.{name}", within)


def routes():
    with TemporaryDirectory() as folder, closing(Desk(Path(folder, "db"))) as desk, service(desk) as http:
        specification = http.get("/openapi.json").json()
    for path, methods in specification["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield f"routes {path}", method.upper()
            query = (each for each in operation.get("parameters", ()) if each["in"] == "query")
            yield from ((f"{route} query", each["name"]) for each in query)
            for side, body in {"body": operation.get("requestBody", {}), **operation["responses"]}.items():
                for form in body.get("content", {}).values():
                    yield from paths(form.get("schema", {}), specification, f"{route} {side}")


def files():
    for name, model in {"item": Item, "settings": Settings, "suite": Suite, "rubric": Definition}.items():
        schema = model.model_json_schema()
        yield from paths(schema, schema, f"file {name}")
    lists = {
        "file item": [EXPORT_LINES, MESSAGES_FROM],
        "columns of export": tables.COLUMNS,
        "columns of rates --csv": grids.COLUMNS,
        "names of rubrics": [*built_in_names(), *PRESETS],
        "names of formats": [each.name for each in FORMATS],
    }
    yield from ((place, name) for place, names in lists.items() for name in names)


def environment():
    """The variables that the source names, other than those that only set up a library."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for folder in project["tool"]["setuptools"]["package-dir"].values():
        for path in (ROOT / folder).rglob("*.py"):
            found = re.findall(r'"((?:SECONDREADER|OMP)_[A-Z_]+)"', path.read_text("utf-8"))
            yield from (("environment", name) for name in found)
    for api in APIS.values():
        yield from (("environment", name) for name in (api.url_variable, *api.key_variables))


def shown_in(markdown):
    """Every word of inline code; and in code blocks, the keys, attributes, variables and imported names."""
    parts = markdown.split("```")
    inline = " ".join(code for prose in parts[::2] for code in re.findall(r"`([^`]+)`", prose))
    keys = re.findall(r'(?<![\w-])\w+(?="?(?:[:=(]| =))|(?<=\w\.)\w+|(?<=import ).*', "\n".join(parts[1::2]))
    return set(re.findall(r"[\w-]+", " ".join([inline, *keys])))


def unpinned(product, pinned, shown):
    """By name, the places that have it. docs/reference.md and docs/api.md list every command and route."""
    known, found = {name.rpartition(":")[2] for _, name in pinned}, {}
    for place, name in sorted(product - pinned):
        word = name.rpartition(":")[2]
        if place.startswith(("command", "routes")) or (word in shown and word not in known):
            found.setdefault(name, []).append(place)
    return found


@pytest.fixture(scope="module")
def product():
    return {*commands(), *python(), *routes(), *files(), *environment()}


@pytest.fixture
def pinned():
    lines = Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.split(" | ") for line in lines if line)
    return {(place, name) for place, names in pairs for name in names.split()}


def test_the_product_has_every_pinned_name(product, pinned):
    gone = [(place, name) for place, name in sorted(pinned - product) if place != OTHER_USES]
    assert gone == [], "Programs rely on these. Bring them back."


def test_every_name_that_the_docs_show_is_pinned(product, pinned):
    pages = [
        ROOT / "README.md",
        *(p for p in (ROOT / "docs").rglob("*.md") if p.stem not in ("architecture", "storage")),
    ]
    shown = {word for page in pages for word in shown_in(page.read_text(encoding="utf-8"))}
    lines = {}
    for name, places in unpinned(product, pinned, shown).items():
        for place in places:
            lines.setdefault(place, []).append(name)
    wanted = "\n".join(f"{place} | {' '.join(names)}" for place, names in lines.items())
    assert not lines, (
        f"Add these to surface.txt, on the line for that place or on a new one:\n{wanted}\n{__doc__}"
    )


@pytest.mark.parametrize(
    "markdown", ["It has a `colour`.", '```json\n{"colour": 1}\n```', "```\nrun.colour\n```"]
)
def test_a_field_must_be_pinned_only_once_a_doc_shows_it(markdown):
    product = {("GET /v1/runs 200", "colour")}
    assert unpinned(product, set(), shown_in("It has a colour.")) == {}
    assert unpinned(product, set(), shown_in(markdown)) == {"colour": ["GET /v1/runs 200"]}
    assert unpinned(product, product, shown_in(markdown)) == {}
