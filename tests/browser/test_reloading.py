"""What is left of a board, a stepper and a report when a cell runs again, or the kernel is gone."""

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from msw.common.language import say
from tests.browser.lab import Notebook

pytestmark = pytest.mark.slow

ONLY_A_PICTURE = say("common.picture").splitlines()[0]
BOARD = "import msw\nmsw.play(msw.Field.from_text('*..*'))"
STEPPER = "msw.watch()"
REPORT = "def flood_fill(counts, start):\n    return ['</script>']\nmsw.check(flood_fill)"
IN_AN_OUTPUT = """from ipywidgets import Output
box = Output()
with box:
    display(msw.play())
box"""
OPEN_DRAWINGS = """from ipywidgets.widgets.widget import _instances
print(sum(repr(widget) == "<Drawing>" for widget in _instances.values()))"""


def expect_stand_ins(page):
    expect(page.get_by_alt_text(ONLY_A_PICTURE)).to_have_count(2)
    for picture in page.get_by_alt_text(ONLY_A_PICTURE).all():
        expect(picture).to_be_visible()
    expect(page.locator(".msw-report")).to_contain_text(say("check.failed", name="flood_fill"))
    expect(page.locator(".msw-report")).to_be_visible()
    expect(page.get_by_text("model not found").locator("visible=true")).to_have_count(0)


def test_outputs_stay_readable_with_a_new_kernel(tab, lab):
    n = lab(BOARD, STEPPER, REPORT)
    expect(n.page.locator(".msw-help")).to_be_attached()
    expect(n.page.get_by_alt_text(ONLY_A_PICTURE)).to_have_count(0)
    name = n.page.evaluate(f"{Notebook.PANEL}.context.path")
    n.save()
    tab.close_notebooks()

    n = tab.open(name)
    expect_stand_ins(n.page)
    n.run(0)
    n.cell(0, 1).click()
    expect(n.cell(0, 1)).to_have_attribute("data-state", "open")
    expect(n.page.get_by_alt_text(ONLY_A_PICTURE)).to_have_count(1)


def test_an_export_with_widget_state_is_readable_offline(browser):
    cells = [nbformat.v4.new_code_cell(source) for source in (BOARD, STEPPER, REPORT)]
    notebook = NotebookClient(nbformat.v4.new_notebook(cells=cells)).execute()
    assert "widgets" in notebook.metadata
    html, _ = HTMLExporter().from_notebook_node(notebook)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.route("**/*", lambda route: route.abort())
        page.set_content(html)
        expect_stand_ins(page)


def test_only_the_boards_that_left_the_screen_are_closed(lab):
    n = lab(BOARD, IN_AN_OUTPUT)
    boards = n.page.locator(".msw-board")
    expect(boards).to_have_count(2)
    n.select(0)
    n.command("notebook:duplicate-below")
    expect(boards).to_have_count(3)
    for index in (0, 2, 0, 2):
        n.run(index)
        expect(boards).to_have_count(3)

    n.cell(0, 1, board=1).click()  # its answer comes after the browser's news of the old views
    expect(n.cell(0, 1, board=1)).to_have_attribute("data-state", "open")
    expect(n.cell(0, 1, board=0)).to_have_attribute("data-state", "hidden")
    n.python("pass")
    assert n.python(OPEN_DRAWINGS) == "3"
