"""Sends this checkout's word index and page to a stack that is already deployed.

The API has the new words within about six minutes. Its code and settings stay as they are.
"""

import argparse
from base64 import b64encode
from hashlib import sha256
from typing import TYPE_CHECKING

from botocore.exceptions import ClientError

from functions.bucket import MANIFEST_KEY, SECTION_PREFIX
from infra.errors import DeployError
from infra.prepare import prepare
from infra.stack import Stack, add_stack_options
from wordrack import Source
from wordrack.lexicon.alphabets import DEFAULT_LANGUAGE
from wordrack.lexicon.manifest import damaged_section, read_manifest
from wordrack.lists.built_in import BuiltIn
from wordrack.lists.chosen import OPTION_HELP, WithLanguages
from wordrack.lists.personal import Personal
from wordrack.messages.prose import counted
from wordrack.web.policy import cache_control, content_type
from wordrack.web.site import Site

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's options."""
    add_stack_options(parser)
    add_word_options(parser)
    parser.add_argument("--bucket", help="send only the index, to this S3 bucket instead")


def run(options: argparse.Namespace) -> None:
    """Publish this checkout's index, and its page if the stack has one."""
    words, stack = word_source(options), Stack(options)
    state = None if options.bucket else stack.own_state()
    bucket = options.bucket or (state and state.outputs.get("IndexBucketName"))
    if not bucket:
        raise DeployError(f'Nothing is deployed as {stack}; run "./run deploy" first.')
    s3 = stack.session.client("s3")
    publish_index(s3, bucket, words)
    if state and "SiteUrl" in state.outputs:
        prepare("node", "page")
        publish_page(s3, state.outputs["SiteBucketName"], words)


def add_word_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that `word_source` reads."""
    about = "make public your own word lists and changes too; give it each time"
    parser.add_argument("--own-lists", action="store_true", help=about)
    parser.add_argument("--languages", metavar="CODES", help=f"{OPTION_HELP} Give it each time.")


def word_source(options: argparse.Namespace) -> Source:
    """The word data to publish. A user's own lists may be private, so they go only if asked."""
    source: Source = Personal() if options.own_lists else BuiltIn()
    return WithLanguages(source, options.languages) if options.languages else source


def publish_index(s3: "S3Client", bucket: str, source: Source) -> None:
    """Upload the sections that the bucket lacks, then switch to them by writing the manifest.

    Nothing is ever deleted: a warm function, or code that is rolled back, may still need it.
    """
    manifest = source.manifest()
    sections = {s.name: s for edition in read_manifest(manifest) for s in edition.sections}
    sent = 0
    for name, section in sections.items():
        data = source.read(name)
        if not section.matches(data):
            raise damaged_section(name)
        sent += upload(s3, bucket, SECTION_PREFIX + name, data)
    switched = upload(s3, bucket, MANIFEST_KEY, manifest, "application/json")
    news = f"Published the index, with {counted(sent, 'new section')}."
    print(news if sent or switched else "The index is current.")


def publish_page(s3: "S3Client", bucket: str, source: Source) -> None:
    """Upload the site. The files that switch to it come last, and old ones stay for open tabs."""
    sent = 0
    for path, content in Site(source, DEFAULT_LANGUAGE, api="v1/").files.items():
        sent += upload(s3, bucket, path, content(), content_type(path), cache_control(path))
    news = f"Published the page, with {counted(sent, 'new file')}."
    print(news if sent else "The page is current.")


def upload(
    s3: "S3Client",
    bucket: str,
    key: str,
    data: bytes,
    media_type: str = "application/octet-stream",
    lifetime: str = "no-cache",
) -> bool:
    """Put an object unless it is there already, and say whether it was put.

    S3 checks the hash on arrival and keeps it, so a damaged object is noticed and replaced.
    """
    checksum = b64encode(sha256(data).digest()).decode()
    try:
        stored = s3.head_object(Bucket=bucket, Key=key, ChecksumMode="ENABLED")
    except ClientError as error:
        if error.response["Error"]["Code"] not in ("403", "404"):
            raise
    else:
        if stored.get("ChecksumSHA256") == checksum:
            return False
    s3.put_object(
        Bucket=bucket,
        Key=key,
        Body=data,
        ContentType=media_type,
        CacheControl=lifetime,
        ChecksumAlgorithm="SHA256",
        ChecksumSHA256=checksum,
    )
    return True
