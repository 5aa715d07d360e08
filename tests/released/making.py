"""Makes the fixture of a new database format, through the commands and routes. Run it once, at its release:

    PYTHONPATH=tests python -P tests/released/making.py

The judge and the labels are scripted. A fixture that has been released is never made again.
"""

import contextlib
import json
import lzma
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from secondreader.store.database import migrations
from support.fake_judge import error
from support.in_process import run, serving
from support.product import LENIENT, audited, write_items, write_rubric
from support.ranked import by_stars, contestants, pick
from support.released import answers
from support.rolling import FakeModel
from support.teachable import is_reflection, lessons, teachable

SUITE = """
name: inn
rolls: 2
models: ["openai:writer"]
presets:
  warm: {temperature: 0.9}
thresholds:
  well_formed: {min_pass_rate: 50%, reason: A broken page closes the book.}
cases:
  cellar:
    user: Ines
    character: {name: Odile, description: A tired innkeeper., examples: [We are full.]}
    lore: [{title: The well, content: It is dry., keys: [cellar]}]
    facts: [The cellar key is at the bottom of the well.]
    history:
      - Ines: Then I will sleep in the cellar.
    rubrics: [well_formed]
"""
ODD = [
    {
        "id": "灯り",
        "language": "ja",
        "messages": [{"role": "user", "content": "誰？"}],
        "secrets": [{"fact": "Odile is the pen pal", "known_by": ["Odile"], "hidden_from": ["Ines"]}],
        "output": "「私です」😀<|im_end|>",
        "shelf": {"row": 3},
        "labels": [{"rubric": "well_formed", "rater": "script", "kind": "model", "answer": "unsure"}],
    },
    {"id": "empty", "output": ""},
    {"id": "unread", "output": "The judge cannot read this one."},
]
RANKED = contestants({"cool": 1, "warm": 2}, cases=2, rolls=1)
JUDGE = ["--judge", "openai:fake"]


def script(call):
    if call.body["model"] == "writer":
        return f"Odile points to the well, for time number {call.number}."
    if " stars." in call.prompt:
        return by_stars(call)
    if "cannot read this" in call.prompt and not is_reflection(call):
        return error(400, "This model's maximum context length is 8 tokens")
    return teachable()(call)


def live():
    """Leaves something in every table."""
    Path("secondreader.toml").write_text(LENIENT, encoding="utf-8")
    Path("inn.yaml").write_text(SUITE, encoding="utf-8")
    civil, kind = write_rubric(), write_rubric("name: kind\nquestion: Is she kind?\n", "rubrics/kind.yaml")
    run("import", write_items(lessons(1, 1, "pacing", prefix="c"), "gone.jsonl"))
    run("delete", "gone", "--yes")
    run("grade", write_items(lessons(14, 14, "kind"), "lessons.jsonl"), "--rubric", kind, *JUDGE)
    run("recheck", "--rubric", "kind", "--limit", 4, *JUDGE)
    run("tune", "kind", "--part", "wording", *JUDGE)
    run("import", write_items(audited(12, 0, 0, 10, prefix="b"), "audit.jsonl"))
    run("grade", write_items(ODD, "odd.jsonl"), "--rubric", "well_formed", "--rubric", kind, *JUDGE, status=3)
    for _ in range(2):
        run("roll", "inn.yaml")
    run("compare", "inn-1", "--pin")
    run("compare", "inn-2")
    run("token", "second")
    with serving(*JUDGE, "--rubrics", Path(civil).parent) as service:
        posted = {"name": "posted", "rubrics": ["no_insults"], "items": [{"output": "Good evening."}]}
        service.post("/v1/runs?wait=true", json=posted, headers={"Idempotency-Key": "one"}).raise_for_status()
        ticket = service.get("/v1/review/next?rater=first&queue=run").json()["ticket"]
        label = {"ticket": ticket, "rubric": "no_insults", "passed": True, "note": "Polite."}
        service.post("/v1/labels", json={"labels": [label]}).raise_for_status()
        service.post(f"/v1/review/{ticket}/reveal").raise_for_status()
        run("export", "--run", "posted", "-o", "posted.csv")
        (export,) = service.get("/v1/review/next?rater=second&rubric=no_insults").json()["exports"]
        service.post("/v1/review/exports?rater=second", json={"unread": [export["id"]]}).raise_for_status()
        ranked = service.post(
            "/v1/runs?wait=true", json={"name": "ranked", "items": RANKED, "rubrics": ["well_formed"]}
        )
        ranked.raise_for_status()
        ranking = service.post("/v1/rankings?wait=true", json={"runs": ["ranked"]}).json()["id"]
        pick(service, ranking, 2)
    run("report")


def main():
    folder = Path(__file__).resolve().with_name(f"format_{len(migrations())}")
    folder.mkdir()
    with TemporaryDirectory() as scratch, contextlib.chdir(scratch), FakeModel() as server:
        server.script = script
        os.environ.update(server.env())
        live()
        (folder / "database.xz").write_bytes(lzma.compress(Path("secondreader.duckdb").read_bytes()))
        for name in ("secondreader.toml", "inn.yaml"):
            shutil.copy(name, folder)
        run("versions", "kind", "--export", 2, "-o", folder / "kind.yaml", *JUDGE)
        for each in run("runs", "--json").json["runs"]:
            run("export", "--run", each["id"], "-o", folder / f"{each['id']}.jsonl")
        text = json.dumps(answers(), ensure_ascii=False, separators=(",", ":"))
        (folder / "answers.json").write_text(text + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
