"""Static pictures of boards: a grid of faces in, a PNG and a text out.

They are drawn with Pillow, since loading matplotlib would hold up each student's first board.
"""

import base64
import io
import math
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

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
OVERSIZE = 3  # a square is drawn this much too large and then shrunk, for smooth edges
AXIS_STEPS = (1, 5, 10, 50, 100)
TEXT_SIDE = 30  # larger boards are not spelled out as text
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


@dataclass(repr=False, eq=False)
class Picture:
    """A board that draws itself when it ends a notebook cell. Marked cells get a frame."""

    faces: Faces
    marked: NDArray[np.bool_]

    def png(self) -> bytes:
        rows, cols = self.faces.shape
        fitting = BOARD_PIXELS // max(rows, cols)
        size = max(1, min(CELL_PIXELS, fitting))
        margin = max(MARGIN_PIXELS, size * 3 // 4)

        # Each cell has a line above it and on its left. One more pixel closes the board.
        width = margin + cols * size + 1
        height = margin + rows * size + 1
        image = Image.new("RGB", (width, height), "white")
        image.paste(LINE_INK, (margin, margin, width, height))
        image.paste(self._cells(size), (margin, margin))
        self._number_the_axes(image, size, margin)
        return _as_png(image)

    def bundle(self, title: str = "") -> dict[str, Any]:
        """For a notebook: the PNG, and the same as text, which is what nbval compares."""
        text = f"{title}\n{self!r}" if title else repr(self)
        return {"text/plain": text, "image/png": base64.b64encode(self.png()).decode()}

    def _cells(self, size: int) -> Image.Image:
        """The board without its axes. Cells that look alike share a tile, which is drawn once."""
        tiles: list[NDArray[np.uint8]] = []
        tile_numbers: dict[tuple[str, bool], int] = {}
        chosen = []
        for look in zip(self.faces.ravel().tolist(), self.marked.ravel().tolist(), strict=True):
            if look not in tile_numbers:
                face, marked = look
                tile_numbers[look] = len(tiles)
                tiles.append(np.array(_tile(face, marked, size)))
            chosen.append(tile_numbers[look])

        rows, cols = self.faces.shape
        by_cell = np.array(tiles)[chosen].reshape(rows, cols, size, size, 3)  # row, col, y, x, RGB
        by_line = by_cell.swapaxes(1, 2)  # row, y, col, x, RGB: the order of an image's pixels
        return Image.fromarray(by_line.reshape(rows * size, cols * size, 3))

    def _number_the_axes(self, image: Image.Image, size: int, margin: int) -> None:
        rows, cols = self.faces.shape
        # A number's square is as wide as the margin, so beside small cells only some numbers fit.
        step = min(step for step in AXIS_STEPS if step * size >= margin)
        for n in range(0, max(rows, cols), step):
            number = _square(str(n), margin, "white", AXIS_INK, text_height=0.5)
            offset = margin + n * size + (size - margin) // 2
            if n < rows:
                image.paste(number, (0, offset))
            if n < cols:
                image.paste(number, (offset, 0))

    def __repr__(self) -> str:
        rows, cols = self.faces.shape
        if max(rows, cols) > TEXT_SIDE:
            return f"<{rows}x{cols}>"
        texts = {cell: self._text_of(cell) for cell in np.ndindex(rows, cols)}
        width = max(len(text) for text in texts.values())
        lines = []
        for row in range(rows):
            line = " ".join(texts[row, col].rjust(width) for col in range(cols))
            lines.append(line.rstrip())
        return "\n".join(lines)

    def _text_of(self, cell: tuple[int, ...]) -> str:
        text: str = self.faces[cell].strip() or "."
        if self.marked[cell]:
            return f"[{text}]"
        if self.marked.any():
            return f" {text} "  # to line up with the brackets
        return text

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self.bundle()


def captioned(png: bytes, caption: str) -> bytes:
    """The picture under a dark band with a text. On top, it is seen even if the rest is cut off."""
    font = _font_with_accents()
    if font is None:
        caption = unicodedata.normalize("NFD", caption).encode("ascii", "ignore").decode()
    pen_font = font or ImageFont.load_default(CAPTION_POINTS)

    picture = Image.open(io.BytesIO(png))
    corner = (CAPTION_PADDING, CAPTION_PADDING)
    _, _, right, bottom = ImageDraw.Draw(picture).textbbox(corner, caption, pen_font)
    width = max(picture.width, int(right) + CAPTION_PADDING)
    band = int(bottom) + CAPTION_PADDING

    image = Image.new("RGB", (width, band + picture.height), "white")
    image.paste(PLAIN_INK, (0, 0, width, band))
    ImageDraw.Draw(image).text(corner, caption, "white", pen_font)
    image.paste(picture, (0, band))
    return _as_png(image)


@cache
def _font_with_accents() -> ImageFont.FreeTypeFont | None:
    """Pillow's own font has none. matplotlib brings one, and need not be loaded for that."""
    package = find_spec("matplotlib")
    if package is None or package.origin is None:
        return None
    path = Path(package.origin).parent / "mpl-data/fonts/ttf/DejaVuSans-Bold.ttf"
    return ImageFont.truetype(path, CAPTION_POINTS) if path.exists() else None


def _as_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "png", compress_level=3)
    return file.getvalue()


def _tile(face: str, marked: bool, size: int) -> Image.Image:
    """One cell, with its lines and perhaps a frame."""
    fill = FILLS.get(face, MARKED_FILL if marked else OPEN_FILL)
    if size < LEGIBLE_PIXELS:
        color = PLAIN_INK if face == MINE_FACE else fill
        return Image.new("RGB", (size, size), color)

    shown = "" if face in (HIDDEN_FACE, "0") else face
    ink = INKS.get(face, PLAIN_INK)
    tile = _square(shown, size, fill, ink, text_height=0.68).copy()  # the original is cached
    pen = ImageDraw.Draw(tile)
    pen.line([(0, size), (0, 0), (size, 0)], LINE_INK)
    if marked:
        pen.rectangle((1, 1, size - 1, size - 1), outline=PLAIN_INK, width=2)
    return tile


@lru_cache(maxsize=512)
def _square(face: str, size: int, fill: str, ink: str, text_height: float) -> Image.Image:
    """A square with an icon or a text on it. `text_height` is a share of its side."""
    side = OVERSIZE * size
    square = Image.new("RGB", (side, side), fill)
    pen = ImageDraw.Draw(square)
    text = face.strip()
    if face in ICONS:
        pen.polygon([(x * side, y * side) for x, y in ICONS[face]], ink)
    elif text:
        height_that_fits = 1.4 / len(text)  # a long text must shrink
        points = side * min(text_height, height_that_fits)
        font = ImageFont.load_default(points)
        boldness = int(points / 36)
        pen.text((side / 2, side / 2), text, ink, font, anchor="mm", stroke_width=boldness)
    return square.reduce(OVERSIZE)
