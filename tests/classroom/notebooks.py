"""Small notebooks to hand in."""

import json

RIGHT = "def on_board(row, col, rows, cols):\n    return 0 <= row < rows and 0 <= col < cols"


def code_cell(source):
    return {"cell_type": "code", "source": source, "metadata": {}, "outputs": []}


def save(path, *sources):
    cells = [code_cell(source) for source in sources]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}))
    return path
