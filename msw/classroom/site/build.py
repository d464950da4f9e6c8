"""The steps of `msw site`. The site is made in a scratch folder, and only then published."""

import os
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from msw.classroom.lessons import course_in
from msw.classroom.site.lite import build_lite
from msw.classroom.site.publishing import publish
from msw.classroom.site.pyodide import add_pyodide
from msw.classroom.site.wheels import add_wheels
from msw.common.language import say

BUILD_TOOLS = ["jupyterlite_core", "jupyterlite_pyodide_kernel"]
# The same as the extra `site` in pyproject.toml. They are named one by one because msw-kit is
# not on PyPI, and a stranger's package of that name must never be installed.
REQUIREMENTS = ["jupyterlite-core>=0.8.8,<0.9", "jupyterlite-pyodide-kernel>=0.8.8,<0.9"]
MEGABYTE = 1_000_000


def build_site(
    folder: Path, lang: str, pyodide: Path | None = None, source: Path | None = None
) -> None:
    """Write the site. With no `pyodide`, browsers will load Pyodide from its CDN."""
    if not all(find_spec(tool) for tool in BUILD_TOOLS):
        raise ValueError(say("site.no_tools", command=_install_command()))
    if folder.exists() and not folder.is_dir():
        raise ValueError(say("site.not_a_folder", folder=folder))
    course = course_in(source, lang)
    if folder.resolve().is_relative_to(course.folder):
        raise ValueError(say("cli.inside_the_course", folder=folder, course=course.folder))
    course.announce()
    files = course.for_students()

    with TemporaryDirectory(prefix="msw-site-") as scratch_name:
        scratch = Path(scratch_name)
        additions = scratch / "additions"
        if pyodide is not None:
            _tell("site.step_pyodide")
            add_pyodide(pyodide, additions, scratch)
        _tell("site.step_wheels")
        wheels = add_wheels(additions, files)

        _tell("site.step_lite")
        site = build_lite(scratch / "lite", course, lang, wheels, own_pyodide=pyodide is not None)
        shutil.copytree(additions, site, dirs_exist_ok=True)

        _tell("site.step_publish")
        size = publish(site, folder)

    megabytes = round(size / MEGABYTE)
    print(say("site.written", folder=folder.resolve(), megabytes=megabytes))
    print(say("site.try_it", command=_serve_command(folder)))


def _tell(step: str) -> None:
    print(say(step), flush=True)


def _install_command() -> str:
    quoted = " ".join(f'"{requirement}"' for requirement in REQUIREMENTS)  # for any shell
    return f"{_typed(sys.executable)} -m pip install {quoted}"


def _serve_command(folder: Path) -> str:
    return f"{_typed(sys.executable)} -m msw serve {_typed(str(folder.resolve()))}"


def _typed(word: str) -> str:
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)
