"""Tokens that name a rater and allow only review. The database holds only a hash of each token's cookie."""

from __future__ import annotations

import hashlib
import hmac
import secrets

from ...datasets.errors import Fault, InputError, NotFoundError, did_you_mean
from ...store import tokens
from ..workspace import Workspace


def cookie_for(token: str) -> str:
    """What a browser holds in place of a token."""
    return hmac.new(token.encode("utf-8", "replace"), b"cookie", hashlib.sha256).hexdigest()


def new_token(workspace: Workspace, rater: str) -> str:
    if not (0 < len(rater) <= 100 and rater == rater.strip() and rater.isprintable()):
        raise InputError(Fault("should be 1 to 100 characters, with no space at either end", field="rater"))
    token = secrets.token_urlsafe(32)
    workspace.store.call(tokens.set_rater, rater, _secret(cookie_for(token)))
    return token


def withdraw_token(workspace: Workspace, rater: str) -> None:
    if rater not in (known := with_tokens(workspace)):
        raise NotFoundError(f"{rater!r} has no token{did_you_mean(rater, known) or '.'}")
    workspace.store.call(tokens.set_rater, rater, None)


def with_tokens(workspace: Workspace) -> list[str]:
    return workspace.store.call(tokens.raters)


def rater_with(workspace: Workspace, cookie: str) -> str | None:
    return workspace.store.call(tokens.rater_with, _secret(cookie))


def _secret(cookie: str) -> str:
    return hashlib.sha256(cookie.encode("utf-8", "replace")).hexdigest()
