"""`roll`."""


def init() -> None:
    raise NotImplementedError


def roll() -> None:
    raise NotImplementedError
