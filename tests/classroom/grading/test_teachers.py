import pytest

import msw
from msw.classroom.grading.syllabus import Syllabus
from msw.cli import main
from msw.common.language import say
from tests.classroom.grading.handing_in import graded, marks, notebook, result_of, write
from tests.wording import says

DOUBLE = "import msw\ndef double(n):\n    return n + n\n"
FILE = f"""{DOUBLE}
msw.language("hu")
with open("secret.txt") as file:
    SECRET = int(file.read())
def triple(n):
    return SECRET * n
def ring(n):
    return -n
first = msw.Exercise(double, range(5))
others = [msw.Exercise(each, range(5)) for each in (triple, ring)]
add = msw.Exercise("add", ["1 2", "3 4"], answers=["3", "7"], stdin=True)
"""


def test_a_teachers_exercises_are_graded_as_a_lessons_are(tmp_path):
    write(tmp_path, {"own.py": FILE, "secret.txt": "3"})
    result = graded(
        "double = lambda n: 2 * n",
        "def triple(n):\n    return n * SECRET",
        "def ring(n):\n    return 0 - n",
        "def add():\n    print(sum(map(int, input().split())))",
        exercises_file=tmp_path / "own.py",
    )
    assert marks(result) == {
        "ring": "passed",
        "double": "passed",
        "triple": "failed",
        "add": "passed",
    }
    assert "NameError" in repr(result.grades["triple"].report)
    assert "SECRET * n" not in repr(result)
    assert msw.language() == "en"


def test_a_contest_program_is_judged_whole_and_cannot_read_the_exercises(tmp_path):
    write(tmp_path, {"own.py": FILE, "secret.txt": "3"})
    files = {
        "add.py.txt": "print(3)",
        "add (1).py.txt": "a, b = input().split()\nprint(int(a) + int(b))",
        "peek.py": "import glob\nraise ValueError(glob.glob('/home/**/own.py', recursive=True))",
    }
    result = result_of(files, exercises_file=tmp_path / "own.py")
    assert marks(result) == {"add": "passed"}
    later, peeked = result.notes
    assert says(later["en"], "grading.later_counts")
    assert peeked["en"].endswith("[]")


def test_exercises_that_need_what_the_sandbox_lacks_are_refused_before_the_work(tmp_path, capsys):
    own = f"import scipy\n{DOUBLE}a = msw.Exercise(double, [1])"
    write(tmp_path, {"own.py": own, "class/anna.ipynb": notebook(DOUBLE)})
    assert main(["grade", str(tmp_path / "class"), "--exercises", str(tmp_path / "own.py")]) == 1
    assert says(capsys.readouterr().err, "grading.not_in_the_sandbox")
    assert [path.name for path in (tmp_path / "class").iterdir()] == ["anna.ipynb"]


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
        Syllabus(write(tmp_path, {"own.py": text}) / "own.py")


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
        Syllabus(path)
    assert str(refusal.value) == say(f"grading.{key}", path=path, name=name)
