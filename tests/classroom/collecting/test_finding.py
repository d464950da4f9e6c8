import os
import sys
from pathlib import Path

import pytest
from msw.classroom.collecting.finding import MAX_FILES_OF_A_STUDENT, collected
from msw.classroom.collecting.found import MAX_FOLDER_DEPTH
from msw.classroom.collecting.reading import read_work

from tests.classroom.collecting.exports import hand_ins, notebook, reasons, write, zipped

EVERYTHING = {
    "a/deep/one.ipynb": None,
    "b.IPYNB": None,
    "c.ipynb.txt": None,
    "c.ipynb - Cili.txt": None,
    "d.json": None,
    "e/i358.py": None,
    "e/i358.txt": "companion",
    "e/README.md": "companion",
    "e/demo_queue.html": "page",
    "f.py.txt": None,
    "g.rar": "archive",
    "h.7z": "archive",
    "i.pdf": "document",
    "j.docx": "document",
    "k/IMG_1.HEIC": "picture",
    "l_1_assignsubmission_onlinetext_/onlinetext.html": "online_text",
    "m.pyc": "other",
    "n.zip": "damaged_zip",
}
LITTER = [
    "a/.ipynb_checkpoints/one.ipynb",
    "a/._one.ipynb",
    "a/more/Thumbs.db",
    "e/__pycache__/i358.pyc",
    "__MACOSX/a/._one.ipynb",
    ".DS_Store",
    "desktop.ini",
    "only/.ipynb_checkpoints/one.ipynb",
]


@pytest.mark.parametrize("graded", ["folder", "class.zip"])
def test_everything_but_litter_gets_a_row(tmp_path, graded):
    files = dict.fromkeys([*EVERYTHING, *LITTER], notebook())
    files |= {"nothing/": b"", "blank.ipynb": b"", "hollow.zip": zipped({})}
    write(tmp_path / "folder", files)
    write(tmp_path, {"class.zip": zipped(files)})
    assert reasons(tmp_path / graded) == EVERYTHING | {
        "only": "only_litter",
        "nothing": "empty_folder",
        "blank.ipynb": "empty_file",
        "hollow.zip": "empty_zip",
    }


def test_one_file_or_none(tmp_path):
    assert hand_ins(tmp_path) == []
    write(tmp_path, {"anna.ipynb": notebook(), "bad.zip": b"no"})
    assert reasons(tmp_path / "anna.ipynb") == {"anna.ipynb": None}
    assert reasons(tmp_path / "bad.zip") == {"bad.zip": "damaged_zip"}
    with pytest.raises(FileNotFoundError):
        hand_ins(tmp_path / "missing")


def test_what_is_ours_is_skipped_in_silence(tmp_path):
    names = ["a.ipynb", "grades.csv", "feedback/a.html", "old/grades.csv"]
    write(tmp_path, dict.fromkeys(names, notebook()))
    found = hand_ins(tmp_path, lambda path: path.name in ("grades.csv", "feedback"))
    assert [hand_in.name for hand_in in found] == ["a.ipynb"]


def test_what_is_unpacked_is_gone_afterwards_and_the_original_is_the_same(tmp_path):
    original = zipped({"anna.zip": zipped({"a.py.txt": "x = 1"})})
    write(tmp_path, {"class.zip": original})
    with collected(tmp_path, lambda path: False) as [hand_in]:
        assert hand_in.name == "class.zip/anna.zip/a.py.txt"
        assert read_work(hand_in.path).is_program
    assert not hand_in.path.parent.exists()
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [original]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs pipes, links and any bytes as names")
def test_odd_things_on_the_disk(tmp_path):
    write(tmp_path, {"a.ipynb": notebook(), os.fsdecode("Győző.py".encode("cp852")): b"1"})
    os.mkfifo(tmp_path / "pipe.ipynb")
    (tmp_path / "loop.ipynb").symlink_to("loop.ipynb")
    (tmp_path / "circle").symlink_to(tmp_path)
    (tmp_path / "linked.ipynb").symlink_to("a.ipynb")
    assert reasons(tmp_path) == {
        "a.ipynb": None,
        "Győző.py": None,
        "pipe.ipynb": "special",
        "loop.ipynb": "cannot_open",
        "circle": "link",
        "linked.ipynb": None,
    }


def test_a_folder_that_may_not_be_read(tmp_path, monkeypatch):
    iterdir = Path.iterdir

    def guarded(folder):  # root may read anything, so chmod would not do
        if folder.name == "locked":
            raise PermissionError(13, "Permission denied")
        return iterdir(folder)

    write(tmp_path, {"locked/a.ipynb": notebook(), "b.ipynb": notebook()})
    monkeypatch.setattr(Path, "iterdir", guarded)
    assert reasons(tmp_path) == {"locked": "cannot_open", "b.ipynb": None}


@pytest.mark.parametrize("graded", ["folder", "class.zip"])
def test_too_many_files_and_too_deep_folders(tmp_path, graded):
    files = {f"anna/{n}.jpg": b"1" for n in range(MAX_FILES_OF_A_STUDENT)}
    files |= {"anna/a.ipynb": notebook(), "d/" * (MAX_FOLDER_DEPTH + 1) + "a.ipynb": notebook()}
    write(tmp_path / "folder", files)
    write(tmp_path, {"class.zip": zipped(files)})
    rows = reasons(tmp_path / graded)
    assert list(rows.values()) == [None, "too_many", "folders_too_deep"]
    assert list(rows)[:2] == ["anna/a.ipynb", "anna"]
