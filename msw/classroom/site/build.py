"""The steps of `msw site`. The site is made in a scratch folder, and only then published."""

import shutil
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from msw.classroom.site.lite import build_lite
from msw.classroom.site.pages import add_pages
from msw.classroom.site.publishing import publish
from msw.classroom.site.pyodide import add_pyodide
from msw.classroom.site.settings import site_settings
from msw.classroom.site.tools import install_command, serve_command
from msw.classroom.site.wheels import add_wheels
from msw.common.language import say

BUILD_TOOLS = ["jupyterlite_core", "jupyterlite_pyodide_kernel"]
MEGABYTE = 1_000_000


def build_site(folder: Path, lang: str, pyodide: Path | None = None) -> None:
    """Write the site. With no `pyodide`, browsers will load Pyodide from its CDN."""
    if not all(find_spec(tool) for tool in BUILD_TOOLS):
        raise ValueError(say("site.no_tools", command=install_command()))
    if folder.exists() and not folder.is_dir():
        raise ValueError(say("site.not_a_folder", folder=folder))

    with TemporaryDirectory(prefix="msw-site-") as scratch_name:
        scratch = Path(scratch_name)
        additions = scratch / "additions"
        if pyodide is not None:
            _tell("site.step_pyodide")
            add_pyodide(pyodide, additions, scratch)
        _tell("site.step_wheels")
        wheels = add_wheels(additions)

        _tell("site.step_lite")
        settings = site_settings(lang, wheels, own_pyodide=pyodide is not None)
        site = build_lite(scratch / "lite", lang, settings)
        add_pages(site, lang)
        shutil.copytree(additions, site, dirs_exist_ok=True)

        _tell("site.step_publish")
        size = publish(site, folder)

    megabytes = round(size / MEGABYTE)
    print(say("site.written", folder=folder.resolve(), megabytes=megabytes))
    print(say("site.try_it", command=serve_command(folder)))


def _tell(step: str) -> None:
    print(say(step), flush=True)
