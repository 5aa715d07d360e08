import socket
import threading

import pytest

from secondreader.judge.chat.provider import Provider
from secondreader.judge.interface import JudgeUnavailable
from support.fake_judge import DROP, in_turn, verdict


@pytest.fixture(params=["aiohttp", "httpx"], autouse=True)
def client(request, monkeypatch):
    if request.param == "httpx":
        monkeypatch.setattr(Provider, "_suits_aiohttp", lambda _: False)


def test_a_first_connection_that_is_dropped_is_tried_again(bench):
    assert bench.verdict(in_turn(DROP, verdict())).outcome == "pass"


def test_nothing_listening_stops_the_run(bench):
    bench.server.stop()
    with pytest.raises(JudgeUnavailable, match="cannot be reached"):
        bench.verdict(None)


@pytest.mark.parametrize("said", [b"SSH-2.0\r\n\r\n", b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"])
def test_a_reply_that_is_not_whole_http_is_a_provider_error(bench, said):
    def serve():
        connection, _ = listener.accept()
        with connection:
            connection.recv(65536)
            connection.sendall(said)
            connection.shutdown(socket.SHUT_WR)
            while connection.recv(65536):
                pass

    with socket.create_server(("127.0.0.1", 0)) as listener:
        for _ in range(2):
            threading.Thread(target=serve, daemon=True).start()
        got = bench.verdict(
            None, base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", retry={"tries": 1}
        )
    assert (got.reason, got.usage.calls) == ("provider_error", 2)


def test_an_admin_key_is_never_sent(bench, monkeypatch):
    monkeypatch.setenv("OPENAI_ADMIN_KEY", "sk-admin-secret")
    bench.verdict(None)
    assert "sk-admin" not in str(bench.calls[0].headers)
