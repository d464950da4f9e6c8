"""The 50x50 board against stock Buttons, in JupyterLab: python -m tests.benchmarks.widgets"""

import tempfile
from pathlib import Path
from statistics import median

import msw
from tests.browser.lab import Server, Tab, chromium
from tests.oracles import textbook

TURNS = 3
# Each cell runs once on 2x2 first, so that neither side is timed while it loads its libraries.
OURS = "import msw\nmsw.play(msw.Field.random(N, N, 0))"
STOCK = """
import ipywidgets as w
layout, style = w.Layout(width="16px", height="16px", padding="0"), w.ButtonStyle()
buttons = [w.Button(layout=layout, style=style) for _ in range(N * N)]

def flood(_):
    for button in buttons:
        button.button_style = "info"

buttons[0].on_click(flood)
w.GridBox(buttons, layout=w.Layout(grid_template_columns=f"repeat({N}, 18px)"))
"""
TIMED = """async ([action, selector]) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const began = performance.now();
    eval(action);
    do await frame(); while (document.querySelectorAll(selector).length < 2500);
    await frame();
    return performance.now() - began;
}"""
SEEK = """() => [1, 0.5, 0.99, 0.98, 0].map((share) => {
    const [scrubber, began] = [document.querySelector("input"), performance.now()];
    scrubber.value = scrubber.max * share;
    scrubber.dispatchEvent(new Event("input"));
    document.body.offsetHeight;
    return performance.now() - began;
})"""


def timed(browser, server, code, cell, opened):
    tab = Tab(browser, server)
    n = tab.new_notebook(f"N = 2\n{code}", f"N = 50\n{code}")
    n.run(0)
    n.page.locator(cell).first.wait_for()
    n.command("notebook:clear-cell-output")
    n.page.wait_for_timeout(1000)
    run = (
        f"({n.PANEL}).content.activeCellIndex = 1; jupyterapp.commands.execute('notebook:run-cell')"
    )
    paint = n.page.evaluate(TIMED, [run, cell])
    n.page.wait_for_timeout(1000)
    flood = n.page.evaluate(TIMED, [f"document.querySelector('{cell}').click()", opened])
    tab.close()
    return paint, flood


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, chromium() as browser:
        turns = [
            (
                timed(browser, server, STOCK, ".widget-gridbox button", ".widget-button.mod-info"),
                timed(browser, server, OURS, ".msw-board button", ".msw-cell[data-state=open]"),
            )
            for _ in range(TURNS)
        ]
        for index, name in enumerate(["first paint", "full flood"]):
            speed = median(stock[index] / ours[index] for stock, ours in turns)
            times = [round(median(turn[side][index] for turn in turns)) for side in (1, 0)]
            print(f"{name}: {speed:.1f}x faster than stock Buttons ({times[0]} ms, {times[1]} ms)")
        saved = Path(home, "page.html")
        msw.watch(textbook, msw.Field.random(50, 50, 0), (0, 0)).save_html(saved)
        page = browser.new_page()
        page.goto(saved.as_uri())
        page.get_by_role("button", name="Rings").click()
        page.get_by_label("Step by").select_option("line")
        print(f"the slowest jump in a saved 50x50 run: {max(page.evaluate(SEEK)):.0f} ms")
