"""The grid as the player draws it: its faces, how they change, and where the code looked."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from msw.engine.cells import Cell, Shape, inside
from msw.stepper.filming.faces import Faces
from msw.stepper.filming.film import Film
from msw.stepper.recording.grids import FollowedGrid
from msw.stepper.setting import GivenBoard

LARGEST_SIDE = 100
WALLS = ("#", "█", "■")
_MOST_KINDS_OF_GROUND = 3  # in a grid with more, a value that is never entered need be no wall


@dataclass(frozen=True)
class Cover:
    """For the replay of a game: how the board was before the move."""

    opened: set[Cell] = field(default_factory=set)
    flags: set[Cell] = field(default_factory=set)
    secret: set[Cell] | None = None  # nothing may be told of these, nor of any mine


def given_board(board: GivenBoard, grid: FollowedGrid | None, cover: Cover, film: Film) -> Any:
    faces = Faces(grid).first() if grid else {}
    for cell in [*board.mines, *(cover.secret or ())]:
        faces.pop(cell, None)
    data = _grid_data(board.shape, faces)
    data["covered"] = True
    data["open"] = [film.cell(cell) for cell in sorted(cover.opened)]
    data["flags"] = [film.cell(cell) for cell in sorted(cover.flags)]
    if cover.secret is None:
        data["mines"] = [film.cell(cell) for cell in board.mines]
    data["showMines"] = board.mines_at is not None
    if cover.opened:
        film.explain("open")
    if cover.flags:
        film.explain("flag")
    if data["showMines"] and board.mines:
        film.explain("mine")
    return data


def own_grid(grid: FollowedGrid, entered: set[Cell | None], film: Film) -> Any:
    """`entered` are the cells that the search marked, or went on from."""
    faces = Faces(grid)
    first = faces.first()
    data = _grid_data(grid.shape, first)
    data["name"] = faces.caption
    data["solid"] = _walls(first, entered)
    if data["solid"]:
        film.explain("solid", faces=" ".join(data["solid"]))
    return data


def film_changes(grid: FollowedGrid, film: Film) -> None:
    faces = Faces(grid)
    for write in grid.writes:
        film.face(write.step, write.cell, faces.face(write.value))
        if faces.label_field:
            film.label(write.step, write.cell, faces.label(write.value))
            film.explain("label", "field", name=faces.label_field)


def film_looks(grid: FollowedGrid, film: Film) -> None:
    """Each look that surely happened, where it really landed."""
    for access in grid.accesses:
        if access.is_sure and (landed := landing(grid, access.cell)):
            film.point(access.step, "read", landed)
            film.explain("read")
    film_wraps(grid, film)


def film_wraps(grid: FollowedGrid, film: Film) -> None:
    for step, cell, is_sure in grid.accesses:
        if is_sure and min(cell) < 0 and (landed := landing(grid, cell)):
            film.tell(step, "wraps", cell=cell, landed=landed)
            film.mark(step, "wrapped", landed)
            film.explain("wrapped")


def landing(grid: FollowedGrid, cell: Cell) -> Cell | None:
    """The cell that Python takes these indexes for. A negative one counts from the far end."""
    if grid.takes_negative_indexes:
        row, col = cell
        rows, cols = grid.shape
        cell = (row + rows if row < 0 else row), (col + cols if col < 0 else col)
    return cell if inside(cell, grid.shape) else None


def _grid_data(shape: Shape, faces: dict[Cell, str]) -> dict[str, Any]:
    rows, cols = shape
    return {
        "rows": rows,
        "cols": cols,
        "name": "",
        "covered": False,
        "faces": [faces.get(cell, "") for cell in product(range(rows), range(cols))],
        "solid": [],
        "open": [],
        "flags": [],
        "mines": None,
        "showMines": False,
    }


def _walls(faces: dict[Cell, str], entered: set[Cell | None]) -> list[str]:
    """The faces to draw dark: a wall's usual signs, or else the commonest that the search shuns."""
    shunned = Counter(faces.values())
    kinds = len(shunned)
    for cell in faces.keys() & entered:
        del shunned[faces[cell]]
    walls = [face for face in WALLS if face in shunned and kinds > 1]
    if walls or not entered or not 1 < kinds <= _MOST_KINDS_OF_GROUND:
        return walls
    return [face for face, times in shunned.most_common(1) if times > 1]
