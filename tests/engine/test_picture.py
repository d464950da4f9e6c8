import io
import subprocess
import sys
from base64 import b64decode

import numpy as np
import pytest
from PIL import Image, ImageColor

import msw
from msw import Field
from msw.common.language import LANGUAGES, say
from msw.engine.picture import plan
from msw.engine.picture.as_png import captioned
from msw.engine.picture.picture import Picture
from tests.board.screen import displayed

MARGIN, CELL = 30, 40


def drawn(board):
    return Image.open(io.BytesIO(board.png()))


def color_in(image, row, col, x, y):
    return image.getpixel((MARGIN + col * CELL + x, MARGIN + row * CELL + y))


def test_text_shows_counts_frames_and_labels():
    field = Field.from_text("*..")
    assert repr(field.draw()) == "* 1 0"
    assert repr(field.draw([(0, 1)])) == " *  [1]  0"
    assert repr(field.draw({(0, 2): 7})) == " *   .  [7]"


def test_a_large_board_is_not_spelled_out():
    assert repr(Field.random(2, 30, 0).draw()).count("0") == 60
    assert repr(Field.random(2, 31, 0).draw()) == "<2x31>"


def test_each_cell_is_drawn_in_its_place():
    faces = np.array([["#", "*", "X"], ["F", "0", "0"]], dtype=object)
    marked = np.array([[False, False, False], [False, False, True]])
    image = drawn(Picture(faces, marked))
    fills = [plan.FILLS[face] for face in "#*XF"] + [plan.OPEN_FILL, plan.MARKED_FILL]
    corners = [color_in(image, row, col, 5, 5) for row, col in np.ndindex(2, 3)]
    assert corners == [ImageColor.getrgb(fill) for fill in fills]

    ink = ImageColor.getrgb(plan.PLAIN_INK)
    assert color_in(image, 0, 1, 20, 20) == ink  # the mine
    assert color_in(image, 1, 2, 1, 20) == ink  # the frame
    assert color_in(image, 1, 1, 1, 20) != ink


@pytest.mark.parametrize(
    ("shape", "pixels"), [((2, 3), (151, 111)), ((100, 50), (321, 621)), ((1, 1000), (1021, 22))]
)
def test_cells_shrink_to_fit(shape, pixels):
    assert drawn(Field.random(*shape, 0).draw()).size == pixels


def test_the_axes_number_only_the_rows_and_columns_that_there_are():
    image = drawn(Field.random(1, 3, 0).draw())
    squares = [(0, MARGIN + 5), *((MARGIN + 5 + col * CELL, 0) for col in range(3))]
    row_0, *columns = (image.crop((x, y, x + MARGIN, y + MARGIN)).tobytes() for x, y in squares)
    assert row_0 == columns[0]
    assert len(set(columns)) == 3


def test_labels_may_be_arrows():
    field = Field.from_text(".")
    assert len({field.draw({(0, 0): arrow}).png() for arrow in "↖↑↗←→"}) == 5


WITHOUT_PILLOW = """
import sys
sys.modules["PIL"] = None
import msw
field = msw.Field.from_text("..*")
for thing in [field, field.draw({(0, 0): "<b>"}), msw.Game.on(field), msw.play(), msw.watch()]:
    print(thing._repr_mimebundle_()["text/html"].splitlines()[0])
"""


def test_without_pillow_each_board_still_has_its_image():
    shown = subprocess.check_output([sys.executable, "-c", WITHOUT_PILLOW], text=True).splitlines()
    assert [html.startswith('<img src="data:image/svg+xml') for html in shown] == [True] * 5
    assert "<b>" not in shown[1]


FIELD = msw.Field.from_text("..*")


def png_of(thing):
    return b64decode(displayed(thing)["image/png"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_only_a_picture_that_stands_in_says_so(lang):
    msw.language(lang)
    caption = say("common.picture")
    drawing = FIELD.draw([(0, 0)])
    assert png_of(drawing) == drawing.png()
    assert png_of(msw.watch("queue", FIELD, (0, 0))) == captioned(drawing.png(), caption)
    ui = msw.play(FIELD)
    assert png_of(ui) == captioned(png_of(ui.game), caption)


def test_a_caption_has_its_accents_and_covers_nothing():
    png = FIELD.draw().png()
    assert len({captioned(png, letter) for letter in "oóöőű"}) == 5
    board = Image.open(io.BytesIO(png))
    whole = Image.open(io.BytesIO(captioned(png, say("common.picture", lang="hu"))))
    assert whole.width > board.width
    below = whole.crop((0, whole.height - board.height, board.width, whole.height))
    assert below.tobytes() == board.tobytes()
