import json

import nbformat
import pytest
from msw.classroom.collecting import reading
from msw.classroom.collecting.reading import NoCode, read_work
from msw.classroom.results import CodeCell, Work

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1250"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_code_is_read_from_a_notebook_that_is_not_valid(tmp_path, encoding):
    tags = {"tags": ["exercise:f", "given:g", "model:h"]}
    cells = [
        {"cell_type": "markdown", "metadata": {}},
        {"cell_type": "code", "source": ["ő = 1\n", "b = 2\n"], "metadata": {}},
        {"cell_type": "code", "source": "c", "outputs": [{}], "metadata": tags},
    ]
    path = tmp_path / "a.ipynb.txt"
    saved = {"cells": cells, "metadata": {}, "nbformat": 4}
    path.write_text(json.dumps(saved, ensure_ascii=False), encoding=encoding)
    expected = [CodeCell("ő = 1\nb = 2", [], [], []), CodeCell("c", ["f"], ["g"], ["h"])]
    assert read_work(path) == Work(expected)


@pytest.mark.parametrize("version", [2, 3])
def test_old_formats(tmp_path, version):
    old = nbformat.versions[version]
    sheet = old.new_worksheet(cells=[old.new_code_cell("a\nb")])
    (tmp_path / "a.json").write_text(old.writes_json(old.new_notebook(worksheets=[sheet])))
    assert [cell.source for cell in read_work(tmp_path / "a.json").cells] == ["a\nb"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("source", ["x = 12", "# tűz\nprint('Győztél!')", "é = 1\n" * 500 + "ő"])
def test_a_program_is_one_cell(tmp_path, encoding, source):
    (tmp_path / "a.PY.txt").write_text(source + "\n", encoding=encoding, newline="\r\n")
    assert read_work(tmp_path / "a.PY.txt") == Work([CodeCell(source, [], [], [])], True)


def reason(path):
    with pytest.raises(NoCode) as caught:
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
        '{"nbformat": 99}',
        '{"nbformat": 4, "cells": []}',
        '{"nbformat": 4, "metadata": {}, "cells": [{"cell_type": "code", "metadata": {}}]}',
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
