import errno
import json
import shutil
from pathlib import Path

import nbformat
import pytest

from msw.classroom import lessons
from msw.classroom.handing_out import copy_lessons
from msw.classroom.lessons import tagged
from msw.cli import main
from msw.common.language import say
from tests.lessons import shipped, with_solutions, without_outputs

FLOOD = shipped()[3]
KEPT = say("cli.kept", name=FLOOD.name)


@pytest.fixture
def original(tmp_path, monkeypatch):
    """The one lesson of a course that a test may change."""
    originals = tmp_path / "notebooks"
    originals.mkdir()
    shutil.copy(FLOOD.with_name("README.md"), originals)
    monkeypatch.setattr(lessons, "PACKAGE", tmp_path / "msw")
    return Path(shutil.copy(FLOOD, originals))


@pytest.fixture
def copy(original, tmp_path, capsys):
    copy_lessons(tmp_path, "en")
    capsys.readouterr()
    return tmp_path / original.name


def change(path, how):
    notebook = nbformat.read(path, 4)
    how(notebook)
    nbformat.write(notebook, path)


def reword(notebook):
    notebook.cells[0].source += " A new sentence."


def run(notebook):
    """What JupyterLab saves after Shift+Enter on every cell."""
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(execution_count=1, outputs=[nbformat.v4.new_output("stream", text="mine")])
            cell.metadata.update(trusted=True, tags=cell.metadata.get("tags", []))
    notebook.cells.append(nbformat.v4.new_code_cell())
    notebook.metadata.language_info = {"name": "python", "version": "3.14.0"}


def lose_the_fingerprint(notebook):
    del notebook.metadata["msw"]


def stays_as_it_is(copy, **options):
    before = copy.read_bytes()
    copy_lessons(copy.parent, "en", **options)
    return copy.read_bytes() == before


@pytest.mark.parametrize("lang", ["en", "hu"])
def test_a_copy_lacks_the_outputs_and_nothing_else(tmp_path, lang):
    assert main(["lessons", str(tmp_path), "--lang", lang]) == 0
    for lesson in shipped(lang):
        expected = json.loads(lesson.read_bytes())["cells"]
        for cell in expected:
            if cell["cell_type"] == "code":
                cell.update(outputs=[], execution_count=None)
        written = json.loads((tmp_path / lesson.name).read_bytes())
        nbformat.validate(written)
        assert written["cells"] == expected
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in shipped(lang)}


def test_solving_changes_the_exercises_and_nothing_else(copy):
    blank = nbformat.read(copy, 4)
    main(["lessons", str(copy.parent), "--solved"])
    for before, after in zip(blank.cells, nbformat.read(copy, 4).cells, strict=True):
        assert (before != after) == bool(tagged(before, "exercise"))


@pytest.mark.parametrize("solved", [False, True])
@pytest.mark.parametrize("has_a_fingerprint", [True, False])
def test_a_copy_that_is_up_to_date_keeps_its_outputs(copy, capsys, solved, has_a_fingerprint):
    copy_lessons(copy.parent, "en", solved=solved)
    change(copy, run)
    if not has_a_fingerprint:
        change(copy, lose_the_fingerprint)
    capsys.readouterr()
    assert stays_as_it_is(copy, solved=solved)
    assert KEPT not in capsys.readouterr().out


@pytest.mark.parametrize("solved", [False, True])
def test_an_unedited_copy_of_a_changed_lesson_is_renewed(original, copy, capsys, solved):
    copy_lessons(copy.parent, "en", solved=solved)
    change(copy, run)
    change(original, reword)
    capsys.readouterr()
    copy_lessons(copy.parent, "en", solved=solved)
    edition = with_solutions if solved else without_outputs
    assert copy.read_bytes() == edition(original.read_bytes())
    assert say("cli.renewed", name=copy.name) in capsys.readouterr().out


@pytest.mark.parametrize(
    "edit",
    [
        lambda notebook: notebook.cells[1].update(source="mine = 1"),
        lambda notebook: notebook.cells.append(nbformat.v4.new_markdown_cell("mine")),
        lambda notebook: notebook.cells.pop(),
        lambda notebook: notebook.cells.reverse(),
        lambda notebook: notebook.cells[0].update(cell_type="raw"),
        lambda notebook: notebook.cells[0].metadata.update(tags=["mine"]),
        lose_the_fingerprint,
    ],
)
def test_a_copy_that_may_be_edited_is_never_touched(original, copy, capsys, edit):
    change(copy, edit)
    change(original, reword)
    assert stays_as_it_is(copy)
    assert stays_as_it_is(copy, solved=True)
    printed = capsys.readouterr().out
    assert KEPT in printed
    assert say("cli.how_to_renew") in printed


@pytest.mark.parametrize(
    "content",
    [b"my work", b"\xff\x00\xfe", b"[]", b"{}", b'{"cells": [3]}', b"[" * 100_000],
    ids=range(6),
)
def test_a_file_that_is_no_notebook_is_kept(copy, capsys, content):
    copy.write_bytes(content)
    assert stays_as_it_is(copy)
    assert KEPT in capsys.readouterr().out


def test_what_cannot_be_read_is_kept(original, tmp_path, capsys):
    (tmp_path / original.name).mkdir()
    copy_lessons(tmp_path, "en")
    assert KEPT in capsys.readouterr().out


def test_answers_are_announced_and_only_the_lab_keeps_them(original, copy, capsys):
    guide, warning = copy.with_name("README.md"), say("cli.holds_answers")
    copy_lessons(copy.parent, "en", solved=True)
    assert guide.exists()
    assert stays_as_it_is(copy, keeps_answers=True)
    assert capsys.readouterr().out.count(warning) == 2
    copy_lessons(copy.parent, "en")
    assert (copy.read_bytes(), guide.exists()) == (without_outputs(original.read_bytes()), False)
    assert warning not in capsys.readouterr().out


def test_a_guide_from_an_earlier_release_is_named_and_kept(original, copy, capsys):
    guide = Path(shutil.copy(original.with_name("README.md"), copy.parent))
    assert stays_as_it_is(guide)
    assert say("cli.holds_the_guide", name=guide.name) in capsys.readouterr().out


def test_the_originals_very_bytes_lose_their_outputs_as_on_binder(original, copy):
    shutil.copy(original, copy)
    copy_lessons(copy.parent, "en")
    assert copy.read_bytes() == without_outputs(original.read_bytes())


@pytest.mark.parametrize("solved", [False, True])
def test_the_originals_are_never_written_over(original, capsys, solved):
    assert stays_as_it_is(original, solved=solved)
    assert say("cli.original", name=original.name) in capsys.readouterr().out


def test_a_full_disk_leaves_the_old_copy(original, copy, monkeypatch):
    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[: len(content) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    change(original, reword)
    before = copy.read_bytes()
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert main(["lessons", str(copy.parent)]) == 1
    assert copy.read_bytes() == before
