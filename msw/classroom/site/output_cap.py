"""Caps what the site's kernel shows. A loop that prints for ever would freeze the whole tab."""

import sys
from collections.abc import Callable
from time import monotonic
from typing import Any

from IPython.core.getipython import get_ipython

from msw.common.language import say

_MOST_LETTERS = 300_000
_LETTERS_A_WRITE, _LETTERS_A_DISPLAY = 50, 1_000  # what each costs the page, beyond its length
_PAUSE_SECONDS = 1  # after which the page has caught up


class _Allowance:
    def __init__(self, complain: Callable[[str], object]) -> None:
        self._complain = complain
        self._last = 0.0
        self._used = 0

    def renew(self, _cell: object = None) -> None:
        self._used = 0

    def capped(self, show: Callable[..., Any], cost: Callable[..., int]) -> Callable[..., Any]:
        def within_the_cap(*args: Any, **options: Any) -> Any:
            if monotonic() - self._last > _PAUSE_SECONDS:
                self.renew()
            self._last = monotonic()
            if self._used > _MOST_LETTERS:
                return 0
            self._used += cost(*args, **options)
            shown = show(*args, **options)
            if self._used > _MOST_LETTERS:
                self._complain(f"\n{say('site.too_much')}\n")
            return shown

        return within_the_cap


def cap_the_output() -> None:
    shell: Any = get_ipython()
    kernel = sys.modules["pyodide_kernel"]  # it is still loading, and has not yet set sys.stdout
    allowance = _Allowance(kernel.stderr_stream.write)
    shell.events.register("pre_run_cell", allowance.renew)
    for stream in (kernel.stdout_stream, kernel.stderr_stream):
        stream.write = allowance.capped(stream.write, lambda text: _LETTERS_A_WRITE + len(text))
    publish = allowance.capped(shell.display_pub.publish, lambda *_, **__: _LETTERS_A_DISPLAY)
    shell.display_pub.publish = publish
