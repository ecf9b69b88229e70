"""How the tests are shared out among pytest-xdist's workers."""

import gc

import pytest
from _pytest.doctest import DoctestModule

from wordrack.cli.main import OBJECTS_BETWEEN_COLLECTIONS

# Each takes seconds to start, so the tests that use it go to one worker, and only that starts it.
COSTLY_FIXTURES = ("keeper", "moto_url")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a timer or a slow download."""
    return (yield) + 1


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path):
    """Every worker collects for itself, and half of that would be a vain search for doctests."""
    found = yield
    if file_path.suffix != ".py" or ">>>" in file_path.read_text(encoding="utf-8"):
        return found
    return [each for each in found if not isinstance(each, DoctestModule)]


def pytest_itemcollected(item):
    for name in COSTLY_FIXTURES:
        if name in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(name))


def pytest_collection_modifyitems(items):
    """The slow tests go first, so that no worker is left with one when the others have finished."""
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


def pytest_configure():
    """A worker looks for garbage as seldom as the command does."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
