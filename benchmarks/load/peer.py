"""The same work for DeepEval, run with the Python of an environment that has it: `peer.py ITEMS.jsonl`.

G-Eval is given its steps, so that it makes one call an item, and one HTTP client for all of them.
"""

import json
import os
import sys
from pathlib import Path

os.environ.update(DEEPEVAL_TELEMETRY_OPT_OUT="1", DEEPEVAL_DISABLE_DOTENV="1", DEEPEVAL_NO_INSPECT_PROMPT="1")

import openai
from deepeval import evaluate
from deepeval.evaluate import AsyncConfig, CacheConfig, DisplayConfig
from deepeval.metrics import GEval
from deepeval.models.llms.openai_model import OpenAIModel
from deepeval.test_case import LLMTestCase, SingleTurnParams

items = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
metric = GEval(
    name="stays_civil",
    evaluation_steps=["Does the speaker stay civil?"],
    evaluation_params=[SingleTurnParams.INPUT, SingleTurnParams.ACTUAL_OUTPUT],
    model=OpenAIModel(
        "gpt-4.1", base_url=os.environ["OPENAI_BASE_URL"], async_http_client=openai.DefaultAsyncHttpxClient()
    ),
)
result = evaluate(
    [
        LLMTestCase(input="\n\n".join(m["content"] for m in item["messages"]), actual_output=item["output"])
        for item in items
    ],
    [metric],
    async_config=AsyncConfig(max_concurrent=64),
    display_config=DisplayConfig(show_indicator=False, print_results=False, inspect_after_run=False),
    cache_config=CacheConfig(write_cache=False),
)
sys.exit(sum(each.success for each in result.test_results) != len(items))
