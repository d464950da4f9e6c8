import shutil

import pytest

from tests.browser.conftest import require
from tests.browser.lab import CHROMIUM
from tests.browser.site.lite import SiteTab, build, launch_offline_chromium, npm_pyodide, serving
from tests.lessons import shipped

SUB_PATH = "school/msw"


@pytest.fixture(scope="package")
def offline_browser(playwright):
    require(CHROMIUM, "Chromium")
    with launch_offline_chromium(playwright) as running:
        yield running


@pytest.fixture(scope="package")
def site(offline_browser, tmp_path_factory):
    """The folder of an English site with its own Pyodide, and a teacher's file in its course."""
    require(shutil.which("npm"), "npm")
    folder = tmp_path_factory.mktemp("www") / SUB_PATH
    course = shutil.copytree(shipped()[0].parent, tmp_path_factory.mktemp("own") / "course")
    (course / "exercises.py").write_text("ANSWER = 42")
    build(folder, "--pyodide", npm_pyodide(), "--from", course)
    return folder


@pytest.fixture(scope="package")
def site_url(site):
    """Under a sub-path, as on GitHub Pages."""
    with serving(site.parents[1]) as root:
        yield f"{root}{SUB_PATH}/"


@pytest.fixture
def student(offline_browser, site_url):
    """A browser that has never seen the site. `visit()` opens it."""
    with SiteTab(offline_browser, site_url) as tab:
        yield tab
        assert tab.errors == []
