"""A cell's traceback is English, so in Hungarian its meaning is printed below it."""

import linecache
import sys
import traceback

from msw.common.language import language, say
from msw.running.meaning import meaning_of


def explain_traceback(error: BaseException) -> None:
    if language() == "en" or _has_its_own_words(error):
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
