"""Picture: a board's faces, as an image and as text."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from msw.common.language import say
from msw.engine.picture.as_svg import svg_of
from msw.engine.picture.plan import Faces, plan_of

TEXT_SIDE = 30  # larger boards are not spelled out as text


@dataclass(repr=False, eq=False)
class Picture:
    """A board that draws itself when it ends a notebook cell. Marked cells get a frame."""

    faces: Faces
    marked: NDArray[np.bool_]

    def png(self) -> bytes:
        from msw.engine.picture.as_png import png_of  # here, as it needs Pillow

        return png_of(plan_of(self.faces, self.marked))

    def image(self, caption: str = "") -> dict[str, str]:
        """For a notebook, by MIME type. A PNG where it can be made, since GitHub shows that too."""
        plan = plan_of(self.faces, self.marked)
        if find_spec("PIL"):
            from msw.engine.picture.as_png import captioned, png_of

            png = captioned(png_of(plan), caption) if caption else png_of(plan)
            return {"image/png": b64encode(png).decode()}
        # Inside an <img>, since a notebook that is not trusted shows no bare SVG.
        svg = b64encode(svg_of(plan, caption).encode()).decode()
        words = escape(caption or repr(self))
        return {"text/html": f'<img src="data:image/svg+xml;base64,{svg}" alt="{words}">'}

    def still(self) -> dict[str, str]:
        """An image that stands in for a widget, and says that it is only a picture."""
        return self.image(caption=say("common.picture"))

    def bundle(self, title: str = "") -> dict[str, Any]:
        """The image, and the same as text, which is what nbval compares."""
        text = f"{title}\n{self!r}" if title else repr(self)
        return {"text/plain": text, **self.image()}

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
