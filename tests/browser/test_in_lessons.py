import shutil

import pytest
from playwright.sync_api import expect

from msw.cli.lessons import shipped, with_solutions
from tests.browser.lab import Server, Tab


def test_a_newcomer_runs_one_cell_plays_saves_reloads_and_plays_on(browser, tmp_path):
    with Server(tmp_path) as server, Tab(browser, server, start_page=True) as tab:
        n = tab.notebook("00_play.ipynb")
        expect(n.page.locator(".jp-OutputArea-output")).to_have_count(0)
        n.page.locator(".jp-CodeCell .cm-content").first.click()
        n.page.keyboard.press("Shift+Enter")
        n.cell(0, 0).click(button="right")  # opening a cell could win by chance
        expect(n.cell(0, 0)).to_have_attribute("data-state", "flag")

        n.command("docmanager:save")
        tab.load(start_page=True)
        n = tab.notebook("00_play.ipynb")
        expect(n.cell(0, 0)).to_have_attribute("data-state", "flag")
        n.cell(4, 4).click()
        expect(n.cell(4, 4)).to_have_attribute("data-state", "open")
        assert tab.errors == []


@pytest.mark.parametrize("game", ["your-game", "model-game"])
def test_lesson_06_plays_with_stock_buttons(tab, server, game):
    lesson = shipped()[6].read_bytes()
    if game == "your-game":
        lesson = with_solutions(lesson)
    (server.folder / f"{game}.ipynb").write_bytes(lesson)
    n = tab.open(f"{game}.ipynb").run_all()
    cell = n.show(game)
    buttons = cell.locator(".widget-gridbox button")
    cell.get_by_role("button", name="Teszt").click()
    expect(buttons.filter(has_text="*")).to_have_count(3)
    cell.get_by_role("button", name="Teszt").click()
    expect(buttons.filter(has_text="*")).to_have_count(0)
    for row, col in [(0, 0), (1, 4), (2, 4), (3, 1), (3, 2), (3, 4)]:
        buttons.nth(row * 5 + col).click()
    expect(cell.locator(".widget-label")).to_have_text("Nyertél!")


def test_the_slider_of_lesson_05_redraws(tab):
    cell = tab.open("05_first_click.ipynb").run_all().show("slider")
    image = cell.locator("img.widget-image")
    read = "async (image) => (await fetch(image.src)).text()"
    address = image.get_attribute("src")
    picture = image.evaluate(read)
    cell.locator(".noUi-handle").press("End")
    expect(image).not_to_have_attribute("src", address)
    assert image.evaluate(read) != picture  # the same picture would get a new address too


def test_the_hungarian_demo_runs_with_no_typing(tab, server):
    shutil.copy(shipped("hu")[-1], server.folder / "bemutato.ipynb")
    n = tab.open("bemutato.ipynb").run_all()
    n.show("code-3").get_by_label("Lépés előre").click(click_count=2)
    expect(n.page.locator(".msw-sentence").first).to_contain_text(
        "8 szomszédja kerül a várólistára"
    )
    assert len(list(server.folder.glob("demo_*.html"))) == 3
