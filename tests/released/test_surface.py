"""What programs may rely on. surface.txt only ever grows: a line in it is a promise.

After adding something on purpose, record it. A new argument, option or field must be optional.

    PYTHONPATH=tests python -P tests/released/test_surface.py
"""

import dataclasses
import inspect
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel
from typer.main import get_command

from secondreader import client
from secondreader.cli.main import app
from secondreader.datasets.errors import Fault
from secondreader.datasets.formats.registry import FORMATS
from secondreader.rubrics import plugin
from secondreader.rubrics.catalogue import built_in_names
from secondreader.rubrics.definition import Definition
from secondreader.rubrics.presets import PRESETS
from secondreader.service.settings import Settings
from secondreader.suites.records import Suite
from support.desk import Desk
from support.in_process import service

RECORDED = Path(__file__).with_name("surface.txt")


def commands():
    for name, command in get_command(app).commands.items():
        yield f"command {name}", ""
        for place, each in enumerate(p for p in command.params if p.param_type_name == "argument"):
            yield f"command {name} arguments", f"{place}{'...' * (each.nargs < 0)}"
        for each in (p for p in command.params if p.param_type_name == "option"):
            value = "" if each.is_flag else "=..." if each.multiple else "="
            yield from (
                (f"command {name} options", flag + value) for flag in (*each.opts, *each.secondary_opts)
            )


def calls(name, function):
    """Each parameter with its position, or * if it has none."""
    given = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    yield f"{name}()", ""
    for place, each in enumerate(given):
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"{name} takes", f"{'*' if each.kind is each.KEYWORD_ONLY else place}:{each.name}{default}"


def members(name, thing):
    if inspect.isfunction(thing):
        yield from calls(name, thing)
    elif issubclass(thing, BaseModel):
        yield from ((name, field) for field in thing.model_fields)
    elif dataclasses.is_dataclass(thing):
        yield from ((name, field.name) for field in dataclasses.fields(thing))
    elif issubclass(thing, Exception):
        yield f"{name} extends", thing.__base__.__name__
    else:
        yield from calls(name, thing)
        for method, function in vars(thing).items():
            if not method.startswith("_"):
                yield from calls(f"{name}.{method}", function)


def python():
    for module in (client, plugin):
        for name in module.__all__:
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
            route = f"route {method.upper()} {path}"
            yield route, ""
            yield from ((f"{route} {each['in']}", each["name"]) for each in operation.get("parameters", ()))
            answers = {status: each for status, each in operation["responses"].items() if status < "300"}
            for side, body in {"body": operation.get("requestBody", {}), **answers}.items():
                for form in body.get("content", {}).values():
                    yield from paths(form.get("schema", {}), specification, f"{route} {side}")


def files():
    for name, model in {"settings": Settings, "suite": Suite, "rubric": Definition}.items():
        schema = model.model_json_schema()
        yield from paths(schema, schema, f"file {name}")
    yield from (("names of rubrics", name) for name in (*built_in_names(), *PRESETS))
    yield from (("names of formats", each.name) for each in FORMATS)


def today():
    return {*commands(), *python(), *routes(), *files()}


def recorded():
    lines = (line.partition(" | ") for line in RECORDED.read_text(encoding="utf-8").splitlines())
    return {(place, name) for place, _, names in lines for name in names.split(" ")}


def test_the_surface_is_what_was_released_and_no_more():
    surface = today()
    assert sorted(recorded() - surface) == [], "Programs rely on these. Bring them back."
    assert sorted(surface - recorded()) == [], __doc__


if __name__ == "__main__":
    grouped = {}
    for place, name in sorted(recorded() | today()):
        grouped.setdefault(place, []).append(name)
    lines = (f"{place} | {' '.join(names)}".removesuffix(" | ") for place, names in grouped.items())
    RECORDED.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
