import pytest
from msw.classroom.results import Grade, GradedHandIn, HandIn, Mark, Note
from msw.classroom.table import GradeTable

import msw

PASSED = Grade(Mark.PASSED)


@pytest.fixture
def saved(tmp_path):
    def save(students, exercises):
        table = GradeTable(exercises)
        for graded in students:
            table.add(graded)
        table.save(tmp_path / "grades.csv")
        return (tmp_path / "grades.csv").read_bytes().decode()

    return save


def note(text):
    return Note("cli.system_error", {"words": text})  # in English, it is just those words


def test_the_whole_table(saved):
    accented = HandIn("ő", "one")
    first = [GradedHandIn(accented, {"c": Grade(Mark.FAILED, "slip", [note("y")])}, [note("x")])]
    second = [
        GradedHandIn(HandIn("two/1", "two"), {"a": PASSED}),
        GradedHandIn(HandIn("two/2", "two"), {"a": PASSED, "c": PASSED}),
    ]
    assert saved([first, second], ["a", "b", "c"]) == (
        "\N{BYTE ORDER MARK}notebook,a,a mistake,c,c mistake,notes,student,total\r\n"
        "ő,,,failed,slip,x | c: y,one,0\r\n"
        "two/1,passed,,,,,two,2\r\n"
        "two/2,passed,,passed,,,two,2\r\n"
    )


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@a", " =1"])
def test_no_entry_is_a_formula(saved, text):
    graded = GradedHandIn(HandIn(text, text), notes=[note(text)])
    assert saved([[graded]], []).splitlines()[1] == f"'{text},'{text},'{text},0"


def test_hungarian_excel_gets_semicolons(saved):
    msw.language("hu")
    assert saved([], []) == "\N{BYTE ORDER MARK}notebook;notes;student;total\r\n"
