"""Where the models run, and on how many cores."""

from __future__ import annotations

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

LOW_PRIORITY = threading.Event()  # set by the HTTP service, so that the models run at a lower priority
_NICENESS = 7  # an HTTP request then gets five sixths of a core that it shares with a model


def lower_priority() -> None:
    """Lowers the priority of this thread, and so of those that the models start from it."""
    if LOW_PRIORITY.is_set() and sys.platform == "linux":  # elsewhere `nice` affects the whole process
        with suppress(OSError):
            os.nice(_NICENESS)


def threads() -> int:
    """OMP_NUM_THREADS, or the cores that this process may use. More than eight gains nothing."""
    if (asked := os.environ.get("OMP_NUM_THREADS", "")).isdecimal() and int(asked):
        return int(asked)
    allowed = getattr(os, "sched_getaffinity", None)
    return min(8, len(allowed(0)) if allowed else os.cpu_count() or 1)


def onnx_session(graph: bytes, folder: Path, cores: int) -> Any:
    """`folder` holds any weights that the graph keeps in other files."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when the runtime starts
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = cores
    # Idle threads would otherwise spin, and slow the next model down.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
    options.enable_mem_pattern = False  # no two inputs have the same length
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
