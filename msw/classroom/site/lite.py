"""JupyterLite with the lessons: its settings, its own build, and what msw adds to its pages.

Two things are left to JupyterLite's defaults on purpose. It names the browser's storage after
the site's path, so two sites never share their files. And its service worker caches nothing.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from jupyter_core.paths import jupyter_path

from msw.classroom.hungarian_lab import catalog
from msw.classroom.lessons import Course
from msw.common.language import say

EXTENSIONS = [
    "@jupyterlite/pyodide-kernel-extension",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
]


Settings = dict[str, object]

# What the kernel and msw need of Pyodide's own packages. Any other loads when a cell imports it.
FROM_PYODIDE = [
    "beautifulsoup4",
    "ipython",
    "jedi",
    "jinja2",
    "micropip",
    "numpy",
    "pygments",
    "typing-extensions",
]
PYODIDE_FOLDER = "static/pyodide"
# The kernel's worker reads a wheel's address from extensions/@jupyterlite/NAME/static/.
FROM_WORKER_TO_ROOT = "../../../.."
AUTOSAVE_SECONDS = 1  # JupyterLab's own 120 would lose the work of a student who closes the tab
HUNGARIAN = "hu_HU"

HERE = Path(__file__).parent
SCRIPT = "page.js"
# JupyterLite reads the element jupyter-config-data from this page too.
FRONT_PAGE = """<!DOCTYPE html>
<meta charset="utf-8">
<title>msw</title>
<meta http-equiv="refresh" content="0; url=lab/index.html?path={first}">
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{{}}</script>
"""
LANGUAGE_NAMES = {
    "en": {"displayName": "English", "nativeName": "English"},
    HUNGARIAN: {"displayName": "Hungarian", "nativeName": "Magyar"},
}
TRANSLATED = ["jupyterlab", "jupyterlite"]  # JupyterLite has commands of its own, such as Download

LAST_LINES = 15  # of the output of a program that failed


def build_lite(
    folder: Path, course: Course, lang: str, wheels: list[PurePosixPath], *, own_pyodide: bool
) -> Path:
    """Build in a new folder, which JupyterLite may empty and litter. Returns the site."""
    for name, content in course.for_students().items():
        (folder / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "files" / name).write_bytes(content)

    site = folder / "_output"
    options = {
        "lite_dir": str(folder),
        "output_dir": str(site),
        "apps": ["lab"],
        "no_sourcemaps": True,
        "ignore_contents": [],  # by default it leaves out names such as lib/ and Untitled.ipynb
        "ignore_sys_prefix": True,  # or it would take every extension that the teacher has
        "federated_extensions": [str(_installed(name)) for name in EXTENSIONS],
    }
    settings = _settings(lang, wheels, own_pyodide=own_pyodide)
    _write_json(folder / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    _write_json(folder / "jupyter-lite.json", {"jupyter-config-data": settings})
    run_module(["jupyterlite_core", "build"], folder, "site.lite_failed")
    _add_pages(site, course.name_of(course.notebooks[0]), lang)
    return site


def _installed(extension: str) -> Path:
    for folder in jupyter_path("labextensions"):
        path = Path(folder, extension)
        if path.is_dir():
            return path
    raise ValueError(say("site.no_extension", name=extension))


def _settings(lang: str, wheels: list[PurePosixPath], *, own_pyodide: bool) -> Settings:
    addresses = [f"{FROM_WORKER_TO_ROOT}/{wheel}" for wheel in wheels]
    kernel: Settings = {
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": FROM_PYODIDE + addresses,
            "env": {"PYTHONSTARTUP": _startup_file()},
        },
    }
    if own_pyodide:
        kernel["pyodideUrl"] = f"./{PYODIDE_FOLDER}/pyodide.mjs"

    lab: Settings = {
        "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": AUTOSAVE_SECONDS},
    }
    if lang == "hu":
        lab["@jupyterlab/translation-extension:plugin"] = {"locale": HUNGARIAN}

    return {
        "exposeAppInBrowser": True,  # for page.js
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "settingsOverrides": lab,
    }


def _startup_file() -> str:
    """Where startup.py is in the browser, once msw's wheel is unpacked."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION

    return f"/lib/python{PYODIDE_PYTHON_VERSION}/site-packages/msw/classroom/site/startup.py"


def _add_pages(site: Path, first: str, lang: str) -> None:
    """The way to the first lesson, page.js and the Hungarian menus."""
    (site / "index.html").write_text(FRONT_PAGE.format(first=quote(first)), encoding="utf-8")
    (site / ".nojekyll").touch()  # or GitHub Pages would leave out names that start with _
    _add_script(site / "lab")
    if lang == "hu":
        _add_hungarian_menus(site / "api" / "translations")


def _add_script(lab: Path) -> None:
    shutil.copyfile(HERE / SCRIPT, lab / SCRIPT)
    page = lab / "index.html"
    html = page.read_text(encoding="utf-8")
    html = html.replace("</title>", f'</title><script src="{SCRIPT}"></script>', 1)
    page.write_text(html, encoding="utf-8")


def _add_hungarian_menus(folder: Path) -> None:
    _write_json(folder / "all.json", {"data": LANGUAGE_NAMES, "message": ""})
    catalogs = {program: catalog() for program in TRANSLATED}
    _write_json(folder / f"{HUNGARIAN}.json", {"data": catalogs, "message": ""})


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value), encoding="utf-8")


def run_module(words: list[str], folder: Path, complaint: str) -> None:
    """Run `python -m` quietly. If it fails, raise the complaint with the end of its output."""
    finished = subprocess.run(
        [sys.executable, "-P", "-m", *words],
        cwd=folder,
        env=os.environ | {"PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if finished.returncode != 0:
        output = "\n".join(finished.stdout.splitlines()[-LAST_LINES:])
        raise ValueError(say(complaint, output=output))
