"""secondreader.toml: named judges, the run check's limits, and each rubric's limits and thresholds."""

from __future__ import annotations

import os
import re
import tomllib
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from ..calibration.records import Policy
from ..calibration.run_check.check import Limits
from ..datasets.decoding import read_text
from ..datasets.errors import Fault, InputError
from ..datasets.thresholds import Threshold
from ..datasets.validation import Location, dotted, explain
from ..judge.config import JudgeConfig

FILE_NAME = "secondreader.toml"
_MAX_BYTES = 1 << 20


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    judge: str = "embedded"  # when a command names none
    judges: dict[str, JudgeConfig] = {}
    rubrics: dict[str, Policy] = {}
    thresholds: dict[str, Threshold] = {}
    run_check: Limits = Limits()

    def policy(self, rubric: str) -> Policy:
        return self.rubrics.get(rubric) or Policy()


def load_settings(database: Path) -> Settings:
    """From SECONDREADER_CONFIG, the working folder or the database's folder, in that order."""
    if named := os.environ.get("SECONDREADER_CONFIG"):
        return read_settings(Path(named))
    path = next((path for path in (Path(FILE_NAME), database.parent / FILE_NAME) if path.is_file()), None)
    return read_settings(path) if path else Settings()


def read_settings(path: Path) -> Settings:
    return _parsed(read_text(path, max_bytes=_MAX_BYTES), path)


@lru_cache(maxsize=4)
def _parsed(text: str, path: Path) -> Settings:
    try:
        settings = Settings.model_validate(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        hint = " (a Windows path goes in 'single quotes')" if re.search("nescaped|hex", str(error)) else ""
        raise InputError(Fault(f"is not valid TOML: {error}{hint}", place=str(path))) from None
    except ValidationError as error:
        keys = [
            key for model in (Settings, JudgeConfig, Policy, Threshold, Limits) for key in model.model_fields
        ]
        faults = (
            Fault(_reworded(at, why), _place(path, text, at), None, dotted(at))
            for at, why in explain(error, keys)
        )
        raise InputError(*faults) from None
    judges = {name: _with_absolute_paths(config, path.parent) for name, config in settings.judges.items()}
    return settings.model_copy(update={"judges": judges})


def _reworded(at: Location, why: str) -> str:
    if "api_key_env" in at:
        return why.partition(", not '")[0]  # a misplaced API key must not be echoed
    if len(at) == 3 and at[0] == "rubrics" and at[2] in Threshold.model_fields.keys() - Policy.model_fields:
        return f"belongs under [thresholds.{at[1]}]"
    return why


def _with_absolute_paths(config: JudgeConfig, folder: Path) -> JudgeConfig:
    if config.models_dir is None:
        return config
    return config.model_copy(update={"models_dir": folder / config.models_dir.expanduser()})


def _place(path: Path, text: str, location: Location) -> str:
    """The file and line of a setting. tomllib keeps no positions, so each key is searched for in turn."""
    at = 0
    for key in map(str, location):
        pattern = re.compile(rf"""^[^#=\n]*?(?<![\w-]){re.escape(key)}["']?\s*[=.\]]""", re.MULTILINE)
        if found := pattern.search(text, at):
            at = found.start()
    line = text.count("\n", 0, at) + 1
    return f"{path}, line {line}"
