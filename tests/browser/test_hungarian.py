"""JupyterLab's own menus, and its tracebacks, in Hungarian."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from msw.classroom.handing_out import copy_lessons
from msw.common.language import say
from tests.browser.lab import Server, Tab

pytestmark = pytest.mark.slow

BINDERS_START = Path(__file__).parents[2] / "binder" / "start"


def first_menu(page):
    return page.locator(".lm-MenuBar-itemLabel").first


def items_of(page, menu):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    items = page.locator(".lm-Menu-itemLabel").all_text_contents()
    page.keyboard.press("Escape")
    return set(items)


def test_lab_in_hungarian_leaves_no_setting_behind(browser, tmp_path):
    with Server(tmp_path, lang="hu") as server, Tab(browser, server) as tab:
        n = tab.new_notebook("import msw; msw.language('hu')", "if True\n    pass")
        assert {"Letöltés", "Mentés"} <= items_of(tab.page, "Fájl")
        running = {"Minden cella futtatása", "Kijelölt cella futtatása"}
        assert running <= items_of(tab.page, "Futtatás")
        assert {"Futás megszakítása", "Kernel újraindítása…"} <= items_of(tab.page, "Kernel")
        n.run(0)
        n.start(1)
        expect(tab.page.get_by_text(say("run.no_colon", lang="hu"))).to_be_visible()
    assert list(tmp_path.rglob("translation-extension")) == []


@pytest.mark.skipif(not shutil.which("bash"), reason="Binder's script needs bash")
def test_on_binder_the_link_decides(browser, tmp_path):
    copy_lessons(tmp_path / "lessons/notebooks/hu", "hu")
    command = ["bash", BINDERS_START, sys.executable, "-m", "msw"]
    with Server(tmp_path, "/user/a/", command) as server, browser.new_context() as context:
        page = context.new_page()
        for lesson, menu in [("notebooks/hu/00_play.ipynb", "Fájl"), ("00_play.ipynb", "File")]:
            page.goto(f"{server.url}lab/tree/{lesson}?token={server.token}")
            expect(first_menu(page)).to_have_text(menu)
        languages = context.request.get(f"{server.url}msw/translations?token={server.token}")
        assert "en" in languages.json()["data"]  # the rest is still JupyterLab's to answer
