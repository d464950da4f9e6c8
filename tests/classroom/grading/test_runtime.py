"""Getting the runtime. The real fetch is that of the first test that needs a sandbox."""

import shutil
import subprocess
import sys

import pytest

from msw.classroom.grading import runtime
from msw.classroom.grading.runtime import ready_runtime
from tests.classroom.grading.handing_in import RIGHT, graded, marks
from tests.wording import pattern

pytestmark = pytest.mark.slow


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A folder of Pyodide, on a machine that has kept nothing."""
    folder = shutil.copytree(ready_runtime().core, tmp_path / "pyodide")
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return folder


def test_a_failed_or_interrupted_fetch_leaves_nothing_and_a_tarball_needs_none(
    release, tmp_path, monkeypatch
):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(subprocess, "run", interrupted)
    with pytest.raises(KeyboardInterrupt):
        ready_runtime()
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], 1))
    with pytest.raises(ValueError, match=pattern("grading.fetch_failed")):
        ready_runtime()
    assert list((tmp_path / "cache").iterdir()) == []

    shutil.make_archive(tmp_path / "release", "tar", tmp_path, release.name)
    ready_runtime(tmp_path / "release.tar")
    assert marks(graded(RIGHT)) == {"to_cell": "passed"}


@pytest.mark.parametrize("damaged", ["pyodide.mjs", "numpy-*.whl"])
def test_what_is_not_this_pyodide_is_refused(release, tmp_path, damaged):
    path = next(release.glob(damaged))
    path.write_text("another")
    for given in (release, path, tmp_path / "missing"):
        with pytest.raises(ValueError, match=pattern("grading.not_pyodide")):
            ready_runtime(given)
    assert list((tmp_path / "cache").iterdir()) == []


def test_without_deno_it_names_the_line_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "deno", None)
    with pytest.raises(ValueError, match="pip install deno"):
        ready_runtime()
