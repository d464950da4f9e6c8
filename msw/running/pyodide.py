"""What is different under Pyodide, the Python that runs inside a browser, as in JupyterLite.

Above all, its C code runs on the browser's own stack, which is small. Python cannot see that
stack, and if it overflows, the kernel is dead.
"""

import ctypes
import gc
import sys
from functools import cache
from typing import Any

from msw.common.shell import IN_A_BROWSER

SLOWNESS = 3 if IN_A_BROWSER else 1  # the same code needs so many times as long
MOST_FRAMES = 1000  # each cell begins with room for so many, whatever the recursion limit says

# C keeps a second stack in memory, which can be measured. The browser's fills up to four times
# as fast, and a worker in Chromium has 500,000 bytes of it.
_MOST_C_STACK = 100_000
_CALLS_BETWEEN_LOOKS = 8
_LARGEST_LINK = 1000  # bytes, of one link in a chain
_MOST_BYTES_TO_TAKE_APART = 1_000_000  # of larger containers in all: more would take seconds
_MALLINFO = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


def stack_has_room(depth: int) -> bool:
    """Whether a recursion may go on. It uses C's stack if it passes through `map` or a cache."""
    if not IN_A_BROWSER or depth % _CALLS_BETWEEN_LOOKS != 0:
        return True
    used: int = _c().emscripten_stack_get_base() - _c().emscripten_stack_get_current()
    return used < _MOST_C_STACK


def let_go_of(things: list[Any]) -> None:
    """Empty the list, and free what only it holds, one object at a time.

    Python would free a long chain, as from `path = (path, cell)`, by a recursion in C.
    """
    bytes_left = _MOST_BYTES_TO_TAKE_APART
    unshared = object()
    while IN_A_BROWSER and things:
        thing = things.pop()
        if sys.getrefcount(thing) > sys.getrefcount(unshared):
            continue
        size = sys.getsizeof(thing)
        if size > _LARGEST_LINK:
            if size > bytes_left:
                continue
            bytes_left -= size
        things += gc.get_referents(thing)
    things.clear()


def bytes_in_use() -> int:
    """As malloc counts them. The size of WebAssembly's memory would not do: it never shrinks."""
    return int(_c().mallinfo().uordblks)


class _Mallinfo(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_size_t) for name in _MALLINFO.split())


@cache
def _c() -> Any:
    """The C library."""
    library = ctypes.CDLL(None)
    library.mallinfo.restype = _Mallinfo
    return library
