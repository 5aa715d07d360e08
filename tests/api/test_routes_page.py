import re

from support.in_process import service
from support.needs import ROOT


def test_the_page_lists_exactly_the_routes_of_the_specification(desk):
    public, _, _ = (ROOT / "docs" / "api.md").read_text(encoding="utf-8").partition("## Internal routes")
    cells = " ".join(re.findall(r"^\| (`[^|]+) \|", public, re.MULTILINE))
    with service(desk) as client:
        paths = client.get("/openapi.json").json()["paths"]
    specified = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"`([A-Z]+ /[^`]+)`", cells)) == specified
