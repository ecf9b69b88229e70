"""Fixtures for AWS without AWS: moto on loopback, and the bundle that `sam build` made."""

import fcntl
import os
import shutil
import subprocess
import sys
import uuid
from contextlib import ExitStack, contextmanager

import boto3
import pytest

from infra import sam
from tests.asking import lacking
from tests.examples import LANGUAGES
from tests.fixtures import hosts
from tests.fixtures.reference import ROOT


@pytest.fixture(scope="session")
def moto_url():
    with hosts.moto() as (url, _):
        yield url


def point_at(url, patch):
    """Points AWS clients at moto, and at nothing else. Child processes get the same settings."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        patch.delenv(name)
    for name, value in hosts.aws_environment(url).items():
        patch.setenv(name, value)


@contextmanager
def on_moto(url):
    """The same for a while, for a fixture that outlasts a test."""
    with pytest.MonkeyPatch.context() as patch:
        point_at(url, patch)
        yield


@pytest.fixture
def aws(moto_url, monkeypatch):
    """A boto3 session on moto."""
    point_at(moto_url, monkeypatch)
    return boto3.Session()


def new_bucket(session):
    name = f"index-{uuid.uuid4().hex}"
    session.client("s3").create_bucket(Bucket=name)
    return name


@pytest.fixture
def empty_bucket(aws):
    return new_bucket(aws)


@pytest.fixture(scope="session")
def bucket(moto_url):
    """A bucket that the real command has filled. Tests share it, so each leaves it as it was."""
    with on_moto(moto_url):
        name = new_bucket(boto3.Session())
        command = [sys.executable, "-m", "infra", "publish", "--bucket", name]
        command += ["--languages", LANGUAGES]
        subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return name


@pytest.fixture(scope="session")
def bundle(shared_folder, moto_url):
    if not shutil.which("make"):
        lacking("`sam build` needs make")
    with open(shared_folder / "build.lock", "w") as lock, on_moto(moto_url):
        fcntl.flock(lock, fcntl.LOCK_EX)  # One worker builds for all.
        if not (shared_folder / "build/template.yaml").exists():
            sam.run("build", "--build-dir", str(shared_folder / "build"))
    return shared_folder / "build/ApiFunction"


@pytest.fixture
def start_function(bundle, moto_url, tmp_path):
    if sys.platform != "linux":
        pytest.skip("the Lambda runtime client runs on Linux only")
    with ExitStack() as running:

        def start(bucket, endpoint=moto_url, refresh=60):
            settings = {"INDEX_BUCKET": bucket, "REFRESH_SECONDS": str(refresh)}
            environment = hosts.aws_environment(endpoint) | settings
            log = tmp_path / f"{uuid.uuid4().hex}.log"
            return running.enter_context(hosts.cold_function(bundle, environment, log))

        yield start
