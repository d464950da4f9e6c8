"""Retake the pictures that stand in for the lessons' stock widgets, which draw none of their own:

python -m tests.browser.stock_widgets
"""

import tempfile
from base64 import b64encode
from pathlib import Path

import nbformat

from msw.common.language import LANGUAGES, say
from msw.engine.picture.as_png import captioned
from tests.browser.lab import Server, Tab, chromium
from tests.build_lessons import widget_outputs
from tests.lessons import shipped, without_outputs

SETTLE_MS = 1000


def is_stock(data):
    return "Box(" in data["text/plain"] or "Button(" in data["text/plain"]


def retake(tab, path, lang):
    notebook = nbformat.read(path, 4)
    stock = [(cell, data) for cell, data in widget_outputs(notebook) if is_stock(data)]
    if not stock:
        return
    name = f"{lang}-{path.name}"
    (tab.server.folder / name).write_bytes(without_outputs(path.read_bytes()))
    n = tab.open(name).run_all()
    for cell, data in stock:
        output = n.show(cell).locator(".jp-OutputArea-output").first
        n.page.wait_for_timeout(SETTLE_MS)
        png = captioned(output.screenshot(), say("common.picture", lang=lang))
        data["image/png"] = b64encode(png).decode()
    tab.close_notebooks()
    nbformat.write(notebook, path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, chromium() as browser:
        tab = Tab(browser, server)
        for lang in LANGUAGES:
            for path in shipped(lang):
                retake(tab, path, lang)
