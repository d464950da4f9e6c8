import pytest

import msw
from msw.cli.grading.results import Grade, GradedHandIn, Mark
from msw.cli.grading.table import save_table


def test_the_whole_table(tmp_path):
    rows = [
        GradedHandIn(
            "o\N{COMBINING DOUBLE ACUTE ACCENT}", {"c": Grade(Mark.FAILED, "slip")}, ["x", "y"]
        ),
        GradedHandIn("two", {"a": Grade(Mark.PASSED)}),
    ]
    assert save_table(tmp_path, rows, ["a", "b", "c"]).read_bytes().decode() == (
        "\N{BYTE ORDER MARK}notebook,a,a mistake,c,c mistake,notes\r\n"
        "ő,,,failed,slip,x | y\r\n"
        "two,passed,,,,\r\n"
    )


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@a", " =1"])
def test_a_name_is_never_a_formula(tmp_path, name):
    lines = save_table(tmp_path, [GradedHandIn(name)], []).read_text("utf-8-sig").splitlines()
    assert lines[1] == f"'{name},"


def test_hungarian_excel_gets_semicolons(tmp_path):
    msw.language("hu")
    assert save_table(tmp_path, [], []).read_text("utf-8-sig") == "notebook;notes\n"


def test_no_table_is_overwritten(tmp_path):
    names = [save_table(tmp_path, [], []).name for _ in range(3)]
    assert names == ["grades.csv", "grades-2.csv", "grades-3.csv"]
