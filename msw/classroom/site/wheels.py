"""Wheels for the browser, packed from the packages that are installed here.

That needs no checkout and no network, and the widgets' Python matches their JavaScript, which
comes from the same installation.
"""

import hashlib
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# What msw needs and the site does not take from Pyodide, by the name that is imported.
PACKED = ["msw", "anywidget", "comm", "ipywidgets", "lazy_loader", "psygnal"]
DISTRIBUTION_NAMES = {"msw": "msw_kit"}  # where it differs
NEEDLESS_FOLDERS = {"__pycache__", "nbextension", "labextension", "notebooks", "tests"}
COMPILED = {".so", ".pyd"}  # these packages have the same code in Python too
PURE = "py3-none-any"
WHEEL = f"Wheel-Version: 1.0\nGenerator: msw\nRoot-Is-Purelib: true\nTag: {PURE}\n"


def add_wheels(site: Path, course_files: dict[str, bytes]) -> list[PurePosixPath]:
    """Put the wheels into the site, and return their paths in it.

    Each has a folder named after its content, so no browser can take an older one from its
    cache, even if the version number is the same.
    """
    folder = site / "wheels"
    paths = []
    wheels = [pack(package, folder) for package in PACKED]
    # With no service worker, Python cannot read the file list: see plain_http.py.
    if data := [name for name in course_files if not name.endswith(".ipynb")]:
        contents = {f"msw_course/{name}": course_files[name] for name in data}
        wheels.append(_wheel("msw_course", "1", contents, {}, folder))
    for wheel in wheels:
        home = folder / sha256(wheel)[:12]
        home.mkdir()
        wheel.rename(home / wheel.name)
        paths.append(PurePosixPath(folder.name, home.name, wheel.name))
    return paths


def pack(package: str, folder: Path) -> Path:
    """A pure Python wheel of an installed package. The same files always give the same bytes."""
    name = DISTRIBUTION_NAMES.get(package, package)
    installed = distribution(name)
    licenses = {}
    for path in installed.files or []:
        if path.name.startswith("LICENSE") and path.parts[0].endswith(".dist-info"):
            licenses[path.name] = path.read_binary()
    return _wheel(name, installed.version, _code(package), licenses, folder)


def _wheel(
    name: str, version: str, contents: dict[str, bytes], licenses: dict[str, bytes], folder: Path
) -> Path:
    stem = f"{name}-{version}"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    description = {"METADATA": metadata.encode(), "WHEEL": WHEEL.encode(), "RECORD": b""}
    for file_name, content in (description | licenses).items():
        contents[f"{stem}.dist-info/{file_name}"] = content

    folder.mkdir(parents=True, exist_ok=True)
    wheel = folder / f"{stem}-{PURE}.whl"
    with ZipFile(wheel, "w") as archive:
        for path, content in sorted(contents.items()):
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)  # a bare ZipInfo has no date
    return wheel


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _code(package: str) -> dict[str, bytes]:
    root = Path(str(files(package)))
    contents = {}
    for path in root.rglob("*"):
        inside = path.relative_to(root)
        needless = path.suffix in COMPILED or NEEDLESS_FOLDERS.intersection(inside.parts)
        if path.is_file() and not needless:
            contents[f"{package}/{inside.as_posix()}"] = path.read_bytes()
    return contents
