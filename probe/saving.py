"""Saves results to a `--grid` file and merges new ones in, since most machines run one model at a time."""

from __future__ import annotations

from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError

from ..datasets.errors import Fault, InputError
from ..datasets.records import Usage
from ..datasets.whole_files import write_file
from .capabilities import CAPABILITIES, NOT_RUN, is_setup_fault, summary
from .records import ModelResults, ProbeGrid


def read_grid(path: Path) -> ProbeGrid:
    """Empty if there is no such file yet."""
    try:
        grid = ProbeGrid.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return ProbeGrid(models=[])
    except OSError as error:
        raise InputError(Fault(f"cannot be read: {error.strerror}", place=str(path))) from None
    except ValidationError:
        raise InputError(
            Fault("is not a grid that `probe` wrote. Name another file", place=str(path))
        ) from None
    if unknown := {name for row in grid.models for name in row.capabilities} - set(CAPABILITIES):
        raise InputError(Fault(f"has a capability that this version lacks: {min(unknown)}", place=str(path)))
    return grid


def write_grid(grid: ProbeGrid, path: Path) -> None:
    write_file(path, [grid.model_dump_json(indent=1).encode()])


def add_row(path: Path, row: ModelResults, *, finished: bool) -> None:
    """Rereads the file, which another command may have changed. Usage and time count only once `finished`."""
    if row.model:
        row = row if finished else row.model_copy(update={"usage": Usage(), "seconds": 0.0})
        with FileLock(path.with_name(f"{path.name}.lock")):
            write_grid(with_row(read_grid(path), row), path)


def with_row(grid: ProbeGrid, new: ModelResults) -> ProbeGrid:
    """Rows are matched by judge and served model, since one address may serve several models in turn."""
    rows = [row for row in grid.models if row.model or row.judge != new.judge]  # drops its unanswered row
    for at, row in enumerate(rows):
        if (row.judge, row.model) == (new.judge, new.model):
            return ProbeGrid(models=[*rows[:at], _merged(row, new), *rows[at + 1 :]])
    return ProbeGrid(models=[*rows, new])


def _merged(old: ModelResults, new: ModelResults) -> ModelResults:
    """A server failure says nothing about the model, so it never replaces an earlier result."""
    fresh = {
        name: result
        for name, result in new.capabilities.items()
        if name not in old.capabilities
        or not (result == NOT_RUN or (result.status == "server" and is_setup_fault(name, result)))
    }
    both = old.capabilities | fresh
    results = {name: both[name] for name in CAPABILITIES if name in both}
    return new.model_copy(
        update={
            "capabilities": results,
            "summary": summary(results),
            "context_tokens": (new if "context" in fresh else old).context_tokens,
            "usage": old.usage + new.usage,
            "seconds": round(old.seconds + new.seconds, 1),
        }
    )
