import shutil

import pytest

from msw.classroom.site import publishing
from msw.classroom.site.publishing import RECEIPT, publish
from msw.common.language import say

OLD = {"index.html": "old", "wheels/a/msw.whl": "a", "same.js": "same"}
NEW = {"index.html": "new", "wheels/b/msw.whl": "b", "same.js": "same"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != RECEIPT]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "www"


@pytest.fixture
def put_up(tmp_path, folder):
    def put_up(files):
        shutil.rmtree(tmp_path / "built", ignore_errors=True)
        return publish(write(tmp_path / "built", files), folder)

    return put_up


def test_a_newer_site_replaces_only_what_the_older_wrote(put_up, folder):
    theirs = {"CNAME": "school", "wheels/notes.txt": "mine", "hu/index.html": "another site"}
    write(folder, theirs)
    put_up(OLD)
    assert put_up(NEW) == len("newbsame")
    assert read(folder) == NEW | theirs
    assert not (folder / "wheels" / "a").exists()


@pytest.mark.parametrize("name", ["index.html", "index.html/inside", "wheels", RECEIPT])
def test_a_clash_is_named_and_nothing_is_written(put_up, folder, name):
    write(folder, {name: "mine"})
    before = sorted(folder.rglob("*"))
    with pytest.raises(ValueError) as caught:
        put_up(NEW)
    assert str(caught.value) == say("site.clash", folder=folder, names=name.split("/")[0])
    assert sorted(folder.rglob("*")) == before
    assert (folder / name).read_text() == "mine"


def test_a_file_that_was_edited_since_is_neither_replaced_nor_deleted(put_up, folder):
    put_up(OLD)
    write(folder, {"index.html": "edited", "wheels/a/msw.whl": "edited"})
    with pytest.raises(ValueError, match=r"index\.html"):
        put_up(NEW)
    (folder / "index.html").unlink()
    put_up(NEW)
    assert read(folder) == NEW | {"wheels/a/msw.whl": "edited"}


def test_a_file_that_happens_to_be_equal_stays_its_owners(put_up, folder):
    write(folder, {"same.js": "same"})
    put_up(OLD)
    put_up({"index.html": "new"})
    assert read(folder) == {"same.js": "same", "index.html": "new"}


def test_nothing_is_written_or_deleted_through_a_link(put_up, folder, tmp_path):
    put_up(OLD)
    moved = (folder / "wheels").rename(tmp_path / "moved")
    (folder / "wheels").symlink_to(moved)
    with pytest.raises(ValueError, match="wheels"):
        put_up(NEW)
    put_up({"index.html": "new"})
    assert read(moved) == {"a/msw.whl": "a"}


def test_a_run_that_was_stopped_can_be_repeated(put_up, folder, monkeypatch):
    put_up(OLD)
    write_whole = publishing.write_whole

    def stop_at_the_wheel(path, content):
        if path.suffix == ".whl":
            raise KeyboardInterrupt
        write_whole(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(publishing, "write_whole", stop_at_the_wheel)
        put_up(NEW)
    assert read(folder)["index.html"] == "new"
    put_up({"index.html": "newest"})
    assert read(folder) == {"index.html": "newest"}
