import json

from msw.cli import main
from msw.cli.lessons import shipped, tagged, with_solutions


def test_a_changed_file_is_never_overwritten(tmp_path, capsys):
    assert main(["lessons", str(tmp_path)]) == 0
    changed, untouched = (tmp_path / path.name for path in shipped()[1:3])
    changed.write_text("my work")
    main(["lessons", str(tmp_path), "--solved"])
    main(["lessons", str(tmp_path)])
    assert changed.read_text() == "my work"
    assert f"differs from the lesson: {changed.name}" in capsys.readouterr().out
    assert untouched.read_bytes() == with_solutions(shipped()[2].read_bytes())


def test_hungarian_lessons_and_the_guide_are_copied_byte_for_byte(tmp_path):
    main(["lessons", str(tmp_path), "--lang", "hu"])
    originals = [*shipped("hu"), shipped()[0].with_name("README.md")]
    copies = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert copies == {path.name: path.read_bytes() for path in originals}
    assert b'msw.language(\\"hu\\")' in copies["00_play.ipynb"]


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
