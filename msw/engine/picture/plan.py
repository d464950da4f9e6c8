"""How a board looks, whichever way it is then drawn. Sizes are in pixels."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

# A face is what a cell shows: a text to write, or one of these four.
Faces = NDArray[np.object_]
HIDDEN_FACE = "#"
FLAG_FACE = "F"
MINE_FACE = "*"
EXPLODED_FACE = "X"

OPEN_FILL = "#f7f8fa"
MARKED_FILL = "#ffe9a3"
FILLS = {
    HIDDEN_FACE: "#b4c2d6",
    FLAG_FACE: "#b4c2d6",
    MINE_FACE: "#ffd9d2",
    EXPLODED_FACE: "#b3140b",
}

PLAIN_INK = "#161b22"
AXIS_INK = "#515a66"
LINE_INK = "#7b8798"
INKS = {
    "1": "#0b4fd0",
    "2": "#116b2d",
    "3": "#b3140b",
    "4": "#55229c",
    "5": "#7d3f00",
    "6": "#00646e",
    "8": "#515a66",
    FLAG_FACE: "#a31209",
    EXPLODED_FACE: "#ffffff",
}

CELL_PIXELS = 40  # at most
BOARD_PIXELS = 640  # at most, as long as each cell gets one
MARGIN_PIXELS = 20  # at least
LEGIBLE_PIXELS = 10  # smaller cells get a color and nothing else
AXIS_STEPS = (1, 5, 10, 50, 100)
FRAME_PIXELS = 2
PAPER = "#ffffff"
CAPTION_POINTS = 16
CAPTION_PADDING = 8

Outline = list[tuple[float, float]]  # the corners of a shape, in a square of side 1


def _spiked_ball() -> Outline:
    """32 corners around the middle, of which every fourth sticks out."""
    corners = []
    for n in range(32):
        radius = 0.38 if n % 4 == 0 else 0.25
        angle = math.tau * n / 32
        # Rounded, or a spike that should point straight up could lean by a pixel.
        across = round(math.cos(angle), 12)
        down = round(math.sin(angle), 12)
        corners.append((0.5 + radius * across, 0.5 + radius * down))
    return corners


ICONS: dict[str, Outline] = {
    MINE_FACE: _spiked_ball(),
    EXPLODED_FACE: _spiked_ball(),
    FLAG_FACE: [(0.3, 0.82), (0.3, 0.18), (0.8, 0.38), (0.38, 0.55), (0.38, 0.82)],
}


@dataclass(frozen=True)
class Square:
    """A cell, or a number of an axis."""

    size: int
    fill: str
    ink: str = PLAIN_INK
    icon: str | None = None  # a key of ICONS
    text: str = ""
    text_height: float = 0.68  # at most, as a share of the size
    has_lines: bool = False  # above it, and on its left
    is_framed: bool = False

    @property
    def points(self) -> float:
        """The size of its text. A long one must shrink."""
        return self.size * min(self.text_height, 1.4 / len(self.text))


@dataclass(frozen=True)
class AxisNumber:
    square: Square
    x: int
    y: int


@dataclass(frozen=True)
class Plan:
    size: int  # of a cell
    margin: int  # above the cells and on their left, for the axes
    squares: list[Square]  # each different look of a cell
    choices: NDArray[np.int_]  # for each cell, which of those it has
    axes: list[AxisNumber]

    @property
    def width(self) -> int:
        """Each cell has a line on its left. One more pixel closes the board."""
        cols: int = self.choices.shape[1]
        return self.margin + cols * self.size + 1

    @property
    def height(self) -> int:
        rows: int = self.choices.shape[0]
        return self.margin + rows * self.size + 1


def plan_of(faces: Faces, marked: NDArray[np.bool_]) -> Plan:
    rows, cols = faces.shape
    fitting = BOARD_PIXELS // max(rows, cols)
    size = max(1, min(CELL_PIXELS, fitting))
    margin = max(MARGIN_PIXELS, size * 3 // 4)

    numbers: dict[tuple[str, bool], int] = {}
    choices = []
    for look in zip(faces.ravel().tolist(), marked.ravel().tolist(), strict=True):
        choices.append(numbers.setdefault(look, len(numbers)))
    squares = [_square_of(face, is_marked, size) for face, is_marked in numbers]
    axes = _axes(rows, cols, size, margin)
    return Plan(size, margin, squares, np.reshape(choices, faces.shape), axes)


def _square_of(face: str, is_marked: bool, size: int) -> Square:
    fill = FILLS.get(face, MARKED_FILL if is_marked else OPEN_FILL)
    if size < LEGIBLE_PIXELS:
        return Square(size, PLAIN_INK if face == MINE_FACE else fill)
    icon = face if face in ICONS else None
    text = "" if icon or face in (HIDDEN_FACE, "0") else face.strip()
    ink = INKS.get(face, PLAIN_INK)
    return Square(size, fill, ink, icon, text, has_lines=True, is_framed=is_marked)


def _axes(rows: int, cols: int, size: int, margin: int) -> list[AxisNumber]:
    # A number's square is as wide as the margin, so beside small cells only some numbers fit.
    step = min(step for step in AXIS_STEPS if step * size >= margin)
    axes = []
    for n in range(0, max(rows, cols), step):
        square = Square(margin, PAPER, AXIS_INK, text=str(n), text_height=0.5)
        offset = margin + n * size + (size - margin) // 2
        if n < rows:
            axes.append(AxisNumber(square, 0, offset))
        if n < cols:
            axes.append(AxisNumber(square, offset, 0))
    return axes
