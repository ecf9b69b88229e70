"""Fixtures for copies of the site, and for file hosts that serve them. No test may change a copy.

Fetching and unpacking the word data is most of a browser's work on a first visit. So one test
downloads all that `wordrack site` writes, and the rest have only the data that they use.
"""

import shutil

import pytest
from filelock import FileLock

import wordrack
from tests.asking import command, compiled
from tests.examples import LANGUAGES, with_fewer_languages
from tests.fixtures.filehost import file_host
from wordrack.lexicon.manifest import read_manifest, write_manifest
from wordrack.solver import word_data
from wordrack.web.site import Site
from wordrack.web.site_folder import write_site

SITE_OPTIONS = ("--languages", LANGUAGES)  # Those of `plain_site`.
FEW_WORDS = ("banana", "tangy", "upper", "zodiac")
# xz reaches all over a table of 90 MB, and with glibc's huge pages it takes a quarter less time.
HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}


class WithoutMeanings:
    """The tests' languages with their words and phrase models, which is a fifth of their data."""

    def __init__(self):
        self._whole = word_data(with_fewer_languages())[0]
        self.read = self._whole.read

    def manifest(self):
        def lean(edition):
            kept = (s for s in edition.sections if s.lengths or s.part in ("language", "phrases"))
            return edition._replace(sections=tuple(kept))

        return write_manifest(map(lean, read_manifest(self._whole.manifest())))


@pytest.fixture(scope="session")
def shared_site(shared_folder):
    """Has `write` fill a folder, unless another worker has.

    Writing `over` a copy of another site spares packing the word data again.
    """

    def site(name, write, over=None):
        folder = shared_folder / name
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                if over:
                    shutil.copytree(over, folder)
                write(folder)
        return folder

    return site


def by_the_command(*options):
    def write(folder):
        done = command("site", folder, *SITE_OPTIONS, *options, env=HUGE_PAGES)
        assert done.returncode == 0, done.stderr

    return write


def in_gzip(solver, api=None):
    return lambda folder: write_site(Site(*word_data(solver), api, squeezed=False), folder)


@pytest.fixture(scope="session")
def plain_site(shared_site):
    return shared_site("plain-site", by_the_command())


@pytest.fixture(scope="session")
def gzip_site(shared_site):
    return shared_site("gzip-site", in_gzip(with_fewer_languages()))


@pytest.fixture(scope="session")
def few_words():
    return wordrack.Solver(source=compiled(FEW_WORDS))


@pytest.fixture
def whole_host(shared_site, plain_site):
    """A plain file server with the command's site under a sub-path, and an API."""
    site = shared_site("site-with-api", by_the_command("--api", "/v1"), over=plain_site)
    with file_host(site) as running:
        yield running


@pytest.fixture
def xz_host(shared_site, plain_site):
    """The same `WithoutMeanings`, and with no API."""

    def write(folder):
        write_site(Site(WithoutMeanings(), "en", None), folder)

    with file_host(shared_site("xz-site", write, over=plain_site)) as running:
        yield running


@pytest.fixture
def gzip_host(gzip_site):
    """All the data, as `wordrack serve` sends it, with no API."""
    with file_host(gzip_site) as running:
        yield running


@pytest.fixture
def lean_host(shared_site, gzip_site):
    """The same `WithoutMeanings`."""
    write = in_gzip(wordrack.Solver(source=WithoutMeanings()))
    with file_host(shared_site("lean-site", write, over=gzip_site)) as running:
        yield running


@pytest.fixture
def lean_host_with_api(shared_site, gzip_site):
    solver = wordrack.Solver(source=WithoutMeanings())
    site = shared_site("lean-site-with-api", in_gzip(solver, "/v1/"), over=gzip_site)
    with file_host(site, solver) as running:
        yield running


@pytest.fixture
def small_host(shared_site, few_words):
    """A host with an API, where all the word data is FEW_WORDS, and so is quick to download."""
    with file_host(shared_site("small-site", in_gzip(few_words, "/v1/")), few_words) as running:
        yield running


@pytest.fixture
def small_host_without_api(shared_site, few_words):
    with file_host(shared_site("small-site-without-api", in_gzip(few_words))) as running:
        yield running
