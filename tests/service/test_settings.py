from pathlib import Path

import pytest

from secondreader.datasets.errors import InputError
from secondreader.service.report import agreement_report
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
