"""Shows which writes reach the store, for tests that a read makes none."""

from contextlib import contextmanager
from unittest.mock import patch

from secondreader.store.store import Store


@contextmanager
def recorded_writes():
    """Yields a set that collects the name of every write operation that is called."""
    names, call = set(), Store.call

    def recording(store, operation, *args, **kwargs):
        if operation.writes:
            names.add(operation.function.__name__)
        return call(store, operation, *args, **kwargs)

    with patch.object(Store, "call", recording):
        yield names
