import pytest

import msw
from msw.classroom.judging.examiner import Examiner
from msw.course.catalog import EXERCISES
from tests.classroom.judging.handing_in import graded, marks, said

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
    assert "the teacher's own exercise" in said(result.grades["ring"])
    assert "my_half (code cell 5) may be meant as half" in said(result)
    assert [path.name for path in tmp_path.iterdir()] == ["own.py"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("def f(:", "SyntaxError"),
        ("x = 1\n1 / 0", "own.py:2 cannot be used. ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        (DOUBLE, "defines no exercise"),
        (DOUBLE + "a = msw.Exercise(double, [])", "at least one input"),
        (DOUBLE + "a = msw.Exercise(double, [1, None])", "cannot be used"),
        (DOUBLE + "a = msw.Exercise(lambda n: n, [1])", "has no name"),
        (DOUBLE + "a = [msw.Exercise(double, [n]) for n in (1, 2)]", "two exercises called double"),
        (DOUBLE.replace("double", "total") + "a = msw.Exercise(total, [1])", "name of a column"),
    ],
)
def test_a_bad_file_is_refused_at_once(tmp_path, text, cause):
    with pytest.raises(ValueError, match=cause):
        examiner_for(tmp_path, text)


def test_a_missing_file(tmp_path):
    with pytest.raises(ValueError, match="there is no file"):
        Examiner(120, tmp_path / "none.py")
