from pathlib import Path

import pytest

from secondreader.datasets.errors import InputError
from secondreader.service.reports.agreement import agreement_report
from secondreader.service.settings import load_settings, read_settings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[rubrics.a]\nmiss = 0.2", "line 1, field rubrics.a: limits other than the defaults need a written"),
        ('[rubrics.a]\n[rubrics.b]\nreason = "x"\nmiss = 0.5', "line 4, field rubrics.b.miss"),
        ('\n[rubrics.a]\nclaim = "all"', "line 3, field rubrics.a.claim"),
        (
            '[judges.a]\nmodel = "openai:x"\nsample = 3',
            "line 3, field judges.a.sample: is not a known key; did",
        ),
        ('[thresholds.a]\ngate = "warn"', "line 1, field thresholds.a: a threshold needs a written `reason`"),
        ('[thresholds.a]\nreason = "x"\nmin_pass_rate = 90', "line 3, field thresholds.a.min_pass_rate"),
        ('[thresholds.a]\nreason = "x"\nmin_pass_rate = nan', "should be a share such as 0.9"),
        ("[thresholds.a]\nmin_pas_rate = 0.9", "did you mean 'min_pass_rate'"),
        ('[rubrics.a]\ngate = "warn"', "line 2, field rubrics.a.gate: belongs under [thresholds.a]"),
        ("judge = ", "is not valid TOML"),
        ('[judges.a]\nmodels_dir = "C:\\models"', "single quotes"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, expected):
    Path("s.toml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as caught:
        read_settings(Path("s.toml"))
    assert expected in str(caught.value)


@pytest.mark.parametrize("key", ["api_key_env", "api_key", "base_url"])
def test_a_key_in_the_wrong_place_is_not_echoed(key):
    Path("s.toml").write_text(f'[judges.a]\nmodel = "openai:x"\n{key} = "sk-hush"', encoding="utf-8")
    with pytest.raises(InputError) as caught:
        read_settings(Path("s.toml"))
    assert "hush" not in str(caught.value)


def test_settings_are_found_beside_the_database_as_notepad_saves_them(tmp_path):
    (tmp_path / "work").mkdir()
    text = '[judges.mine]\r\nmodel = "embedded"\r\nmodels_dir = "models"\r\n'
    (tmp_path / "work/secondreader.toml").write_bytes(text.encode("utf-8-sig"))
    assert load_settings(tmp_path / "work/x.duckdb").judges["mine"].models_dir == tmp_path / "work/models"


def test_limits_for_a_misspelt_rubric_are_pointed_out(desk):
    desk.reopen('[rubrics.censorshp]\nclaim = "these_cases"')
    assert "did you mean 'censorship'" in agreement_report(desk.workspace).notes[0]


def test_a_minimum_is_a_share_or_a_percentage():
    text = '[thresholds.a]\nmin_pass_rate = "92.5%"\nmin_case_pass_rate = 0.5\nreason = "x"'
    Path("s.toml").write_text(text, encoding="utf-8")
    threshold = read_settings(Path("s.toml")).thresholds["a"]
    assert (threshold.gate, threshold.min_pass_rate, threshold.min_case_pass_rate) == ("block", 0.925, 0.5)
