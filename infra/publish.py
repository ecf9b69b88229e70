"""./run publish: puts the index in S3, where running functions find it within a minute."""

import argparse
from base64 import b64encode
from hashlib import sha256
from typing import TYPE_CHECKING

from botocore.exceptions import ClientError

from functions.bucket import MANIFEST_KEY, SECTION_PREFIX
from infra.sam import DeployError
from infra.stack import Stack, add_stack_options
from wordrack import Source
from wordrack.errors import counted
from wordrack.lexicon.manifest import damaged, read_manifest
from wordrack.lists.folder import built_in

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's options."""
    add_stack_options(parser)
    parser.add_argument("--bucket", help="publish to this bucket, and not the stack's")


def run(options: argparse.Namespace) -> None:
    """Publish this checkout's index."""
    stack = Stack(options)
    state = None if options.bucket else stack.own_state()
    bucket = options.bucket or (state and state.outputs.get("IndexBucketName"))
    if not bucket:
        raise DeployError(f'Nothing is deployed as {stack}; run "./run deploy" first.')
    publish_index(stack.session.client("s3"), bucket, built_in())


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
            raise damaged(f"{name} is damaged")
        sent += upload(s3, bucket, SECTION_PREFIX + name, data)
    switched = upload(s3, bucket, MANIFEST_KEY, manifest, "application/json")
    news = f"Published the index, with {counted(sent, 'new section')}."
    print(news if sent or switched else "The index is current.")


def upload(
    s3: "S3Client",
    bucket: str,
    key: str,
    data: bytes,
    content_type: str = "application/octet-stream",
    cache_control: str = "no-cache",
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
        ContentType=content_type,
        CacheControl=cache_control,
        ChecksumAlgorithm="SHA256",
        ChecksumSHA256=checksum,
    )
    return True
