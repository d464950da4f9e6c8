import os
import random
import stat
import sys
import unicodedata
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipInfo

import pytest

from msw.classroom.grading import files
from msw.classroom.grading.files import NotRead, files_in
from tests.classroom.grading.handing_in import notebook, write, zipped

WORK = notebook("x = 1")


def reasons(path):
    """Each file's route, with the reason why it cannot be read, or None."""
    found = {}
    for file in files_in(path, path.parent, lambda _: False):
        name = "/".join(file.route[1:])
        try:
            found[name] = file.read() and None
        except NotRead as reason:
            found[name] = str(reason)
    return found


@pytest.fixture
def reasons_in(tmp_path):
    return lambda data: reasons(write(tmp_path, {"class.zip": data}) / "class.zip")


@pytest.mark.parametrize("graded", ["folder", "class.zip"])
def test_everything_but_litter_is_found(tmp_path, graded):
    litter = [
        *("a/.ipynb_checkpoints/one.ipynb", "a/._one.ipynb", "a/Thumbs.db", "a/__pycache__/x.pyc"),
        *("__MACOSX/a/._one.ipynb", ".DS_Store", "~$marks.xlsx", ".~lock.grades.csv#"),
    ]
    sent = dict.fromkeys(["a/deep/one.ipynb", "b.pdf", "bad.zip", *litter], WORK)
    sent |= {"nothing/": b"", "hollow.zip": zipped({}), "c.zip": zipped({"d/e.py": WORK})}
    write(tmp_path / "folder", sent)
    write(tmp_path, {"class.zip": zipped(sent)})
    assert reasons(tmp_path / graded) == {
        "a/deep/one.ipynb": None,
        "b.pdf": None,
        "c.zip/d/e.py": None,
        "bad.zip": "damaged_zip",
        "nothing": "empty",
        "hollow.zip": "empty",
    }


@pytest.mark.skipif(sys.platform != "linux", reason="it needs pipes, links and any bytes as names")
def test_odd_things_on_the_disk(tmp_path):
    folder = write(tmp_path / "class", {os.fsdecode("Győző.py".encode("cp852")): b"1"})
    os.mkfifo(folder / "pipe.ipynb")
    (folder / "up").symlink_to(tmp_path)
    assert reasons(folder) == {"Győző.py": None, "pipe.ipynb": "cannot_open", "up": "link"}


@pytest.mark.parametrize("encoding", ["utf-8", "cp852"])
@pytest.mark.parametrize("student", ["Szűcs Győző", "Á", "Éva", "Őri Ünige", "Kővári Írisz"])
def test_names_with_no_utf8_flag(reasons_in, student, encoding):
    raw = student.encode(encoding)
    stand_in = "#" * len(raw)
    data = zipped({f"{stand_in}/a.ipynb": WORK}).replace(stand_in.encode() + b"/a", raw + b"/a")
    assert reasons_in(data) == {f"{student}/a.ipynb": None}


def test_no_name_in_a_zip_leads_outside(reasons_in):
    link = ZipInfo("link.ipynb")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    names = [unicodedata.normalize("NFD", "Éva.py"), "win\\a.py", "../up.py", "/root.py", link]
    assert reasons_in(zipped([(name, WORK) for name in names])) == {
        "Éva.py": None,
        "win/a.py": None,
        "up.py": None,
        "root.py": None,
        "link.ipynb": "link",
    }


def with_header(data, offset, value):
    """The zip, with bytes changed in the entry of its first member in the central directory."""
    start = data.index(b"PK\x01\x02") + offset
    return data[:start] + value + data[start + len(value) :]


def test_zips_that_cannot_be_opened(reasons_in):
    plain = zipped({"a.ipynb": WORK}, ZIP_STORED)
    members = {
        "good.zip": plain,
        "locked.zip": with_header(plain, 8, b"\x01"),
        "understated.zip": with_header(plain, 24, b"\x05\0\0\0"),
        "changed.zip": plain.replace(b"cells", b"sells"),
        "cut.zip": plain[:-30],
        "bzip.zip": zipped({"a.ipynb": WORK}, ZIP_BZIP2),
    }
    found = reasons_in(zipped(members))
    assert found.pop("good.zip/a.ipynb") is None
    assert list(found.values()) == ["damaged_zip"] * 5


def test_no_damage_to_one_zip_costs_the_others_their_rows(tmp_path):
    chance = random.Random(1)
    for number in range(300):
        data = bytearray(zipped({ZipInfo("é/a.ipynb"): WORK}))
        for _ in range(3):
            data[chance.randrange(len(data))] = chance.randrange(256)
        write(tmp_path / "class", {f"{number}.zip": data})
    assert len({name.split("/")[0] for name in reasons(tmp_path / "class")}) == 300


def test_a_limit_is_met_by_the_hand_in_that_is_to_blame(reasons_in, monkeypatch):
    monkeypatch.setattr(files, "MOST_NAMES_INSIDE", 20)
    deep = zipped({"a.py": WORK})
    for _ in range(6):
        deep = zipped({"z.zip": deep})
    members = {
        "deep.zip": deep,
        "huge.py": b"#" * (files.MOST_BYTES + 1),
        "many.zip": zipped({f"{number}.py": "#" for number in range(21)}),
        "zoli.zip": zipped({"a.ipynb": WORK}),
    }
    assert reasons_in(zipped(members)) == {
        "deep.zip/z.zip/z.zip/z.zip": "too_deep",
        "huge.py": "too_big",
        "many.zip": "too_big",
        "zoli.zip/a.ipynb": None,
    }
