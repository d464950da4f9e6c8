import os

import pytest
from playwright.sync_api import expect

from tests.browser.hub import Hub
from tests.browser.lab import Notebook
from tests.lessons import shipped, without_outputs

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="JupyterHub does not run on Windows"),
]

LESSON = "msw-lessons/00_play.ipynb"
WHERE = "import os; print(os.getcwd())"


def first_board(page):
    n = Notebook.once_ready(page, LESSON)
    n.run(1)
    expect(n.cell(0, 0)).to_have_attribute("data-state", "hidden")
    return n


def test_two_users_get_their_lessons_and_play_their_own_boards(browser, tmp_path):
    hub = Hub(tmp_path)
    lesson = shipped()[1]
    old_work = hub.home("returning") / "msw-lessons" / lesson.name
    old_work.parent.mkdir(parents=True)
    old_work.write_text("my work")
    with (
        hub,
        hub.log_in(browser, "new") as first_page,
        hub.log_in(browser, "returning") as second_page,
    ):
        first = first_board(first_page)
        second = first_board(second_page)
        expect(first_page.locator(".lm-MenuBar-itemLabel").first).to_have_text("Fájl")
        first.cell(0, 0).click(button="right")
        expect(first.cell(0, 0)).to_have_attribute("data-state", "flag")
        second.cell(4, 4).click()
        expect(second.cell(4, 4)).to_have_attribute("data-state", "open")
        expect(first.cell(4, 4)).to_have_attribute("data-state", "hidden")
        assert first.python(WHERE) == str(hub.home("new") / "msw-lessons")
        assert second.python(WHERE) == str(old_work.parent)

    new_copy = hub.home("new") / "msw-lessons" / lesson.name
    assert new_copy.read_bytes() == without_outputs(lesson.read_bytes())
    assert old_work.read_text() == "my work"
