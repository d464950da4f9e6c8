import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Server, Tab
from tests.lessons import shipped


@pytest.mark.slow
def test_a_newcomer_runs_one_cell_plays_saves_reloads_and_plays_on(browser, tmp_path):
    with Server(tmp_path) as server, Tab(browser, server, start_page=True) as tab:
        n = tab.notebook("00_play.ipynb")
        expect(n.page.locator(".jp-OutputArea-output")).to_have_count(0)
        n.page.locator(".jp-CodeCell .cm-content").first.click()
        n.page.keyboard.press("Shift+Enter")
        n.cell(0, 0).click(button="right")  # opening a cell could win by chance
        expect(n.cell(0, 0)).to_have_attribute("data-state", "flag")

        n.save()
        tab.load(start_page=True)
        n = tab.notebook("00_play.ipynb")
        expect(n.cell(0, 0)).to_have_attribute("data-state", "flag")
        n.cell(4, 4).click()
        expect(n.cell(4, 4)).to_have_attribute("data-state", "open")
        assert tab.errors == []


def test_the_hungarian_demo_runs_with_no_typing(tab, server):
    shutil.copy(shipped("hu")[-1], server.folder / "bemutato.ipynb")
    n = tab.open("bemutato.ipynb").run_all()
    n.show("code-3").get_by_label("Lépés előre").click(click_count=2)
    expect(n.page.locator(".msw-sentence").first).to_contain_text(
        "8 szomszédja kerül a várólistára"
    )
    assert len(list(server.folder.glob("demo_*.html"))) == 3
