"""Contest programs, watched as they are."""

import pytest

import msw
from msw.common.language import say
from msw.stepper.scene import scene
from tests.oracles import define
from tests.stepper.playing import Played

PROGRAM = """\
import sys
{reading}
todo, seen = [(0, 0)], {{(0, 0)}}
while todo:
    r, c = todo.pop(0)
    print("at", r, c)
    if (r, c) == (1, 2):
        {leaving}
    for a, b in (r + 1, c), (r, c + 1):
        if a < 2 and b < 3 and maze[a][b] == "." and (a, b) not in seen:
            seen.add((a, b))
            todo.append((a, b))
print("no way")
"""
MAZE = "..#\n...\n"
CELLS = [(0, 0), (1, 0), (0, 1), (1, 1), (1, 2)]


@pytest.fixture
def solution(tmp_path):
    def write(reading="maze = [input(), input()]", leaving="exit()"):
        path = tmp_path / "solution.py"
        path.write_text(PROGRAM.format(reading=reading, leaving=leaving))
        return str(path)

    return write


@pytest.mark.parametrize("reading", ["open(0).read().split()", "list(sys.stdin)"])
@pytest.mark.parametrize("leaving", ["exit()", "sys.exit(0)"])
def test_a_file_reads_its_input_and_may_leave_early(solution, reading, leaving):
    trace = msw.trace(solution(f"maze = {reading}", leaving), stdin=MAZE)
    assert (trace.outcome, [turn.cell for turn in trace.turns]) == ("returned", CELLS)
    assert trace.printed == "".join(f"at {row} {col}\n" for row, col in CELLS)
    assert Played(scene(trace)).ending.sentence == say("stepper.done_script")


def test_what_it_prints_grows_line_by_line(solution):
    film = Played(msw.watch(solution(), stdin=MAZE)._scenes[0])
    printing = [shot.printed for shot in film.by_line if shot.line.startswith('print("at"')]
    assert [text.count("\n") for text in printing] == [1, 2, 3, 4, 5]


def test_with_no_input_it_is_told_how_to_give_one(solution):
    main = define("def main():\n    print(input())")
    for watched in (solution(), main):
        assert Played(msw.watch(watched)._scenes[0]).ending.sentence == say("stepper.no_input")


def test_side_by_side_each_gets_the_whole_input():
    main = define("def main():\n    print(input() * 2)")
    scenes = msw.watch([main, main], stdin="ő\n")._scenes
    assert [Played(each).ending.printed for each in scenes] == ["őő\n"] * 2
