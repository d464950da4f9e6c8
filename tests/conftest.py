from tempfile import TemporaryDirectory, mkdtemp

import nbval.plugin
import pytest
from hypothesis import settings

import msw

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also the slow ones: see tests/README.md")


def pytest_configure(config):
    """nbval runs a lesson in notebooks/, and what it wrote there would be handed out with it."""
    elsewhere = TemporaryDirectory()
    config.add_cleanup(elsewhere.cleanup)
    start = nbval.plugin.RunningKernel

    def start_elsewhere(name, cwd, **options):
        return start(name, cwd=mkdtemp(dir=elsewhere.name), **options)

    nbval.plugin.RunningKernel = start_elsewhere


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]


@pytest.fixture(autouse=True)
def english():
    yield
    msw.language("en")
