import io
from base64 import b64decode

import pytest
from PIL import Image

import msw
from msw.engine.picture.as_png import captioned
from tests.board.screen import displayed

FIELD = msw.Field.from_text("..*")
CAPTIONS = {
    "en": "This is only a picture.\nRun the cell to use it.",
    "hu": "Ez csak egy kép.\nA használatához futtasd a cellát.",
}


def png_of(thing):
    return b64decode(displayed(thing)["image/png"])


@pytest.mark.parametrize(("lang", "caption"), CAPTIONS.items())
def test_only_a_picture_that_stands_in_says_so(lang, caption):
    msw.language(lang)
    drawing = FIELD.draw([(0, 0)])
    assert png_of(drawing) == drawing.png()
    assert png_of(msw.watch("queue", FIELD, (0, 0))) == captioned(drawing.png(), caption)
    ui = msw.play(FIELD)
    assert png_of(ui) == captioned(png_of(ui.game), caption)


def test_a_caption_has_its_accents_and_covers_nothing():
    png = FIELD.draw().png()
    assert len({captioned(png, letter) for letter in "oóöőű"}) == 5
    board = Image.open(io.BytesIO(png))
    whole = Image.open(io.BytesIO(captioned(png, CAPTIONS["hu"])))
    assert whole.width > board.width
    below = whole.crop((0, whole.height - board.height, board.width, whole.height))
    assert below.tobytes() == board.tobytes()
