import csv
import errno
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from msw.classroom.lessons import shipped, with_solutions
from msw.cli import main
from msw.common.language import say
from tests.classroom.notebooks import RIGHT, save

LESSON = shipped()[3].read_bytes()
EXERCISES = ["spreads", "new_neighbors", "list_flood", "flood_fill"]
GRADE = [sys.executable, "-m", "msw", "grade"]


def rows_of(table):
    with table.open(encoding="utf-8-sig", newline="") as file:
        return {row["notebook"]: row for row in csv.DictReader(file)}


def test_a_class(tmp_path):
    (tmp_path / "solved.ipynb").write_bytes(with_solutions(LESSON))
    (tmp_path / "untouched.ipynb").write_bytes(LESSON)
    (tmp_path / "broken.ipynb").write_text("{")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    save(tmp_path / "other.ipynb", "x = 1")
    save(tmp_path / "ő.ipynb", "1 / 0", "def flood_fill(counts, start):\n    print(start)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    printed = subprocess.check_output([*GRADE, tmp_path], text=True)

    assert {path: path.read_bytes() for path in before} == before
    rows = rows_of(tmp_path / "grades.csv")
    statuses = {name: " ".join(row[e] or "-" for e in EXERCISES) for name, row in rows.items()}
    assert statuses == {
        "solved.ipynb": "passed passed passed passed",
        "untouched.ipynb": "todo todo todo todo",
        "broken.ipynb": "- - - -",
        "photo.jpg": "- - - -",
        "other.ipynb": "- - - -",
        "ő.ipynb": "- - - failed",
    }
    assert rows["solved.ipynb"]["notes"] == rows["untouched.ipynb"]["notes"] == ""
    assert rows["broken.ipynb"]["notes"] == say("collecting.no_notebook")
    assert rows["photo.jpg"]["notes"] == say("collecting.picture")
    assert rows["other.ipynb"]["notes"] == say("judging.no_exercises")
    assert "ZeroDivisionError" in rows["ő.ipynb"]["notes"]
    assert (rows["solved.ipynb"]["total"], rows["ő.ipynb"]["total"]) == ("5", "0")
    assert "neighbors" not in rows["solved.ipynb"]
    assert printed.endswith("   1  flood_fill: returns-none\n")
    assert len(list((tmp_path / "feedback" / "students").iterdir())) == len(rows)
    assert len(list((tmp_path / "feedback" / "examples").iterdir())) == 1


def test_earlier_results_are_neither_overwritten_nor_graded(tmp_path):
    save(tmp_path / "a.ipynb", "x = 1")
    for _ in range(3):
        assert main(["grade", str(tmp_path)]) == 0
    for ending in ("", "-2", "-3"):
        assert list(rows_of(tmp_path / f"grades{ending}.csv")) == ["a.ipynb"]
        assert (tmp_path / f"feedback{ending}" / "class.html").exists()


def test_a_zips_results_go_beside_it(tmp_path):
    save(tmp_path / "sent" / "Éva" / "a.ipynb", "x = 1")
    (tmp_path / "sent" / "Pál").mkdir()
    archive = shutil.make_archive(tmp_path / "9b", "zip", tmp_path / "sent")
    assert main(["grade", archive]) == 0
    assert [row["student"] for row in rows_of(tmp_path / "grades.csv").values()] == ["Éva", "Pál"]


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot send Ctrl+C to one process")
def test_ctrl_c_writes_what_is_done_and_leaves_no_kernel(tmp_path):
    """The sleepers would outlast the test, were they not stopped."""
    sent, asleep = tmp_path / "sent", tmp_path / "asleep"
    (sent / "a.ipynb").parent.mkdir()
    (sent / "a.ipynb").write_bytes(LESSON)
    sleeper = f"import time\nopen({str(asleep)!r}, 'w').close()\ntime.sleep(600)"
    for number in range(20):
        save(sent / f"z{number}.ipynb", RIGHT, *[sleeper] * 50)

    with psutil.Popen(
        [*GRADE, sent, "--seconds=3000"], stdout=subprocess.PIPE, text=True
    ) as grader:
        while not asleep.exists() and grader.poll() is None:
            time.sleep(0.1)
        kernels = grader.children(recursive=True)
        grader.send_signal(signal.SIGINT)
        printed, _ = grader.communicate(timeout=90)

    assert grader.returncode == 130
    assert kernels
    assert [kernel for kernel in kernels if kernel.is_running()] == []
    assert say("cli.stopped", n=20) in printed
    rows = rows_of(sent / "grades.csv")
    assert rows.pop("a.ipynb")["flood_fill"] == "todo"
    assert [row["notes"] for row in rows.values()] == [say("cli.not_reached")] * 20


def test_a_folder_that_cannot_be_written_to_is_refused_before_the_work(
    tmp_path, monkeypatch, capsys
):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    ran = tmp_path / "ran"
    save(tmp_path / "a.ipynb", RIGHT, f"open({str(ran)!r}, 'w').close()")
    monkeypatch.setattr(Path, "mkdir", refuse)
    assert main(["grade", str(tmp_path)]) == 1
    assert (
        say("cli.unwritable", folder=tmp_path, why="Read-only file system")
        in capsys.readouterr().err
    )
    assert not ran.exists()


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["."], say("cli.no_hand_ins", path=".")),
        ([".", "--seconds=0"], "3600"),
        (["9b.zip"], say("cli.not_found", path="9b.zip")),
    ],
)
def test_what_is_refused(tmp_path, monkeypatch, capsys, words, complaint):
    monkeypatch.chdir(tmp_path)
    assert main(["grade", *words]) == 1
    assert complaint in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
