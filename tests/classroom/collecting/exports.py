"""Small folders and zips to collect from."""

import io
import json
import warnings
from zipfile import ZIP_DEFLATED, ZipFile

from msw.classroom.collecting.finding import collected


def notebook(task="on_board"):
    cell = {"cell_type": "code", "source": f"def {task}(): ...", "metadata": {}}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4}).encode()


def zipped(members, method=ZIP_DEFLATED):
    """The bytes of a zip. The members are a dict, or pairs where a name comes twice."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, content in members.items() if isinstance(members, dict) else members:
            archive.writestr(name, content)
    return buffer.getvalue()


def write(folder, files):
    """A name that ends with a slash is a folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (folder / name).mkdir()
        else:
            (folder / name).write_bytes(content)
    return folder


def hand_ins(path, is_ours=lambda path: False):
    with collected(path, is_ours) as found:
        return found


def reasons(path):
    """Each row's name, with the key of its reason, or None if it is to be graded."""
    rows = {}
    for hand_in in hand_ins(path):
        assert hand_in.name not in rows
        assert (hand_in.path is None) != (hand_in.refusal is None)
        rows[hand_in.name] = None
        if hand_in.refusal:
            assert hand_in.refusal.text("en") != hand_in.refusal.text("hu")
            rows[hand_in.name] = hand_in.refusal.key.removeprefix("collecting.")
    return rows
