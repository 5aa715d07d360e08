"""How much of a file can be read at once, given the memory that this process may use."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from .errors import Fault, TooLargeError

OUT_OF_MEMORY = (
    "Second Reader ran out of memory. All that was stored before is safe. Give it more, or work on fewer"
    " items at a time."
)
_SHARE = 16  # a table or a chat takes 10 to 16 times its size while it is imported
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


@cache
def max_read_bytes() -> int:
    """The limit in bytes. Windows has none, since it pages to disk when memory runs out."""
    if sys.platform == "win32":
        return sys.maxsize // _SHARE
    import resource

    caps = [resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    caps.append(os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))
    for file in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            caps.append(int(Path(file).read_bytes()))
    return min(cap for cap in caps if cap > 0) // _SHARE


def too_large_error(place: str) -> TooLargeError:
    message = (
        f"is past the limit of {max_read_bytes() >> 20:,} MB that can be read at once, a sixteenth of the"
        " memory that Second Reader may use here. Import it in parts, one after another, with the same --run"
    )
    return TooLargeError(Fault(message, place))
