"""What nbval cannot see. The lessons' saved outputs are trusted here, as nbval compares them."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import nbformat
import pytest
from nbclient import NotebookClient

from msw.cli.lessons import PACKAGE, shipped, tagged, with_solutions
from msw.exercises.catalog import EXERCISES
from tests.build_lessons import filled, translated, widget_outputs

LESSONS = [path for path in shipped() if "01" <= path.name < "08"]
each = pytest.mark.parametrize(
    "path", shipped() + shipped("hu"), ids=lambda p: f"{p.parent.name}/{p.stem}"
)


def exercises(notebook):
    return [name for cell in notebook.cells for name in tagged(cell, "exercise")]


@each
def test_is_saved_in_shape(path):
    notebook = nbformat.read(path, 4)
    assert len(notebook.cells) <= 40
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        assert cell.source == filled(cell)
        if cell.cell_type == "code":
            assert cell.execution_count, "nbval would pass this cell without comparing it"
            assert "error" not in [output.output_type for output in cell.outputs]
        if tagged(cell, "model"):
            assert cell.metadata.jupyter.source_hidden
            assert not set(re.findall(r"def (\w+)", cell.source)) & set(EXERCISES)
        for link in re.findall(r"\]\((\w+\.ipynb)\)", cell.source):
            assert path.with_name(link).exists()
    for cell, data in widget_outputs(notebook):
        assert "image/png" in data or "text/html" in data, f"{cell} has no picture"


@pytest.mark.parametrize("path", shipped(), ids=lambda path: path.stem)
def test_the_two_languages_are_in_step(path):
    english, hungarian = (nbformat.read(p, 4) for p in (path, path.parent / "hu" / path.name))

    def outline(notebook):
        return [(cell.id, cell.source, cell.metadata) for cell in notebook.cells]

    assert outline(translated(english, hungarian)) == outline(hungarian)
    pairs = zip(english.cells, hungarian.cells, strict=True)
    assert not [en.id for en, hu in pairs if en.cell_type == "markdown" and en.source == hu.source]


def test_each_exercise_is_in_one_lesson():
    found = [exercises(nbformat.read(path, 4)) for path in LESSONS]
    assert {len(names) for names in found} == {3, 4}
    assert sorted(name for names in found for name in names) == sorted(EXERCISES)


PRINT_STATUSES = """
for function in [{functions}]:
    report = msw.check(function)
    print("warned" if report.warnings else report.status)
"""


def statuses(notebook, folder):
    """Run it, then judge the functions that Run All has left behind."""
    code = PRINT_STATUSES.format(functions=", ".join(exercises(notebook)))
    notebook.cells.append(nbformat.v4.new_code_cell(code))
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}}).execute()
    printed = "".join(output.text for output in notebook.cells[-1].outputs)
    assert len(printed.split()) == len(exercises(notebook))
    return printed.split()


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_as_shipped_only_the_bug_fails_and_nothing_passes(path, tmp_path):
    found = statuses(nbformat.read(path, 4), tmp_path)
    assert set(found) <= {"todo", "failed"}
    bugs = 0 if path.name.startswith("07") else 1  # lesson 07's bug waits for its exercise 1
    assert found.count("failed") == bugs


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_solved_every_check_passes(path, tmp_path):
    notebook = nbformat.reads(with_solutions(path.read_bytes()).decode(), 4)
    assert set(statuses(notebook, tmp_path)) == {"passed"}
    if path.name.startswith("07"):
        with zipfile.ZipFile(tmp_path / "i358.zip") as archive:
            assert archive.namelist() == ["i358.py", "i358.txt"]
            program = archive.read("i358.py").decode()
        command = [sys.executable, "-S", "-X", "utf8", "-c", program]  # -S: without msw
        played = subprocess.check_output(command, input="x\n3\n0\nt\n2\n2\n", encoding="utf-8")
        assert "A rejtett aknák" in played
        assert played.endswith("Nyertél!\n")


def test_breaking_the_engine_turns_a_notebook_red(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "msw")
    shutil.copy(shipped()[0], tmp_path)
    with (tmp_path / "msw" / "__init__.py").open("a", encoding="utf-8") as package:
        package.write("Game.reveal = lambda game, row, col: None\n")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", shipped()[0].name]
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert "1 failed, 2 passed" in result.stdout
    assert "Cell outputs differ" in result.stdout  # and no cell raised
