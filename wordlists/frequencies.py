"""Word frequencies, from the data files of wordfreq."""

import gzip
from functools import lru_cache

import msgpack

from wordlists.packages import Package

WORDFREQ = Package(
    "pypi", "wordfreq", "3.1.1", "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473"
)


@lru_cache(maxsize=2)
def rarities(language: str) -> dict[str, int]:
    """Each written form's frequency, in centibels below 1. Danish has only a small list."""
    large, small = (f"wordfreq/data/{size}_{language}.msgpack.gz" for size in ("large", "small"))
    packed = WORDFREQ.files.get(large) or WORDFREQ.files[small]
    _header, *buckets = msgpack.unpackb(gzip.decompress(packed))
    return {form: rarity for rarity, bucket in enumerate(buckets) for form in bucket}


def wordfreq_licence() -> bytes:
    """The package's licence, and the part of its description that covers and credits its data."""
    about = f"wordfreq-{WORDFREQ.version}.dist-info"
    _, heading, terms = WORDFREQ.files[f"{about}/METADATA"].partition(b"## License")
    return WORDFREQ.files[f"{about}/LICENSE.txt"] + b"\n" + heading + terms
