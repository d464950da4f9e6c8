import re

import pytest

import msw
from msw.course.console_game import EXERCISES
from tests.console_game import ALSO_ON_ONE_LINE, AXES, SOLVED
from tests.course.solutions import report_on
from tests.oracles import define
from tests.wording import says


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("read_number", "    while True:", "    if low: return 3\n    while True:"),
        ("read_number", "text.isdecimal()", "text[:1].isdecimal() and '.' not in text"),
        ("read_number", 'print(f"{low} ... {high}!")', "pass"),
        ("read_guess", '"Oszlop: ", 1, n', '"Oszlop: ", 1, n + 1'),
        ("read_guess", "1, n)", "1, min(n, 9))"),
    ],
)
def test_each_size_and_each_kind_of_answer_is_typed(name, old, new):
    assert report_on(name, old, new).status == "failed"


def test_a_game_that_counts_its_guesses_wrongly_fails():
    text = str(report_on("play_game", "guess += 1", "guess += 2"))
    assert says(text, "reasons.prints")
    assert text.index("sorszáma: 2") < text.index("sorszáma: 3")


def test_a_game_may_show_the_last_board():
    shown = "return show_state(counts, opened, guess, True) or "
    assert report_on("play_game", "return ", shown).passed


def test_a_game_must_print_the_right_boards_but_may_add_a_frame():
    def play_game_with(shown):
        return define(SOLVED.replace("print(board_text(counts, opened))", shown), "play_game")

    assert says(str(msw.check(play_game_with("print('# #')"))), "reasons.prints")
    framed = "print('| ' + board_text(counts, opened).replace('\\n', ' |\\n| '))"
    assert msw.check(play_game_with(framed)).passed


@pytest.mark.parametrize(
    "asking",
    ["input()", "input('Number: ')", "input('N: ')", "(input(), print(question))[0]"],
)
def test_a_question_that_is_not_shown_fails(asking):
    text = str(report_on("read_number", "input(question)", asking))
    assert says(text, "reasons.read_number-unasked")


@pytest.mark.parametrize(
    "asking",
    [
        "(print(question) or input())",
        "(print(question, end='') or input('> '))",
        "input(f'{question[:-2]} ({low}-{high})? ')",
    ],
)
def test_a_question_may_be_shown_in_any_way(asking):
    assert report_on("read_number", "input(question)", asking).passed


@pytest.mark.parametrize("extra", [*AXES, ALSO_ON_ONE_LINE])
def test_the_extras_keep_every_pass(extra):
    names = define(SOLVED + extra, "main").__globals__
    assert {msw.check(names[each.name]).status for each in EXERCISES} == {"passed"}


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        (AXES[0], "(number - 1, col)", "(number, col)"),
        (AXES[0], '"#"', '"?"'),
        (AXES[1], "str(n) if", "str(n + 1) if"),
        (AXES[2], "enumerate(counts, 1)", "enumerate(counts[:-1], 1)"),
        (ALSO_ON_ONE_LINE, "(row, col) not in", "len(parts) == 2 or (row, col) not in"),
        (ALSO_ON_ONE_LINE, "for part in parts", "for part in parts[:1]"),
        (ALSO_ON_ONE_LINE, "int(parts[1]) - 1", "int(parts[1])"),
        (ALSO_ON_ONE_LINE, '"Oszlop: ", 1, n) - 1', '"Oszlop: ", 1, n)'),
    ],
)
def test_an_extra_hides_no_mistake(code, old, new):
    assert old in code
    name = re.findall(r"def (\w+)", code)[0]
    assert msw.check(define(SOLVED + code.replace(old, new), name)).status == "failed"
