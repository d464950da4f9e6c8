import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import (
    CHROMIUM,
    FIREFOX,
    PROJECTOR,
    Server,
    Tab,
    launch_chromium,
    launch_firefox,
)
from tests.browser.test_firefox import IN_FIREFOX_TOO


def pytest_generate_tests(metafunc):
    if metafunc.function.__name__ in IN_FIREFOX_TOO:
        metafunc.parametrize(
            "browser_name", ["chromium", pytest.param("firefox", marks=pytest.mark.slow)]
        )


@pytest.fixture
def browser_name():
    return "chromium"


def require(program, name):
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"there is no {name} on the PATH")


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    require(CHROMIUM, "Chromium")
    with launch_chromium(playwright) as running:
        yield running


@pytest.fixture(scope="package")
def firefox(playwright):
    require(FIREFOX, "Firefox")
    with launch_firefox(playwright) as running:
        yield running


@pytest.fixture
def either_browser(browser_name, request):
    return request.getfixturevalue("firefox" if browser_name == "firefox" else "browser")


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    """Under a base URL, as on Binder."""
    with Server(tmp_path_factory.mktemp("lab"), base="/user/class-7/") as running:
        yield running


@pytest.fixture(scope="package")
def shared_tab(browser, server):
    with Tab(browser, server) as tab:
        yield tab


@pytest.fixture(scope="package")
def firefox_tab(firefox, server):
    with Tab(firefox, server) as tab:
        yield tab


@pytest.fixture
def tab(browser_name, request):
    """A JupyterLab with no notebook open. Other tests use the same page, so leave it as it is."""
    shared = request.getfixturevalue("firefox_tab" if browser_name == "firefox" else "shared_tab")
    failures_before = request.session.testsfailed
    yield shared
    problems = clear_up(shared)
    if request.session.testsfailed > failures_before:
        shared.load()  # a menu that was left open would fail all the later tests
    assert problems == []


@pytest.fixture
def own_tab(either_browser, server):
    """For a test that changes the page itself: its size, its storage or its globals."""
    with Tab(either_browser, server) as tab:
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


@pytest.fixture
def page(browser):
    with browser.new_context(offline=True, viewport=PROJECTOR) as context:
        page = context.new_page()
        errors = []
        page.on("pageerror", lambda error: errors.append(error.message))
        yield page
        assert errors == []


@pytest.fixture
def play(page, tmp_path):
    """Saves a stepper, opens the page, and returns its player."""

    def open_saved(stepper):
        stepper.save_html(tmp_path / "run.html")
        page.goto((tmp_path / "run.html").as_uri())
        expect(page.locator(".msw-player")).to_be_focused()
        return page.locator(".msw-player")

    return open_saved
