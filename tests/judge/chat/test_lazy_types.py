import pytest

from secondreader.judge.chat.lazy_types import exports, import_openai


def test_a_file_of_imports_gives_the_place_of_each_name():
    source = (
        "# made by a tool\nfrom __future__ import annotations\n\nfrom .batch import Batch as Batch\n"
        "from .shared import (\n    A as A,\n    B as Other,  # renamed\n    C,\n)\n"
    )
    assert exports(source) == {
        "Batch": (".batch", "Batch"),
        "A": (".shared", "A"),
        "Other": (".shared", "B"),
        "C": (".shared", "C"),
    }


@pytest.mark.parametrize(
    "more", ["Alias = Batch", "from .shared import *", "import os", "from os import sep"]
)
def test_a_file_that_does_more_is_left_to_python(more):
    assert exports(f"from .batch import Batch as Batch\n{more}\n") is None


def test_the_sdk_still_has_its_types_for_whoever_else_uses_it():
    types = import_openai().types
    assert types.CompletionUsage(prompt_tokens=1, completion_tokens=2, total_tokens=3).total_tokens == 3
    assert types.chat.ChatCompletion.__module__ == "openai.types.chat.chat_completion"
    assert "Batch" in dir(types)
    assert not hasattr(types, "NoSuchType")
