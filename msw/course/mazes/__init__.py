"""Lesson 08: the same loop in a maze, on a chessboard and among islands."""

from msw.checker.attempt import Form
from msw.checker.case import Kind
from msw.checker.judge import Judge
from msw.checker.spec import Spec
from msw.course.graphs.mistakes import OF_FEWEST_STEPS
from msw.course.mazes import inputs, mistakes, solutions
from msw.course.mazes.judge import PathJudge

TRIP = (Kind.GRID, Kind.START, Kind.OTHER)

SPECS = [
    Spec(
        Judge(solutions.maze_neighbors, Form.CELLS),
        (Kind.GRID, Kind.CELL),
        inputs.cells_in_mazes,
        mistakes=mistakes.OF_NEIGHBORS,
    ),
    Spec(
        PathJudge(solutions.maze_path, Form.CELLS),
        TRIP,
        inputs.mazes,
        mistakes=mistakes.OF_A_PATH,
    ),
    Spec(
        Judge(solutions.knight_moves, Form.VALUE),
        TRIP,
        inputs.chessboards,
        mistakes=OF_FEWEST_STEPS,
    ),
    Spec(
        Judge(solutions.count_islands, Form.VALUE),
        (Kind.GRID,),
        inputs.worlds,
        mistakes=mistakes.OF_ISLANDS,
    ),
]
