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
from tests.browser.lab import Notebook, Server, chromium
from tests.build_lessons import widget_outputs

PICTURES = Path(__file__).parents[2] / ".github"
SETTLE_MS, FRAME_MS = 1000, 700


def board(browser, server):
    n = Notebook(browser, server, cells=["import msw\n\nmsw.play(seed=7)"]).run_all()
    n.cell(4, 4).click()
    n.button("Teszt").click()
    n.page.locator("[data-mine]").nth(3).click(button="right")
    n.page.wait_for_timeout(SETTLE_MS)
    n.page.locator(".jp-Cell").first.screenshot(path=PICTURES / "board.png")
    n.close()


def stepper(browser, server):
    n = Notebook(browser, server, cells=["import msw\nmsw.watch()"]).run_all()
    n.button("Full screen").click()
    n.page.wait_for_timeout(SETTLE_MS)
    frames = []
    while not frames or "Done" not in n.page.locator(".msw-sentence").inner_text():
        n.page.keyboard.press("ArrowRight")
        frames.append(Image.open(io.BytesIO(n.page.screenshot())).crop((0, 0, 1024, 620)))
    first, *rest = (frame.convert("RGB").quantize(64) for frame in frames)
    first.save(
        PICTURES / "stepper.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0
    )
    n.close()


def stock_widgets(browser, server, path):
    english = nbformat.read(path, 4)
    stock = [
        cell
        for cell, data in widget_outputs(english)
        if "Box(" in data["text/plain"] or "Button(" in data["text/plain"]
    ]
    if not stock:
        return
    n, shots = Notebook(browser, server, lesson=path.name).run_all(), {}
    for cell in stock:
        output = n.show(cell).locator(".jp-OutputArea-output").last
        n.page.wait_for_timeout(SETTLE_MS)
        shots[cell] = b64encode(output.screenshot()).decode()
    n.close()
    for lesson in (path, path.parent / "hu" / path.name):
        notebook = nbformat.read(lesson, 4)
        for cell, data in widget_outputs(notebook):
            data.update({"image/png": shots[cell]} if cell in shots else {})
        nbformat.write(notebook, lesson)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, chromium() as browser:
        board(browser, server)
        stepper(browser, server)
        for path in shipped():
            stock_widgets(browser, server, path)
