import pytest

import msw
from msw.checker.case import Board, Case
from msw.common.language import say
from msw.course.boards import DEMO, DEMO_START
from msw.course.catalog import EXERCISES
from msw.stepper.scene import scene
from msw.stepper.trace import record
from tests.oracles import define
from tests.stepper.playing import Played, played

FIELD = msw.Field.from_text("*..\n..*")
CELLS = [(row, col) for row in range(2) for col in range(3)]


def exercise(name, code=None):
    names = EXERCISES[name].parameters
    fn = define(code) if code else EXERCISES[name].reference
    case = Case(Board(FIELD.mines).arguments(names), names, seed=1)
    return Played(scene(record(fn, case.setting())))


def test_with_no_search_it_says_so_and_shows_what_changes():
    code = """
def f(g):
    done = []
    for c in range(2):
        g[c][c] = "x"
        done.append(c)"""
    film = played(code, args=([["a", "b"], ["c", "d"]],))
    assert film.notes == [say("stepper.unrecognized"), say("stepper.changed", names="g")]
    assert (film.turns, film.grid["faces"]) == ([], ["a", "b", "c", "d"])
    assert film.ending.faces == {(0, 0): "x", (1, 1): "x"}
    assert film.ending.panels == {"done": ["0", "1"]}
    assert film.by_cell[0].sentence == say("stepper.holds", cell=(1, 1), value="'x'", name="g")


def test_counting_goes_cell_by_cell_and_points_at_each_neighbor():
    film = exercise("count_neighbors")
    assert [shot.pointers["current"] for shot in film.by_cell] == CELLS
    assert [int(film.by_cell[-1].faces[cell]) for cell in CELLS] == FIELD.counts.ravel().tolist()
    asked = [shot.pointers["look"] for shot in film.by_line if shot.line == "if cell in mines:"]
    assert asked[:3] == [(0, 1), (1, 0), (1, 1)]


def test_the_frame_is_on_the_cell_that_is_written_whatever_the_order_of_parameters():
    code = """
def count(mines, rows, cols):
    table = [[0] * cols for _ in range(rows)]
    def fill(x, y):
        table[y][x] = 5
    for line in range(rows):
        for place in range(cols):
            fill(place, line)
    return table"""
    assert [shot.pointers["current"] for shot in exercise("count_neighbors", code).by_cell] == CELLS


def test_a_grid_that_is_built_with_append_fills_up():
    code = """
def count(mines, rows, cols):
    table = []
    for r in range(rows):
        line = []
        for c in range(cols):
            line.append(r + c)
        table.append(line)
    return table"""
    assert exercise("count_neighbors", code).by_cell[2].faces == {
        (0, 0): "0",
        (0, 1): "1",
        (0, 2): "2",
        (1, 0): "1",
    }


def test_placing_shows_each_mine_as_it_is_drawn():
    film = exercise("place_mines")
    shots = film.shots(film.data["stops"]["cell"])
    assert [len(shot.layers["mine"]) for shot in shots] == [0, 1, 2, 2]
    assert len(film.ending.panels["hat"]) == 4


@pytest.mark.parametrize(
    "write", ["line = g[1]\n    line[0] = 7", "g[1] = [7, 0]", "g[1].reverse()"]
)
def test_a_change_to_the_grid_is_seen_on_its_line_however_it_is_made(write):
    film = played(f"def f(g, r):\n    g[r][r]\n    {write}\n    pass", args=([[0, 0], [0, 7]], 0))
    assert film.shots([film.last - 2])[0].faces[1, 0] == "7"


def test_objects_show_their_telling_and_their_changing_field():
    code = """
class Tile:
    def __init__(self, x, near): self.x, self.near, self.shut = x, near, True
TILES = [[Tile(0, 4), Tile(1, 2)]]
def f(r, c):
    tile = TILES[r][c]
    tile.shut = False"""
    film = played(code, args=(0, 1))
    assert (film.grid["name"], film.grid["faces"]) == ("TILES: near", ["4", "2"])
    assert film.legend["label"] == say("stepper.key_field", name="shut")
    assert film.ending.labels == {(0, 1): "F"}


def test_a_variable_is_never_stale():
    code = """
def f():
    total, spot = 0, (1, 2)
    def bump():
        nonlocal total
        total += 1
    bump()
    spot = [1, 2]
    spot[0] = 5"""
    variables = played(code, args=()).ending.calls[-1]
    assert (variables["total"], variables["spot"]) == ("1", None)


def test_the_last_step_marks_the_line_that_failed():
    ending = played("def g(n):\n    1 / n\ndef f(a, b):\n    g(0)", DEMO, DEMO_START).ending
    assert (ending.line, ending.calls[-1]) == ("1 / n", {"n": "0"})
    assert "ZeroDivisionError" in ending.sentence
    assert ending.sentence.endswith(say("stepper.crash_values", values="n = 0"))


def test_the_source_is_highlighted():
    assert played("def f():\n    return 'a'  # b", args=()).data["source"][1] == [
        ["", "    "],
        ["keyword", "return"],
        ["", " "],
        *[["string", part] for part in ("'", "a", "'")],
        ["", "  "],
        ["comment", "# b"],
    ]


def test_a_count_that_is_written_by_a_negative_index_is_marked():
    code = """
def count(mines, rows, cols):
    counts = [[0] * cols for _ in range(rows)]
    for r, c in sorted(mines):
        counts[r][c - 1] += 1
    return counts"""
    assert exercise("count_neighbors", code).ending.layers["wrapped"] == {(0, 2)}
