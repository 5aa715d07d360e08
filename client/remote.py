"""Talks to a running `secondreader serve`."""

from __future__ import annotations

import json
import logging
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Self
from urllib.parse import quote

from ..datasets.errors import Fault, InputError, SetupError
from ..datasets.records import Verdict
from ..service.defaults import HOST, PORT, TOKEN_VARIABLE
from .results import Checked, Comparison, Given, Rubrics, Run, as_batch, as_data, as_names

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_REFUSED_INPUT = (400, 404, 409, 413, 415, 422)

log = logging.getLogger("secondreader")


class Client:
    """`token` is by default SECONDREADER_TOKEN. `timeout`, in seconds, does not cut short `grade`'s wait."""

    def __init__(
        self, url: str = f"http://{HOST}:{PORT}", *, token: str | None = None, timeout: float = 60
    ) -> None:
        import httpx2

        try:
            address = httpx2.URL(url)
        except httpx2.InvalidURL:
            address = httpx2.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise SetupError(f"The service's address should be like http://{HOST}:{PORT}.")
        token = (os.environ.get(TOKEN_VARIABLE, "") if token is None else token).strip()
        if not token.isprintable():
            raise SetupError("The token holds a line break or another control character.")
        self._address = str(address.copy_with(userinfo=b"", query=None)).rstrip("/")
        self._timeout = timeout
        self._http = httpx2.Client(
            base_url=address,
            headers={b"Authorization": f"Bearer {token}".encode()} if token else {},
            trust_env=address.host not in _LOOPBACK,  # never send local traffic through a proxy
        )

    def grade(
        self,
        items: Iterable[Given],
        *,
        rubrics: Rubrics = (),
        judge: str | None = None,
        run: str | None = None,
        wait: bool = True,
    ) -> Run:
        """Stores the items and has them graded. Without `wait` it returns at once: see `status`."""
        body = {"name": run, "items": as_batch(items), "rubrics": as_names(rubrics) or None, "judge": judge}
        answer = self._request("POST", "/v1/runs", body, {"wait": wait}, no_read_timeout=wait)
        if answer["status"] == "stopped":
            raise SetupError(
                f"Grading of {answer['id']} stopped at {answer['done']:,} of {answer['total']:,} verdicts."
                f" {answer['message'] or ''} Send the same items again to carry on."
            )
        return Run(name=answer["id"], verdicts=_verdicts(answer), warnings=answer["warnings"])

    def status(self, run: str) -> dict[str, Any]:
        """Its `status` (queued, grading, done or stopped), `done` of `total`, `ungraded` and `message`."""
        return self._request("GET", _run_path(run))

    def verdicts(self, run: str, *, rubric: str | None = None, judge: str | None = None) -> list[Verdict]:
        """All that the run has so far, by every judge and version."""
        query = {"rubric": rubric, "judge": judge, "cursor": None}
        found: list[Verdict] = []
        while True:
            page = self._request("GET", _run_path(run, "verdicts"), None, query)
            found += _verdicts(page)
            if page["next"] is None:
                return found
            query["cursor"] = page["next"]

    def check(self, item: Given, *, rubrics: Rubrics = ()) -> Checked:
        """Runs the deterministic checks on one line. Nothing is stored."""
        line, names = as_data(item), as_names(rubrics)
        answer = self._request(
            "POST", "/v1/check", line | {"rubrics": names} if names and isinstance(line, dict) else line
        )
        return Checked(
            ok=answer["ok"],
            symptoms=answer["symptoms"],
            verdicts=_verdicts(answer),
            skipped=answer["skipped"],
            warnings=answer["warnings"],
        )

    def label(self, labels: Iterable[Mapping[str, Any]]) -> None:
        """Each has `run`, `item`, `rubric` and `passed`. All are stored, or none."""
        answer = self._request("POST", "/v1/labels", {"labels": [dict(each) for each in labels]})
        for warning in answer["warnings"]:
            log.warning("%s", warning)

    def reading(self, run: str) -> dict[str, Any]:
        """Where the run's check stands: `finished`, `read`, `left`, the `statement` and the `result`."""
        return self._request("GET", _run_path(run, "reading"))

    def rates(self, run: str) -> dict[str, Any]:
        """As `rates --json` prints them."""
        return self._request("GET", _run_path(run, "rates"))

    def agreement(self) -> dict[str, Any]:
        """As `report --json` prints it."""
        return self._request("GET", "/v1/agreement")

    def compare(
        self,
        run: str,
        *,
        baseline: str | None = None,
        rubrics: Rubrics = (),
        judge: str | None = None,
        allow_missing: bool = False,
        no_baseline: bool = False,
    ) -> Comparison:
        """Puts the run through the release gate. With nothing to compare it with, this raises."""
        asked = {"baseline": baseline, "rubrics": as_names(rubrics), "judge": judge}
        found = self._request(
            "POST",
            _run_path(run, "compare"),
            asked | {"allow_missing": allow_missing, "no_baseline": no_baseline},
        )
        reasons = [each["message"] for each in found["concerns"]]
        for row in found["rubrics"]:
            said = [
                *(each["message"] for each in row["concerns"]),
                *(each["explanation"] for each in row["changes"]),
                row["threshold"]["reason"] if row["concerns"] else None,
            ]
            reasons += [f"{row['rubric']}: {text}" for text in dict.fromkeys(said) if text]
        return Comparison(status=found["status"], summary=found["summary"], reasons=reasons, details=found)

    def rank(
        self,
        runs: str | Iterable[str],
        *,
        question: str | None = None,
        judge: str | None = None,
        no_judge: bool = False,
        rater: str | None = None,
        wait: bool = True,
    ) -> dict[str, Any]:
        """Ranks the runs' models and presets, as `rank --json` does. A pair is paid for only once."""
        names = [runs] if isinstance(runs, str) else list(runs)
        body = {"runs": names, "question": question, "judge": judge, "no_judge": no_judge}
        answer = self._request(
            "POST", "/v1/rankings", body, {"wait": wait, "rater": rater}, no_read_timeout=wait
        )
        if answer["status"] == "stopped":
            raise SetupError(f"The ranking stopped after {answer['judged']:,} pairs. {answer['message']}")
        return answer

    def pin(self, run: str, *, pinned: bool = True) -> None:
        """Makes the run the baseline of later runs of its cases."""
        self._request("PUT" if pinned else "DELETE", _run_path(run, "pin"))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _request(
        self,
        method: str,
        path: str,
        body: Any = None,
        query: Mapping[str, Any] | None = None,
        *,
        no_read_timeout: bool = False,
    ) -> dict[str, Any]:
        import httpx2

        try:
            content = None if body is None else json.dumps(body, allow_nan=False)
        except (TypeError, ValueError) as error:
            raise InputError(f"this cannot be sent as JSON: {error}") from None
        try:
            response = self._http.request(
                method,
                path,
                content=content,
                params={name: value for name, value in (query or {}).items() if value is not None},
                headers={} if content is None else {"Content-Type": "application/json"},
                timeout=httpx2.Timeout(self._timeout, read=None if no_read_timeout else self._timeout),
            )
        except httpx2.HTTPError as error:
            why = f"{self._address} did not answer ({type(error).__name__})"
            raise SetupError(f"{why}. Is `secondreader serve` running there?") from None
        document = None
        with suppress(ValueError):
            document = response.json()
        if isinstance(document, dict) and response.is_success:
            return document
        if not (isinstance(document, dict) and "problem+json" in response.headers.get("content-type", "")):
            raise SetupError(
                f"{self._address} answered {response.status_code}, and not as Second Reader does."
            )
        if response.status_code not in _REFUSED_INPUT:
            raise SetupError(document["detail"])
        faults = [Fault(e["message"], e["place"], e["item"], e["field"]) for e in document["errors"]]
        raise InputError(*faults or [document["detail"]])


def _run_path(run: str, *below: str) -> str:
    return "/".join(["/v1/runs", quote(run, safe=""), *below])


def _verdicts(answer: Mapping[str, Any]) -> list[Verdict]:
    return [Verdict.model_validate(each) for each in answer["verdicts"] or ()]
