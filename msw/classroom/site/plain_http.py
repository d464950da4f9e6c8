"""The kernel on a page with no service worker, such as one at http://192.168.1.5:8000.

Browsers allow a service worker only over https and on localhost. Without it, JupyterLite's
`input()` returns None at once, and Python can neither read from the file list nor write to it.
"""

import base64
import builtins
import html
import shutil
from pathlib import Path
from typing import Any, NoReturn

from IPython.core.getipython import get_ipython
from IPython.display import display

from msw.common.language import PACKAGE, say


def do_without_service_worker() -> None:
    course_files = PACKAGE.with_name("msw_course")
    if course_files.is_dir():
        shutil.copytree(course_files, Path.cwd(), dirs_exist_ok=True)
    shell: Any = get_ipython()
    shell.events.register("pre_run_cell", _replace_input)
    shell.events.register("post_run_cell", Downloads(Path.cwd()).offer_new_files)


def _replace_input(_cell: object) -> None:
    """The kernel puts its own back before every cell."""
    builtins.input = _no_input


def _no_input(prompt: object = "", /) -> NoReturn:
    raise RuntimeError(say("site.no_input"))


class Downloads:
    """Puts a link under a cell for each file that the cell wrote."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._written_at = {path: path.stat().st_mtime_ns for path in folder.iterdir()}

    def offer_new_files(self, _result: object) -> None:
        for path in sorted(self._folder.iterdir()):
            if path.is_file() and self._written_at.get(path) != path.stat().st_mtime_ns:
                self._written_at[path] = path.stat().st_mtime_ns
                display({"text/html": _link(path)}, raw=True)  # type: ignore[no-untyped-call]


def _link(path: Path) -> str:
    content = base64.b64encode(path.read_bytes()).decode()
    address = f"data:application/octet-stream;base64,{content}"
    label = html.escape(say("site.download", name=path.name))
    return f'<a download="{html.escape(path.name)}" href="{address}">{label}</a>'
