"""Whose work a file is, and which of two copies counts."""

import unicodedata

import pytest

from tests.classroom.grading.handing_in import (
    RIGHT,
    WRONG,
    marks,
    notebook,
    notes_of,
    result_of,
    solution,
    students_in,
    write,
    zipped,
)
from tests.wording import says

# Each file, with its student's name and id, or None if it is nobody's.
LAYOUTS = {
    "moodle": {
        "Kiss Anna_11_assignsubmission_file_/3.ipynb": ("Kiss Anna", "11"),
        "Kiss Anna_11_assignsubmission_onlinetext_/onlinetext.html": ("Kiss Anna", "11"),
        "Kiss Anna_12_assignsubmission_file/4.ipynb": ("Kiss Anna", "12"),
        "Nagy Béla_13_assignsubmission_file_a.ipynb": ("Nagy Béla", "13"),
        "Nagy Béla_13_assignsubmission_file_b.py": ("Nagy Béla", "13"),
    },
    "canvas": {
        "kissanna_101_9001_03_flood_fill.ipynb": ("kissanna", "101"),
        "kissanna_LATE_101_9007_04_breadth_first.ipynb": ("kissanna", "101"),
        "leecy_204_text.html": ("leecy", "204"),
        "anon_x7Qa_9003_03_flood_fill.ipynb": ("anon", "x7Qa"),
    },
    "teams": {
        "Submitted files/Anna/First/Version 1/3.ipynb": ("Anna", ""),
        "Submitted files/Anna/Second/4.ipynb": ("Anna", ""),
        "Submitted files/Béla/First/Version 1/3.ipynb": ("Béla", ""),
        "Working files/Anna/First/5.ipynb": None,
        "Working files/Cili/First/3.ipynb": None,
    },
    "entries at the top": {
        "anna/3.ipynb": ("anna", ""),
        "anna/more/4.ipynb": ("anna", ""),
        "anna/data.csv": ("anna", ""),
        "bela.ipynb": ("bela", ""),
        "bela (1).ipynb": ("bela", ""),
        "bela.py": ("bela", ""),
        "cili_03_flood_fill.ipynb": ("cili_03_flood_fill", ""),
        "dani_2026_10_01.ipynb": ("dani_2026_10_01", ""),
        "marks_2026_10_01.xlsx": None,
        "~$marks.xlsx": None,
    },
}


@pytest.mark.parametrize("graded", ["folder", "export.zip", "wrapped.zip"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_who_sent_what(tmp_path, layout, graded):
    files = {name: name for name in LAYOUTS[layout]}
    wrapped = {f"9b/{name}": name for name in files}
    write(tmp_path / "folder", files)
    write(tmp_path, {"export.zip": zipped(files), "wrapped.zip": zipped(wrapped)})
    students = students_in(tmp_path / graded, tmp_path)
    owners = {
        sent.found.read().decode(): (student.name, student.id)
        for student in students
        for sent in student.files
    }
    assert owners == {name: owner for name, owner in LAYOUTS[layout].items() if owner}
    assert len(students) == len(set(owners.values()))


def test_a_zip_for_each_student_in_alphabetical_order(tmp_path):
    adam = unicodedata.normalize("NFD", "Ádám.zip")
    work = zipped({"lesson_3_2_final.ipynb": "", "msw/4.ipynb": ""})
    folder = write(tmp_path / "class", dict.fromkeys(["Zoli.zip", adam, "bela.zip"], work))
    assert [each.name for each in students_in(folder, tmp_path)] == ["Ádám", "bela", "Zoli"]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("a.ipynb", "a (1).ipynb"),
        ("a (9).ipynb", "a (10).ipynb"),
        ("First/Version 2/a.ipynb", "First/Version 10/a.ipynb"),
    ],
)
def test_the_later_copy_counts_though_it_is_worse(earlier, later):
    result = result_of({earlier: notebook(RIGHT), later: notebook(WRONG)})
    assert marks(result) == {"to_cell": "failed"}
    assert says(notes_of(result), "grading.later_counts", file=f"anna/{earlier}")
    assert says(notes_of(result), "grading.later_is_worse", names="to_cell")
    assert result.needs_an_eye


def test_a_later_copy_that_is_no_worse_needs_no_eye():
    result = result_of({"a.ipynb": notebook(WRONG), "a (1).ipynb": notebook(RIGHT)})
    assert (marks(result), len(result.notes)) == ({"to_cell": "passed"}, 1)
    assert not result.needs_an_eye


def test_any_other_two_copies_get_a_message_and_two_lessons_get_none():
    result = result_of(
        {
            "final.ipynb": notebook(RIGHT),
            "really final.ipynb": notebook(WRONG),
            "final (1).ipynb": notebook(solution("ring")),
        }
    )
    assert marks(result) == {"to_cell": "passed", "ring": "passed"}
    assert len(result.notes) == 1
    assert says(notes_of(result), "grading.two_copies")
    assert result.needs_an_eye
