"""Colab has ipywidgets 7.7.1. Here it runs in JupyterLab, with the front end of its own time."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from msw.common.language import say
from tests.browser.lab import Server, Tab

PACKAGES = ["ipywidgets==7.7.1", "jupyterlab_widgets<2", "ipython_genutils"]
BOARD = 'import msw\nmsw.play(msw.Field.from_text("*...\\n....\\n...*"))'
REPORT = "def flood_fill(counts, start):\n    return [start]\nmsw.check(flood_fill)"


@pytest.mark.slow
def test_the_board_the_stepper_and_the_report(browser, tmp_path, monkeypatch):
    older = tmp_path / "older"
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", older]
    subprocess.run([*pip, *PACKAGES], check=True)
    monkeypatch.setenv("PYTHONPATH", str(older))
    monkeypatch.setenv("JUPYTER_PATH", str(older / "share" / "jupyter"))
    with Server(tmp_path) as server, Tab(browser, server) as tab:
        n = tab.new_notebook(BOARD).run_all()
        assert n.python("import ipywidgets; print(ipywidgets.__version__)") == "7.7.1"
        n.cell(0, 3).click()
        n.button("Hint").click()
        expect(n.page.locator(".msw-advice")).to_be_visible()
        n.button("Teszt").click()
        expect(n.page.locator("[data-mine]")).to_have_count(2)
        n.button("Replay flood").click()
        expect(n.page.locator(".msw-stage")).to_be_in_viewport()
        tab.close_notebooks()

        n = tab.new_notebook("import msw\nmsw.watch()").run_all()
        n.button("Stack").click()
        expect(n.button("Stack")).to_have_attribute("aria-pressed", "true")
        tab.close_notebooks()

        n = tab.new_notebook(f"import msw\n{REPORT}").run_all()
        n.button(say("check.watch")).click()
        expect(n.page.locator(".msw-source")).to_contain_text("return [start]")
        assert tab.errors == []
