import subprocess
import sys

import pytest

import msw
from msw.common.language import say
from msw.running.guard import guarded
from msw.running.meaning import meaning_of
from tests.oracles import define


def crash(line):
    code = f"import random, collections, numpy\ndef f():\n    {line}"
    return guarded(define(code), (), steps=999)


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("[][0]", "IndexError"),
        ("{}['NoneType']", "KeyError"),
        ("{}['pop from']", "KeyError"),
        ("[].append(1).pop()", "none"),
        ("set().pop()", "empty"),
        ("collections.deque().popleft()", "empty"),
        ("{[1]}", "unhashable"),
        ("a, b = [1]", "unpack_count"),
        ("a, b = len('')", "unpack_one"),
        ("{}.add(1)", "dict_has_no_add"),
        ("[].pop[0]", "uncalled"),
        ("set()[0]", "no_index"),
        ("list(5)", "no_items"),
        ("list()(0)", "no_function"),
        ("len(5)", "no_length"),
        ("list()[0, 0]", "pair_as_index"),
        ("list()[1 / 2]", "bad_index"),
        ("range(4 / 2)", "not_whole"),
        ("tuple()[0] = 1", "immutable"),
        ("[].append(1, 2)", "one_item"),
        ("set().add(1, 2)", "one_item"),
        ("random.randint(1)", "too_few_arguments"),
        ("f(1)", "too_many_arguments"),
        ("(1, 2) + 1", "operands"),
        ("'1' < 2", "incomparable"),
        ("int('tíz')", "not_a_number"),
        ("random.sample([1], 2)", "sample"),
        ("random.randrange(0)", "empty_range"),
        ("[].remove(1)", "not_in_list"),
        ("bool(numpy.zeros(2))", "array_as_condition"),
        ("deque()", "unknown_name"),
        ("import no_such_module", "ModuleNotFoundError"),
        ("import random.no_such_part", "ModuleNotFoundError"),
        ("raise IndexError('mine')", "error"),
    ],
)
def test_hungarian_comes_first_and_pythons_words_after(line, key):
    msw.language("hu")
    run = crash(line)
    assert run.explanation().startswith(say(f"run.{key}", name="deque"))
    assert run.explanation().endswith(run.pythons_words())


@pytest.mark.parametrize(
    ("code", "key"),
    [
        ("if x\n  pass", "no_colon"),
        ("if x:\npass", "no_block"),
        ("x\n  y", "IndentationError"),
        ("f((1)", "brackets"),
        ("'a", "quotes"),
        ("return 1", "stray_return"),
        ("x = = 1", "SyntaxError"),
    ],
)
def test_code_that_python_cannot_read(code, key):
    with pytest.raises(SyntaxError) as caught:
        compile(code, "cell", "exec")
    assert meaning_of(caught.value) == say(f"run.{key}")


def test_in_brief_it_has_no_advice():
    run = crash("[][0]")
    words = "IndexError: list index out of range."
    assert run.error_in_brief() == words
    msw.language("hu")
    what_happened, _advice = say("run.IndexError").split(". ")
    assert run.error_in_brief() == say("run.explained", words=words, meaning=f"{what_happened}.")


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("row, col = print()", "none"),
        ("random.shufle([])", "AttributeError"),
        ("set().append(1)", "no_append"),
        ("[].popleft()", "no_popleft"),
        ("[cells.add(9) for cells in [{1}] for _ in cells]", "changed_in_loop"),
        ("[far.update({9: 9}) for far in [{1: 1}] for _ in far]", "changed_in_loop"),
        ("list(next(iter([])) for _ in [1])", "error"),
        ("if True: raise KeyError('off the board')", "error"),
        ("int('x')", "not_a_number"),
        ("random.choice([])", "IndexError"),
        ("len([], size=1)", "TypeError"),
    ],
)
def test_a_runs_explanation_ends_with_the_meaning_that_fits(line, meaning):
    assert crash(line).explanation().endswith(say(f"run.{meaning}"))


CELLS = [
    "import msw",
    "1 / 0",
    "msw.language('hu')",
    "msw.Game(0, 0, 0)",
    "raise KeyError('mine')",
    "import random; random.sample([], 1)",
    "print(1))",
    "2 + 2",
]
SESSION = f"""
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

shell = InteractiveShell.instance(config=Config(HistoryManager=Config(enabled=False)))
for cell in {CELLS}:
    shell.run_cell(cell)
"""


def test_only_pythons_own_errors_are_explained_and_only_in_hungarian(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    command = [sys.executable, "-X", "utf8", "-c", SESSION]
    session = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    meanings = [say(f"run.{key}", lang="hu") for key in ("sample", "brackets")]
    expected = [say("run.under_a_traceback", lang="hu", meaning=meaning) for meaning in meanings]
    assert session.stderr.splitlines() == expected
