import os

import pytest

from tests.browser.lab import CHROMIUM, Server, Tab, chromium


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("there is no Chromium on the PATH")
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    """Under a base URL, as on Binder."""
    with Server(tmp_path_factory.mktemp("lab"), base="/user/class-7/") as running:
        yield running


@pytest.fixture(scope="package")
def shared_tab(browser, server):
    with Tab(browser, server) as tab:
        yield tab


@pytest.fixture
def tab(shared_tab, request):
    """A JupyterLab with no notebook open. Other tests use the same page, so leave it as it is."""
    failures_before = request.session.testsfailed
    yield shared_tab
    problems = clear_up(shared_tab)
    if request.session.testsfailed > failures_before:
        shared_tab.load()  # a menu that was left open would fail all the later tests
    assert problems == []


@pytest.fixture
def own_tab(browser, server):
    """For a test that changes the page itself: its size, its storage or its globals."""
    with Tab(browser, server) as tab:
        yield tab
        assert clear_up(tab) == []


@pytest.fixture
def lab(tab):
    """Opens a notebook of the given cells, and runs them."""
    return lambda *cells: tab.new_notebook(*cells).run_all()


def clear_up(tab):
    """Close the notebooks. Returns the errors that our widgets showed, or our scripts threw."""
    shown = tab.page.locator(".msw-note[role=alert]:not([hidden])").all_text_contents()
    tab.close_notebooks()
    thrown = tab.errors.copy()
    tab.errors.clear()
    return shown + thrown
