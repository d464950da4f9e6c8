import json

import pytest

from msw.classroom.collecting import reading
from msw.classroom.collecting.reading import Unreadable, read_work
from msw.classroom.results import CodeCell, Work

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1250"]


@pytest.mark.parametrize("encoding", [*ENCODINGS, "utf-16-le", "utf-32"])
def test_code_is_read_from_a_notebook_that_is_not_valid(tmp_path, encoding):
    tags = {"tags": ["exercise:f", "given:g", "model:h"]}
    cells = [
        {"cell_type": "markdown"},
        {"cell_type": "code", "source": ["ő = 1\n", "b = 2\n"]},
        {"cell_type": "code", "source": "c", "outputs": None, "metadata": tags},
    ]
    path = tmp_path / "a.ipynb.txt"
    path.write_text(json.dumps({"cells": cells}, ensure_ascii=False), encoding=encoding)
    expected = [CodeCell("ő = 1\nb = 2", [], [], []), CodeCell("c", ["f"], ["g"], ["h"])]
    assert read_work(path) == Work(expected)


@pytest.mark.parametrize(
    "saved",
    [
        {"cells": [{"cell_type": "code", "code": "a\nb"}]},
        {"worksheets": [{"cells": [{"cell_type": "code", "input": ["a", "b"]}]}]},
        {"worksheets": [{"cells": []}, {"cells": [{"cell_type": "code", "input": ["a\n", "b"]}]}]},
    ],
    ids=["format 1", "format 2", "format 3"],
)
def test_old_formats(tmp_path, saved):
    (tmp_path / "a.json").write_text(json.dumps(saved))
    assert [cell.source for cell in read_work(tmp_path / "a.json").cells] == ["a\nb"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("source", ["x = 12", "# tűz\nprint('Győztél!')", "é = 1\n" * 500 + "ő"])
def test_a_program_is_one_cell(tmp_path, encoding, source):
    (tmp_path / "a.PY.txt").write_text(source + "\n", encoding=encoding, newline="\r\n")
    assert read_work(tmp_path / "a.PY.txt") == Work([CodeCell(source, [], [], [])], True)


def reason(path):
    with pytest.raises(Unreadable) as caught:
        read_work(path)
    assert caught.value.note.text("hu")
    return caught.value.note.key.removeprefix("collecting.")


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        "3",
        '{"cells": 3}',
        '{"worksheets": [3]}',
        '{"cells": [{"cell_type": "code"}]}',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_what_is_no_notebook(tmp_path, text):
    (tmp_path / "a.ipynb").write_text(text)
    assert reason(tmp_path / "a.ipynb") == "no_notebook"


def test_the_other_reasons(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MAX_FILE_BYTES", 500)
    files = {"too_big": b"#" * 501, "empty_file": b"\n", "no_program": b"\x89PNG\0\0\x01"}
    for expected, content in files.items():
        (tmp_path / "a.py").write_bytes(content)
        assert reason(tmp_path / "a.py") == expected
    assert reason(tmp_path) == "special"
    assert reason(tmp_path / "missing.ipynb") == "cannot_open"
