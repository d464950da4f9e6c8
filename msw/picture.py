"""Static pictures of boards: a grid of faces in, a PNG out."""

import base64
import io
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Faces = NDArray[np.object_]  # one string a cell: a text to write, or one of these four
HIDDEN, FLAG, MINE, EXPLODED = "#", "F", "*", "X"

FILLS = {HIDDEN: "#b4c2d6", FLAG: "#b4c2d6", MINE: "#ffd9d2", EXPLODED: "#b3140b"}
OPEN, MARKED, INK, LINE = "#f7f8fa", "#ffe9a3", "#161b22", "#7b8798"
INKS = {"1": "#0b4fd0", "2": "#116b2d", "3": "#b3140b", "4": "#55229c", "5": "#7d3f00"}
INKS |= {"6": "#00646e", "8": "#515a66", FLAG: "#a31209", EXPLODED: "#ffffff"}
SPIKES = [(0.38 if n % 4 == 0 else 0.25) * 1j ** (n / 8) + 0.5 + 0.5j for n in range(32)]
ICONS = dict.fromkeys((MINE, EXPLODED), tuple((point.real, point.imag) for point in SPIKES))
ICONS[FLAG] = ((0.3, 0.82), (0.3, 0.18), (0.8, 0.38), (0.38, 0.55), (0.38, 0.82))
CELL_PIXELS, BOARD_PIXELS = 40, 640
LEGIBLE_PIXELS = 10  # smaller cells get a color and nothing else
TEXT_SIDE = 30  # larger boards are not spelled out as text


@dataclass(repr=False, eq=False)
class Picture:
    """A board that draws itself when it ends a notebook cell."""

    faces: Faces
    marked: NDArray[np.bool_] | None = None

    def __repr__(self) -> str:
        if max(self.faces.shape) > TEXT_SIDE:
            return "<{}x{}>".format(*self.faces.shape)
        texts = np.array([[face.strip() or "." for face in row] for row in self.faces], object)
        if self.marked is not None and self.marked.any():
            texts = np.where(self.marked, "[" + texts + "]", " " + texts + " ")
        width = max(map(len, texts.flat))
        return "\n".join(" ".join(text.rjust(width) for text in row).rstrip() for row in texts)

    def _repr_mimebundle_(self, *, title: str = "", **_: object) -> dict[str, Any]:
        """The PNG, and the same as text, which is what nbval compares."""
        text = f"{title}\n{self!r}" if title else repr(self)
        return {"text/plain": text, "image/png": base64.b64encode(self.png()).decode()}

    def png(self) -> bytes:
        """Drawn with Pillow: loading matplotlib would hold up each student's first board."""
        rows, cols = self.faces.shape
        size = max(1, min(CELL_PIXELS, BOARD_PIXELS // max(rows, cols)))
        margin = max(20, size * 3 // 4)
        image = Image.new("RGB", (margin + cols * size + 1, margin + rows * size + 1), "white")
        marked = np.zeros((rows, cols), dtype=bool) if self.marked is None else self.marked
        kinds: dict[tuple[str, bool], int] = {}
        cells = zip(self.faces.ravel().tolist(), marked.ravel().tolist(), strict=True)
        numbers = np.reshape([kinds.setdefault(cell, len(kinds)) for cell in cells], (rows, cols))
        tiles = np.array([_tile(face, framed, size) for face, framed in kinds])
        pixels = tiles[numbers].swapaxes(1, 2).reshape(rows * size, cols * size, 3)
        image.paste(LINE, (margin, margin, *image.size))
        image.paste(Image.fromarray(pixels), (margin, margin))
        every = next(n for n in (1, 5, 10, 50, 100) if n * size >= margin)
        for n in range(0, max(rows, cols), every):
            place = margin + n * size + (size - margin) // 2
            for corner in [(0, place)] * (n < rows) + [(place, 0)] * (n < cols):
                image.paste(_drawn(str(n), margin, "white", INKS["8"], 0.5), corner)
        file = io.BytesIO()
        image.save(file, "png", compress_level=3)
        return file.getvalue()


def _tile(face: str, framed: bool, size: int) -> NDArray[np.uint8]:
    fill = FILLS.get(face, MARKED if framed else OPEN)
    if size < LEGIBLE_PIXELS:
        return np.array(Image.new("RGB", (size, size), INK if face == MINE else fill))
    shown = "" if face in (HIDDEN, "0") else face
    tile = _drawn(shown, size, fill, INKS.get(face, INK), 0.68).copy()
    pen = ImageDraw.Draw(tile)
    pen.line([(0, size), (0, 0), (size, 0)], LINE)
    if framed:
        pen.rectangle((1, 1, size - 1, size - 1), outline=INK, width=2)
    return np.array(tile)


@lru_cache(maxsize=512)
def _drawn(face: str, size: int, fill: str, ink: str, height: float) -> Image.Image:
    """One square with an icon or a text on it. It is drawn large and shrunk, for smooth edges."""
    side, text = 3 * size, face.strip()
    square = Image.new("RGB", (side, side), fill)
    pen = ImageDraw.Draw(square)
    if face in ICONS:
        pen.polygon([(x * side, y * side) for x, y in ICONS[face]], ink)
    elif text:
        points = side * min(height, 1.4 / len(text))
        font, bold = ImageFont.load_default(points), int(points / 36)
        pen.text((side / 2, side / 2), text, ink, font, anchor="mm", stroke_width=bold)
    return square.reduce(3)
