import json
import shutil

import pytest

from msw.cli import main
from msw.cli.lessons import shipped, tagged, with_solutions, without_outputs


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
    guide = shipped()[0].with_name("README.md")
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
    monkeypatch.setattr("msw.cli.lessons.PACKAGE", tmp_path / "msw")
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
