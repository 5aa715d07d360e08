"""A grid that is kept in a file and added to, since most machines hold one model at a time."""

from __future__ import annotations

from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError

from ..datasets.errors import Fault, InputError
from ..datasets.records import Usage
from ..datasets.whole_files import write_file
from .capabilities import CAPABILITIES, NOT_RUN, is_at_fault, summary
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
    """To the file as it is now, since another command may be adding to it. Costs are added at the end."""
    if row.model:
        row = row if finished else row.model_copy(update={"usage": Usage(), "seconds": 0.0})
        with FileLock(path.with_name(f"{path.name}.lock")):
            write_grid(with_row(read_grid(path), row), path)


def with_row(grid: ProbeGrid, new: ModelResults) -> ProbeGrid:
    """A model is known by its server's name for it too, as one address may serve several in turn."""
    rows = [row for row in grid.models if row.model or row.judge != new.judge]  # those never answered
    for at, row in enumerate(rows):
        if (row.judge, row.model) == (new.judge, new.model):
            return ProbeGrid(models=[*rows[:at], _merged(row, new), *rows[at + 1 :]])
    return ProbeGrid(models=[*rows, new])


def _merged(old: ModelResults, new: ModelResults) -> ModelResults:
    """A server that fails says nothing of the model, so it takes no earlier result away."""
    fresh = {
        name: cell
        for name, cell in new.capabilities.items()
        if name not in old.capabilities
        or not (cell == NOT_RUN or (cell.status == "server" and is_at_fault(name, cell)))
    }
    both = old.capabilities | fresh
    cells = {name: both[name] for name in CAPABILITIES if name in both}
    return new.model_copy(
        update={
            "capabilities": cells,
            "summary": summary(cells),
            "context_tokens": (new if "context" in fresh else old).context_tokens,
            "usage": old.usage + new.usage,
            "seconds": round(old.seconds + new.seconds, 1),
        }
    )
