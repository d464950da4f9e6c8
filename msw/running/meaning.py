"""What an error of Python's means, in a student's words."""

import re
from dataclasses import dataclass

from msw.common.language import say, topic


@dataclass(frozen=True)
class Wording:
    """One way in which Python words an error. It says more than the error's type does."""

    kind: type[Exception]
    pattern: str  # its named groups fill the gaps of the text
    key: str  # of run.toml


_WORDINGS = (  # the first that fits is taken
    Wording(TypeError, "NoneType", "none"),
    Wording(AttributeError, "^'NoneType' object", "none"),
    Wording(TypeError, "unhashable", "unhashable"),
    Wording(LookupError, "pop from (an )?empty", "empty"),
    Wording(ValueError, "values to unpack", "unpack_count"),
    Wording(TypeError, "^cannot unpack non-iterable", "unpack_one"),
    Wording(RuntimeError, "during iteration", "changed_in_loop"),
    Wording(AttributeError, "^'dict' object has no attribute 'add'", "dict_has_no_add"),
    Wording(AttributeError, "no attribute 'add'", "no_add"),
    Wording(AttributeError, "no attribute 'append'", "no_append"),
    Wording(AttributeError, "no attribute 'popleft'", "no_popleft"),
    Wording(TypeError, "^'(builtin_function_or_method|function|method)' object is not", "uncalled"),
    Wording(TypeError, "object is not subscriptable", "no_index"),
    Wording(TypeError, "object is not iterable", "no_items"),
    Wording(TypeError, "object is not callable", "no_function"),
    Wording(TypeError, "has no len", "no_length"),
    Wording(TypeError, "^list indices must be .* not tuple", "pair_as_index"),
    Wording(TypeError, "indices must be integers", "bad_index"),
    Wording(TypeError, "cannot be interpreted as an integer", "not_whole"),
    Wording(TypeError, "^'(tuple|str)' object does not support item assignment", "immutable"),
    Wording(TypeError, r"(append|add)\(\) takes exactly one argument \([2-9]", "one_item"),
    Wording(TypeError, r"missing \d+ required positional", "too_few_arguments"),
    Wording(TypeError, r"takes .* positional arguments? but \d+ (was|were)", "too_many_arguments"),
    Wording(TypeError, "unsupported operand|can only concatenate", "operands"),
    Wording(TypeError, "not supported between instances", "incomparable"),
    Wording(ValueError, r"^invalid literal for int\(\)", "not_a_number"),
    Wording(ValueError, "^Sample larger than population", "sample"),
    Wording(ValueError, "^empty range", "empty_range"),
    Wording(ValueError, "not in (list|deque)$", "not_in_list"),
    Wording(ValueError, "^The truth value of an array with more", "array_as_condition"),
    Wording(NameError, "^name '____' is not defined", "gap"),
    Wording(NameError, r"^name '(?P<name>\w+)' is not defined", "unknown_name"),
    Wording(IndentationError, "^expected an indented block", "no_block"),
    Wording(SyntaxError, "^expected ':'", "no_colon"),
    Wording(SyntaxError, "was never closed|^unmatched|does not match opening", "brackets"),
    Wording(SyntaxError, "^incomplete input", "cut_short"),
    Wording(SyntaxError, "^unterminated .*string", "quotes"),
    Wording(SyntaxError, "^'return' outside function", "stray_return"),
)


def meaning_of(error: BaseException) -> str:
    """Its first sentence says what happened, and any others what to do."""
    for wording in _WORDINGS:
        if not isinstance(error, wording.kind):
            continue
        if match := re.search(wording.pattern, str(error)):
            return say(f"run.{wording.key}", **match.groupdict())
    kind = type(error).__name__
    return say(f"run.{kind}" if kind in topic("run") else "run.error")
