import pytest
from msw.classroom.judging.pieces import pieces_of, worth_running
from msw.classroom.judging.survey import Survey, is_near
from msw.classroom.judging.wording import note
from msw.classroom.results import Work

from msw.classroom.lessons import shipped
from tests.classroom.judging.handing_in import as_cells, cell, cells_of, lesson, place

LESSON = lesson("03")
[STARTER] = [each.source for each in LESSON if each.exercises == ["flood_fill"]]
LESSONS = [cells_of(path) for path in shipped() + shipped("hu") if path.name[0].isdigit()]


def surveyed(*sources):
    return Survey(pieces_of(Work(as_cells(sources))))


@pytest.mark.parametrize("cells", LESSONS)
def test_every_lesson_starts_untouched_even_with_its_tags_lost(cells):
    asked = {name for each in cells for name in each.exercises}
    for survey in (surveyed(*cells), surveyed(*(each.source for each in cells))):
        assert set(survey.present()) == asked
        assert all(survey.is_untouched(name) for name in asked)
    assert surveyed(*cells).notes_on_the_absent() == []
    assert not any(surveyed(*cells).notes_on(name, is_missing=True) for name in asked)


@pytest.mark.parametrize(
    ("added", "is_untouched"),
    [
        (f"%time pass\n# my thoughts\n\n{STARTER}", True),
        ("flood_fill = my_flood", False),
        ("from somewhere import flood_fill", False),
        ("if True:\n    def flood_fill(counts, start): return []", False),
        ("def flood_fill(:", False),
    ],
)
def test_what_counts_as_work(added, is_untouched):
    assert surveyed(*LESSON, added).is_untouched("flood_fill") == is_untouched


def test_an_emptied_exercise_is_present_but_a_mere_variable_is_none():
    assert surveyed(cell("", ["flood_fill"]), "neighbors = []").present() == ["flood_fill"]


def test_a_given_cell_that_the_teacher_has_rewritten_is_not_the_students():
    rewritten = "def on_board(r, c, h, w): return True\ndef neighbors(r, c, h, w): return []"
    assert surveyed(cell(rewritten, given=["neighbors"])).present() == []


def test_a_helper_that_is_called_bfs_earns_no_column():
    helper = "def bfs(start, neighbors): return 1"
    assert surveyed(*LESSON, helper).present() == surveyed(*LESSON).present()
    assert surveyed("def bfs(counts, start): return 1").present() == []
    assert surveyed(helper).present() == ["bfs"]
    assert "bfs" in surveyed(*LESSON, helper, "msw.check(bfs)").present()


@pytest.mark.parametrize(
    "name", ["floodfill", "FloodFill", "flod_fill", "flood_fill2", "my_flood_fill"]
)
def test_near_names(name):
    assert is_near(name, "flood_fill")
    assert not is_near(name, "list_flood")
    notes = surveyed(f"def {name}(counts, start): return []").notes_on_the_absent()
    assert notes == [note("near_name", name="flood_fill", other=name, place=place(1))]


def test_an_exercise_that_msw_does_not_know():
    notes = surveyed(cell("def corners(): ...", ["corners"])).notes_on_the_absent()
    assert notes == [note("unknown_exercise", name="corners")]


def test_the_language():
    assert [surveyed(*lesson("03", lang)).language() for lang in ("en", "hu")] == ["en", "hu"]
    assert surveyed("x = 1  # msw.language('hu')").language() is None


def test_a_programs_game_is_not_started():
    program = (
        "def ask():\n    return input()\nn = ask()\nSIZE = max(1, 2)\nif SIZE:\n    ask()\nmain()"
    )
    pieces = pieces_of(Work([cell(program)], is_program=True))
    assert [piece.number for piece in worth_running(pieces)] == [1, 4]
