"""What the sandbox runs on: Deno, Pyodide and numpy, with msw inside. It is made once, and kept.

Each part is made in a scratch folder and then renamed, so an interrupted run leaves no half of one.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from platformdirs import user_cache_path

from msw.common.language import say

PYODIDE = "314.0.8"  # exactly, since its memory snapshots are no public interface
CORE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]
SCRIPT = Path(__file__).with_name("sandbox.js")

_FOR_PYODIDE = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
# These are pure Python, so the teacher's own copies serve.
_PURE = [
    "msw",
    "lazy_loader",
    "ipywidgets",
    "comm",
    "traitlets",
    "bs4",
    "soupsieve",
    "typing_extensions",
]
_NEEDLESS = {"__pycache__", "tests", "notebooks", "f2py", "include"}
_NEEDED_SUFFIXES = {".py", ".so", ".toml"}
_LOCKED_IN = ["--no-prompt", "--no-remote", "--no-npm", "--no-config", "--no-lock", "--quiet"]
_KEPT_SECONDS = 7 * 24 * 3600  # what an earlier msw has made


@dataclass(frozen=True)
class Runtime:
    deno: str
    core: Path  # Pyodide's own files, and numpy's wheel
    image: Path  # the packages, their bytecode, and a snapshot of a started Python

    def start(self, task: str, scratch: Path, **streams: int) -> "subprocess.Popen[bytes]":
        """Deno stores some things with no permission, so each process needs an empty `scratch`."""
        permissions = [f"--allow-read={_in_a_list(self.core)},{_in_a_list(self.image)}"]
        if task == "prepare":
            permissions.append(f"--allow-write={_in_a_list(self.image)}")
        variables = dict.fromkeys(["DENO_DIR", "TMPDIR", "TMP", "TEMP"], str(scratch))
        variables |= {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
        if "SYSTEMROOT" in os.environ:  # Windows starts nothing without it
            variables["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
        script = [str(SCRIPT), task, str(self.core), str(self.image)]
        return subprocess.Popen(
            [self.deno, "run", *_LOCKED_IN, *permissions, *script],
            cwd=scratch,
            env=variables,
            stdin=streams.get("stdin"),
            stdout=streams.get("stdout"),
            stderr=streams.get("stderr"),
        )


def ready_runtime(pyodide: Path | None = None) -> Runtime:
    """`pyodide` is a folder or a tarball of it, to take in place of fetching."""
    deno = _find_deno()
    home = user_cache_path("msw", ensure_exists=True).resolve()
    core = _made_once(home / f"pyodide-{PYODIDE}", lambda into: _get_core(deno, pyodide, into))
    sources = _sources()
    digest = hashlib.sha256(SCRIPT.read_bytes() + b"".join(sources.values())).hexdigest()[:16]
    image = home / f"image-{PYODIDE}-{digest}"
    _made_once(image, lambda into: _prepare(Runtime(deno, core, into), sources))
    os.utime(image)
    for older in home.glob("image-*"):
        if older.stat().st_mtime < time.time() - _KEPT_SECONDS:
            shutil.rmtree(older, ignore_errors=True)
    return Runtime(deno, core, image)


def _find_deno() -> str:
    try:
        from deno import find_deno_bin
    except ImportError:
        raise ValueError(say("grading.no_deno", python=sys.executable)) from None
    return str(find_deno_bin())


def _made_once(folder: Path, fill: Callable[[Path], None]) -> Path:
    if not folder.is_dir():
        with TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
            new = Path(scratch, "new")
            new.mkdir()
            fill(new)
            if not folder.is_dir():  # another run may have been quicker
                new.rename(folder)
    return folder


def _get_core(deno: str, given: Path | None, into: Path) -> None:
    scratch = into.with_name("fetched")
    scratch.mkdir()
    if given is None:
        print(say("grading.fetching", what=f"Pyodide {PYODIDE}", step=1), flush=True)
        variables = {"DENO_TLS_CA_STORE": "system,mozilla", **os.environ, "DENO_DIR": str(scratch)}
        _fetch([deno, "cache", "--no-config", f"npm:pyodide@{PYODIDE}"], scratch, variables)
    elif given.is_file():
        try:
            shutil.unpack_archive(given, scratch, filter="data")
        except (OSError, EOFError, TypeError):
            raise _not_pyodide(given) from None
    found = next((given if given and given.is_dir() else scratch).rglob(CORE[0]), None)
    if found is None or not all(found.with_name(name).is_file() for name in CORE):
        raise _not_pyodide(given)
    if f'"{PYODIDE}"'.encode() not in found.read_bytes():
        raise _not_pyodide(given)

    for path in [*map(found.with_name, CORE), *found.parent.glob("numpy-*.whl")]:
        shutil.copyfile(path, into / path.name)
    if not any(into.glob("numpy-*.whl")):
        print(say("grading.fetching", what="numpy", step=2), flush=True)
        options = ["--pre", "--no-deps", "--only-binary=:all:", *_FOR_PYODIDE]
        _fetch([sys.executable, "-m", "pip", "download", *options, "numpy"], into, dict(os.environ))
    _numpy_in(into)  # a damaged wheel must not be kept


def _fetch(command: list[str], folder: Path, variables: dict[str, str]) -> None:
    """The tool shows its own progress, and its own error."""
    if subprocess.run(command, cwd=folder, env=variables, stdin=subprocess.DEVNULL).returncode:
        raise ValueError(say("grading.fetch_failed", version=PYODIDE))


def _not_pyodide(path: Path | None) -> ValueError:
    return ValueError(say("grading.not_pyodide", path=path, version=PYODIDE))


def _sources() -> dict[str, bytes]:
    """The files of the pure packages, by their paths."""
    found = {}
    for name in _PURE:
        spec = find_spec(name)
        assert spec and spec.origin
        module = Path(spec.origin)
        is_a_package = module.stem == "__init__"
        top = module.parents[1] if is_a_package else module.parent
        for path in sorted(module.parent.rglob("*")) if is_a_package else [module]:
            inside = path.relative_to(top)
            if _is_needed(inside) or inside.as_posix() == "msw/__init__.pyi":
                found[inside.as_posix()] = path.read_bytes()
    return found


def _numpy_in(core: Path) -> dict[str, bytes]:
    wheel = max(core.glob("numpy-*.whl"))
    try:
        with ZipFile(wheel) as archive:
            return {
                name: archive.read(name) for name in archive.namelist() if _is_needed(Path(name))
            }
    except BadZipFile:
        raise _not_pyodide(wheel) from None


def _is_needed(path: Path) -> bool:
    return path.suffix in _NEEDED_SUFFIXES and _NEEDLESS.isdisjoint(path.parts)


def _prepare(runtime: Runtime, sources: dict[str, bytes]) -> None:
    print(say("grading.preparing"), flush=True)
    files = sources | _numpy_in(runtime.core)
    index = [[path, len(content)] for path, content in files.items()]
    (runtime.image / "sources.json").write_text(json.dumps(index), encoding="utf-8")
    (runtime.image / "sources.bin").write_bytes(b"".join(files.values()))
    scratch = runtime.image.parent
    with runtime.start("prepare", scratch, stderr=subprocess.PIPE) as process:
        _, complaint = process.communicate()
    if process.returncode:
        why = complaint.decode(errors="replace").strip()[-1000:]
        raise ValueError(say("grading.no_sandbox", folder=runtime.core, why=why))


def _in_a_list(path: Path) -> str:
    """Deno parts its list of paths at commas, and takes two for one that is in a name."""
    return str(path).replace(",", ",,")
