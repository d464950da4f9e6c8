"""`msw grade`: check the functions in a folder of handed-in notebooks. It runs their code."""

import ast
import csv
import json
import os
import re
import tempfile
import time
import unicodedata
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any

from tqdm import tqdm

from msw.cli.kernel import Kernel, Lost
from msw.cli.lessons import shipped, tagged
from msw.engine.arguments import whole
from msw.messages import language, say
from msw.teach.catalog import EXERCISES

CELL_SECONDS, CHECK_SECONDS = 10, 30
MAX_BYTES = 50_000_000
MOST_KERNELS, MOST_COMMON = 4, 10
# The checker is put aside before the student's cells run, so that they cannot replace it.
SETUP = """
import sys, msw
exit = quit = sys.exit

def _verdict(name, check=msw.check, names=globals()):
    if not callable(names.get(name)):
        return "failed not-defined"
    report = check(names[name], exercise=name)
    return f"{report.status} {report.mistake or ''}"

sys.msw_verdict = _verdict
"""


@dataclass
class Row:
    verdicts: dict[str, tuple[str, str]] = field(default_factory=dict)  # status and mistake
    notes: list[str] = field(default_factory=list)


def grade(folder: Path, seconds: int) -> None:
    whole("--seconds", seconds, 1, 3600)
    paths = sorted(path for path in folder.rglob("*") if _is_notebook(path.relative_to(folder)))
    if not paths:
        raise ValueError(say("cli.no_notebooks", folder=folder))
    with ThreadPoolExecutor(min(MOST_KERNELS, os.cpu_count() or 1)) as pool:
        rows = list(tqdm(pool.map(partial(grade_one, seconds=seconds), paths), total=len(paths)))
    names = [path.relative_to(folder).as_posix() for path in paths]
    print(say("cli.graded", n=len(rows), path=_save(folder, dict(zip(names, rows, strict=True)))))
    found = Counter((name, m) for row in rows for name, (_, m) in row.verdicts.items() if m)
    print(say("cli.common" if found else "cli.no_mistakes"))
    for (exercise, mistake), times in found.most_common(MOST_COMMON):
        print(f"{times:>4}  {exercise}: {mistake}")


def _is_notebook(path: Path) -> bool:
    hidden = ".ipynb_checkpoints" in path.parts or path.name.startswith("._")
    return path.suffix.lower() == ".ipynb" and not hidden


def _code_cells(path: Path) -> list[dict[str, Any]]:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError
    cells = [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    return [cell | {"source": "".join(cell["source"])} for cell in cells]


def _definitions(source: str) -> dict[str, str]:
    """Each function that a cell defines, in a form that ignores comments and spacing."""
    try:
        nodes = ast.parse(re.sub(r"(?m)^[%!].*", "", source)).body
    except (SyntaxError, ValueError):
        return dict.fromkeys(re.findall(r"(?m)^def +(\w+)", source), "")
    return {node.name: ast.dump(node) for node in nodes if isinstance(node, ast.FunctionDef)}


@cache
def _lesson_code() -> tuple[set[str], set[str]]:
    """What is not the student's work: the cells that lessons give, and each exercise's starter."""
    cells = [cell for path in shipped() for cell in _code_cells(path)]
    starters = (_definitions(cell["source"]) for cell in cells if tagged(cell, "exercise"))
    given = {cell["source"].strip() for cell in cells if tagged(cell, "given")}
    return given, {body for defined in starters for body in defined.values()}


def grade_one(path: Path, seconds: int) -> Row:
    given, starters = _lesson_code()
    try:
        cells = _code_cells(path)
        defined = {name: "" for cell in cells for name in tagged(cell, "exercise")}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Row(notes=[say("cli.unreadable")])
    for cell in cells:
        if cell["source"].strip() not in given:
            defined |= _definitions(cell["source"])
            defined |= {
                n: ""
                for n in re.findall(r"(?m)^(\w+) *= *+(?!model_)", cell["source"])
                if n in defined
            }
    exercises = [name for name in EXERCISES if name in defined]
    if not exercises:
        return Row(notes=[say("cli.no_exercises")])
    row = Row({name: ("todo", "") for name in exercises if defined[name] in starters})
    written = [name for name in exercises if name not in row.verdicts]
    try:
        if written:
            _run([cell["source"] for cell in cells], written, row, time.monotonic() + seconds)
    except (OSError, RuntimeError, Lost) as error:
        row.notes.append(say("cli.no_kernel", why=error))
    row.verdicts |= {name: ("error", "") for name in written if name not in row.verdicts}
    return row


def _run(sources: list[str], exercises: list[str], row: Row, deadline: float) -> None:
    """Run the cells, then the checks. What loses the kernel is left out, and a new one goes on."""
    cells, notes = dict(enumerate(sources, 1)), dict[int, str]()
    while (todo := [n for n in exercises if n not in row.verdicts]) and time.monotonic() < deadline:
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            closing(Kernel(folder)) as kernel,
        ):
            kernel.connect()
            kernel.run(SETUP, CHECK_SECONDS)
            for task in list[int | str]([*cells, *todo]):
                if (left := deadline - time.monotonic()) <= 0:
                    break
                try:
                    if isinstance(task, str):
                        row.verdicts[task] = "failed", "endless-loop"  # unless the check returns
                        row.verdicts[task] = _verdict(kernel, task, min(left, CHECK_SECONDS))
                    elif error := kernel.run(cells[task], min(left / 2, CELL_SECONDS)).get("ename"):
                        notes[task] = say("cli.hung") if error == "KeyboardInterrupt" else error
                except Lost:
                    if isinstance(task, int):
                        del cells[task]
                        notes[task] = say("cli.hung")
                    break
    row.notes += [
        say("cli.cell_failed", n=number, why=why) for number, why in sorted(notes.items())
    ]
    row.notes += [say("cli.out_of_time")] * bool(todo)


def _verdict(kernel: Kernel, name: str, seconds: float) -> tuple[str, str]:
    code = f"_answer = __import__('sys').msw_verdict({name!r})"
    reply = kernel.run(code, seconds, answer="_answer")
    if reply["status"] != "ok":
        return (
            ("failed", "endless-loop") if reply["ename"] == "KeyboardInterrupt" else ("error", "")
        )
    status, _, mistake = (
        reply["user_expressions"]["answer"]["data"]["text/plain"].strip("'").partition(" ")
    )
    return status, mistake


def _save(folder: Path, rows: dict[str, Row]) -> Path:
    """For Excel: a BOM keeps the accents, and a leading ' keeps a name from being a formula."""
    exercises = [name for name in EXERCISES if any(name in row.verdicts for row in rows.values())]
    options = (folder / f"grades{f'-{n}' * (n > 1)}.csv" for n in count(1))
    path = next(option for option in options if not option.exists())
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        table = csv.writer(file, delimiter=";" if language() == "hu" else ",")
        table.writerow(
            ["notebook", *(f"{n}{part}" for n in exercises for part in ("", " mistake")), "notes"]
        )
        for name, row in rows.items():
            verdicts = (part for n in exercises for part in row.verdicts.get(n, ("", "")))
            cells = [unicodedata.normalize("NFC", name), *verdicts, " | ".join(row.notes)]
            table.writerow("'" * bool(re.match(r"\s*[=+@-]", cell)) + cell for cell in cells)
    return path
