"""The picture of a graph, in a saved page."""

import pytest
from playwright.sync_api import expect

import msw
from tests.browser.player import faults, press
from tests.oracles import define
from tests.stepper.searches import FRIENDS, SEARCHES
from tests.wording import said

BFS = define(SEARCHES["friends"][0], "f")


def labels(page, selector):
    return set(page.locator(f".msw-graph {selector}").all_inner_texts())


def places(page):
    return [node.bounding_box() for node in page.locator("[data-node]").all()]


def test_nodes_keep_their_places_and_edges_come_as_they_are_seen(page, play):
    player = play(msw.watch(BFS, args=(FRIENDS, "Ann")))
    expect(page.locator("[data-node]")).to_have_count(4)
    assert faults(player) == []
    before = places(page)
    for edges in (0, 2, 3):
        press(page, "Step forward")
        expect(page.locator(".msw-graph path")).to_have_count(edges)
    assert (labels(page, ".msw-current"), labels(page, ".msw-waiting")) == (
        {"'Bo'"},
        {"'Cy'", "'Di'"},
    )
    expect(page.locator('[data-panel="todo"] [data-item]')).to_have_text(["'Cy'", "'Di'"])
    assert places(page) == before

    page.get_by_label("Step by").select_option("ring")
    press(page, "Step forward")
    assert labels(page, ".msw-current") == {"'Bo'", "'Cy'"}


def test_the_quiz_asks_for_the_next_node(page, play):
    play(msw.watch(BFS, args=(FRIENDS, "Ann")))
    press(page, "Quiz")
    for name, key in [("'Cy'", "wrong_later_of_items"), ("'Bo'", "right")]:
        page.locator("[data-node]", has_text=name).click()
        expect(page.locator(".msw-prompt")).to_contain_text(said(f"player.{key}", cell=name))


@pytest.mark.parametrize("runs", [1, 2])
def test_of_a_large_graph_it_shows_the_current_node_and_counts_the_rest(page, play, runs):
    tree = {node: [n for n in (2 * node + 1, 2 * node + 2) if n < 500] for node in range(500)}
    play(msw.watch([BFS] * runs, args=(tree, 0)))
    page.get_by_label("Position").fill("302")
    first = page.locator(".msw-figure").first
    expect(first.locator(".msw-current")).to_have_text("300")
    hidden = 500 - first.locator("[data-node]").count()
    expect(first).to_contain_text(said("player.left_out", n=hidden, all=500))


def test_a_label_stays_text(page, play):
    nasty = "<img src=x>"
    play(msw.watch(BFS, args=({nasty: ["b"], "b": []}, nasty)))
    assert (labels(page, "[data-node]"), page.locator("img").count()) == ({repr(nasty), "'b'"}, 0)
