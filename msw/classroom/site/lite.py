"""Runs JupyterLite's own build, on the lessons and the settings."""

import json
from pathlib import Path

from jupyter_core.paths import jupyter_path

from msw.classroom.lessons import shipped, without_outputs
from msw.classroom.site.settings import Settings
from msw.classroom.site.tools import run_module
from msw.common.language import say

EXTENSIONS = [
    "@jupyterlite/pyodide-kernel-extension",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
]


def build_lite(folder: Path, lang: str, settings: Settings) -> Path:
    """Build in a new folder, which JupyterLite may empty and litter. Returns the site."""
    lessons = folder / "files"
    lessons.mkdir(parents=True)
    for lesson in shipped(lang):
        (lessons / lesson.name).write_bytes(without_outputs(lesson.read_bytes()))

    site = folder / "_output"
    options = {
        "lite_dir": str(folder),
        "output_dir": str(site),
        "apps": ["lab"],
        "no_sourcemaps": True,
        "ignore_sys_prefix": True,  # or it would take every extension that the teacher has
        "federated_extensions": [str(_installed(name)) for name in EXTENSIONS],
    }
    write_json(folder / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    write_json(folder / "jupyter-lite.json", {"jupyter-config-data": settings})
    run_module(["jupyterlite_core", "build"], folder, "site.lite_failed")
    return site


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value), encoding="utf-8")


def _installed(extension: str) -> Path:
    for folder in jupyter_path("labextensions"):
        path = Path(folder, extension)
        if path.is_dir():
            return path
    raise ValueError(say("site.no_extension", name=extension))
