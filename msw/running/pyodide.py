"""What is different under Pyodide, the Python that runs inside a browser, as in JupyterLite."""

import ctypes
import sys
from functools import cache
from typing import Any

IN_A_BROWSER = sys.platform == "emscripten"

# It calls itself so often that Python could go a good way deeper in the same room.
_STACK_PROBE = """() => {
  const dive = (calls) => (calls === 0 ? 0 : 1 + dive(calls - 1));
  try {
    return dive(2000) > 0;
  } catch {
    return false;
  }
}"""


def stack_has_room() -> bool:
    """Whether a recursion may go on for a few more calls.

    A call that passes through C, as one through `functools.cache` does, uses the browser's own
    stack. Python cannot see that one, and if it overflows, the kernel is dead.
    """
    return not IN_A_BROWSER or bool(_stack_probe()())


def bytes_in_use() -> int:
    """As malloc counts them. The size of WebAssembly's memory would not do: it never shrinks."""
    return int(_mallinfo()().uordblks)


class _MallocInfo(ctypes.Structure):
    """C's `struct mallinfo`."""

    _fields_ = tuple(
        (name, ctypes.c_size_t)
        for name in (
            *("arena", "ordblks", "smblks", "hblks", "hblkhd"),
            *("usmblks", "fsmblks", "uordblks", "fordblks", "keepcost"),
        )
    )


@cache
def _mallinfo() -> Any:
    mallinfo = ctypes.CDLL(None).mallinfo
    mallinfo.restype = _MallocInfo
    return mallinfo


@cache
def _stack_probe() -> Any:
    from pyodide.code import run_js

    return run_js(_STACK_PROBE)
