"""Known mistakes in a maze and among islands."""

from msw.checker.attempt import Attempt
from msw.checker.mistakes import Evidence, Mistakes
from msw.course.graphs.mistakes import runs_away, takes_the_newest
from msw.course.graphs.solutions import bfs
from msw.course.mazes.inputs import FLOOR, cells_with
from msw.course.mazes.judge import why_it_is_no_way
from msw.course.mazes.solutions import Tiles, maze_neighbors
from msw.engine.cells import Cell, neighbors

OF_NEIGHBORS = Mistakes()
OF_A_PATH = Mistakes()
OF_ISLANDS = Mistakes()


def _free_cells_around(maze: Tiles, cell: Cell) -> list[Cell]:
    around = neighbors(cell, (len(maze), len(maze[0])))
    return [(row, col) for row, col in around if maze[row][col] != "#"]


OF_NEIGHBORS.add_lookalike("diagonal-steps", _free_cells_around)


@OF_NEIGHBORS.lookalike("ignores-walls")
def walls_too(maze: Tiles, cell: Cell) -> list[Cell]:
    return maze_neighbors([[FLOOR] * len(row) for row in maze], cell)


@OF_NEIGHBORS.lookalike("dots-only")
def without_start_and_goal(maze: Tiles, cell: Cell) -> list[Cell]:
    return [(row, col) for row, col in maze_neighbors(maze, cell) if maze[row][col] == FLOOR]


@OF_NEIGHBORS.add("negative-index")
def has_a_place_before_the_board(evidence: Evidence) -> bool:
    return any(min(cell) < 0 for cell in evidence.failure.got or ())


OF_A_PATH.add("never-finishes")(runs_away)


@OF_A_PATH.add("detour-by-stack")
def walks_a_longer_way(evidence: Evidence) -> bool:
    failure = evidence.failure
    is_a_way = failure.got and not why_it_is_no_way(failure.got, failure.case)
    return bool(is_a_way) and takes_the_newest(evidence)


@OF_A_PATH.add("no-way-forgotten")
def wrong_only_with_no_way(evidence: Evidence) -> bool:
    return all(_has_no_way(attempt) and attempt.got is None for attempt in evidence.wrong)


def _has_no_way(attempt: Attempt) -> bool:
    return bool(attempt.expected == [])


@OF_ISLANDS.lookalike("counts-land-cells")
def every_cell_an_island(world: Tiles) -> int:
    return len(cells_with(world, FLOOR))


@OF_ISLANDS.lookalike("diagonal-steps")
def joined_at_corners(world: Tiles) -> int:
    def around(cell: Cell) -> list[Cell]:
        return _free_cells_around(world, cell)

    return len({frozenset(bfs(cell, around)) for cell in cells_with(world, FLOOR)})
