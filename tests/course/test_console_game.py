import re

import pytest

import msw
from msw.checker.rungs import rungs_for
from msw.common.language import say
from msw.course.catalog import EXERCISES
from msw.course.console_game import SPECS
from tests.console_game import ALSO_ON_ONE_LINE, AXES, ONLY_ON_ONE_LINE, SOLVED
from tests.oracles import define
from tests.samples import says


def solution_with(name, old, new):
    solution = rungs_for(EXERCISES[name], define("def stub(): ...")).solution
    code = solution.preamble + "\n".join(solution.lines)
    assert old in code
    return define(code.replace(old, new), name)


def test_a_right_result_from_too_few_lines_fails():
    fn = solution_with("read_number", "    while True:", "    if low: return 3\n    while True:")
    text = repr(msw.check(fn))
    assert says(text, "judges.unread")
    assert say("check.typed") + ':\n"3"' in text


def test_a_game_that_counts_its_guesses_wrongly_fails():
    text = repr(msw.check(solution_with("play_game", "guess += 1", "guess += 2")))
    assert says(text, "judges.prints")
    expected, got = text.split(say("check.expected"))[1].split(say("check.got"))
    assert ("sorszáma: 2" in expected, "sorszáma: 2" in got) == (True, False)


def test_a_game_must_print_the_right_boards_but_may_add_axes():
    shown = "print(board_text(counts, opened))"
    assert says(msw.check(solution_with("play_game", shown, "print('# #')")), "judges.prints")
    framed = "print('| ' + board_text(counts, opened).replace('\\n', ' |\\n| '))"
    assert msw.check(solution_with("play_game", shown, framed)).passed


@pytest.mark.parametrize(
    "asking",
    ["input()", "input('Number: ')", "input('N: ')", "(input(), print(question))[0]"],
)
def test_a_question_that_is_not_shown_fails(asking):
    text = repr(msw.check(solution_with("read_number", "input(question)", asking)))
    assert says(text, "judges.read_number-unasked")


@pytest.mark.parametrize(
    "asking",
    [
        "(print(question) or input())",
        "(print(question, end='') or input('> '))",
        "input(f'{question[:-2]} ({low}-{high})? ')",
    ],
)
def test_a_question_may_be_shown_in_any_way(asking):
    assert msw.check(solution_with("read_number", "input(question)", asking)).passed


@pytest.mark.parametrize("extra", [*AXES, ONLY_ON_ONE_LINE, ALSO_ON_ONE_LINE])
def test_the_extras_keep_every_pass(extra):
    names = define(SOLVED + extra, "main").__globals__
    assert {msw.check(names[spec.name]).status for spec in SPECS} == {"passed"}


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        (AXES[0], "(number - 1, col)", "(number, col)"),
        (AXES[0], '"#"', '"?"'),
        (AXES[1], "str(n) if", "str(n + 1) if"),
        (AXES[2], "enumerate(counts, 1)", "enumerate(counts[:-1], 1)"),
        (ONLY_ON_ONE_LINE, "(row - 1, col - 1) not in", "(row, col) not in"),
        (ONLY_ON_ONE_LINE, "1 <= row <= n and ", ""),
        (ALSO_ON_ONE_LINE, '"Oszlop: ", 1, n) - 1', '"Oszlop: ", 1, n)'),
    ],
)
def test_an_extra_hides_no_mistake(code, old, new):
    assert old in code
    name = re.findall(r"def (\w+)", code)[0]
    assert msw.check(define(SOLVED + code.replace(old, new), name)).status == "failed"
