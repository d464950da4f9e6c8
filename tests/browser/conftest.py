import os

import pytest

from tests.browser.lab import CHROMIUM, Notebook, Server, chromium


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Chromium on the PATH")
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    """Under a base URL, as on Binder."""
    with Server(tmp_path_factory.mktemp("lab"), base="/user/class-7/") as running:
        yield running


@pytest.fixture
def lab(browser, server):
    """Opens a notebook of the given cells and runs them, or else opens a lesson."""
    opened = []

    def open_notebook(*cells, **options):
        opened.append(Notebook(browser, server, cells=cells, **options))
        return opened[-1].run_all() if cells else opened[-1]

    yield open_notebook
    for notebook in opened:
        notebook.close()
        assert [error for error in notebook.errors if "blob:" in error] == []
