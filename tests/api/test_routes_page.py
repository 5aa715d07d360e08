import re

from pydantic.json_schema import models_json_schema

from secondreader.api.app import BODIES
from support.in_process import service
from support.needs import ROOT


def test_the_page_lists_exactly_the_routes_of_the_specification(desk):
    public, _, _ = (ROOT / "docs" / "api.md").read_text(encoding="utf-8").partition("## Internal routes")
    cells = " ".join(re.findall(r"^\| (`[^|]+) \|", public, re.MULTILINE))
    with service(desk) as client:
        paths = client.get("/openapi.json").json()["paths"]
    specified = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"`([A-Z]+ /[^`]+)`", cells)) == specified


def test_no_body_is_described_by_another_class_of_its_name(desk):
    with service(desk) as client:
        served = client.get("/openapi.json").json()["components"]["schemas"]
    _, own = models_json_schema([(model, "validation") for model in BODIES])
    for name, schema in own["$defs"].items():
        assert served[name].get("properties", {}).keys() == schema.get("properties", {}).keys(), name
