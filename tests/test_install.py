"""msw as its users get it: from a wheel, from a git URL, and as Binder builds it."""

import os
import shutil
import subprocess
import sys
import urllib.error
import venv
import zipfile
from pathlib import Path

import pytest

from tests.browser.lab import Server
from tests.lessons import shipped, without_outputs

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
# Other tests may be writing some of these while the checkout is copied.
NOT_SOURCE = [".git", ".venv*", ".*_cache", ".hypothesis", "__pycache__", "i358*", "msw-lessons"]


@pytest.fixture(scope="module", autouse=True)
def only_what_is_installed():
    """With a checkout on PYTHONPATH, these tests would pass whatever had been installed."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        yield


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source") / "msw"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*NOT_SOURCE))
    (folder / "notebooks" / ".ipynb_checkpoints").mkdir(exist_ok=True)
    (folder / "notebooks" / ".ipynb_checkpoints" / "old.ipynb").write_text("{}")
    return folder


@pytest.fixture(scope="module")
def python(checkout, tmp_path_factory):
    """A fresh environment, filled as Binder fills it."""
    home = tmp_path_factory.mktemp("fresh")
    venv.create(home, with_pip=True)
    program = shutil.which("python", path=home / "bin") or home / "Scripts" / "python.exe"
    install = [program, "-m", "pip", "install", "--no-compile"]  # few of the modules are imported
    run(*install, "-r", "binder/requirements.txt", cwd=checkout)
    return program


def test_the_wheel_has_the_whole_package_the_lessons_and_no_litter(checkout, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=checkout)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = wheel.namelist()
    package = [path for path in (checkout / "msw").rglob("*") if path.is_file()]
    lessons = [*shipped(), *shipped("hu"), *(ROOT / "notebooks").rglob("README.md")]
    expected = {path.relative_to(checkout).as_posix() for path in package}
    expected |= {f"msw/{path.relative_to(ROOT).as_posix()}" for path in lessons}
    assert {name for name in names if name.startswith("msw/")} == expected


def test_lab_starts_outside_the_checkout_with_authentication_on(python, tmp_path):
    with Server(tmp_path, command=[python, "-m", "msw"], lang="hu") as server:
        assert b"00_play" in server.api("contents/hu")
        server.token = "wrong"
        with pytest.raises(urllib.error.HTTPError, match="403") as refusal:
            server.api("contents")
        refusal.value.close()


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_installs_from_a_git_url(checkout, python, tmp_path):
    who = ["-c", "user.name=msw", "-c", "user.email=msw@example.invalid"]
    for words in (["init"], ["add", "."], [*who, "commit", "-m", "Test"]):
        run("git", *words, cwd=checkout)
    url = f"git+{checkout.as_uri()}"
    run(python, "-m", "pip", "install", "--force-reinstall", "--no-deps", url, cwd=tmp_path)
    run(python, "-m", "msw", "lessons", "here", cwd=tmp_path)
    copy = tmp_path / "here" / "00_play.ipynb"
    assert copy.read_bytes() == without_outputs(shipped()[0].read_bytes())


def test_binder_installs_msw_after_copying_the_repository(checkout):
    dockerfile = run(
        sys.executable, "-m", "repo2docker", "--no-build", "--debug", ".", cwd=checkout
    )
    assert "python=3.12" in dockerfile
    assert "binder/start" in dockerfile
    copies = dockerfile.index("src/ ${REPO_DIR}")
    installs = dockerfile.index('-r "binder/requirements.txt"')
    clears_outputs = dockerfile.index("RUN ./binder/postBuild")
    assert copies < installs < clears_outputs


def test_on_binder_each_link_leads_to_a_lesson_with_no_outputs(
    checkout, python, tmp_path, monkeypatch
):
    home = shutil.copytree(checkout, tmp_path / "home")
    monkeypatch.setenv("PATH", str(Path(python).parent), prepend=os.pathsep)
    run("bash", "binder/postBuild", cwd=home)
    for lesson in [*shipped(), *shipped("hu")]:
        copy = home / lesson.relative_to(ROOT)
        assert copy.read_bytes() == without_outputs(lesson.read_bytes())
    assert not list((home / "notebooks").rglob("README.md"))
