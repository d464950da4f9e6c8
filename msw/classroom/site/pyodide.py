"""A Pyodide inside the site, for a classroom with no internet.

Pyodide's lock file lists its packages. The full release has them all, and the site takes those
that the lessons use. The bare core has none, so pip fetches them.
"""

import json
import shutil
import tarfile
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name, parse_wheel_filename

from msw.classroom.site.lite import FROM_PYODIDE, PYODIDE_FOLDER, run_module
from msw.classroom.site.wheels import pack, sha256
from msw.common.language import say

Entry = dict[str, Any]  # one package, in the lock file's own form
Packages = dict[str, Entry]

LOCK = "pyodide-lock.json"
CORE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
FOR_THE_HEAT_MAP = "matplotlib"  # PyPI has no build of it for the browser
PACKED_HERE = "markupsafe"  # nor of this, but it also works as pure Python


def add_pyodide(source: Path, site: Path, scratch: Path) -> None:
    """Copy Pyodide from a folder or a tarball, with a lock file of just what the site has."""
    release = source if source.is_dir() else _unpacked(source, scratch / "release")
    lock = _read_lock(release, source)
    target = site / PYODIDE_FOLDER
    target.mkdir(parents=True)
    for name in CORE:
        shutil.copyfile(release / name, target / name)

    packages = _with_dependencies(FROM_PYODIDE, lock["packages"])
    packages |= _for_the_heat_map(lock["packages"], release)

    missing = _missing(packages, release)
    for name in packages.keys() - missing.keys():
        file_name = packages[name]["file_name"]
        shutil.copyfile(release / file_name, target / file_name)
    for wheel in _fetch(missing, lock["info"], scratch / "fetched"):
        name, version, _, _ = parse_wheel_filename(wheel.name)
        packages[name].update(file_name=wheel.name, version=str(version), sha256=sha256(wheel))
        shutil.copyfile(wheel, target / wheel.name)

    lock["packages"] = packages
    (target / LOCK).write_text(json.dumps(lock, sort_keys=True), encoding="utf-8")


def _unpacked(tarball: Path, folder: Path) -> Path:
    """The tarball's one top folder: `pyodide` in a release, `package` from npm."""
    try:
        shutil.unpack_archive(tarball, folder, filter="data")
    except (OSError, EOFError, TypeError, tarfile.TarError):
        raise _not_pyodide(tarball) from None
    return next(folder.rglob(LOCK), folder / LOCK).parent


def _read_lock(release: Path, source: Path) -> dict[str, Any]:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION

    if not all((release / name).is_file() for name in [LOCK, *CORE]):
        raise _not_pyodide(source)
    try:
        lock: dict[str, Any] = json.loads((release / LOCK).read_bytes())
        python = lock["info"]["python"]
    except (ValueError, KeyError):
        raise _not_pyodide(source) from None
    has_packages = lock.get("packages", {}).keys() >= set(FROM_PYODIDE)
    if not python.startswith(f"{PYODIDE_PYTHON_VERSION}.") or not has_packages:
        raise _not_pyodide(source)
    return lock


def _not_pyodide(source: Path) -> ValueError:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    return ValueError(say("site.not_pyodide", path=source, version=PYODIDE_VERSION))


def _with_dependencies(names: list[str], packages: Packages) -> Packages:
    found: Packages = {}
    waiting = list(names)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found:
            found[name] = packages[name]
            waiting += packages[name]["depends"]
    return found


def _for_the_heat_map(packages: Packages, release: Path) -> Packages:
    if FOR_THE_HEAT_MAP in packages:
        needed = _with_dependencies([FOR_THE_HEAT_MAP], packages)
        if not _missing(needed, release):
            return needed
    print(say("site.no_matplotlib"))
    return {}


def _missing(packages: Packages, release: Path) -> Packages:
    return {
        name: entry
        for name, entry in packages.items()
        if not (release / entry["file_name"]).is_file()
    }


def _fetch(packages: Packages, about_pyodide: dict[str, str], folder: Path) -> list[Path]:
    """Wheels to stand for these packages of the lock file."""
    folder.mkdir()
    if PACKED_HERE in packages:
        pack(PACKED_HERE, folder)
    wanted = [_requirement(name, packages[name]) for name in packages if name != PACKED_HERE]
    if wanted:
        print(say("site.step_fetch", n=len(wanted)), flush=True)
        options = [
            "--no-deps",
            "--only-binary=:all:",
            f"--platform=pyemscripten_{about_pyodide['abi_version']}_wasm32",
            f"--python-version={about_pyodide['python']}",
        ]
        run_module(["pip", "download", *options, *wanted], folder, "site.pip_failed")
    return sorted(folder.glob("*.whl"))


def _requirement(name: str, entry: Entry) -> str:
    """Pyodide compiles its own wheels, so PyPI may have such a package only in another version."""
    is_pure = entry["file_name"].endswith("-none-any.whl")
    return f"{name}=={entry['version']}" if is_pure else name
