import re
import unicodedata
from itertools import groupby

import pytest

from msw.classroom.lessons import copy_lessons
from tests.classroom.collecting.exports import hand_ins, notebook, write, zipped

# Each file with its student. The first digit in a file's own name is the lesson that it holds.
LAYOUTS = {
    "moodle": {
        "Kiss Anna_11_assignsubmission_file_/3.ipynb": "Kiss Anna_11",
        "Kiss Anna_11_assignsubmission_file_/3 (1).ipynb": "Kiss Anna_11",
        "Kiss Anna_11_assignsubmission_onlinetext_/onlinetext.html": "Kiss Anna_11",
        "Kiss Anna_12_assignsubmission_file/4.ipynb": "Kiss Anna_12",
        "Nagy Béla_13_assignsubmission_file_a.ipynb": "Nagy Béla",
        "Nagy Béla_13_assignsubmission_file_b.py": "Nagy Béla",
    },
    "classroom": {
        "3 - Anna.ipynb": "3 - Anna",
        "4.ipynb": "4",
        "4 (1).ipynb": "4 (1)",
        "5.ipynb": "5.ipynb",
        "5.py": "5.py",
    },
    "teams": {
        "Submitted files/Anna/First/Version 1/3.ipynb": "Anna",
        "Submitted files/Anna/First/Version 2/3.ipynb": "Anna",
        "Submitted files/Anna/Second/Version 1/4.ipynb": "Anna",
        "Submitted files/Béla/First/Version 1/3.ipynb": "Béla",
        "Submitted files/Cili/First/": "Cili",
        "Working files/Anna/First/3.ipynb": "Anna",
    },
    "teams in another language": {
        "Beküldött/Anna/Első/Version 1/3.ipynb": "Anna",
        "Beküldött/Anna/Első/Version 2/3.ipynb": "Anna",
        "Beküldött/Béla/Első/Version 1/3.ipynb": "Béla",
    },
    "not teams": {
        "Submitted files/9a/anna/3.ipynb": "anna",
        "Submitted files/9a/bela/3.ipynb": "bela",
    },
    "folders": {
        "anna/3.ipynb": "anna",
        "anna/3-Copy1.ipynb": "anna",
        "anna/3.py": "anna",
        "anna/more/4.ipynb": "anna",
        "anna/photo.jpg": "anna",
        "bela/": "bela",
        "cili3.ipynb": "cili3",
    },
    "groups": {
        "9a/anna/3.ipynb": "9a/anna",
        "9a/anna/4.ipynb": "9a/anna",
        "9a/bela/5.ipynb": "9a/bela",
        "9b/anna3.ipynb": "9b/anna3",
        "9b/bela3.ipynb": "9b/bela3",
        "9c/3 - Anna.ipynb": "9c/3 - Anna",
        "9c/4 - Bela.ipynb": "9c/4 - Bela",
    },
}


def contents(names):
    return {name: notebook("f" + re.sub(r"\D", "", name.split("/")[-1])[:1]) for name in names}


@pytest.mark.parametrize("graded", ["folder", "Submitted files.zip", "wrapped"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_who_sent_what(tmp_path, layout, graded):
    files = contents(LAYOUTS[layout])
    write(tmp_path / "folder", files)
    inner = zipped({f"class/{name}": content for name, content in files.items()})
    write(tmp_path, {"Submitted files.zip": zipped(files), "wrapped/week/export.zip": inner})
    found = hand_ins(tmp_path / graded)
    students = {each.name.removeprefix("week/export.zip/class/"): each.student for each in found}
    expected = {name.rstrip("/"): student for name, student in LAYOUTS[layout].items()}
    if graded == "wrapped" and layout == "classroom":  # namesakes are told apart by their paths
        expected |= {name: f"week/export.zip/class/{name}" for name in ["5.ipynb", "5.py"]}
    assert students == expected
    assert len(list(groupby(each.student for each in found))) == len(set(expected.values()))


def test_a_zip_for_each_student_in_alphabetical_order(tmp_path):
    work = zipped(contents(["msw/3.ipynb", "msw/4.ipynb"]))
    adam = unicodedata.normalize("NFD", "Ádám.zip")
    write(tmp_path, dict.fromkeys(["Zoli.zip", adam, "bela.zip"], work))
    found = hand_ins(tmp_path)
    assert [each.student for each in found][::2] == ["Ádám", "bela", "Zoli"]
    assert found[0].name == "Ádám.zip/msw/3.ipynb"


def test_the_whole_lesson_folder_is_one_students(tmp_path):
    copy_lessons(tmp_path / "anna", "en")
    assert {each.student for each in hand_ins(tmp_path)} == {"anna"}
    copy_lessons(tmp_path / "bela", "hu", solved=True)
    assert {each.student for each in hand_ins(tmp_path)} == {"anna", "bela"}


def test_a_folder_for_each_lesson_is_nobodys(tmp_path):
    copy_lessons(tmp_path / "lessons", "en")
    for lesson in (tmp_path / "lessons").glob("*.ipynb"):
        files = dict.fromkeys(["anna.ipynb", "bela.ipynb"], lesson.read_bytes())
        write(tmp_path / "class" / lesson.stem, files)
    found = hand_ins(tmp_path / "class")
    assert len({each.student for each in found}) == len(found) > 2
