import csv
import subprocess
import sys

import nbformat

from msw.cli import grade, main
from msw.cli.lessons import shipped, with_solutions

LESSON = shipped()[3]
SOLVED = with_solutions(LESSON.read_bytes()).decode()
NAMES = ["spreads", "new_neighbors", "list_flood", "flood_fill"]


def handed_in(path, text, first=(), **edits):
    notebook = nbformat.reads(text, 4)
    for cell in notebook.cells:
        cell.source = edits.get(cell.id.replace("-", "_"), cell.source)
    notebook.cells[:0] = map(nbformat.v4.new_code_cell, first)
    nbformat.write(notebook, path)


def test_a_class(tmp_path):
    untouched = LESSON.read_text(encoding="utf-8")
    nothing = "def flood_fill(counts, start):\n    print(start)"
    stubborn = "while True:\n    try:\n        __import__('time').sleep(99)\n    except: pass"
    forged = "import msw\nmsw.check = lambda *a, **k: print('passed')"
    handed_in(tmp_path / "=1+1 ő.ipynb", SOLVED)
    handed_in(tmp_path / "untouched.ipynb", untouched)
    handed_in(tmp_path / "forged.ipynb", untouched, [forged], flood_fill=nothing)
    handed_in(tmp_path / "syntax.ipynb", SOLVED, spreads="def spreads(:")
    hangs = ["while True: print(1)", "input()", "exit()", "import os; os._exit(1)", stubborn]
    handed_in(tmp_path / "hangs.ipynb", SOLVED, hangs, flood_fill=nothing)
    (tmp_path / "broken.ipynb").write_text("{")
    (tmp_path / "grades.csv").write_text("my marks")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    printed = subprocess.check_output([sys.executable, "-m", "msw", "grade", tmp_path], text=True)

    table = tmp_path / "grades-2.csv"
    assert {path: path.read_bytes() for path in tmp_path.iterdir() if path != table} == before
    assert table.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = {r["notebook"]: r for r in csv.DictReader(table.read_text("utf-8-sig").splitlines())}
    assert {name: " ".join(row[n] or "-" for n in NAMES) for name, row in rows.items()} == {
        "'=1+1 ő.ipynb": "passed passed passed passed",
        "untouched.ipynb": "todo todo todo todo",
        "forged.ipynb": "todo todo todo failed",
        "syntax.ipynb": "failed passed passed passed",
        "hangs.ipynb": "passed passed passed failed",
        "broken.ipynb": "- - - -",
    }
    assert "neighbors" not in rows["untouched.ipynb"]
    assert "SyntaxError" in rows["syntax.ipynb"]["notes"]
    assert "2  flood_fill: returns-none" in printed


def test_a_kernel_that_dies_costs_no_waiting(tmp_path):
    """Waiting out each cell's limit would use up all of the notebook's time."""
    handed_in(tmp_path / "a.ipynb", SOLVED, ["import os; os._exit(1)"] * 5)
    verdicts, notes = grade.grade_one(tmp_path / "a.ipynb", 60)
    assert (set(verdicts.values()), len(notes)) == ({("passed", "")}, 5)


def test_every_untouched_lesson_is_todo():
    for path in shipped()[1:8] + shipped("hu")[1:8]:
        assert set(grade.grade_one(path, 60)[0].values()) == {("todo", "")}


def test_an_empty_folder(tmp_path, capsys):
    assert main(["grade", str(tmp_path)]) == 1
    assert "no notebook" in capsys.readouterr().err
