"""What an error of Python's means, in a student's words."""

import linecache
import re
import sys
import traceback

from msw.common.language import language, say, topic
from msw.running.display import text_of
from msw.running.functions import is_library, is_ours

# Python's words say more than an error's type does. Each row has a type, a pattern of those words,
# and a key of run.toml, whose gaps the pattern's groups fill. The first that fits is taken.
_WORDINGS = (
    (TypeError, "NoneType", "none"),
    (AttributeError, "^'NoneType' object", "none"),
    (TypeError, "unhashable", "unhashable"),
    (LookupError, "pop from (an )?empty", "empty"),
    (ValueError, "values to unpack", "unpack_count"),
    (TypeError, "^cannot unpack non-iterable", "unpack_one"),
    (RuntimeError, "during iteration", "changed_in_loop"),
    (AttributeError, "^'dict' object has no attribute 'add'", "dict_has_no_add"),
    (AttributeError, "no attribute 'add'", "no_add"),
    (AttributeError, "no attribute 'append'", "no_append"),
    (AttributeError, "no attribute 'popleft'", "no_popleft"),
    (TypeError, "^'(builtin_function_or_method|function|method)' object is not", "uncalled"),
    (TypeError, "object is not subscriptable", "no_index"),
    (TypeError, "object is not iterable", "no_items"),
    (TypeError, "object is not callable", "no_function"),
    (TypeError, "has no len", "no_length"),
    (TypeError, "^list indices must be .* not tuple", "pair_as_index"),
    (TypeError, "indices must be integers", "bad_index"),
    (TypeError, "cannot be interpreted as an integer", "not_whole"),
    (TypeError, "^'(tuple|str)' object does not support item assignment", "immutable"),
    (TypeError, r"(append|add)\(\) takes exactly one argument \([2-9]", "one_item"),
    (TypeError, r"missing \d+ required positional", "too_few_arguments"),
    (TypeError, r"takes .* positional arguments? but \d+ (was|were)", "too_many_arguments"),
    (TypeError, "unsupported operand|can only concatenate", "operands"),
    (TypeError, "not supported between instances", "incomparable"),
    (ValueError, r"^invalid literal for int\(\)", "not_a_number"),
    (ValueError, "^Sample larger than population", "sample"),
    (ValueError, "^empty range", "empty_range"),
    (ValueError, "not in (list|deque)$", "not_in_list"),
    (ValueError, "^The truth value of an array with more", "array_as_condition"),
    (NameError, "^name '____' is not defined", "gap"),
    (NameError, r"^name '(?P<name>\w+)' is not defined", "unknown_name"),
    (IndentationError, "^expected an indented block", "no_block"),
    (SyntaxError, "^expected ':'", "no_colon"),
    (SyntaxError, "was never closed|^unmatched|does not match opening", "brackets"),
    (SyntaxError, "^incomplete input", "cut_short"),
    (SyntaxError, "^unterminated .*string", "quotes"),
    (SyntaxError, "^'return' outside function", "stray_return"),
)


def meaning_of(error: BaseException) -> str:
    """Its first sentence says what happened, and any others what to do."""
    for kind, pattern, key in _WORDINGS:
        if isinstance(error, kind) and (match := re.search(pattern, text_of(error))):
            return say(f"run.{key}", **match.groupdict())
    name = type(error).__name__
    return say(f"run.{name}" if name in topic("run") else "run.error")


def explain_traceback(error: BaseException) -> None:
    """A cell's traceback is English, so in Hungarian its meaning is printed below it."""
    if language() == "en" or is_raised_on_purpose(error):
        return
    meaning = meaning_of(error)
    if meaning != say("run.error"):
        print(say("run.under_a_traceback", meaning=meaning), file=sys.stderr)


def is_raised_on_purpose(error: BaseException) -> bool:
    """By msw or the student, and not by Python or a library. Then its type may mean anything."""
    frames = list(traceback.walk_tb(error.__traceback__))
    if not frames:
        return False
    frame, line = frames[-1]
    filename = frame.f_code.co_filename
    is_a_librarys = is_library(filename) and not is_ours(frame.f_code)
    return not is_a_librarys and "raise" in linecache.getline(filename, line).split()
