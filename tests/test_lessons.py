"""What nbval cannot see. The lessons' saved outputs are trusted here, as nbval compares them."""

import ast
import os
import re
import shutil
import subprocess
import sys
from itertools import takewhile

import nbformat
import pytest
from nbclient import NotebookClient

from msw.classroom.lessons import PACKAGE, tagged
from msw.common.language import say
from msw.course.catalog import EXERCISES
from tests.build_lessons import filled, has_words, translated, widget_outputs
from tests.lessons import shipped, with_solutions

LESSONS = [path for path in shipped() if "01" <= path.name < "99"]
NUMBER = re.compile(r"^\d\. ", re.MULTILINE)
each = pytest.mark.parametrize(
    "path", shipped() + shipped("hu"), ids=lambda p: f"{p.parent.name}/{p.stem}"
)


def exercises(cells):
    return [name for cell in cells for name in tagged(cell, "exercise")]


def core(notebook):
    """The cells before the extras."""
    return list(takewhile(lambda cell: cell.id != "extras", notebook.cells))


def without_words(code):
    tree = ast.parse(code.removeprefix("%%watch"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
    return ast.dump(tree)


@each
def test_is_saved_in_shape(path):
    notebook = nbformat.read(path, 4)
    assert len(core(notebook)) <= 36
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        assert cell.source == filled(cell, "hu" if path.parent.name == "hu" else "en")
        if cell.cell_type == "code":
            assert cell.execution_count, "nbval would pass this cell without comparing it"
            assert "error" not in [output.output_type for output in cell.outputs]
        if tagged(cell, "model"):
            assert cell.metadata.jupyter.source_hidden
            assert not set(re.findall(r"def (\w+)", cell.source)) & set(EXERCISES)
        for link in re.findall(r"\]\((\w+\.ipynb)\)", cell.source):
            assert path.with_name(link).exists()
    for cell, data in widget_outputs(notebook):
        has_no_grid = data["text/plain"].startswith("<Stepper:")
        assert "image/png" in data or "text/html" in data or has_no_grid, f"{cell} has no picture"


@pytest.mark.parametrize("path", shipped(), ids=lambda path: path.stem)
def test_the_two_languages_are_in_step(path):
    english, hungarian = (nbformat.read(p, 4) for p in (path, path.parent / "hu" / path.name))

    def outline(notebook):
        return [(cell.id, cell.source, cell.metadata) for cell in notebook.cells]

    assert outline(translated(english, hungarian)) == outline(hungarian)
    for en, hu in zip(english.cells, hungarian.cells, strict=True):
        if has_words(en):
            assert en.source != hu.source
        if has_words(en) and en.cell_type == "code":
            assert without_words(en.source) == without_words(hu.source)


@pytest.mark.parametrize("path", shipped()[:-1], ids=lambda path: path.stem)
def test_closes_with_questions_that_the_guides_answer(path):
    cells = {cell.id: cell.source for cell in core(nbformat.read(path, 4))}
    questions = NUMBER.findall(cells["exit-questions"])
    assert len(questions) in (2, 3)
    for guide in (path.with_name("README.md"), path.parent / "hu" / "README.md"):
        text = guide.read_text(encoding="utf-8")
        section = text.split(f"### {path.name.split('_')[0]} · ")[1].split("\n#")[0]
        assert NUMBER.findall(section) == questions


def test_each_exercise_is_in_one_lesson():
    lessons = [nbformat.read(path, 4) for path in LESSONS]
    found = [name for lesson in lessons for name in exercises(lesson.cells)]
    assert sorted(found) == sorted(EXERCISES)
    assert {len(exercises(core(lesson))) for lesson in lessons} <= {2, 3, 4}


MUST_PASS = """
_report = msw.check({name})
assert _report.passed and not _report.warnings, _report
_report
"""


def check_cell(notebook, name):
    [cell] = [cell for cell in notebook.cells if cell.source == f"msw.check({name})"]
    return cell


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_as_shipped_only_planted_bugs_fail_and_nothing_passes(path):
    notebook = nbformat.read(path, 4)
    waiting = [say("check.todo", name=name) for name in exercises(notebook.cells)]
    for cell in notebook.cells:
        for name in tagged(cell, "exercise"):
            [report] = check_cell(notebook, name).outputs
            # A planted bug is "todo" as well while it waits for an earlier exercise.
            allowed = (
                waiting if "..." in cell.source else [*waiting, say("check.failed", name=name)]
            )
            assert report.data["text/plain"].startswith(tuple(allowed))


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_run_all_leaves_the_students_functions_in_place(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    for name in exercises(cells):
        binds_it = re.compile(rf"^(def {name}\(|{name} =)", re.MULTILINE)
        assert [exercises([cell]) for cell in cells if binds_it.search(cell.source)] == [[name]]


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_solved_it_runs_and_every_check_passes(path, tmp_path):
    notebook = nbformat.reads(with_solutions(path.read_bytes()).decode(), 4)
    for name in exercises(notebook.cells):
        check_cell(notebook, name).source = MUST_PASS.format(name=name)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()


def test_breaking_the_engine_turns_a_notebook_red(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "msw")
    shutil.copy(shipped()[0], tmp_path)
    with (tmp_path / "msw" / "engine" / "game.py").open("a", encoding="utf-8") as engine:
        engine.write("Game.reveal = lambda game, row, col: None\n")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", shipped()[0].name]
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert "2 failed, 2 passed" in result.stdout
    assert "Cell outputs differ" in result.stdout  # and no cell raised
