"""Retake the README's pictures, and those of the lessons' stock widgets, in real JupyterLab:

python -m tests.browser.screenshots
"""

import io
import tempfile
from base64 import b64encode
from pathlib import Path

import nbformat
from PIL import Image

from msw.cli.lessons import shipped
from msw.messages import say
from msw.picture import captioned
from tests.browser.lab import Server, Tab, chromium
from tests.build_lessons import widget_outputs

PICTURES = Path(__file__).parents[2] / ".github"
SETTLE_MS, FRAME_MS = 1000, 700


def board(tab):
    n = tab.new_notebook("import msw\n\nmsw.play(seed=7)").run_all()
    n.cell(4, 4).click()
    n.button("Teszt").click()
    n.page.locator("[data-mine]").nth(3).click(button="right")
    n.page.wait_for_timeout(SETTLE_MS)
    n.page.locator(".jp-Cell").first.screenshot(path=PICTURES / "board.png")
    tab.close_notebooks()


def stepper(tab):
    n = tab.new_notebook("import msw\nmsw.watch()").run_all()
    n.button("Full screen").click()
    n.page.wait_for_timeout(SETTLE_MS)
    frames = []
    while not frames or "Done" not in n.page.locator(".msw-sentence").inner_text():
        n.page.keyboard.press("ArrowRight")
        frames.append(Image.open(io.BytesIO(n.page.screenshot())))
    first, *rest = (frame.convert("RGB").quantize(64) for frame in frames)
    first.save(
        PICTURES / "stepper.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0
    )
    tab.close_notebooks()


def stock_widgets(tab, path):
    english = nbformat.read(path, 4)
    stock = [
        cell
        for cell, data in widget_outputs(english)
        if "Box(" in data["text/plain"] or "Button(" in data["text/plain"]
    ]
    if not stock:
        return
    n = tab.open(path.name).run_all()
    shots = {}
    for cell in stock:
        output = n.show(cell).locator(".jp-OutputArea-output").last
        n.page.wait_for_timeout(SETTLE_MS)
        shots[cell] = output.screenshot()
    tab.close_notebooks()
    for lang, lesson in {"en": path, "hu": path.parent / "hu" / path.name}.items():
        notebook = nbformat.read(lesson, 4)
        for cell, data in widget_outputs(notebook):
            if cell in shots:
                png = captioned(shots[cell], say("stand_in.picture", lang=lang))
                data["image/png"] = b64encode(png).decode()
        nbformat.write(notebook, lesson)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, chromium() as browser:
        tab = Tab(browser, server)
        board(tab)
        stepper(tab)
        for path in shipped():
            stock_widgets(tab, path)
