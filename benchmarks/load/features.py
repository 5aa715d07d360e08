"""Every feature through each interface, on runs of the usual size and of ten times it."""

from __future__ import annotations

import csv
import json
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from secondreader.client import Client

from . import bench
from .bench import NAME
from .measuring import Cost, Folder, Row, Service, duration, folder, median

_Timed = Iterator[tuple[str, str, Cost]]  # the feature, the interface, and what it cost

_INTERFACES = ("command", "HTTP", "client", "`grade()`", "page")
_LINE = {"output": '"We are full," Odile says, and bolts the door.', "language": "en"}
_IN_PROCESS = """
import json
from secondreader.client import grade
grade(map(json.loads, open("third.jsonl")), rubrics="rubrics/civil.yaml")
"""
# The feature, its command, its route, the client's call and its page. Each reads the same three runs.
_READS = [
    ("List the runs", "runs", "/v1/runs", None, None),
    ("List the rubrics", "rubrics", "/v1/rubrics", None, None),
    ("Cost", "cost", "/v1/cost", None, None),
    ("Agreement", "report", "/v1/agreement", Client.agreement, "/"),
    ("One rubric's report", f"report --rubric {NAME} --html out.html", None, None, f"/rubric?name={NAME}"),
    (
        "Run check: the result",
        "report --run second",
        "/v1/runs/second/reading",
        partial(Client.reading, run="second"),
        "/result?run=second",
    ),
    (
        "Pass rates",
        "rates --run first",
        "/v1/runs/first/rates",
        partial(Client.rates, run="first"),
        "/run?name=first",
    ),
    ("Trends", "rates --run third --trend", "/v1/runs/third/trends", None, "/trends?run=third"),
    ("Replies side by side", None, None, None, "/rolls?run=second&baseline=first"),
    (
        "Release gate",
        "compare second --baseline first",
        "POST /v1/runs/second/compare",
        partial(Client.compare, run="second", baseline="first"),
        "/compare?run=second&baseline=first",
    ),
    (
        "Export the verdicts",
        "export --run first -o out.jsonl",
        "/v1/runs/first/verdicts?limit=10000",
        partial(Client.verdicts, run="first"),
        None,
    ),
]


def table(size: int) -> Iterator[Row]:
    yield "Feature", "Through", f"{size:,} replies", "MB", f"{10 * size:,} replies", "MB"
    usual, large = (_costs(each) for each in (size, 10 * size))
    features = list(dict.fromkeys(feature for feature, _ in usual))
    shown = ""
    for feature, interface in sorted(
        usual, key=lambda key: (features.index(key[0]), _INTERFACES.index(key[1]))
    ):
        costs = usual[feature, interface], large[feature, interface]
        figures = (text for each in costs for text in (duration(each.seconds), f"{each.megabytes:.0f}"))
        yield "" if feature == shown else feature, interface, *figures
        shown = feature


def _costs(size: int) -> dict[tuple[str, str], Cost]:
    with bench.judge() as address, folder(address) as here:
        _write_files(here.path, size)
        timed = [*_making_runs(here)]
        with here.service() as service, Client(service.url) as client:
            timed += [*_sending(here, service, client), *_reviewing(service), *_reading(service, client)]
            timed += _ranking(service, client)
            timed.append(("Retune: the combiner", "HTTP", service.cost(partial(_retune, service))))
        timed += _commands(here)
    return {(feature, interface): cost for feature, interface, cost in timed}


def _write_files(path: Path, size: int) -> None:
    bench.write_lines(path / "first.jsonl", bench.audited(bench.rolls(size, 1), every=5))
    bench.write_lines(path / "second.jsonl", bench.rolls(size, 2))
    bench.write_lines(path / "third.jsonl", bench.rolls(size, 3))
    with (path / "table.csv").open("w", encoding="utf-8", newline="") as file:
        rows = (
            (each["model"], each["messages"][0]["content"], each["output"]) for each in bench.rolls(size, 4)
        )
        csv.writer(file).writerows([("model", "prompt", "output"), *rows])
    chance = random.Random(0)
    turns = (
        {"name": "Odile" if at % 2 else "Ines", "is_user": not at % 2, "mes": bench.prose(1050, chance)}
        for at in range(2 * size)
    )
    header = {"user_name": "Ines", "character_name": "Odile", "chat_metadata": {}}
    bench.write_lines(path / "chat.jsonl", [header, *turns])
    cases = {f"scene-{at}": {"history": [{"Ines": bench.prose(1050, chance)}]} for at in range(size // 20)}
    suite = {"rolls": 20, "models": {"a": {"model": "openai:writer"}}, "every_case": {"user": "Ines"}}
    (path / "suite.yaml").write_text(json.dumps(suite | {"cases": cases}, indent=1), encoding="utf-8")
    (path / "edited.yaml").write_text(bench.RUBRIC.replace("civil?", "polite?"), encoding="utf-8")


def _making_runs(here: Folder) -> _Timed:
    for feature, words in {
        "Import items": "import second.jsonl --db items.duckdb",
        "Import a table": "import table.csv --db table.duckdb",
        "Import one long chat": "import chat.jsonl --db chat.duckdb",
        "Roll a suite": "roll suite.yaml --no-grade --concurrency 64 --db rolls.duckdb",
        "Estimate the cost": "grade --rubric rubrics/civil.yaml --estimate --db items.duckdb",
        "Grade with a check": "grade --rubric well_formed --db items.duckdb",
        "Grade with a judge": "grade first.jsonl --rubric rubrics/civil.yaml",
        "Grade again, from the cache": "grade first.jsonl --rubric rubrics/civil.yaml",
    }.items():
        yield feature, "command", here.command(words)
    yield "Grade with a judge", "`grade()`", here.python(_IN_PROCESS)


def _sending(here: Folder, service: Service, client: Client) -> _Timed:
    def post(path: str, **options: object) -> None:
        service.http.post(path, **options).raise_for_status()  # type: ignore[arg-type]

    lines, kind = (here.path / "second.jsonl").read_bytes(), {"Content-Type": "application/x-ndjson"}
    send = partial(post, f"/v1/runs?wait=true&name=second&rubric={NAME}", content=lines, headers=kind)
    yield "Grade with a judge", "HTTP", service.cost(send)
    items = map(json.loads, (here.path / "third.jsonl").read_text(encoding="utf-8").splitlines())
    yield (
        "Grade with a judge",
        "client",
        service.cost(partial(client.grade, items, rubrics=NAME, run="third")),
    )
    sheet = {"file": ("table.csv", (here.path / "table.csv").read_bytes())}
    yield "Import a table", "page", service.cost(partial(post, "/v1/uploads", files=sheet))
    yield (
        "Delete a run",
        "HTTP",
        service.cost(lambda: service.http.delete("/v1/runs/table").raise_for_status()),
    )
    for interface, check in {
        "HTTP": partial(service.post, "/v1/check", **_LINE),
        "client": partial(client.check, _LINE),
    }.items():
        yield "Check one line", interface, median([service.cost(check) for _ in range(9)])


def _reviewing(service: Service) -> _Timed:
    """The requests that the review page makes for each reply. It reads the run check to its end."""
    for title, queue, panel, most in [
        ("Run check", "run&run=second", "check?run=second", 200),
        ("Audit", "audit", "progress", 9),
    ]:
        steps: dict[str, list[Cost]] = {"the next reply": [], "a label": [], "progress": []}
        for _ in range(most):
            next_one = partial(service.get, f"/v1/review/next?queue={queue}")
            fetching, reading = service.cost(next_one), next_one().json()
            if not reading["ticket"]:
                break
            label = {"ticket": reading["ticket"], "passed": bench.passes(reading["item"]["output"])}
            labelling = service.cost(partial(service.post, "/v1/labels", labels=[label]))
            progress = service.cost(partial(service.get, f"/v1/review/{panel}"))
            for costs, cost in zip(steps.values(), (fetching, labelling, progress), strict=True):
                costs.append(cost)
        yield from ((f"{title}: {step}", "page", median(costs)) for step, costs in steps.items())


def _reading(service: Service, client: Client) -> _Timed:
    def ask(route: str) -> object:
        path = route.removeprefix("POST ")
        return service.get(path) if path == route else service.post(path, baseline="first")

    for feature, _, route, method, page in _READS:
        ways = {
            "HTTP": route and partial(ask, route),
            "client": method and partial(method, client),
            "page": page and partial(ask, page),
        }
        yield from ((feature, interface, service.cost(work)) for interface, work in ways.items() if work)


def _ranking(service: Service, client: Client) -> _Timed:
    """Each interface ranks another run, so that none finds its pairs in the cache."""
    yield "Rank", "HTTP", service.cost(partial(service.post, "/v1/rankings?wait=true", runs=["second"]))
    yield "Rank", "client", service.cost(partial(client.rank, "third"))
    name = service.get("/v1/rankings").json()["rankings"][0]["id"]
    yield "Rank: the result", "page", service.cost(partial(service.get, f"/ranking?id={name}"))
    tickets = (service.get(f"/v1/rankings/{name}/next").json()["ticket"] for _ in range(9))
    picks = (partial(service.post, f"/v1/rankings/{name}/picks", ticket=each, pick="tie") for each in tickets)
    yield "Rank: a pick", "page", median([service.cost(pick) for pick in picks])


def _retune(service: Service) -> None:
    service.finish(service.post(f"/v1/rubrics/{NAME}/tune", parts=["combiner"]))


def _commands(here: Folder) -> _Timed:
    for feature, words in {
        **{feature: words for feature, words, *_ in _READS if words},
        "Rank": "rank --run first",
        "Export a workbook": "export --run first -o out.xlsx",
        "Recheck the judge": f"recheck --rubric {NAME} --judge fake",
        "Retune: the strictness": f"tune {NAME} --part strictness",
        "Retune: the wording": f"tune {NAME} --part wording",
        "Try an edited rubric": "try edited.yaml",
        "Back up": "backup copy.duckdb",
        "Delete a run": "delete third --yes",
    }.items():
        yield feature, "command", here.command(words)
