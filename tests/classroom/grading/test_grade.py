"""The whole command."""

import errno
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from msw.classroom.grading.grade import SANDBOXES_AT_ONCE
from msw.classroom.handing_out import copy_lessons
from msw.cli import main
from msw.common.language import say
from msw.course.catalog import EXERCISES
from tests.classroom.grading.handing_in import (
    RIGHT,
    WRONG,
    lesson,
    notebook,
    rows_of,
    solution,
    write,
)
from tests.wording import says

pytestmark = pytest.mark.slow

GRADE = [sys.executable, "-m", "msw", "grade"]


def test_a_class_has_one_row_for_each_student_and_the_same_totals_everywhere(tmp_path, capsys):
    sent = {
        "Anna_11_assignsubmission_file/01.ipynb": notebook(*lesson("01", to_cell=RIGHT)),
        "Anna_11_assignsubmission_file/04.ipynb": notebook(*lesson("04", ring=solution("ring"))),
        "Béla_12_assignsubmission_file/01.ipynb": notebook(*lesson("01", to_cell=WRONG)),
        "Cili_13_assignsubmission_file/photo.jpg": b"\xff\xd8",
    }
    write(tmp_path, sent)

    assert main(["grade", str(tmp_path), "--only", "1"]) == 0

    assert {name: (tmp_path / name).read_bytes() for name in sent} == sent
    rows = rows_of(tmp_path / "grades.csv")
    out_of = int(rows["Anna"]["out_of"])
    assert {
        name: [row[key] for key in ("id", "01_mines", "total")] for name, row in rows.items()
    } == {
        "Anna": ["11", "1", "2"],
        "Béla": ["12", "0", "0"],
        "Cili": ["13", "0", "0"],
    }
    assert rows["Anna"]["percent"] == str(round(100 / out_of))
    assert rows["Béla"]["to_cell mistake"] == "swapped-rows-cols"
    assert len(rows["Anna"]["notebook"].split(" | ")) == 2
    printed = capsys.readouterr().out
    class_page = (tmp_path / "feedback/class.html").read_text(encoding="utf-8")
    pages = [path.read_text(encoding="utf-8") for path in sorted(tmp_path.glob("*/students/*"))]
    scores = [f"{row['core']} / {row['out_of']}" for row in rows.values()]
    assert (
        re.findall(r"\d+ / \d+", printed) == re.findall(r"\d+ / \d+(?=</b>)", class_page) == scores
    )
    assert all(score in page for score, page in zip(scores, pages, strict=True))


def test_every_exercise_of_the_lessons_can_be_graded_and_extras_do_not_count(tmp_path):
    copy_lessons(tmp_path / "solved", "hu", solved=True)
    copy_lessons(tmp_path / "untouched", "en")
    assert main(["grade", str(tmp_path)]) == 0
    solved, untouched = rows_of(tmp_path / "grades.csv").values()
    assert {solved[name] for name in EXERCISES} == {"passed"}
    assert {untouched[name] for name in EXERCISES} == {"todo"}
    assert solved["notes"] == untouched["notes"] == ""
    assert int(solved["core"]) == int(solved["out_of"]) < int(solved["total"]) == len(EXERCISES)
    assert (solved["percent"], untouched["percent"]) == ("100", "0")


def test_earlier_results_are_neither_overwritten_nor_graded(tmp_path):
    write(tmp_path, {"anna.pdf": "?"})
    for ending in ("", "-2", "-3"):
        assert main(["grade", str(tmp_path)]) == 0
        assert list(rows_of(tmp_path / f"grades{ending}.csv")) == ["anna"]
        assert (tmp_path / f"feedback{ending}" / "class.html").exists()


def test_a_zips_results_go_beside_it(tmp_path, capsys):
    write(tmp_path / "sent", {"Éva/a.pdf": "?", "Pál/": "", "marks.xlsx": "?"})
    assert main(["grade", shutil.make_archive(tmp_path / "9b", "zip", tmp_path / "sent")]) == 0
    assert list(rows_of(tmp_path / "grades.csv")) == ["Éva", "Pál"]
    assert says(capsys.readouterr().out, "grading.left_out", files="marks.xlsx")


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot send Ctrl+C to one process")
def test_ctrl_c_writes_what_is_done_and_leaves_no_sandbox(tmp_path):
    """The others would outlast the test, were they not stopped."""
    endless = notebook(RIGHT, *["while True: pass"] * 50)
    others = {f"z{number}.ipynb": endless for number in range(SANDBOXES_AT_ONCE + 1)}
    write(tmp_path, {"anna.ipynb": notebook(RIGHT), **others})

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with psutil.Popen([*GRADE, tmp_path, "--seconds=3000"], text=True, **pipes) as grader:
        progress = ""
        while f"1/{len(others) + 1}" not in progress and grader.poll() is None:
            progress += grader.stderr.read(1)
        sandboxes = grader.children(recursive=True)
        grader.send_signal(signal.SIGINT)
        printed, _ = grader.communicate(timeout=90)

    assert grader.returncode == 130
    assert not any(each.is_running() for each in sandboxes)
    assert says(printed, "grading.not_graded", n=len(others))
    rows = rows_of(tmp_path / "grades.csv")
    assert rows.pop("anna")["to_cell"] == "passed"
    assert {(row["core"], row["notes"]) for row in rows.values()} == {
        ("", say("grading.not_reached"))
    }


def test_a_folder_that_cannot_be_written_to_is_refused(tmp_path, monkeypatch, capsys):
    mkdir = Path.mkdir

    def refuse(path, *args, **options):
        if path.parent == tmp_path:
            raise OSError(errno.EROFS, "Read-only file system")
        mkdir(path, *args, **options)

    write(tmp_path, {"a.ipynb": notebook(RIGHT)})
    monkeypatch.setattr(Path, "mkdir", refuse)
    assert main(["grade", str(tmp_path)]) == 1
    assert says(capsys.readouterr().err, "grading.unwritable", folder=tmp_path)


@pytest.mark.parametrize(
    ("words", "key"),
    [(["."], "no_hand_ins"), (["9b.zip"], "not_found"), ([".", "--only=03,99"], "no_such_lesson")],
)
def test_what_is_refused(tmp_path, monkeypatch, capsys, words, key):
    monkeypatch.chdir(tmp_path)
    assert main(["grade", *words]) == 1
    assert says(capsys.readouterr().err, f"grading.{key}")
    assert list(tmp_path.iterdir()) == []
