import random
import stat
import unicodedata
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipInfo

import pytest
from msw.classroom.collecting import zips
from msw.classroom.collecting.zips import MAX_NAMES_IN_A_ZIPPED_FOLDER, ZipLimit

from tests.classroom.collecting.exports import hand_ins, notebook, reasons, write, zipped

WORK = notebook()


@pytest.fixture
def reasons_in(tmp_path):
    return lambda data: reasons(write(tmp_path, {"class.zip": data}) / "class.zip")


@pytest.mark.parametrize("encoding", ["utf-8", "cp852"])
@pytest.mark.parametrize("student", ["Szűcs Győző", "Á", "Éva", "Őri Ünige", "Kővári Írisz"])
def test_names_with_no_utf8_flag(reasons_in, student, encoding):
    raw = student.encode(encoding)
    stand_in = "#" * len(raw)
    data = zipped({f"{stand_in}/a.ipynb": WORK}).replace(stand_in.encode() + b"/a", raw + b"/a")
    assert reasons_in(data) == {f"{student}/a.ipynb": None}


def test_odd_names(reasons_in):
    link = ZipInfo("link.ipynb")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    names = [unicodedata.normalize("NFD", "Éva.py"), "win\\a.ipynb", "./b.py", "b.py", link]
    names += ["../up.ipynb", "/root.ipynb", "C:\\c.ipynb", "win\\..\\..\\d.py"]
    assert reasons_in(zipped([(name, WORK) for name in names])) == {
        "Éva.py": None,
        "win/a.ipynb": None,
        "b.py": None,
        "b (2).py": None,
        "link.ipynb": "link",
        "up.ipynb": "leads_outside",
        "root.ipynb": "leads_outside",
        "C:/c.ipynb": "leads_outside",
        "win/d.py": "leads_outside",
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
    assert reasons_in(zipped(members)) == {
        "good.zip/a.ipynb": None,
        "locked.zip/a.ipynb": "encrypted_zip",
        "understated.zip/a.ipynb": "damaged_zip",
        "changed.zip/a.ipynb": "damaged_zip",
        "cut.zip": "damaged_zip",
        "bzip.zip/a.ipynb": "unsupported_zip",
    }


def test_no_damage_to_one_zip_costs_the_others_their_rows(tmp_path):
    chance = random.Random(1)
    for n in range(300):
        data = bytearray(zipped({ZipInfo("é/a.ipynb"): WORK}))
        for _ in range(3):
            data[chance.randrange(len(data))] = chance.randrange(256)
        write(tmp_path, {f"{n}.zip": data})
    assert len({hand_in.name.split("/")[0] for hand_in in hand_ins(tmp_path)}) == 300


def test_zips_too_deep(reasons_in):
    data = zipped({"a.ipynb": WORK})
    for _ in range(6):
        data = zipped({"a.ipynb": WORK, "z.zip": data})
    rows = reasons_in(data)
    assert rows.pop("z.zip/z.zip/z.zip/z.zip") == "zips_too_deep"
    assert list(rows.values()) == [None] * 4


def test_a_limit_is_met_by_the_hand_in_that_is_to_blame(reasons_in, monkeypatch):
    monkeypatch.setattr(zips, "MAX_FILE_BYTES", 5_000)
    monkeypatch.setattr(zips, "ZIP_LIMITS", [ZipLimit(20_000, 40), ZipLimit(6_000, 5)])
    members = {f"big/{n}.py": "#" * 4_000 for n in range(9)}
    members["huge.py"] = "#" * 5_001
    members["inner.zip"] = zipped({f"{n}.py": "#" * 4_000 for n in range(2)})
    members |= {f"many/{n}.py": "#" for n in range(99)}
    members["zoli/a.ipynb"] = WORK
    rows = reasons_in(zipped(members))
    assert rows["zoli/a.ipynb"] is None
    assert rows["huge.py"] == "too_big"
    assert (rows["inner.zip/0.py"], rows["inner.zip/1.py"]) == (None, "zip_too_big")
    assert rows["big/8.py"] == "zip_too_big"
    assert rows["many/98.py"] == "zip_too_many"


def test_300_students_fit_beside_one_with_too_many_files(reasons_in):
    members = {f"{n}.zip": zipped({"a.ipynb": WORK}) for n in range(300)}
    members |= {f"many/{n}.py": "" for n in range(MAX_NAMES_IN_A_ZIPPED_FOLDER + 1)}
    rows = reasons_in(zipped({"export.zip": zipped(members)}))
    assert rows.pop("export.zip/many") == "crowded_folder"
    assert list(rows.values()) == [None] * 300
