"""What a database already written depends on: the fields of its JSON bodies, and how its hashes are made.

Bodies leave out default values, and so do hashes. docs/storage.md says which changes are safe.
After a safe one, run this file as a script to record it.
"""

import hashlib
import re
from pathlib import Path
from typing import Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_json

from secondreader.calibration.release.comparison import GateResult
from secondreader.datasets.records import Item, Label, Verdict
from secondreader.datasets.thresholds import SuiteRun
from secondreader.judge.chat import parsing, prompt
from secondreader.judge.config import JudgeConfig
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import Monitor
from secondreader.rubrics import context
from secondreader.rubrics.catalogue import from_text
from secondreader.rubrics.definition import Definition
from secondreader.rubrics.grader import Grader
from secondreader.store import certificates, database, jobs, responses, tunings, versions

RECORDED = Path(__file__).with_name("stored_fields.txt")
STORED = {
    "labels": Label,
    "verdicts": Verdict,
    "items": Item,
    "rubric_versions": Definition,
    "rubric_versions.showing": versions.VersionEvidence,
    "certificate_events": certificates.Event,
    "jobs": jobs.Job,
    "tunings": tunings.Tuning,
    "suite_runs": SuiteRun,
    "comparisons": GateResult,
    "answers": responses.StoredResponse,
}
CIVIL = from_text("name: civil\nquestion: Is it civil?\n", "civil.yaml")


def within(annotation):
    yield annotation
    for part in get_args(annotation):
        yield from within(part)


def fields_of(model, path, seen):
    """A line for each field, with its default and its choices. A model that recurs is listed once."""
    seen.add(model)
    for name, field in sorted(model.model_fields.items()):
        place, parts = f"{path}.{field.alias or name}", list(within(field.annotation))
        default = field.get_default(call_default_factory=True)
        choices = sorted(each for part in parts if get_origin(part) is Literal for each in get_args(part))
        line = place if field.is_required() else f"{place} = {to_json(default).decode()}"
        yield f"{line} ({' | '.join(choices)})" if choices else line
        for part in parts:
            if isinstance(part, type) and issubclass(part, BaseModel) and part not in seen:
                yield from fields_of(part, place, seen)


def todays_fields():
    seen = set()
    lines = [line for table, model in STORED.items() for line in fields_of(model, table, seen)]
    return [f"format {len(database.migrations())}", *lines]


def sha(text, length=32):
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def key_of(**settings):
    config = JudgeConfig(model="openai:m", base_url="http://127.0.0.1:9/v1", **settings)
    return Grader(CIVIL, make_judge("j", {"j": config}, monitor=Monitor())).key


def test_the_stored_fields_are_those_recorded_for_this_format():
    assert todays_fields() == RECORDED.read_text(encoding="utf-8").splitlines(), __doc__


def test_every_record_that_the_store_reads_back_is_among_them():
    files = Path(database.__file__).parent.glob("*.py")
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    read = set(re.findall(r"\b([A-Z]\w+)\.model_validate", source))
    assert read == {model.__name__ for model in STORED.values()}


def test_a_contents_hash_holds_only_what_was_given():
    said = [{"role": "user", "content": "Café?"}]
    context = sha('[{"messages":[{"content":"Caf\\u00e9?","role":"user"}]}]')
    item = Item(messages=said, output="No.", model="m", facts=[], topic=None, finish_reason="stop")
    assert (item.context_key(), item.content_key()) == (context, sha(f'["{context}","No."]'))


def test_lore_and_a_long_history_stand_in_that_hash_by_their_own():
    history = "null"
    for _ in range(65):
        history = '"' + sha(f'[{{"content":"Hi.","role":"user"}},{history}]') + '"'
    lore = sha('[{"content":"Elms."}]')
    item = Item(messages=[{"role": "user", "content": "Hi."}] * 65, lore=[{"content": "Elms."}], output="")
    assert item.context_key() == sha(f'[{{"lore":["{lore}"],"messages":{history}}}]')


def test_a_wordings_hash_and_a_graders_hold_only_what_was_set():
    wording = '{"name":"civil","question":"Is it civil?"}'
    assert versions.wording_of(CIVIL.definition) == sha(f"[{wording}]")
    judge = (
        f'{{"address":"http://127.0.0.1:9/v1","frame":"{prompt.frame_digest()}","logic":{parsing.LOGIC},'
        '"logprobs":true,"model":"m","provider":"openai","samples":1,"temperature":0.0}'
    )
    assert key_of() == sha(
        f'[{{"context":{context.LOGIC},"logic":{CIVIL.logic},"wording":{wording}}},{judge}]', 16
    )


def test_each_setting_of_a_judge_is_known_to_shape_its_verdicts_or_not():
    shaping = {
        "temperature": 0.5,
        "max_tokens": 500,
        "samples": 3,
        "logprobs": False,
        "context_tokens": 8192,
        "extra_body": {"seed": 1},
        "fallback": "openai:other",
    }
    idle = dict.fromkeys(["concurrency", "requests_per_minute", "tokens_per_minute", "timeout"], 2)
    idle |= dict.fromkeys(["input_price", "output_price", "cached_price"], 1)
    idle |= {"api_key_env": "KEY", "prompt_cache": False}
    assert len({key_of(), *(key_of(**{name: value}) for name, value in shaping.items())}) == 1 + len(shaping)
    assert key_of(**idle) == key_of()
    tested_elsewhere = {"model", "base_url", "chain", "min_confidence", "models_dir"}
    assert {*shaping, *idle, *tested_elsewhere} == set(JudgeConfig.model_fields)


if __name__ == "__main__":
    RECORDED.write_text("\n".join(todays_fields()) + "\n", encoding="utf-8", newline="\n")
