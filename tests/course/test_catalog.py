"""What holds for every exercise of the lessons."""

import ast
import re
from random import Random

import nbformat
import pytest

import msw
from msw.common.language import topic
from msw.course.catalog import EXERCISES, reference_of
from tests.benchmarks.mutants import counterexample, fate
from tests.course.solutions import changed, report_on
from tests.lessons import shipped
from tests.mutants import mutants
from tests.tasks import TASKS


def lesson(number):
    [path] = [path for path in shipped() if path.name.startswith(f"{number}_")]
    return nbformat.read(path, 4)


# ---- A pass means that the task is done ----


def test_each_exercise_has_inputs_to_judge_its_check_by():
    assert TASKS.keys() == EXERCISES.keys()


@pytest.mark.parametrize("name", list(EXERCISES)[::2])
def test_a_mutant_that_passes_is_right(name):
    """A sample. All of them are tried by tests/benchmarks/mutants.py."""
    mutant = Random(name).choice(list(mutants(reference_of(name))))
    outcome, why = fate(name, mutant, 200)
    assert outcome != "survivors", f"{mutant.change}: {why}"


def test_the_other_inputs_tell_a_wrong_function_from_a_right_one():
    assert counterexample("spreads", changed("spreads", "== 0", "<= 0"), 200)
    assert not counterexample("spreads", changed("spreads", "== 0", "in [0]"), 200)


# ---- A pass means that the next lesson can use the result ----


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("to_cell", "number // cols", "float(number // cols)"),
        ("to_cell", "(number // cols, number % cols)", "[number // cols, number % cols]"),
        ("all_cells", "((row, col))", "([row, col])"),
        ("all_cells", "((row, col))", "((row / 1, col))"),
        ("place_mines", "number // cols", "float(number // cols)"),
        ("neighbors", "append((r, c))", "append((r / 1, c))"),
        ("neighbors", "append((r, c))", "append([r, c])"),
        ("new_neighbors", "append(other)", "append(list(other))"),
        ("breadcrumbs", "= (row, col)", "= [row, col]"),
        ("walk_back", "append(cell)", "append(list(cell))"),
        ("after_click", "opened | {cell}", "[*opened, cell]"),
        ("read_guess", "return (row, col)", "return (row / 1, col)"),
        ("read_number", "return int(text)", "return float(text)"),
        ("maze_neighbors", "append((r, c))", "append([r, c])"),
    ],
)
def test_a_result_that_later_code_cannot_use_fails(name, old, new):
    assert report_on(name, old, new).status == "failed"


# ---- The lessons' own examples are tried ----


def names_in(number):
    """What the lesson's cells first assign to each name, as far as that needs no exercise."""
    names = {"msw": msw}
    for cell in lesson(number).cells:
        if cell.cell_type == "code" and not cell.source.startswith("%"):
            for node in ast.parse(cell.source).body:
                target = ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else None
                target = getattr(node, "name", target)
                if target in EXAMPLE_NAMES and target not in names:
                    exec(ast.unparse(node), names)
    return names


EXAMPLE_NAMES = {"field", "empty", "grid", "maze", "world", "friends", "roads"}
COUNTS = "field.counts.tolist()"
MINES = "set(field.mine_cells), *field.mines.shape"


@pytest.mark.parametrize(
    ("number", "name", "arguments"),
    [
        ("01", "to_cell", "9, 4"),
        ("01", "all_cells", "2, 2"),
        ("01", "retry_mines", "3, 4, 6"),
        ("01", "place_mines", "3, 4, 6"),
        ("02", "on_board", "-1, 0, 4, 5"),
        ("02", "neighbors", "2, 1, 4, 5"),
        ("02", "count_by_mine", MINES),
        ("02", "count_neighbors", MINES),
        ("03", "spreads", f"{COUNTS}, (0, 0)"),
        ("03", "new_neighbors", f"{COUNTS}, (0, 0), {{(0, 0)}}"),
        ("03", "flood_fill", f"{COUNTS}, (0, 0)"),
        ("03", "list_flood", f"{COUNTS}, (0, 0)"),
        ("03", "flood_turns", "empty.counts.tolist(), (0, 0)"),
        ("04", "distances", f"{COUNTS}, (2, 0)"),
        ("04", "breadcrumbs", f"{COUNTS}, (2, 0)"),
        ("04", "ring_distances", f"{COUNTS}, (2, 0)"),
        ("04", "walk_back", f"breadcrumbs({COUNTS}, (2, 0)), (2, 4)"),
        ("05", "safe_zone", "3, 4, 7, 9"),
        ("06", "after_click", f"{COUNTS}, (0, 0), set()"),
        ("06", "has_won", f"{COUNTS}, set()"),
        ("06", "button_text", f"{COUNTS}, (0, 4), set(), True"),
        ("08", "maze_neighbors", "maze, (0, 0)"),
        ("08", "maze_path", "maze, (0, 0), (4, 8)"),
        ("08", "knight_moves", "grid('S....... .E......' + ' ........' * 6), (0, 0), (1, 1)"),
        ("08", "count_islands", "world,"),
        ("09", "friends_of_friends", "friends, 'Anna'"),
        ("09", "largest_island", "world,"),
        ("09", "lift_presses", "8, 5, 3, 4"),
        ("09", "word_ladder", "['car', 'rag', 'tag', 'tar'], 'car', 'rag'"),
        ("09", "fewest_pours", "3, 5, 2"),
        ("09", "locked_maze", "grid('K.SDE'), (0, 2), (0, 4)"),
        ("11", "cheapest", "world, (0, 0), (0, 6)"),
        ("11", "lowest_toll", "roads, 'A', 'D'"),
    ],
)
def test_a_lessons_example_is_among_the_inputs(number, name, arguments):
    args = eval(f"({arguments})", names_in(number) | {"breadcrumbs": reference_of("breadcrumbs")})
    exercise = EXERCISES[name]
    assert args in [case.args for case in exercise.cases + exercise.larger_cases]


# ---- The mistakes that the teacher's guide expects ----


EXPECTED = [
    ("returns-none", "to_cell", "return (", "print ("),
    ("inclusive-randint", "retry_mines", "s - 1)", "s)"),
    ("duplicates", "place_mines", "hat.pop(random.randrange(len(hat)))", "random.choice(hat)"),
    ("swapped-rows-cols", "place_mines", "// cols, number % cols", "% cols, number // cols"),
    ("swapped-rows-cols", "all_cells", "((row, col))", "((col, row))"),
    ("swapped-rows-cols", "to_cell", "// cols, number % cols", "% cols, number // cols"),
    ("includes-self", "neighbors", " and (r, c) != (row, col)", ""),
    ("range-minus1-1", "neighbors", "+ 2", "+ 1"),
    ("negative-wrap", "count_by_mine", "0 <= ", ""),
    ("aliased-rows", "count_neighbors", "cols for _ in range(rows)]", "cols] * rows"),
    ("mines-not-marked", "count_neighbors", "counts[row][col] = -1", "pass"),
    ("start-unpacked", "flood_fill", "deque([start])", "deque(start)"),
    ("start-missing", "flood_fill", "{start}", "set()"),
    ("returns-in-loop", "flood_fill", "    return opened", "        return opened"),
    ("starts-at-one", "distances", "start: 0", "start: 1"),
    ("counts-turns-not-rings", "ring_distances", "distance += 1", "    distance += 1"),
    ("stack-not-queue", "distances", "popleft", "pop"),
    ("negative-index", "maze_neighbors", "0 <= ", ""),
    ("dots-only", "maze_neighbors", '!= "#"', '== "."'),
    ("detour-by-stack", "maze_path", "popleft", "pop"),
    ("returns-none-sometimes", "maze_path", "return walk_back(came_from, goal)", "return"),
    ("counts-land-cells", "count_islands", "mark_island(world, (row, col), seen)", "pass"),
    ("detour-by-stack", "bfs", "popleft", "pop"),
    ("starts-at-one", "bfs", "start: 0", "start: 1"),
    ("pays-for-the-start", "path_cost", "path[1:]", "path"),
    ("keeps-the-first-price", "lowest_toll", " or cost + toll < costs[near]", ""),
    ("start-in-pieces", "bfs", "deque([start])", "deque(start)"),
]


@pytest.mark.parametrize(("mistake", "name", "old", "new"), EXPECTED)
def test_the_typical_code_gets_the_name_that_the_guide_expects(mistake, name, old, new):
    assert report_on(name, old, new).mistake == mistake


def test_each_name_that_the_guide_expects_has_its_typical_code():
    guide = shipped()[0].with_name("README.md").read_text(encoding="utf-8")
    paragraphs = re.findall(r"^\*\*Expect:\*\*.*?\n\n", guide, re.MULTILINE | re.DOTALL)
    names = set(re.findall(r"`([a-z][a-z\d-]+)`", "".join(paragraphs))) - set(EXERCISES)
    assert names and names <= {mistake for mistake, *_ in EXPECTED}


def test_each_mistakes_hints_belong_to_an_exercise():
    known = {mistake.name for exercise in EXERCISES.values() for mistake in exercise.mistakes}
    assert known == set(topic("mistakes"))
