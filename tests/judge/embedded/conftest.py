import pytest

from support.tiny_hub import TINY, TinyHub


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The small size is a tiny model on a loopback hub, and nothing is installed or cached."""
    server = TinyHub()
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub-cache"))
    monkeypatch.setenv("SECONDREADER_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr("secondreader.judge.embedded.models.LANGUAGE_MODEL", TINY)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "models"
