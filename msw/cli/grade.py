"""`msw grade`: check the functions in a folder of handed-in notebooks. It runs their code."""

import ast
import csv
import json
import os
import re
import time
import unicodedata
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from tqdm.contrib.concurrent import thread_map

from msw.cli.kernel import Lost, kernel
from msw.cli.lessons import shipped, tagged
from msw.engine.arguments import whole
from msw.messages import language, say
from msw.teach.catalog import EXERCISES

CELL_SECONDS, CHECK_SECONDS, MAX_BYTES = 10, 30, 50_000_000
KERNELS, MOST_COMMON = min(4, os.cpu_count() or 1), 10
# The checker is put aside before the student's cells run, so that they cannot replace it.
SETUP = """import sys, msw
exit = quit = sys.exit
def _verdict(name, check=msw.check, names=globals()):
    report = callable(names.get(name)) and check(names[name], exercise=name)
    return (report.status, report.mistake or "") if report else ("failed", "not-defined")
sys.msw_verdict = _verdict"""

Verdicts = dict[str, tuple[str, str]]  # each exercise's status and mistake
Row = tuple[Verdicts, list[str]]  # and notes


def grade(folder: Path, seconds: int) -> None:
    whole("--seconds", seconds, 1, 3600)
    found = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*")))
    junk = re.compile(r"(^|/)(\.ipynb_checkpoints/|\._)")
    if not (names := [n for n in found if n.lower().endswith(".ipynb") and not junk.search(n)]):
        raise ValueError(say("cli.no_notebooks", folder=folder))
    rows = thread_map(lambda name: grade_one(folder / name, seconds), names, max_workers=KERNELS)
    print(say("cli.graded", n=len(rows), path=_save(folder, names, rows)))
    mistakes = Counter(f"{name}: {m}" for row, _ in rows for name, (_, m) in row.items() if m)
    print(say("cli.common" if mistakes else "cli.no_mistakes"))
    for mistake, times in mistakes.most_common(MOST_COMMON):
        print(f"{times:>4}  {mistake}")


def _code_cells(path: Path) -> list[dict[str, Any]]:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(path)
    cells = json.loads(path.read_bytes())["cells"]
    return [c | {"source": "".join(c["source"]).strip()} for c in cells if c["cell_type"] == "code"]


def _definitions(source: str) -> dict[str, str]:
    """Each function that a cell defines, in a form that ignores comments and spacing."""
    with suppress(SyntaxError, ValueError):
        nodes = ast.parse(re.sub(r"(?m)^[%!].*", "", source)).body
        return {node.name: ast.dump(node) for node in nodes if isinstance(node, ast.FunctionDef)}
    return dict.fromkeys(re.findall(r"(?m)^def +(\w+)", source), "")


@cache
def _lesson_code() -> tuple[set[str], set[str]]:
    """What is not the student's work: the cells that lessons give, and each exercise's starter."""
    cells = [cell for path in shipped() for cell in _code_cells(path)]
    starters = (_definitions(cell["source"]) for cell in cells if tagged(cell, "exercise"))
    given = {cell["source"] for cell in cells if tagged(cell, "given")}
    return given, {body for defined in starters for body in defined.values()}


def grade_one(path: Path, seconds: int) -> Row:
    given, starters = _lesson_code()
    try:
        cells = _code_cells(path)
        defined = {name: "" for cell in cells for name in tagged(cell, "exercise")}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}, [say("cli.unreadable")]
    for source in (cell["source"] for cell in cells if cell["source"] not in given):
        defined |= _definitions(source)
        assigned = re.findall(r"(?m)^(\w+) *= *+(?!model_)", source)
        defined |= {name: "" for name in assigned if name in defined}
    if not (exercises := [name for name in EXERCISES if name in defined]):
        return {}, [say("cli.no_exercises")]
    verdicts = {name: ("todo", "") for name in exercises if defined[name] in starters}
    try:
        notes = _run([cell["source"] for cell in cells], exercises, verdicts, seconds)
    except (OSError, RuntimeError, Lost) as error:
        notes = [say("cli.no_kernel", why=error)]
    return dict.fromkeys(exercises, ("error", "")) | verdicts, notes


def _run(sources: list[str], exercises: list[str], verdicts: Verdicts, seconds: int) -> list[str]:
    """Run the cells, then the checks. What loses the kernel is left out, and a new one goes on."""
    errors: dict[int, str | None] = {}
    deadly, deadline = set(), time.monotonic() + seconds

    def left() -> float:
        return max(0, deadline - time.monotonic())

    while (todo := [name for name in exercises if name not in verdicts]) and left():
        with kernel() as run:
            run(SETUP, CHECK_SECONDS)
            with suppress(Lost):
                for number, source in enumerate(sources, 1):
                    if number not in deadly and left():
                        deadly.add(number)  # unless it returns
                        errors[number] = run(source, min(left() / 2, CELL_SECONDS)).get("ename")
                        deadly.remove(number)
                for name in (name for name in todo if left()):
                    verdicts[name] = "failed", "endless-loop"  # unless the check returns
                    call = f"__import__('sys').msw_verdict({name!r})"
                    reply = run("pass", min(left(), CHECK_SECONDS), it=call)
                    answer = reply.get("user_expressions", {}).get("it", reply)
                    if answer.get("ename") != "KeyboardInterrupt":
                        text = answer.get("data", {}).get("text/plain", "'error', ''")
                        verdicts[name] = ast.literal_eval(text)
    hung = deadly | {number for number, error in errors.items() if error == "KeyboardInterrupt"}
    errors |= dict.fromkeys(hung, say("cli.hung"))
    notes = [say("cli.cell_failed", n=n, why=why) for n, why in sorted(errors.items()) if why]
    return notes + [say("cli.out_of_time")] * bool(todo)


def _save(folder: Path, names: list[str], rows: list[Row]) -> Path:
    """For Excel: a BOM keeps the accents, and a leading ' keeps a name from being a formula."""
    exercises = [name for name in EXERCISES if any(name in verdicts for verdicts, _ in rows)]
    table = [["notebook", *(n + part for n in exercises for part in ("", " mistake")), "notes"]]
    for name, (verdicts, notes) in zip(names, rows, strict=True):
        parts = (part for exercise in exercises for part in verdicts.get(exercise, ("", "")))
        cells = [unicodedata.normalize("NFC", name), *parts, " | ".join(notes)]
        table.append(["'" * bool(re.match(r"\s*[=+@-]", cell)) + cell for cell in cells])
    options = (folder / f"grades{f'-{n}' * (n > 1)}.csv" for n in count(1))
    path = next(option for option in options if not option.exists())
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        csv.writer(file, delimiter=";" if language() == "hu" else ",").writerows(table)
    return path
