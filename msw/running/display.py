"""A student's value as a short text, which is the same on every run."""

import re
import reprlib
from typing import Any

_NUMPY_NUMBER = re.compile(r"np\.\w+\(([^()]*)\)")
_ADDRESS = re.compile(r" at 0x\w+")

_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxset = _SHORT.maxtuple = _SHORT.maxdict = 12
_SHORT.maxstring = _SHORT.maxother = 120


def brief(value: Any) -> str:
    try:
        return tidy(_SHORT.repr(value))
    except ValueError:  # Python refuses to write out a huge number
        return "..."


def tidy(text: str) -> str:
    """The text with 3 for np.int64(3), and with no memory address."""
    return _ADDRESS.sub("", _NUMPY_NUMBER.sub(r"\1", text))
