"""Makes `benchmarks` importable without the checkout on the path, where `datasets` would shadow a library."""

import importlib.util
import sys

from support.needs import ROOT

_spec = importlib.util.spec_from_file_location("benchmarks", ROOT / "benchmarks" / "__init__.py")
sys.modules.setdefault("benchmarks", importlib.util.module_from_spec(_spec))
