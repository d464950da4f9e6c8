import pytest
from msw.classroom.judging.examiner import Examiner
from msw.classroom.judging.wording import note

import msw
from msw.common.language import say
from msw.course.catalog import EXERCISES
from tests.classroom.judging.handing_in import graded, keys, marks, place, said

DOUBLE = "import msw\ndef double(n):\n    return n + n\n"
FILE = f"""{DOUBLE}
msw.language("hu")
SECRET = 3
def triple(n):
    return SECRET * n
def half(n):
    return n / 2
def ring(n):
    return -n
first = msw.Exercise(double, range(5))
others = [msw.Exercise(each, range(5)) for each in (triple, half, ring)]
"""


def examiner_for(folder, text):
    path = folder / "own.py"
    path.write_text(text, encoding="utf-8")
    return Examiner(120, path)


def test_a_teachers_exercises_are_graded_as_a_lessons_are(tmp_path):
    examiner = examiner_for(tmp_path, FILE)
    assert examiner.exercises == [*EXERCISES, "double", "triple", "half"]
    assert msw.language() == "en"
    result = graded(
        "import msw\ndouble = lambda n: 2 * n",
        "def triple(n):\n    return n * SECRET",
        "def ring(n):\n    return 0 - n",
        "def half(n):\n    return n / 2\nexercise = msw.Exercise(half, [1])",
        "def my_half(n):\n    return n * 0.5",
        examiner=examiner,
    )
    assert marks(result) == {"ring": "passed", "double": "passed", "triple": "failed"}
    assert "NameError" in said(result.grades["triple"])
    assert "SECRET * n" not in result.grades["triple"].report
    assert "teachers_version" in keys(result.grades["ring"])
    assert note("near_name", name="half", other="my_half", place=place(5)) in result.notes
    assert [path.name for path in tmp_path.iterdir()] == ["own.py"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("def f(:", "SyntaxError"),
        ("x = 1\n1 / 0", "own.py:2.*ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        (DOUBLE + "a = msw.Exercise(double, [])", "own.py.*ValueError"),
        (DOUBLE + "a = msw.Exercise(double, [1, None])", "own.py"),
    ],
)
def test_a_file_that_raises_is_refused_with_the_place_and_the_error(tmp_path, text, cause):
    with pytest.raises(ValueError, match=cause):
        examiner_for(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "key", "name"),
    [
        (None, "file_missing", ""),
        (DOUBLE, "file_empty", ""),
        (DOUBLE + "a = msw.Exercise(lambda n: n, [1])", "file_nameless", ""),
        (DOUBLE + "a = [msw.Exercise(double, [n]) for n in (1, 2)]", "file_twice", "double"),
        (
            DOUBLE.replace("double", "total") + "a = msw.Exercise(total, [1])",
            "file_heading",
            "total",
        ),
    ],
)
def test_a_file_without_usable_exercises_is_refused(tmp_path, text, key, name):
    path = tmp_path / "own.py"
    if text:
        path.write_text(text)
    with pytest.raises(ValueError) as refusal:
        Examiner(120, path)
    assert str(refusal.value) == say(f"judging.{key}", path=path, name=name)
