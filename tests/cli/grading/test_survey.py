import pytest

from msw.cli.grading.hand_ins import CodeCell, read_code_cells
from msw.cli.grading.survey import Survey, survey
from msw.cli.lessons import shipped

LESSON = read_code_cells(shipped()[3])
[STARTER] = [cell.source for cell in LESSON if cell.exercises == ["flood_fill"]]


@pytest.mark.parametrize("lesson", shipped()[1:8] + shipped("hu")[1:8])
def test_every_lesson_starts_untouched(lesson):
    cells = read_code_cells(lesson)
    asked = [name for cell in cells for name in cell.exercises]
    given = [name for cell in cells for name in cell.given if name not in asked]
    assert asked
    assert survey(cells, asked + given) == Survey(present=asked, untouched=asked)


@pytest.mark.parametrize(
    ("added", "untouched"),
    [
        (f"%time pass\n# my thoughts\n\n{STARTER}", ["flood_fill"]),
        ("flood_fill = model_flood_fill", ["flood_fill"]),
        ("flood_fill = my_flood", []),
        ("def flood_fill(counts, start): return []", []),
        ("def flood_fill(:", []),
    ],
)
def test_what_counts_as_work(added, untouched):
    cells = [*LESSON, CodeCell(added, [], [])]
    assert survey(cells, ["flood_fill"]) == Survey(["flood_fill"], untouched)


def test_an_emptied_exercise_is_present_but_a_mere_variable_is_none():
    cells = [CodeCell("", ["flood_fill"], []), CodeCell("neighbors = []", [], [])]
    assert survey(cells, ["neighbors", "flood_fill"]) == Survey(["flood_fill"], [])
