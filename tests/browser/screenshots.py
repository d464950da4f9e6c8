"""Retake the README's pictures in real JupyterLab:

python -m tests.browser.screenshots
"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.browser.lab import PROJECTOR, Server, Tab, chromium

PICTURES = Path(__file__).parents[2] / ".github"
SETTLE_MS, FRAME_MS = 1000, 700
# Ordinary code that was not written for msw.
MAZE_SOLVER = """
from collections import deque

def solve(maze):
    todo = deque([(0, 0)])
    steps = {(0, 0): 0}
    while todo:
        x, y = todo.popleft()
        if maze[y][x] == "E":
            return steps[x, y]
        for a, b in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
            if 0 <= a < 9 and 0 <= b < 7:
                if maze[b][a] != "#" and (a, b) not in steps:
                    steps[a, b] = steps[x, y] + 1
                    todo.append((a, b))

maze = [
    "S..#.....",
    ".#.#.###.",
    ".#.....#.",
    ".###.#.#.",
    "...#.#...",
    ".#...###.",
    ".#.#...#E",
]
"""


def board(tab):
    tab.page.set_viewport_size({"width": 1100, "height": 900})
    n = tab.new_notebook("import msw\n\nmsw.play(seed=7)").run_all()
    n.cell(4, 4).click()
    n.button("Teszt").click()
    n.page.locator("[data-mine]").nth(3).click(button="right")
    n.button("Hint").click()
    n.page.wait_for_timeout(SETTLE_MS)
    n.page.locator(".jp-Cell").first.screenshot(path=PICTURES / "board.png")
    tab.close_notebooks()
    tab.page.set_viewport_size(PROJECTOR)


def stepper(tab):
    n = tab.new_notebook(MAZE_SOLVER, "import msw\nmsw.watch(solve, args=(maze,))").run_all()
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


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, chromium() as browser:
        tab = Tab(browser, server)
        board(tab)
        stepper(tab)
