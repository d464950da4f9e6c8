"""What the site's jupyter-lite.json says.

Two things are left to JupyterLite's defaults on purpose. It names the browser's storage after
the site's path, so two sites never share their files. And its service worker caches nothing.
"""

from pathlib import PurePosixPath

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


def site_settings(lang: str, wheels: list[PurePosixPath], *, own_pyodide: bool) -> Settings:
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
