import pytest

from support.product import write_rubric
from support.teachable import lessons, teachable


@pytest.fixture(autouse=True)
def no_embedder(private_home, monkeypatch, tmp_path):
    """Whether the machine has the embedding model must not change what a combiner weighs."""
    monkeypatch.setenv("SECONDREADER_MODELS", str(tmp_path / "no-models"))


@pytest.fixture
def labelled(desk, fake):
    """A desk with labels that the fake judge can be taught from."""
    write_rubric()
    fake.script = teachable()
    desk.add(lessons(12, 14))
    return desk
