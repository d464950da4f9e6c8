"""`msw lessons` and `msw lab`: the lessons, copied to where a student can work on them."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from msw.messages import say
from msw.teach import solutions
from msw.teach.rungs import source

PACKAGE = Path(__file__).parents[1]
FIRST = "00_play.ipynb"


def shipped(lang: str = "en") -> list[Path]:
    """A wheel has the lessons inside the package, and a checkout has them beside it."""
    root = (PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent) / "notebooks"
    return sorted((root if lang == "en" else root / lang).glob("*.ipynb"))


def tagged(cell: dict[str, Any], kind: str) -> list[str]:
    """The names in a cell's tags of the form kind:name."""
    tags = cell.get("metadata", {}).get("tags", ())
    return [tag.removeprefix(f"{kind}:") for tag in tags if tag.startswith(f"{kind}:")]


def with_solutions(lesson: bytes) -> bytes:
    notebook = json.loads(lesson)
    for cell in notebook["cells"]:
        for name in tagged(cell, "exercise"):
            cell["source"] = source(getattr(solutions, name)).splitlines(keepends=True)
        if cell["cell_type"] == "code":
            cell["outputs"], cell["execution_count"] = [], None  # they are those of the stubs
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"


def write(folder: Path, lang: str, *, solved: bool = False) -> None:
    """Copy the lessons and the guide. A file that someone has changed is never overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in [*shipped(lang), shipped()[0].with_name("README.md")]:
        original, target = path.read_bytes(), folder / path.name
        content = with_solutions(original) if solved and path.suffix == ".ipynb" else original
        present = target.read_bytes() if target.exists() else None
        if present not in (None, original, content):
            print(say("cli.kept", name=path.name))
        elif present != content:
            target.write_bytes(content)
    print(say("cli.written", folder=folder.resolve()), flush=True)


def lab(folder: Path, lang: str, options: list[str]) -> int:
    inner = "" if lang == "en" else f"{lang}/"
    write(folder / inner, lang)
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder.resolve()}"]
    command += [f"--LabApp.default_url=/lab/tree/{inner}{FIRST}", *options]
    if os.name == "nt":  # Windows has no exec that keeps the console
        return subprocess.call(command)
    os.execv(sys.executable, command)
