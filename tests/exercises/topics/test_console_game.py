import msw
from msw.exercises.catalog import EXERCISES
from msw.exercises.rungs import rungs_for
from tests.oracles import define


def solution_with(name, old, new):
    solution = rungs_for(EXERCISES[name], define("def stub(): ...")).solution
    code = solution.preamble + "\n".join(solution.lines)
    assert old in code
    return define(code.replace(old, new), name)


def test_a_right_result_from_too_few_lines_fails():
    fn = solution_with("read_number", "    while True:", "    if low: return 3\n    while True:")
    text = repr(msw.check(fn))
    assert "did not read the same typed lines" in text
    assert 'ready to be typed:\n"3"' in text


def test_a_game_that_counts_its_guesses_wrongly_fails():
    text = repr(msw.check(solution_with("play_game", "guess += 1", "guess += 2")))
    assert "did not print the state" in text
    expected, got = text.split("Expected:")[1].split("Yours:")
    assert ("sorszáma: 2" in expected, "sorszáma: 2" in got) == (True, False)


def test_a_game_must_print_the_right_boards_but_may_add_axes():
    shown = "print(board_text(counts, opened))"
    assert "did not print" in repr(msw.check(solution_with("play_game", shown, "print('# #')")))
    framed = "print('| ' + board_text(counts, opened).replace('\\n', ' |\\n| '))"
    assert msw.check(solution_with("play_game", shown, framed)).passed
