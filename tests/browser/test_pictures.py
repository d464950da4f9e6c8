import io

import numpy as np
import pytest
from PIL import Image

from msw.engine.picture.as_png import png_of
from msw.engine.picture.as_svg import svg_of
from msw.engine.picture.plan import plan_of


def pixels(png):
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)


@pytest.mark.parametrize("shape", [(4, 6), (90, 120)])
def test_the_svg_looks_like_the_png(browser, shape):
    chance = np.random.default_rng(1)
    faces = chance.choice(np.array(["#", "*", "X", "F", "0", "3", " <&"], dtype=object), shape)
    plan = plan_of(faces, marked=chance.random(shape) < 0.3)
    with browser.new_page() as page:
        page.set_content(svg_of(plan))
        svg = pixels(page.locator("svg").screenshot())
    png = pixels(png_of(plan))
    assert svg.shape == png.shape
    differing = np.abs(svg - png).max(axis=2) > 32
    assert differing.mean() < 0.08  # the letters, which are in another font
