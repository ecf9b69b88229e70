import os
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import wordrack
from tests.fixtures import reference as data
from tests.fixtures.hosts import served
from wordrack.lists.first_use import LANGUAGES_FOLDER

pytest_plugins = ["tests.aws", "tests.page.visiting", "tests.workers"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=80,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=150)
# For a real hunt: pytest tests/fuzz --hypothesis-profile=hunt
settings.register_profile(
    "hunt", settings.get_profile("seeded"), derandomize=False, max_examples=5000
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    about = "generate more examples, and run the tests that are marked thorough"
    parser.addoption("--thorough", action="store_true", help=about)


def pytest_configure(config):
    if config.getoption("thorough"):
        settings.load_profile("thorough")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        left_out = [each for each in items if each.get_closest_marker("thorough")]
        items[:] = [each for each in items if each not in left_out]
        config.hook.pytest_deselected(items=left_out)


def pytest_terminal_summary(terminalreporter):
    """Gives each reason for skipping once, where -rs would give it for every test."""
    reasons = Counter(each.longrepr[2] for each in terminalreporter.stats.get("skipped", []))
    for reason, count in reasons.items():
        terminalreporter.write_line(f"{count:3} {reason}", yellow=True)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One folder for all the workers of a run, so that what is slow to make is made once."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session", autouse=True)
def _private_home(shared_folder):
    os.environ["WORDRACK_HOME"] = str(shared_folder / "home")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A WORDRACK_HOME that no other test has used."""
    monkeypatch.setenv("WORDRACK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def compiled_languages(_private_home):
    """The folder of the shared cache that holds the built-in languages."""
    folder = Path(os.environ["WORDRACK_HOME"], "cache", LANGUAGES_FOLDER)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture
def home_with_languages(compiled_languages, home):
    """A `home` that is spared compiling a built-in language if another test has."""
    (home / "cache").mkdir(parents=True)
    (home / "cache" / LANGUAGES_FOLDER).symlink_to(compiled_languages)
    return home


@pytest.fixture(scope="session")
def reference():
    def path_of(name):
        try:
            return data.reference(name)
        except data.MissingError as error:
            pytest.skip(str(error))

    return path_of


@pytest.fixture(scope="session")
def enable(reference):
    return wordrack.Solver(words_file=reference("enable.txt"))


@pytest.fixture(scope="session")
def solver_of(tmp_path_factory):
    """Makes a solver whose lexicon is the given words."""

    def make(words, language="en"):
        path = tmp_path_factory.mktemp("list") / "words.txt"
        path.write_text("\n".join(words), encoding="utf-8")
        return wordrack.Solver(words_file=path, language=language)

    return make


@pytest.fixture(scope="session")
def server():
    """The URL of a running `wordrack serve`."""
    with served() as (url, _):
        yield url
