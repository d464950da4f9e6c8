"""A cell's traceback is English, so in Hungarian its meaning is printed below it."""

import linecache
import sys
import traceback
from typing import Any

from msw.common.language import language, say
from msw.common.shell import running_shell
from msw.running.meaning import meaning_of


def explain_tracebacks() -> None:
    if shell := running_shell():
        shell.events.register("post_run_cell", _explain)


def _explain(result: Any) -> None:
    if language() == "en" or result is None:
        return
    error = result.error_before_exec or result.error_in_exec
    if error is None or _has_its_own_words(error):
        return
    meaning = meaning_of(error)
    if meaning != say("run.error"):
        print(say("run.under_a_traceback", meaning=meaning), file=sys.stderr)


def _has_its_own_words(error: BaseException) -> bool:
    """Whether msw or the student raised it on purpose. Then its type may mean anything."""
    frames = list(traceback.walk_tb(error.__traceback__))
    if not frames:
        return False
    frame, line = frames[-1]
    package, _, _ = frame.f_globals.get("__name__", "").partition(".")
    code = linecache.getline(frame.f_code.co_filename, line)
    return package in ("msw", "__main__") and "raise" in code.split()
