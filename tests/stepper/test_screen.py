import html
import re

import pytest

import msw
from msw.common import assets
from msw.common.language import say
from msw.stepper.screen import Screen, save_page
from tests.stepper.films import unpacked

SCENE = {"title": "<ő>"}


def test_each_showing_is_news_to_the_same_widget():
    screen = Screen()
    first = screen.show([SCENE], live=True).data
    widget = screen.widget
    assert screen.show([SCENE], live=True) is widget
    assert widget.data != first
    show = unpacked(widget.data)
    assert show == unpacked(first)
    assert (show["scenes"], show["live"], show["worklist"]) == ([SCENE], True, None)


def test_the_player_is_sent_just_the_words_that_it_uses():
    sent = unpacked(Screen().show([]).data)["words"]
    used = re.findall(r"\bwords\.(?!js\b)(\w+)", assets.script("stepper/player.js"))
    assert set(sent) == set(used)


def test_a_run_with_no_grid_is_not_said_to_have_cells():
    def words(grid):
        sent = unpacked(Screen().show([{"grid": grid}]).data)["words"]
        return sent["by_cell"], sent["taken"]

    assert words({"rows": 1}) == (say("player.by_cell"), say("player.taken"))
    assert words(None) == (say("player.by_cell_of_items"), say("player.taken_of_items"))


@pytest.mark.parametrize("language", ["en", "hu"])
def test_a_saved_page_has_a_title_and_advice_in_plain_html(tmp_path, language):
    msw.language(language)
    save_page(tmp_path / "run.html", [SCENE, SCENE], teszt=False)
    page = (tmp_path / "run.html").read_text(encoding="utf-8")
    assert "<title>&lt;ő&gt;, &lt;ő&gt;</title>" in page
    assert say("player.no_scripts") in html.unescape(page.partition("<script")[0])
