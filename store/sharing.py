"""Lets several processes use one database, although DuckDB lets only one open the file.

That one runs a `StoreServer` on loopback, and writes its port and a token to NAME.holder. The others connect
with a `StoreClient`. Each side proves that it knows the token first, and only JSON is sent.
"""

from __future__ import annotations

import getpass
import inspect
import json
import os
import secrets
import socket
import subprocess
import threading
from contextlib import suppress
from dataclasses import asdict
from multiprocessing import AuthenticationError
from multiprocessing.connection import Connection, answer_challenge, deliver_challenge
from pathlib import Path
from typing import Any

from ..datasets import errors
from ..datasets.memory import OUT_OF_MEMORY
from ..datasets.whole_files import draft_of
from .database import Database
from .session import Operation, operation_named

_HANDSHAKE_SECONDS = 5
_RETRY_SECONDS = 1
# A bad handshake raises the last.
_CONNECTION_ERRORS = (OSError, EOFError, AuthenticationError, AssertionError)


class StoreServerGone(Exception):
    """The process that had the file open has ended, or no longer answers."""


class StoreServer:
    def __init__(self, database: Database, address_file: Path) -> None:
        self._database = database
        self._address_file = address_file
        self._token = secrets.token_hex(32)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._open = True
        self._busy = 0
        self._changed = threading.Condition()
        self._has_address = self._write_address()
        threading.Thread(target=self._accept, name="store-host", daemon=True).start()

    def close(self) -> None:
        """Finishes the calls under way. A client's next call then fails, and it opens the file itself."""
        with self._changed:
            self._open = False
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._busy)
        with suppress(OSError):
            self._address_file.unlink()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)  # on Linux, `close` alone leaves `accept` waiting
        self._listener.close()

    def _write_address(self) -> bool:
        """False on a full disk. The process then works without clients, so that it can still back up."""
        host, port = self._listener.getsockname()
        try:
            _write_private(self._address_file, json.dumps({"host": host, "port": port, "token": self._token}))
        except OSError:
            return False
        return True

    def _accept(self) -> None:
        with self._changed:
            while not (self._has_address or self._changed.wait_for(lambda: not self._open, _RETRY_SECONDS)):
                self._has_address = self._write_address()
        with suppress(OSError):
            while True:
                connection = _connection(self._listener.accept()[0])
                threading.Thread(
                    target=self._serve, args=(connection,), name="store-guest", daemon=True
                ).start()

    def _serve(self, connection: Connection) -> None:
        with connection, suppress(*_CONNECTION_ERRORS):
            deliver_challenge(connection, self._token.encode())
            answer_challenge(connection, self._token.encode())
            while True:
                request = connection.recv_bytes()
                with self._changed:
                    if not self._open:
                        return
                    self._busy += 1
                try:
                    answer = json.dumps(self._answer(json.loads(request))).encode()
                    connection.send_bytes(answer)
                finally:
                    with self._changed:
                        self._busy -= 1
                        self._changed.notify_all()

    def _answer(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            operation = operation_named(request["operation"])
            types = operation.types
            arguments = {name: types[name].validate_json(each) for name, each in request["arguments"].items()}
            result = self._database.call(operation, **arguments)
            return {"result": types["return"].dump_json(result).decode()}
        except errors.InputError as error:
            return {"error": type(error).__name__, "faults": [asdict(fault) for fault in error.faults]}
        except MemoryError:
            return {"error": "SetupError", "message": OUT_OF_MEMORY}
        except errors.SetupError as error:
            return {
                "error": "NoRoomError" if isinstance(error, errors.NoRoomError) else "SetupError",
                "message": str(error),
            }
        except Exception as error:
            hint = "If it runs another version of Second Reader, restart it."
            return {"error": "SetupError", "message": f"The database's holder failed: {error!r}. {hint}"}


class StoreClient:
    def __init__(self, address_file: Path) -> None:
        self._lock = threading.Lock()
        try:
            address = json.loads(address_file.read_text(encoding="utf-8"))
            token = address["token"].encode()
            self._connection = _connection(
                socket.create_connection(("127.0.0.1", address["port"]), _HANDSHAKE_SECONDS)
            )
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise StoreServerGone from error
        try:
            if not self._connection.poll(_HANDSHAKE_SECONDS):
                raise TimeoutError
            answer_challenge(self._connection, token)
            deliver_challenge(self._connection, token)
        except _CONNECTION_ERRORS as error:
            self.close()
            raise StoreServerGone from error

    def call(self, operation: Operation[..., Any], *args: Any, **kwargs: Any) -> Any:
        _, *given = inspect.signature(operation.function).bind(None, *args, **kwargs).arguments.items()
        arguments = {name: operation.types[name].dump_json(value).decode() for name, value in given}
        request = json.dumps({"operation": operation.name, "arguments": arguments}).encode()
        with self._lock:
            try:
                self._connection.send_bytes(request)
                answer = json.loads(self._connection.recv_bytes())
            except _CONNECTION_ERRORS as error:
                raise StoreServerGone from error
            except KeyboardInterrupt:
                self.close()  # or the next call would read this one's answer
                raise
        if "faults" in answer:
            raise getattr(errors, answer["error"])(*(errors.Fault(**fault) for fault in answer["faults"]))
        if "error" in answer:
            raise getattr(errors, answer["error"])(answer["message"])
        return operation.types["return"].validate_json(answer["result"])

    def close(self) -> None:
        self._connection.close()


def _connection(connected: socket.socket) -> Connection:
    connected.setblocking(True)
    connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return Connection(connected.detach())


def _write_private(path: Path, text: str) -> None:
    path.unlink(missing_ok=True)
    with draft_of(path) as draft:
        draft.touch(0o600)
        if os.name == "nt":  # where the mode means nothing
            only_me = ["icacls", str(draft), "/inheritance:r", "/grant:r", f"{getpass.getuser()}:F"]
            subprocess.run(only_me, capture_output=True, check=False)
        draft.write_text(text, encoding="utf-8")
