from msw.cli import main
from msw.cli.lessons import shipped


def test_a_changed_file_is_never_overwritten(tmp_path, capsys):
    assert main(["lessons", str(tmp_path)]) == 0
    changed, untouched = (tmp_path / path.name for path in shipped()[1:3])
    changed.write_text("my work")
    main(["lessons", str(tmp_path), "--solved"])
    main(["lessons", str(tmp_path)])
    assert changed.read_text() == "my work"
    assert f"differs from the lesson: {changed.name}" in capsys.readouterr().out
    assert "return 0 <= row < rows" in untouched.read_text(encoding="utf-8")


def test_hungarian(tmp_path):
    main(["lessons", str(tmp_path), "--lang", "hu"])
    assert [p.read_bytes() for p in sorted(tmp_path.glob("*.ipynb"))] == [
        p.read_bytes() for p in shipped("hu")
    ]


def test_a_folder_that_cannot_be_made(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lessons", str(tmp_path / "file")]) == 1
    assert "msw: " in capsys.readouterr().err
