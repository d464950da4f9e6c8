import errno
import json
import shutil
from pathlib import Path

import pytest

from msw.classroom import editions
from msw.classroom.editions import lesson_fingerprint, text_fingerprint
from msw.classroom.lessons import shipped, shipped_guide, tagged, with_solutions, without_outputs
from msw.cli import VERSION, main
from tests import build_lessons

FLOOD = shipped()[3]


def test_a_changed_file_is_never_overwritten(tmp_path, capsys):
    assert main(["lessons", str(tmp_path)]) == 0
    changed, untouched = (tmp_path / path.name for path in shipped()[1:3])
    changed.write_text("my work")
    main(["lessons", str(tmp_path), "--solved"])
    main(["lessons", str(tmp_path)])
    assert changed.read_text() == "my work"
    assert f"differs from the lesson: {changed.name}" in capsys.readouterr().out
    assert untouched.read_bytes() == with_solutions(shipped()[2].read_bytes())


@pytest.mark.parametrize("lang", ["en", "hu"])
def test_a_copy_lacks_the_outputs_and_nothing_else(tmp_path, lang):
    main(["lessons", str(tmp_path), "--lang", lang])
    for lesson in shipped(lang):
        expected = json.loads(lesson.read_bytes())
        for cell in expected["cells"]:
            if cell["cell_type"] == "code":
                cell.update(outputs=[], execution_count=None)
        assert json.loads((tmp_path / lesson.name).read_bytes()) == expected
    guide = shipped_guide(lang)
    assert (tmp_path / guide.name).read_bytes() == guide.read_bytes()


def test_an_untouched_copy_that_has_the_outputs_loses_them(tmp_path):
    lesson = shipped()[0]
    shutil.copy(lesson, tmp_path)
    main(["lessons", str(tmp_path)])
    assert (tmp_path / lesson.name).read_bytes() == without_outputs(lesson.read_bytes())


def test_a_copy_that_was_only_run_keeps_its_outputs(tmp_path):
    notebook = json.loads(without_outputs(shipped()[0].read_bytes()))
    notebook["cells"][1]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "mine"}]
    copy = tmp_path / shipped()[0].name
    copy.write_text(json.dumps(notebook))
    main(["lessons", str(tmp_path)])
    assert json.loads(copy.read_text()) == notebook


@pytest.mark.parametrize("options", [[], ["--solved"]])
def test_the_originals_are_never_written_over(tmp_path, monkeypatch, capsys, options):
    lesson = shipped()[2]
    originals = tmp_path / "notebooks"
    originals.mkdir()
    shutil.copy(lesson, originals)
    shutil.copy(lesson.with_name("README.md"), originals)
    monkeypatch.setattr("msw.classroom.lessons.PACKAGE", tmp_path / "msw")
    main(["lessons", str(originals), *options])
    assert (originals / lesson.name).read_bytes() == lesson.read_bytes()
    assert f"msw's own original: {lesson.name}" in capsys.readouterr().out


def test_copying_twice_finds_nothing_changed(tmp_path, capsys):
    main(["lessons", str(tmp_path)])
    main(["lessons", str(tmp_path)])
    assert "Kept" not in capsys.readouterr().out


def test_solving_twice_finds_nothing_changed(tmp_path, capsys):
    main(["lessons", str(tmp_path), "--solved"])
    main(["lessons", str(tmp_path), "--solved"])
    assert "Kept" not in capsys.readouterr().out


def test_a_solved_lesson_has_solutions_and_no_outputs():
    cells = json.loads(with_solutions(shipped()[2].read_bytes()))["cells"]
    [on_board] = [cell for cell in cells if tagged(cell, "exercise") == ["on_board"]]
    assert "return 0 <= row < rows" in "".join(on_board["source"])
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)


def test_the_form_of_a_solved_lesson_is_fixed():
    """In another form, a folder that was solved earlier would count as changed."""
    lesson = shipped("hu")[2].read_bytes()
    solved = with_solutions(lesson)
    notebook = json.loads(solved)
    assert solved.decode() == json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
    assert list(notebook["cells"][0].items()) == list(json.loads(lesson)["cells"][0].items())


def notebook_of(*sources):
    cells = [{"cell_type": "code", "source": source, "outputs": []} for source in sources]
    return json.dumps({"cells": cells}).encode()


@pytest.fixture
def old_release(monkeypatch):
    """One that wrote a lesson 03 of a single cell, and a guide of a single word."""
    lesson = {
        "blank": lesson_fingerprint(notebook_of("old = ...")),
        "solved": lesson_fingerprint(notebook_of("old = 1")),
    }
    files = {FLOOD.name: lesson, "README.md": {"blank": text_fingerprint(b"old\n")}}
    releases = editions._releases() | {"0.0.1": files}
    monkeypatch.setattr(editions, "_releases", lambda: releases)


@pytest.mark.parametrize(
    ("sources", "edition"),
    [
        (["old = ..."], without_outputs),
        (["old = ...", ""], without_outputs),  # Shift+Enter on the last cell adds an empty one
        (["old = 1"], with_solutions),
    ],
)
def test_what_an_earlier_release_wrote_is_renewed(tmp_path, capsys, old_release, sources, edition):
    (tmp_path / FLOOD.name).write_bytes(notebook_of(*sources))
    (tmp_path / "README.md").write_bytes(b"old\r\n")
    main(["lessons", str(tmp_path)])
    assert (tmp_path / FLOOD.name).read_bytes() == edition(FLOOD.read_bytes())
    assert (tmp_path / "README.md").read_bytes() == shipped_guide("en").read_bytes()
    assert f"nobody had edited it: {FLOOD.name}" in capsys.readouterr().out


@pytest.mark.parametrize("sources", [["old = 2"], ["old = ...", "mine = 1"], []])
def test_an_edited_lesson_gets_the_new_one_beside_it_as_told(
    tmp_path, capsys, old_release, sources
):
    copy = tmp_path / FLOOD.name
    copy.write_bytes(notebook_of(*sources))
    main(["lessons", str(tmp_path)])
    assert "rename yours" in capsys.readouterr().out
    mine = copy.rename(tmp_path / "my_lesson.ipynb")
    main(["lessons", str(tmp_path)])
    assert mine.read_bytes() == notebook_of(*sources)
    assert copy.read_bytes() == without_outputs(FLOOD.read_bytes())


def test_release_1s_own_lesson_is_renewed(tmp_path):
    shutil.copy(Path(__file__).with_name("release_1_play.json"), tmp_path / "00_play.ipynb")
    main(["lessons", str(tmp_path)])
    assert (tmp_path / "00_play.ipynb").read_bytes() == without_outputs(shipped()[0].read_bytes())


def test_this_releases_fingerprints_are_recorded():
    recorded = json.loads(editions.EDITIONS.read_bytes())[VERSION]
    assert recorded == build_lessons.editions(), "run: python -m tests.build_lessons"


def test_a_full_disk_leaves_no_half_lesson(tmp_path, monkeypatch, capsys):
    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[: len(content) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full_disk:
        full_disk.setattr(Path, "write_bytes", write_half)
        assert main(["lessons", str(tmp_path)]) == 1
    assert "No space left on device" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
    assert main(["lessons", str(tmp_path)]) == 0
    assert "Kept" not in capsys.readouterr().out
