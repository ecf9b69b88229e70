"""Installs wordrack as its users do, and uses it from outside the checkout, with no Node."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from infra.bundle import RUNTIME, find_python
from tests.asking import fetch
from tests.examples import REQUESTS, library_answers
from tests.fixtures.hosts import started
from tests.page.sites import SITE_OPTIONS
from wordlists.languages import CODES

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("packages")]

# test_parity.py puts the same requests to Lambda's Python, so the wheel in that one can wait.
OTHER_PYTHONS = [
    pytest.param(each, marks=[pytest.mark.thorough] if each == RUNTIME else [])
    for each in (f"3.{minor}" for minor in (11, 12, 13) if minor != sys.version_info.minor)
]


def run(*command, **options):
    settings = {"cwd": "/", "capture_output": True, "text": True} | options
    return subprocess.run(list(map(str, command)), check=False, **settings)


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def no_node(tmp_path_factory):
    """An environment whose PATH has only git."""
    folder = tmp_path_factory.mktemp("path")
    (folder / "git").symlink_to(shutil.which("git"))
    return os.environ | {"PATH": str(folder)}


def install(python, what, folder, env):
    """Install into a new environment, and give its `wordrack`."""
    succeed(python, "-m", "venv", "--without-pip", folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    succeed(*pip, "install", "--no-compile", what, env=env)
    return folder / "bin/wordrack"


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    """Built from the sdist, which so is shown to be whole."""
    dist = tmp_path_factory.mktemp("dist")
    succeed(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", dist, cwd=clone)
    (sdist,) = dist.glob("*.tar.gz")
    pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation"]
    succeed(*pip, "--no-cache-dir", "-w", dist, sdist)
    return next(dist.glob("*.whl"))


def test_the_wheel_is_small_and_typed_and_has_its_licences(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert wheel.name.endswith("-py3-none-any.whl")
    assert wheel.stat().st_size < 60_000_000
    assert "wordrack/py.typed" in names
    assert {name.partition("/")[0].partition("-")[0] for name in names} == {"wordrack"}
    assert any(name.endswith("/en/licences/scowl.txt") for name in names)
    for code in CODES:
        assert any(name.endswith(f"/{code}/licences/wordfreq.txt") for name in names)


def test_the_wheel_serves_the_page_and_writes_the_site(wheel, no_node, tmp_path, plain_site):
    program = install(sys.executable, wheel, tmp_path / "venv", no_node)
    installed = {each.name.partition("-")[0] for each in tmp_path.glob("venv/lib/*/*/*.dist-info")}
    assert installed == {"charset_normalizer", "filelock", "puzpy", "shtab", "waitress", "wordrack"}

    assert succeed(program, "anagram", "purep", env=no_node) == "upper\n"
    with started(str(program), "serve", "--port", "0") as (url, _):
        assert b"<title>wordrack</title>" in fetch(url, "/").body
        assert fetch(url, "/v1/anagram?letters=purep").json()["words"][0]["word"] == "upper"
        (english,) = plain_site.glob("licences-*/en.txt")
        assert fetch(url, f"/{english.relative_to(plain_site)}").body == english.read_bytes()

    def files(site):
        return {path.relative_to(site): path.read_bytes() for path in site.rglob("*.*")}

    succeed(program, "site", tmp_path / "site", *SITE_OPTIONS, env=no_node)
    assert files(tmp_path / "site") == files(plain_site)  # Which the page's tests open.


@pytest.mark.parametrize("version", OTHER_PYTHONS)
def test_every_python_gives_the_same_answers(wheel, no_node, tmp_path, shared_folder, version):
    if not (python := find_python(version)):
        pytest.skip(f"there is no Python {version} here")
    program = install(python, wheel, tmp_path, no_node)
    lines = "\n".join(json.dumps({"op": op, "params": params}) for op, params in REQUESTS)
    replies = succeed(program, "batch", input=lines, env=no_node | {"PYTHONWARNINGS": "error"})
    assert list(map(json.loads, replies.splitlines())) == library_answers(shared_folder)


def test_a_git_install_with_no_node_solves_and_says_what_the_page_needs(clone, no_node, tmp_path):
    plain_path = tmp_path / "repository"  # pip can't read a URL with a space.
    plain_path.symlink_to(clone)
    program = install(sys.executable, f"git+{plain_path.as_uri()}", tmp_path / "venv", no_node)
    assert succeed(program, "anagram", "purep") == "upper\n"
    refused = run(program, "site", tmp_path / "site")
    assert (refused.returncode, "Node 20" in refused.stderr) == (2, True)
    assert not (tmp_path / "site").exists()
    with started(str(program), "serve", "--port", "0") as (url, _):
        assert "Node 20" in fetch(url, "/").json()["detail"]
        assert fetch(url, "/v1/health").status == 200
