import json

import pytest

from msw.cli.grading import hand_ins
from msw.cli.grading.hand_ins import CodeCell, UnreadableNotebook, find_hand_ins, read_code_cells
from tests.cli.grading.notebooks import code_cell, save


def test_notebooks_are_found_at_any_depth_but_litter_is_not(tmp_path):
    wanted = ["a/deep/one.ipynb", "b.IPYNB"]
    for name in [*wanted, "a/.ipynb_checkpoints/one.ipynb", "a/._one.ipynb", "photo.png"]:
        save(tmp_path / name)
    assert [hand_in.name for hand_in in find_hand_ins(tmp_path)] == wanted


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_code_is_read_from_a_notebook_that_is_not_valid(tmp_path, encoding):
    cells = [
        {"cell_type": "markdown"},
        {"cell_type": "code", "source": ["ő = 1\n", "b = 2\n"]},
        code_cell("c") | {"outputs": None, "metadata": {"tags": ["exercise:f", "given:g"]}},
    ]
    path = tmp_path / "a.ipynb"
    path.write_text(json.dumps({"cells": cells}, ensure_ascii=False), encoding=encoding)
    assert read_code_cells(path) == [CodeCell("ő = 1\nb = 2", [], []), CodeCell("c", ["f"], ["g"])]


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"cells": 3}',
        '{"cells": [{"cell_type": "code"}]}',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_what_is_no_notebook(tmp_path, text):
    (tmp_path / "a.ipynb").write_text(text)
    with pytest.raises(UnreadableNotebook):
        read_code_cells(tmp_path / "a.ipynb")


def test_a_folder_is_no_notebook(tmp_path):
    with pytest.raises(UnreadableNotebook):
        read_code_cells(tmp_path)


def test_a_huge_notebook_is_not_read(tmp_path, monkeypatch):
    monkeypatch.setattr(hand_ins, "MAX_NOTEBOOK_BYTES", 500)
    with pytest.raises(UnreadableNotebook):
        read_code_cells(save(tmp_path / "a.ipynb", "#" * 500))
