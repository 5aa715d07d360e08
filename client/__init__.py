"""Second Reader from Python: grade in this process, talk to a running service, or assert a pass rate.

These names are the whole of the Python API. docs/python.md describes them.
"""

from ..datasets.errors import InputError, SecondReaderError, SetupError
from ..datasets.records import Item, Verdict
from .asserting import assert_pass_rate
from .local import check, grade
from .remote import Client
from .results import Checked, Comparison, Run

__all__ = [
    "Checked",
    "Client",
    "Comparison",
    "InputError",
    "Item",
    "Run",
    "SecondReaderError",
    "SetupError",
    "Verdict",
    "assert_pass_rate",
    "check",
    "grade",
]
