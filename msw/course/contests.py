"""Lesson 10: programs that read their input and print their answer, as an online judge wants."""

from collections import deque
from collections.abc import Callable, Iterator
from random import Random

from msw.checker.exercise import Exercise
from msw.checker.grids import grids
from msw.course.advice import advice
from msw.course.boards import pick
from msw.course.mazes import Tiles, cells_with, from_text, seeded_grids

# ---- The references ----


def find_start() -> None:
    rows, cols = map(int, input().split())
    maze = [input() for _ in range(rows)]
    for row in range(rows):
        for col in range(cols):
            if maze[row][col] == "S":
                print(row + 1, col + 1)


def escape() -> None:
    rows, cols = map(int, input().split())
    maze = [input() for _ in range(rows)]
    for row in range(rows):
        if "S" in maze[row]:
            start = (row, maze[row].index("S"))
    steps = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if maze[row][col] == "E":
            print(steps[row, col])
            return
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            inside = 0 <= r < rows and 0 <= c < cols
            if inside and maze[r][c] != "#" and (r, c) not in steps:
                steps[r, c] = steps[row, col] + 1
                queue.append((r, c))
    print(-1)


def fire() -> None:
    rows, cols = map(int, input().split())
    forest = [input() for _ in range(rows)]
    minutes = {}
    for row in range(rows):
        for col in range(cols):
            if forest[row][col] == "F":
                minutes[row, col] = 0
    queue = deque(minutes)
    while queue:
        row, col = queue.popleft()
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            inside = 0 <= r < rows and 0 <= c < cols
            if inside and forest[r][c] != "#" and (r, c) not in minutes:
                minutes[r, c] = minutes[row, col] + 1
                queue.append((r, c))
    print(max(minutes.values()))


# ---- The inputs ----

_MAZES = ["##### #S..# #.#.# #..E# #####", "E..... .####. .#S..."]
_FORESTS = ["F...#.. .##.... .....#F", "F.#.."]


def _as_input(tiles: Tiles) -> str:
    lines = [f"{len(tiles)} {len(tiles[0])}", *("".join(row) for row in tiles)]
    return "\n".join(lines) + "\n"


def _larger(letters: Callable[[Random], str]) -> Iterator[Tiles]:
    """Seeded grids, with these letters on some of their cells."""
    rng = Random(1)
    for tiles in [*seeded_grids(60, 3, 9, 0.45), *seeded_grids(6, 10, 16, 0.25)]:
        wanted = letters(rng)
        cells = pick(cells_with(tiles, ".#"), len(wanted), rng)
        for letter, (row, col) in zip(wanted, cells, strict=True):
            tiles[row][col] = letter
        yield tiles


def _mazes() -> list[str]:
    mazes = [*grids(".#", once="SE")[:400], *map(from_text, _MAZES), *_larger(lambda rng: "SE")]
    return [_as_input(maze) for maze in mazes]


def _forests() -> list[str]:
    small = [tiles for tiles in grids(".#F")[:500] if cells_with(tiles, "F")]
    larger = _larger(lambda rng: "F" * (1 + int(rng.random() * 4)))
    return [_as_input(forest) for forest in [*small, *map(from_text, _FORESTS), *larger]]


# ---- The exercises ----


EXERCISES = [
    Exercise(find_start, _mazes, stdin=True, **advice("find_start")),
    Exercise(escape, _mazes, stdin=True, **advice("escape")),
    Exercise(fire, _forests, stdin=True, **advice("fire")),
]
