import pytest

from secondreader.datasets.errors import InputError, TooLargeError
from secondreader.datasets.yaml_file import YamlFile
from secondreader.rubrics.catalogue import from_file
from support.files import save

CLEAN = "name: civil\nquestion: Is it civil in the café?\nneeds:\n  - messages\n"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(": ", ":\xa0").replace("  - ", "\xa0\xa0-\xa0"),
    ],
)
def test_a_rubric_as_people_save_it(data):
    assert from_file(save("saved.yaml", data)).definition == from_file(save("clean.yaml", CLEAN)).definition


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            CLEAN.replace("civil\n", "stays civil\n"),
            "only small letters .*, and begin with .*at most 64.*not 'stays civil'",
        ),
        (CLEAN.replace("  -", "\t-"), "line 4.*indent with spaces"),
    ],
)
def test_a_mistake_is_explained_in_words(text, expected):
    with pytest.raises(InputError, match=expected):
        from_file(save("bad.yaml", text))


def test_aliases_that_multiply_are_refused(monkeypatch):
    monkeypatch.setattr("secondreader.datasets.yaml_file.MAX_NODES", 2000)
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(TooLargeError, match="holds more than"):
        YamlFile("\n".join(["k0: &k0 x", *levels]), "bomb")
