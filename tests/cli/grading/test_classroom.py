import csv
import subprocess
import sys

import pytest

from msw.cli import main
from msw.cli.lessons import shipped, with_solutions
from tests.cli.grading.notebooks import save

LESSON = shipped()[3].read_bytes()
EXERCISES = ["spreads", "new_neighbors", "list_flood", "flood_fill"]


def test_a_class(tmp_path):
    (tmp_path / "solved.ipynb").write_bytes(with_solutions(LESSON))
    (tmp_path / "untouched.ipynb").write_bytes(LESSON)
    (tmp_path / "broken.ipynb").write_text("{")
    save(tmp_path / "other.ipynb", "x = 1")
    for name in ("ő.ipynb", "ű.ipynb"):
        save(tmp_path / name, "1 / 0", "def flood_fill(counts, start):\n    print(start)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    printed = subprocess.check_output([sys.executable, "-m", "msw", "grade", tmp_path], text=True)

    table = tmp_path / "grades.csv"
    assert {path: path.read_bytes() for path in tmp_path.iterdir() if path != table} == before
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    statuses = {row["notebook"]: " ".join(row[name] or "-" for name in EXERCISES) for row in rows}
    assert statuses == {
        "solved.ipynb": "passed passed passed passed",
        "untouched.ipynb": "todo todo todo todo",
        "broken.ipynb": "- - - -",
        "other.ipynb": "- - - -",
        "ő.ipynb": "- - - failed",
        "ű.ipynb": "- - - failed",
    }
    assert {row["notebook"]: row["notes"] for row in rows if row["notes"]} == {
        "broken.ipynb": "not a readable notebook",
        "other.ipynb": "no exercise found",
        "ő.ipynb": "code cell 1: ZeroDivisionError",
        "ű.ipynb": "code cell 1: ZeroDivisionError",
    }
    assert "neighbors" not in rows[0]
    assert printed.endswith("The most common mistakes:\n   2  flood_fill: returns-none\n")


def test_untouched_lessons_need_no_kernel(tmp_path, capsys, monkeypatch):
    monkeypatch.delattr("msw.cli.grading.exam.fresh_kernel")
    (tmp_path / "untouched.ipynb").write_bytes(LESSON)
    assert main(["grade", str(tmp_path)]) == 0
    assert "No known mistake" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "words"), [([], "no notebook"), (["--seconds=0"], "1 to 3600")]
)
def test_what_is_refused(tmp_path, capsys, options, words):
    assert main(["grade", str(tmp_path), *options]) == 1
    assert words in capsys.readouterr().err
