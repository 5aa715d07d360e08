"""`POST /v1/check`."""

from pathlib import Path

from support.in_process import serving
from support.product import write_rubric

LINE = {"language": "ja", "expect": {"max_sentences": 2}, "output": "江戸時代かな。お寿司を食べたい！"}


def test_a_line_is_checked_and_nothing_is_stored_or_asked(fake):
    write_rubric("name: no_prices\nquestion: Is it free of prices?\nchecks: [not_contains: 円]")
    fake.script = lambda call: Path("called").touch()
    with serving("--judge", "openai:fake", "--rubrics", "rubrics") as client:

        def check(**changes):
            return client.post("/v1/check", json=LINE | changes)

        stored = {path: path.stat().st_size for path in Path().glob("*.duckdb*")}
        good = check().json()
        assert (good["ok"], good["symptoms"], good["skipped"]) == (True, [], [])
        assert [each["rubric"] for each in good["verdicts"]] == [
            "well_formed",
            "right_language",
            "right_length",
        ]
        bad = check(output='我不知道 {"tone": "calm').json()
        assert (bad["ok"], bad["symptoms"]) == (False, ["json_in_speech", "mixed_language"])
        assert "did you mean 'language'" in check(langauge="ja").json()["warnings"][0]
        assert check(output="").json()["symptoms"] == ["empty"]
        assert check(language="Klingon").json()["ok"] is False
        assert check(rubrics=["banter"]).json()["skipped"] == ["coherent", "no_insults"]
        assert check(rubrics=["no_prices"], output="百円です。").json()["symptoms"] == ["not_contains"]

        for changes, cause in [
            ({"rubrics": ["censorship"]}, "without a judge"),
            ({"rubrics": ["rubrics/civil.yaml"]}, "cannot name a file"),
            ({"output": None}, "is required"),
            ({"expect": {"max_sentences": "two"}}, "expect.max_sentences"),
            ({"expect": {"max_sentence": 2}}, "did you mean 'max_sentences'"),
            ({"messages": [{"role": "user"}]}, "messages[0]"),
        ]:
            refused = check(**changes)
            assert (refused.status_code, cause in refused.text) == (422, True), refused.text
        assert "/v1/check" in client.get("/openapi.json").json()["paths"]
        assert stored == {path: path.stat().st_size for path in Path().glob("*.duckdb*")}
    assert not Path("called").exists()
