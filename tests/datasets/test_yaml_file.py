import pytest

from secondreader.datasets.errors import InputError, TooLargeError
from secondreader.datasets.yaml_file import YamlFile
from secondreader.rubrics.catalogue import from_file
from support.files import save

CLEAN = "name: civil\nquestion: Is it civil in the café?\nneeds:\n  - messages\n"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-16-le"),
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
        (CLEAN.encode("cp1252"), "line 2: .*Convert it to UTF-8$"),
    ],
)
def test_a_mistake_is_explained_in_words(text, expected):
    with pytest.raises(InputError, match=expected):
        from_file(save("bad.yaml", text))


@pytest.mark.parametrize(
    "written",
    [
        "fails: It uses # headings.",
        "fails: Uses # headings.",
        "fails: 見出しの # を使う。",
        "guidance: #1 is to be strict.",
        "do_not_flag:\n  - room #4",
        "fails: It is rude,\n  or has a #hashtag.",
    ],
)
def test_text_that_a_hash_would_cut_is_refused_with_its_line(written):
    last = (CLEAN + written).count("\n") + 1
    with pytest.raises(InputError, match=f"line {last}.*put quotes around"):
        from_file(save("bad.yaml", CLEAN + written))


def test_comments_and_quoted_hashes_are_read_as_written():
    text = (
        "# Mine.\nname: civil # short\nquestion: 'Does it avoid # headings?' # quoted\n"
        "chat_only: true #always\n"
        "fails: It uses C#.  # two spaces\nguidance: |\n  Rule #1.\nneeds: # a list\n  - messages # all\n"
    )
    found = from_file(save("saved.yaml", text)).definition
    assert (found.question, found.fails) == ("Does it avoid # headings?", "It uses C#.")
    assert (found.guidance.strip(), found.needs) == ("Rule #1.", ("messages",))


def test_aliases_that_multiply_are_refused(monkeypatch):
    monkeypatch.setattr("secondreader.datasets.yaml_file.MAX_NODES", 2000)
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(TooLargeError, match="holds more than"):
        YamlFile("\n".join(["k0: &k0 x", *levels]), "bomb")
