"""Draws a plan as SVG."""

from html import escape

import numpy as np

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

LINE_HEIGHT = CAPTION_POINTS + 4
LETTER_WIDTH = 0.6 * CAPTION_POINTS  # a bit more than the average, as the font is not known


def svg_of(plan: Plan, caption: str = "") -> str:
    """A caption goes on a dark band above the board."""
    lines = caption.splitlines()
    band = len(lines) * LINE_HEIGHT + 2 * CAPTION_PADDING if lines else 0
    text_width = max(map(len, lines), default=0) * LETTER_WIDTH + 2 * CAPTION_PADDING
    width = max(plan.width, round(text_width))
    height = band + plan.height

    parts = [_rectangle(width, height, PAPER), _rectangle(width, band, PLAIN_INK)]
    for number, line in enumerate(lines, start=1):
        place = f'x="{CAPTION_PADDING}" y="{CAPTION_PADDING / 2 + number * LINE_HEIGHT}"'
        look = f'font-size="{CAPTION_POINTS}" fill="{PAPER}"'
        parts.append(f"<text {place} {look}>{escape(line)}</text>")
    parts.append(_moved(0, band, _board(plan)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-weight="bold">{"".join(parts)}</svg>'
    )


def _board(plan: Plan) -> str:
    """Each different square is a pattern, which fills one shape made of all its cells."""
    size, margin = plan.size, plan.margin
    cells = [_rectangle(plan.width - margin, plan.height - margin, LINE_INK)]
    for number, square in enumerate(plan.squares):
        tile = f'id="s{number}" width="{size}" height="{size}" patternUnits="userSpaceOnUse"'
        cells.append(f"<pattern {tile}>{_square(square)}</pattern>")
        cells.append(f'<path fill="url(#s{number})" d="{_shape_of(plan, number)}"/>')
    axes = [_moved(number.x, number.y, _square(number.square)) for number in plan.axes]
    return _moved(margin, margin, "".join(cells)) + "".join(axes)


def _shape_of(plan: Plan, number: int) -> str:
    """A strip for each stretch of a row that has this square, so a huge board stays small."""
    size = plan.size
    steps = np.diff(plan.choices == number, prepend=False, append=False)
    strips = []
    for (row, start), (_, end) in np.argwhere(steps).reshape(-1, 2, 2).tolist():
        strips.append(f"M{start * size} {row * size}H{end * size}v{size}H{start * size}z")
    return "".join(strips)


def _square(square: Square) -> str:
    size = square.size
    parts = [_rectangle(size, size, square.fill)]
    if square.icon:
        corners = " ".join(f"{x * size:.1f},{y * size:.1f}" for x, y in ICONS[square.icon])
        parts.append(f'<polygon points="{corners}" fill="{square.ink}"/>')
    if square.text:
        place = f'x="{size / 2}" y="{size / 2}" dy="0.35em" text-anchor="middle"'
        look = f'font-size="{square.points:.1f}" fill="{square.ink}"'
        parts.append(f"<text {place} {look}>{escape(square.text)}</text>")
    if square.has_lines:
        parts += [_rectangle(size, 1, LINE_INK), _rectangle(1, size, LINE_INK)]
    if square.is_framed:
        near, far = 1 + FRAME_PIXELS / 2, size - FRAME_PIXELS / 2
        look = f'fill="none" stroke="{PLAIN_INK}" stroke-width="{FRAME_PIXELS}"'
        parts.append(f'<path d="M{near} {near}H{far}V{far}H{near}z" {look}/>')
    return "".join(parts)


def _rectangle(width: int, height: int, fill: str) -> str:
    return f'<rect width="{width}" height="{height}" fill="{fill}"/>'


def _moved(x: int, y: int, content: str) -> str:
    return f'<g transform="translate({x} {y})">{content}</g>'
