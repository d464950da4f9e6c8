"""A teacher's own course, from handing it out to grading it."""

import json
import shutil

import pytest

import msw
from msw.cli import main
from tests.classroom.grading.handing_in import RIGHT, cell, notebook, rows_of, write
from tests.lessons import shipped
from tests.wording import says

STARTER = "def lakes(world):\n    ..."
EXAMPLES = """import msw
lakes = msw.Exercise("lakes", ["~.~", "..."], answers=[2, 0])
"""
CLOSED = """import msw
def lakes(world):
    return len(world.replace(".", " ").split())
real = msw.Exercise(lakes, ["~.~", "...", "~~.~"])
"""
TEST = [
    "import msw\nimport exercises\nWATER = open('data/water.txt').read()",
    cell(STARTER, "exercise:lakes"),
    "msw.check(lakes, exercise=exercises.lakes)",
]


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"test.ipynb": notebook(*TEST), "exercises.py": EXAMPLES, "data/water.txt": "~"}
    files |= {"README.md": "Good luck!", ".notes": "mine", "__pycache__/x.pyc": ""}
    folder = write(tmp_path / "course", files)
    shutil.copy(shipped()[1], folder)
    return folder


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_all_but_dotfiles_is_handed_out_and_only_what_is_unedited_is_renewed(course, capsys):
    anna = course.with_name("anna")
    assert main(["lessons", "anna", "--from", "course"]) == 0
    assert says(capsys.readouterr().out, "cli.own_course", folder=course, n=2)
    expected = {"test.ipynb", "01_mines.ipynb", "exercises.py", "data/water.txt", "README.md"}
    assert names_in(anna) == {*expected, ".msw-lessons"}

    write(anna, {"README.md": "My notes"})
    write(course, {"README.md": "New", "data/water.txt": "w", "test.ipynb": notebook("new")})
    assert main(["lessons", "anna", "--from", "course"]) == 0
    assert [(anna / name).read_text() for name in ("README.md", "data/water.txt")] == [
        "My notes",
        "w",
    ]
    assert json.loads((anna / "test.ipynb").read_bytes())["cells"][0]["source"] == "new"


@pytest.mark.parametrize(("exercises", "code"), [(EXAMPLES, STARTER), (CLOSED, "split()")])
def test_a_teachers_own_exercise_is_solved_if_it_has_a_reference(course, exercises, code):
    write(course, {"exercises.py": exercises})
    assert main(["lessons", "answers", "--from", "course", "--solved"]) == 0
    cells = json.loads((course.with_name("answers") / "test.ipynb").read_bytes())["cells"]
    assert code in "".join(cells[1]["source"])


def test_a_forks_notebooks_go_out_without_their_guide_or_translation(course):
    shutil.copytree(
        shipped()[0].parent, "notebooks", ignore=shutil.ignore_patterns("*.html", "*.py", "*.zip")
    )
    assert main(["lessons", "anna", "--from", "notebooks"]) == 0
    assert names_in(course.with_name("anna")) == {path.name for path in shipped()}


@pytest.mark.parametrize(
    ("words", "key"),
    [
        (["anna", "--from", "nowhere"], "no_course"),
        (["course/anna", "--from", "course"], "inside_the_course"),
        (["anna", "--from", "answers"], "course_is_solved"),
        (["anna", "--from", "broken"], "no_notebook"),
    ],
)
def test_what_is_refused(course, capsys, words, key):
    main(["lessons", "answers", "--solved"])
    write(course.with_name("broken"), {"a.ipynb": notebook("1"), "b.ipynb": "{"})
    assert main(["lessons", *words]) == 1
    assert says(capsys.readouterr().err, f"cli.{key}")
    assert not list(course.parent.rglob("anna"))


def test_a_solution_that_the_teacher_typed_is_named_and_once_checked_refused(course, capsys):
    main(["lessons", "mine", "--from", "course"])
    path = course.with_name("mine") / "test.ipynb"
    lesson = json.loads(path.read_bytes())
    lesson["cells"][1]["source"] = "def lakes(world):\n    return world.count('~')"
    path.write_text(json.dumps(lesson))
    assert main(["lessons", "anna", "--from", "mine"]) == 0
    assert says(capsys.readouterr().out, "cli.changed", name="test.ipynb", names="lakes")

    exercise = msw.Exercise("lakes", ["~.~"], answers=[2])

    def lakes(world):
        return world.count("~")

    report = msw.check(lakes, exercise=exercise)
    lesson["cells"][2]["outputs"] = [{"data": {"text/plain": repr(report)}}]
    path.write_text(json.dumps(lesson))
    assert main(["lessons", "bela", "--from", "mine"]) == 1
    assert says(capsys.readouterr().err, "cli.passed", name="lakes")


def test_a_guide_stays_behind_under_any_name_and_a_withdrawn_file_is_named(course, capsys):
    write(course, {"notes.md": "Mine\n" + shipped()[0].with_name("README.md").read_text("utf-8")})
    main(["lessons", "anna", "--from", "course"])
    assert "notes.md" not in names_in(course.with_name("anna"))
    (course / "README.md").unlink()
    main(["lessons", "anna", "--from", "course"])
    assert says(capsys.readouterr().out, "cli.left_over", names="README.md")


def test_a_site_is_not_built_into_its_course(course, capsys):
    assert main(["site", "course", "--from", "course"]) == 1
    assert says(capsys.readouterr().err, "cli.inside_the_course")


@pytest.mark.slow
def test_a_closed_test_is_graded_on_the_inputs_that_stayed_with_the_teacher(course):
    def answering(body):
        return notebook(TEST[0], cell(f"def lakes(world):\n    {body}", "exercise:lakes"), TEST[2])

    sent = {
        "anna/test.ipynb": answering("return ('.' + world).count('.' + WATER)"),
        "anna/exercises.py": EXAMPLES,
        "anna/other.py": RIGHT,
        "bela.ipynb": answering("return world.count(WATER)"),
        "cili.ipynb": notebook(*TEST),
    }
    folder = write(course.with_name("sent"), sent)
    write(course.parent, {"closed.py": CLOSED})
    assert main(["grade", "sent", "--from", "course", "--only", "test"]) == 0
    assert (
        main(["grade", "sent", "--from", "course", "--exercises", "closed.py", "--only=test"]) == 0
    )
    by_examples, closed = (rows_of(folder / name) for name in ("grades.csv", "grades-2.csv"))
    assert [row["lakes"] for row in by_examples.values()] == ["passed", "passed", "todo"]
    assert [row["lakes"] for row in closed.values()] == ["passed", "failed", "todo"]
    assert [closed["anna"][key] for key in ("test", "percent", "notes")] == ["1", "100", ""]
