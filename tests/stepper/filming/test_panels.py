"""A panel shows what its variable really holds."""

import pytest

import msw
from msw.common.language import say
from tests.stepper.playing import played

FRIENDS = {
    "Anna": ["Bence", "Csilla"],
    "Bence": ["Dani"],
    "Csilla": ["Emma"],
    "Dani": ["Feri"],
    "Emma": [],
    "Feri": [],
}
STEPS = ["'Anna': 0", "'Bence': 1", "'Csilla': 1", "'Dani': 2", "'Emma': 2", "'Feri': 3"]
BFS = """
def bfs(graph, start):
    steps = {start: 0}
    queue = [start]
    while queue:
        node = queue.pop(0)
        for near in graph[node]:
            if near not in steps:
                steps[near] = steps[node] + 1
                queue.append(near)
    return steps"""


def test_with_no_grid_a_dict_shows_its_values_and_the_whole_result():
    ending = played(BFS, args=(FRIENDS, "Anna")).ending
    assert ending.panels["steps"] == STEPS
    assert ending.sentence.endswith("'Feri': 3}")


def test_with_no_grid_distances_show_beside_a_set_of_seen_nodes():
    code = BFS.replace("queue = [start]", "queue, seen = [start], {start}")
    code = code.replace("queue.append(near)", "queue.append(near); seen.add(near)")
    ending = played(code.replace("return steps", "return 1"), args=(FRIENDS, "Anna")).ending
    assert (ending.panels["steps"], len(ending.panels["seen"])) == (STEPS, 6)


@pytest.mark.parametrize(
    ("line", "chips"),
    [
        ("tally[word] = tally.get(word, 0) + 1", ["'a': 2", "'b': 1"]),
        ("tally.setdefault(word, []).append(1)", ["'a': ...", "'b': ..."]),
        ("tally.update({word: len(tally)})", ["'a': 2", "'b': 1"]),
    ],
)
def test_a_dict_never_shows_a_value_that_is_out_of_date(line, chips):
    code = f"def f(words):\n    tally = {{}}\n    for word in words:\n        {line}"
    assert played(code, args=("aba",)).ending.panels["tally"] == chips


ISLANDS = """
def f(g):
    for first in ((0, 0), (0, 3), (0, 5), (0, 8)):
        steps = {first: 0}
        todo = [first]
        while todo:
            r, c = todo.pop(0)
            if g[r][c + 1] == "." and (r, c + 1) not in steps:
                steps[r, c + 1] = steps[r, c] + 1
                todo.append((r, c + 1))"""


def test_an_island_of_one_cell_replaces_the_island_before_it():
    film = played(ISLANDS, args=(["..#.#..#.#"],))
    assert film.by_cell[2].panels["steps"] == ["(0, 3): 0"]
    ending = film.ending
    assert (ending.panels["steps"], ending.layers["seen"]) == (["(0, 8): 0"], {(0, 8)})
    assert {cell: label for cell, label in ending.labels.items() if label} == {(0, 8): "0"}


def test_a_list_shows_its_repeats():
    code = """
def f(counts, start):
    turns, queue = [], [start]
    while queue:
        r, c = queue.pop(0)
        turns.append((r, c))
        for a, b in ((r + 1, c), (r, c + 1)):
            if a < 2 and b < 2 and counts[a][b] == 0:
                queue.append((a, b))
    return turns"""
    ending = played(code, msw.Field.random(2, 2, 0), (0, 0)).ending
    assert ending.panels["turns"] == ["(0, 0)", "(1, 0)", "(0, 1)", "(1, 1)", "(1, 1)"]
    assert len(ending.layers["seen"]) == 4


@pytest.mark.parametrize(
    ("take", "kind"),
    [("pop(0)", ""), ("pop()", say("stepper.named_stack"))],
)
def test_a_worklist_is_called_what_it_is_from_the_first_press(take, kind):
    film = played(BFS.replace("pop(0)", take), args=(FRIENDS, "Anna"))
    panel = film.data["panels"][0]
    assert (panel["kind"], panel["name"]) == (kind, "queue")
    assert [shot.sentence for shot in film.shots(film.data["stops"]["cell"][:2])] == [
        say("stepper.begin"),
        say("stepper.ready"),
    ]
