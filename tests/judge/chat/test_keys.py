import json

import pytest

from secondreader.judge.chat.endpoint import Endpoint
from secondreader.judge.config import JudgeConfig
from secondreader.judge.interface import JudgeUnavailable
from support.fake_judge import error, in_turn, verdict

KEY = "sk-made/up-0123456789"


def own_address(bench):
    return bench.server.env()[f"{bench.api.upper()}_BASE_URL"]


def sent(bench):
    return json.dumps(bench.calls[-1].headers)


def test_a_local_server_needs_no_key(bench, monkeypatch):
    monkeypatch.delenv(f"{bench.api.upper()}_API_KEY")
    assert bench.verdict(None).outcome == "pass"


def test_the_hosted_address_needs_a_key(api, monkeypatch):
    """An `Endpoint` is only the settings: there is no client here to call that address."""
    monkeypatch.delenv(f"{api.upper()}_API_KEY")
    monkeypatch.delenv(f"{api.upper()}_BASE_URL")
    with pytest.raises(JudgeUnavailable, match=f"Set {api.upper()}_API_KEY"):
        Endpoint(JudgeConfig(model=f"{api}:m")).key()


def test_one_services_key_is_not_sent_to_another(bench, monkeypatch):
    monkeypatch.setenv(f"{bench.api.upper()}_BASE_URL", "http://127.0.0.1:9")
    with pytest.raises(JudgeUnavailable, match="api_key_env"):
        bench.verdict(in_turn(error(401, "No key.")), base_url=own_address(bench))
    assert "test-key" not in sent(bench)


def test_api_key_env_names_the_key(bench, monkeypatch):
    monkeypatch.delenv("MY_KEY", raising=False)
    with pytest.raises(JudgeUnavailable, match="is not set"):
        bench.verdict(None, api_key_env="MY_KEY")
    monkeypatch.setenv("MY_KEY", f"{KEY}\n")
    bench.verdict(None, api_key_env="MY_KEY")
    assert KEY in sent(bench) and "test-key" not in sent(bench)


@pytest.mark.parametrize("api", ["anthropic"])
def test_an_auth_token_is_sent_as_a_bearer(bench, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", KEY)
    bench.verdict(None)
    assert bench.calls[0].headers["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(("variable", "value"), [("API_KEY", "sk-“pasted”"), ("BASE_URL", "localhost:8080")])
def test_a_mistyped_variable_is_named(bench, monkeypatch, variable, value):
    monkeypatch.setenv(f"{bench.api.upper()}_{variable}", value)
    with pytest.raises(JudgeUnavailable, match=variable):
        bench.verdict(None)


def test_a_key_that_the_server_echoes_is_never_shown(bench, monkeypatch):
    monkeypatch.setenv(f"{bench.api.upper()}_API_KEY", KEY)
    shown = []
    for reply in (error(400, f"Bad {KEY}"), error(500, f"Bad {KEY}"), verdict(rationale=KEY), KEY):
        shown.append(bench.verdict(in_turn(reply)).model_dump_json())
    with pytest.raises(JudgeUnavailable) as raised:
        bench.verdict(in_turn(error(401, f"Wrong key: {KEY}")))
    for text in (*shown, bench.notices[0], str(raised.value)):
        assert KEY not in text and "[key]" in text


def test_secrets_in_the_address_are_sent_and_never_shown(bench):
    address = own_address(bench).replace("//", "//ines:hunter22@") + "?key=opensesame&v=2"
    judge = bench.judge(in_turn(error(400, "Bad opensesame")), base_url=address)
    shown = bench.grade(judge).model_dump_json() + json.dumps(judge.fingerprint())
    assert "hunter22" not in shown and "opensesame" not in shown
    assert bench.calls[0].path.endswith("?key=opensesame&v=2")
    assert judge.fingerprint()["address"] == f"{own_address(bench)}?v=2"


@pytest.mark.parametrize("header", ["X-Gateway", "Authorization", "X-Api-Key"])
def test_the_environments_account_and_headers_go_to_no_other_server(bench, monkeypatch, header):
    address = own_address(bench)
    monkeypatch.setenv("OWN_KEY", "its-own-key")
    monkeypatch.setenv(f"{bench.api.upper()}_BASE_URL", "http://127.0.0.1:9")
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "ambient")
    monkeypatch.setenv(f"{bench.api.upper()}_CUSTOM_HEADERS", f"{header}: ambient")
    assert bench.verdict(None, base_url=address, api_key_env="OWN_KEY").outcome == "pass"
    assert "ambient" not in sent(bench)
    assert "its-own-key" in sent(bench)
