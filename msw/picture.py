"""Static pictures of boards: a grid of faces in, a PNG out."""

import base64
import io
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Faces = NDArray[np.object_]  # one string a cell: a text to write, or one of these four
HIDDEN, FLAG, MINE, EXPLODED = "#", "F", "*", "X"

FILLS = {HIDDEN: "#b4c2d6", FLAG: "#b4c2d6", MINE: "#ffd9d2", EXPLODED: "#b3140b"}
OPEN, MARKED, INK, LINE = "#f7f8fa", "#ffe9a3", "#161b22", "#7b8798"
INKS = {"1": "#0b4fd0", "2": "#116b2d", "3": "#b3140b", "4": "#55229c", "5": "#7d3f00"}
INKS |= {"6": "#00646e", "8": "#515a66", FLAG: "#a31209", EXPLODED: "#ffffff"}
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

    def bundle(self, title: str = "") -> dict[str, Any]:
        """For a notebook: the PNG, and the same as text, which is what nbval compares."""
        text = f"{title}\n{self!r}" if title else repr(self)
        return {"text/plain": text, "image/png": base64.b64encode(self.png()).decode()}

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self.bundle()

    def png(self) -> bytes:
        # Drawn straight on the canvas: a Figure with axes would delay every board's first paint.
        from matplotlib.backends.backend_agg import RendererAgg
        from matplotlib.colors import to_rgba
        from matplotlib.image import imsave
        from matplotlib.path import Path
        from matplotlib.transforms import Affine2D

        rows, cols = self.faces.shape
        size = max(1, min(CELL_PIXELS, BOARD_PIXELS // max(rows, cols)))
        margin = max(18, size * 3 // 4)
        width, height = margin + cols * size + 2, margin + rows * size + 2
        canvas: Any = RendererAgg(width, height, 72)  # type: ignore[no-untyped-call]
        pixels, pen = np.asarray(canvas.buffer_rgba()), canvas.new_gc()

        def stamp(shape: Path, places: Any, scale: float, fill: str | None, edge: int = 0) -> None:
            pen.set_linewidth(edge)
            centers = margin + (np.array(places, dtype=float).reshape(-1, 2)[:, ::-1] + 0.5) * size
            flip = Affine2D().scale(1, -1).translate(0, height)
            color = to_rgba(fill) if fill else None
            canvas.draw_markers(pen, shape, Affine2D().scale(scale), Path(centers), flip, color)

        marked = np.zeros((rows, cols), dtype=bool) if self.marked is None else self.marked
        colors = np.full((rows, cols, 4), to_rgba(OPEN), dtype=np.float32)
        colors[marked] = to_rgba(MARKED)
        for face, fill in FILLS.items():
            colors[self.faces == face] = to_rgba(
                INK if size < LEGIBLE_PIXELS and face == MINE else fill
            )
        pixels[:] = 255
        pixels[margin:-2, margin:-2] = (
            (colors * 255).astype(np.uint8).repeat(size, 0).repeat(size, 1)
        )
        if size >= LEGIBLE_PIXELS:
            line = np.array(to_rgba(LINE)) * 255
            pixels[margin:-1:size, margin:-1] = pixels[margin:-1, margin:-1:size] = line
            for face in set(map(str, self.faces.flat)) - {HIDDEN, "0", ""}:
                stamp(_shape(face), np.argwhere(self.faces == face), size, INKS.get(face, INK))
            frame = Path.unit_rectangle().transformed(Affine2D().translate(-0.5, -0.5))
            stamp(frame, np.argwhere(marked), size * 0.88, None, edge=2)
        every = next(n for n in (1, 5, 10, 50, 100) if n * size >= 20)
        outside = -0.5 - margin / size / 2
        for n in range(0, max(rows, cols), every):
            places = [(n, outside)] * (n < rows) + [(outside, n)] * (n < cols)
            stamp(_shape(str(n)), places, margin * 0.75, INKS["8"])
        file = io.BytesIO()
        imsave(file, pixels, format="png", metadata={"Software": None})  # type: ignore[dict-item]
        return file.getvalue()


def _shape(face: str) -> Any:
    """A face as an outline that fits a cell of side 1 around the origin."""
    from matplotlib.font_manager import FontProperties
    from matplotlib.path import Path
    from matplotlib.textpath import TextPath
    from matplotlib.transforms import Affine2D

    if face in (MINE, EXPLODED):
        spikes = Path.unit_regular_star(8, 0.45).transformed(Affine2D().scale(0.38))
        return Path.make_compound_path(spikes, Path.circle(radius=0.24))
    if face == FLAG:
        pole = [(-0.2, -0.32), (-0.2, 0.32), (0.3, 0.12), (-0.12, -0.05), (-0.12, -0.32)]
        return Path([*pole, pole[0]], closed=True)
    font = FontProperties(family="DejaVu Sans", weight="bold")
    text = TextPath((0, 0), face.strip().replace("$", r"\$") or ".", size=0.62, prop=font)
    points = np.asarray(text.vertices)
    drawn = points[np.asarray(text.codes) != Path.CLOSEPOLY]
    low, high = drawn.min(axis=0), drawn.max(axis=0)
    return Path((points - (low + high) / 2) * min(1, 0.8 / (high - low)[0]), text.codes)
