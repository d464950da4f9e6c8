"""Draws a plan with Pillow."""

import io
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from msw.common.language import without_accents
from msw.engine.picture.plan import (
    CAPTION_PADDING,
    CAPTION_POINTS,
    FRAME_PIXELS,
    ICONS,
    LINE_INK,
    PAPER,
    PLAIN_INK,
    Plan,
    Square,
)

OVERSIZE = 3  # a square is drawn this much too large and then shrunk, for smooth edges


def png_of(plan: Plan) -> bytes:
    image = Image.new("RGB", (plan.width, plan.height), PAPER)
    image.paste(LINE_INK, (plan.margin, plan.margin, plan.width, plan.height))
    image.paste(_cells(plan), (plan.margin, plan.margin))
    for number in plan.axes:
        image.paste(_drawn(number.square), (number.x, number.y))
    return _encoded(image)


def captioned(png: bytes, caption: str) -> bytes:
    """The picture under a dark band with a text. On top, it is seen even if the rest is cut off."""
    if _rich_font_path() is None:
        caption = without_accents(caption)
    font = _rich_font(CAPTION_POINTS)

    picture = Image.open(io.BytesIO(png))
    corner = (CAPTION_PADDING, CAPTION_PADDING)
    _, _, right, bottom = ImageDraw.Draw(picture).textbbox(corner, caption, font)
    width = max(picture.width, int(right) + CAPTION_PADDING)
    band = int(bottom) + CAPTION_PADDING

    image = Image.new("RGB", (width, band + picture.height), PAPER)
    image.paste(PLAIN_INK, (0, 0, width, band))
    ImageDraw.Draw(image).text(corner, caption, PAPER, font)
    image.paste(picture, (0, band))
    return _encoded(image)


def _cells(plan: Plan) -> Image.Image:
    """The board without its axes. Each different square is drawn only once."""
    rows, cols = plan.choices.shape
    tiles = np.array([np.array(_drawn(square)) for square in plan.squares])
    by_cell = tiles[plan.choices]  # row, col, y, x, RGB
    by_line = by_cell.swapaxes(1, 2)  # row, y, col, x, RGB: the order of an image's pixels
    return Image.fromarray(by_line.reshape(rows * plan.size, cols * plan.size, 3))


@lru_cache(maxsize=512)
def _drawn(square: Square) -> Image.Image:
    size = square.size
    image = _oversized(square).reduce(OVERSIZE)
    pen = ImageDraw.Draw(image)
    if square.has_lines:
        pen.line([(0, size), (0, 0), (size, 0)], LINE_INK)
    if square.is_framed:
        pen.rectangle((1, 1, size - 1, size - 1), outline=PLAIN_INK, width=FRAME_PIXELS)
    return image


def _oversized(square: Square) -> Image.Image:
    """Its fill, with its icon or its text."""
    side = OVERSIZE * square.size
    image = Image.new("RGB", (side, side), square.fill)
    pen = ImageDraw.Draw(image)
    if square.icon:
        pen.polygon([(x * side, y * side) for x, y in ICONS[square.icon]], square.ink)
    if square.text:
        points = OVERSIZE * square.points
        font = ImageFont.load_default(points) if square.text.isascii() else _rich_font(points)
        boldness = int(points / 36)
        middle = (side / 2, side / 2)
        pen.text(middle, square.text, square.ink, font, anchor="mm", stroke_width=boldness)
    return image


def _rich_font(points: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """One with accents and arrows, which Pillow's own lacks."""
    path = _rich_font_path()
    return ImageFont.truetype(path, points) if path else ImageFont.load_default(points)


@cache
def _rich_font_path() -> Path | None:
    """matplotlib brings one, and need not be loaded for that."""
    package = find_spec("matplotlib")
    if package is None or package.origin is None:
        return None
    path = Path(package.origin).parent / "mpl-data/fonts/ttf/DejaVuSans-Bold.ttf"
    return path if path.exists() else None


def _encoded(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "png", compress_level=3)
    return file.getvalue()
