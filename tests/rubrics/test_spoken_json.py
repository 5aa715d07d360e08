import json

import pytest

from secondreader.client import check


@pytest.mark.parametrize("output", ["{", "}", "[{", '"},', "{\n"])
def test_a_line_of_only_braces_is_not_spoken(output):
    assert "json_in_speech" in check({"output": output}).symptoms


@pytest.mark.parametrize("schema", [{"required": ["text"]}, {"properties": {"text": {}}}])
def test_json_inside_the_spoken_field_is_found(schema):
    line = check({"output": json.dumps({"text": '{"text": "おせん'}), "schema": schema})
    assert line.symptoms == ["json_in_speech"]


def test_speech_in_a_field_that_nothing_names_is_not_passed_unread():
    output = json.dumps({"serifu": "这是一个非常有趣的问题。"})
    item = {"output": output, "language": "ja", "schema": {"type": "object"}}
    assert not check(item).ok
    assert check(item | {"expect": {"spoken_field": "serifu"}}).symptoms == ["wrong_language"]
    assert check(item | {"output": '{"count": 4}'}).ok
