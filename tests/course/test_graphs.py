"""The exercises of lessons 08 and 09."""

import numpy as np
import pytest
from scipy import ndimage
from scipy.sparse.csgraph import shortest_path

import msw
from msw.course.catalog import EXERCISES
from msw.course.mazes import from_text
from tests.course.solutions import report_on
from tests.oracles import define
from tests.samples import (
    COUNT_ISLANDS,
    MAZE_NEIGHBORS,
    MAZE_PATH,
    WITH_DIAGONALS,
    code_of,
    edited,
)
from tests.wording import says

BFS, KNIGHT = code_of("bfs"), code_of("knight_moves")
BFS_BY_RINGS = """
def bfs(first, around):
    far, ring, n = {}, {first}, 0
    while ring:
        far.update(dict.fromkeys(ring, n))
        ring = {b for a in ring for b in around(a) if b not in far}
        n += 1
    return far
"""
PATH_IN_PLACE = f"""{MAZE_NEIGHBORS}
def maze_path(m, s, e):
    todo = [[s]]
    m[s[0]][s[1]] = "#"
    while todo:
        way = todo.pop(0)
        if way[-1] == e:
            return way
        for y, x in maze_neighbors(m, way[-1]):
            m[y][x] = "#"
            todo.append(way + [(y, x)])
    return []
"""
DIAGONAL_STEPS = WITH_DIAGONALS.replace("maze_neighbors", "around")
WALKS_BACK = code_of("maze_neighbors", "walk_back", "maze_path")
LOCKED = BFS + MAZE_NEIGHBORS + code_of("locked_maze")


def with_diagonals(code):
    return DIAGONAL_STEPS + code.replace("in maze_neighbors", "in around")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("maze_neighbors", MAZE_NEIGHBORS),
        ("maze_path", MAZE_PATH),
        ("maze_path", PATH_IN_PLACE),
        ("count_islands", COUNT_ISLANDS),
        ("bfs", BFS_BY_RINGS),
        (
            "friends_of_friends",
            BFS
            + edited(
                code_of("friends_of_friends"), "return [p", "return deque([p", "== 2]", "== 2])"
            ),
        ),
        ("bfs", edited(BFS, "neighbors(node)", "sorted(neighbors(node))")),
        (
            "friends_of_friends",
            "def friends_of_friends(f, n): return {b for a in f[n] for b in f[a]} - {n, *f[n]}",
        ),
    ],
)
def test_another_right_solution_passes(name, code):
    assert msw.check(define(code, name)).passed


DIFFERS = "check.value_differs"
WRONG = [
    ("maze_path", edited(MAZE_PATH, "pop(0)", "pop()"), "detour-by-stack", "reasons.too_long"),
    ("maze_path", edited(MAZE_PATH, "(e, [])", "(e, [])[::-1]"), None, "reasons.other_start"),
    ("maze_path", edited(MAZE_PATH, "(e, [])", "(e, [])[:-1]"), None, "reasons.other_goal"),
    ("maze_path", edited(MAZE_PATH, "(e, [])", "(e)"), "returns-none-sometimes", "check.nothing"),
    ("maze_path", edited(MAZE_PATH, "ways.get(e, [])", "len(ways)"), None, None),
    ("maze_path", "def maze_path(m, s, e): return []", None, "reasons.there_is_a_way"),
    ("maze_path", with_diagonals(MAZE_PATH), "diagonal-steps", None),
    ("maze_path", edited(MAZE_PATH, '!= "#"', '== "."'), "dots-only", "check.helper"),
    ("maze_path", edited(MAZE_PATH, "(e, [])", "(e, [])[:1] + [e]"), None, "reasons.no_step"),
    ("knight_moves", edited(KNIGHT, "popleft", "pop"), "detour-by-stack", DIFFERS),
    ("knight_moves", edited(KNIGHT, "start: 0", "start: 1"), "starts-at-one", DIFFERS),
    ("knight_moves", edited(KNIGHT, "return -1", "return 0"), "no-way-forgotten", DIFFERS),
    ("knight_moves", edited(KNIGHT, "(-2, -1), ", ""), None, DIFFERS),
    ("knight_moves", edited(KNIGHT, "0 <= r <", "-rows <= r <"), None, DIFFERS),
    ("knight_moves", edited(KNIGHT, 'board[r][c] != "#" and ', ""), None, DIFFERS),
    ("count_islands", with_diagonals(COUNT_ISLANDS), "diagonal-steps", DIFFERS),
    ("bfs", edited(BFS, "popleft", "pop"), "detour-by-stack", None),
    ("bfs", edited(BFS, "near not in steps", "True"), "never-finishes", "run.steps"),
    ("bfs", edited(BFS, "start: 0", "start: 1"), "starts-at-one", None),
    ("bfs", edited(BFS, "[start])", "start)"), "start-in-pieces", None),
    ("bfs", edited(BFS, "node = queue", "node = row, col = queue"), None, "run.unpack_count"),
    ("bfs", edited(BFS, "if near not", "if near and near not"), None, None),
    (
        "bfs",
        edited(BFS, "if near", "if node in neighbors(near) and near"),
        None,
        None,
    ),
    ("bfs", edited(BFS, "return steps", "return list(steps)"), None, None),
    ("bfs", edited(BFS, "neighbors(node)", "neighbors[node]"), None, None),
    ("bfs", edited(BFS, "neighbors(node)", "neighbors.get(node)"), None, None),
    (
        "bfs",
        edited(BFS, "while queue", "while queue and len(steps) < 100"),
        None,
        None,
    ),
    (
        "maze_path",
        edited(WALKS_BACK, "near not in came_from", "True"),
        "never-finishes",
        "run.steps",
    ),
    ("word_ladder", edited(BFS + code_of("word_ladder"), "len(word)", "3"), None, None),
    (
        "friends_of_friends",
        "def friends_of_friends(f, n): return {b for a in f[n] for b in f[a]} - {n}",
        None,
        DIFFERS,
    ),
    ("locked_maze", edited(LOCKED, "(start, False)", "(start, True)"), None, DIFFERS),
]


@pytest.mark.parametrize(("name", "code", "mistake", "message"), WRONG)
def test_a_wrong_solution_is_told_what_is_wrong(name, code, mistake, message):
    report = msw.check(define(code, name))
    assert (report.status, report.mistake) == ("failed", mistake)
    assert message is None or says(str(report), message)


def test_a_search_that_heads_for_the_goal_fails():
    nearest = "min(queue, key=lambda c: abs(c[0] - goal[0]) + abs(c[1] - goal[1]))"
    report = report_on("maze_path", "queue.popleft()", f"{nearest}; queue.remove(cell)")
    assert says(str(report), "reasons.too_long")


def test_any_tile_but_a_wall_is_free():
    assert report_on("maze_neighbors", '!= "#"', 'in "SE."').mistake == "dots-only"


def test_the_call_in_a_report_on_bfs_can_be_pasted():
    bfs = define(edited(BFS, "popleft", "pop"), "bfs")
    report = msw.check(bfs)
    call = report.case.as_call("bfs")
    assert call in repr(report) and " at 0x" not in report._repr_html_()
    assert eval(call) == bfs(*report.case.args)


def test_a_floods_helper_that_is_called_bfs_is_not_taken_for_the_exercise():
    code = "def bfs(counts, start): return [start]\n"
    report = msw.check(define(code + "def flood_fill(c, s): return bfs(c, s)"))
    assert "bfs" not in " ".join(report.hints)
    assert msw.check(define(code + "flood_fill = bfs")).mistake == report.mistake


def test_the_references_agree_with_scipy():
    for case in EXERCISES["count_islands"].cases:
        labels, how_many = ndimage.label(np.array(case.args[0]) == ".")
        largest = max(np.bincount(labels.flat)[1:], default=0)
        assert EXERCISES["count_islands"].reference(*case.args) == how_many
        assert EXERCISES["largest_island"].reference(*case.args) == largest
    for case in EXERCISES["bfs"].cases:
        start, neighbors = case.args
        nodes = list(neighbors.graph)
        edges = np.array([[end in neighbors(node) for end in nodes] for node in nodes])
        far = shortest_path(edges, unweighted=True, indices=nodes.index(start))
        expected = {node: steps for node, steps in zip(nodes, far, strict=True) if steps < np.inf}
        assert EXERCISES["bfs"].reference(*case.args) == expected


@pytest.mark.parametrize(
    ("name", "args", "answer"),
    [
        ("knight_moves", (from_text("........ " * 8), (0, 0), (1, 1)), 4),
        ("knight_moves", (from_text("........ " * 8), (0, 0), (7, 7)), 6),
        ("lift_presses", (8, 5, 3, 4), 4),
        ("lift_presses", (8, 2, 2, 3), -1),
        ("word_ladder", (["far", "rag", "tag", "tar"], "far", "rag"), 3),
        ("fewest_pours", (3, 5, 2), 2),
        ("fewest_pours", (3, 5, 4), 6),
        ("locked_maze", (from_text("K.SDE"), (0, 2), (0, 4)), 6),
    ],
)
def test_answers_worked_out_by_hand(name, args, answer):
    assert EXERCISES[name].reference(*args) == answer
