"""Learn breadth-first search through Minesweeper. `msw.play()` puts a board on the screen.

The core is common/, engine/ and board/, and imports nothing else. This file hands it the rest,
which is loaded when it is first used. So is each public name: __init__.pyi lists them.
"""

import pkgutil
from collections.abc import Callable
from typing import Any

import lazy_loader

from msw import board
from msw.common.shell import running_shell

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def _on_first_use(address: str) -> Callable[..., Any]:
    return lambda *args: pkgutil.resolve_name(address)(*args)


def _watch_cell(line: str, cell: str) -> object:
    """Step through this cell. It runs once, and its variables stay, as in any cell."""
    from msw.stepper.magic import watch_cell

    return watch_cell(line, cell)


def _after_a_cell(result: Any) -> None:
    if result is not None and not result.success:
        from msw.running.meaning import explain_traceback

        explain_traceback(result.error_before_exec or result.error_in_exec)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    """A Jupyter server that is given the extension `msw` shows its menus in Hungarian."""
    return [{"module": "msw.classroom.hungarian_lab"}]


board.students_rules = _on_first_use("msw.course.stand_ins:StandIns")
board.new_replay = _on_first_use("msw.course.replay:Replay")

if _shell := running_shell():
    _shell.register_magic_function(_watch_cell, "cell", "watch")
    _shell.events.register("post_run_cell", _after_a_cell)
