"""Tables from each inflection to its headwords, as they are written."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from wordlists.packages import Package
from wordlists.spellcheckers import dictionary_texts
from wordrack.lists.reading.hunspell import dictionary_items

SPACY = Package(
    "pypi",
    "spacy-lookups-data",
    "1.0.5",
    "466f21f087e4144bc93800679437ec5a17be7d0888734b1ba880b3ecb0978bc6",
)
_DATA = "spacy_lookups_data/data"

Lemmas = Mapping[str, Sequence[str]]


def spacy_lemmas(language: str, table: str = "lookup") -> Lemmas:
    """One of spaCy's tables. That called `exc` has a part for each part of speech."""
    path = f"{_DATA}/{language}_lemma_{table}.json.gz"
    whole = json.loads(gzip.decompress(SPACY.files[path]))
    return joined(
        *(
            {form: [each] if isinstance(each, str) else each for form, each in part.items()}
            for part in (whole.values() if table == "exc" else [whole])
        )
    )


def spacy_licence(language: str) -> bytes:
    """The package's licence, and that of a language's tables if they have their own."""
    own = SPACY.files.get(f"{_DATA}/{language}_license.txt", b"")
    return SPACY.files[f"spacy_lookups_data-{SPACY.version}.dist-info/LICENSE"] + own


def hunspell_lemmas(package: Package, name: str) -> Lemmas:
    """Each word of a hunspell dictionary, with the stems that its suffixes make it from."""
    words, affixes = dictionary_texts(package, name)
    # A prefix makes another word, and no inflection.
    items = dictionary_items(name, words, re.sub(r"(?m)^PFX.*", "", affixes))
    return _table(
        (form, forms[0])
        for _, of_a_line in groupby(items, key=itemgetter(0))
        for forms in [[form for _, form, *_ in of_a_line]]
        for form in forms
    )


def joined(*tables: Lemmas) -> Lemmas:
    """Several tables as one."""
    return _table(pair for table in tables for pair in pairs_in(table))


def pairs_in(lemmas: Lemmas) -> Iterator[tuple[str, str]]:
    """Each form with each of its headwords."""
    return ((form, headword) for form, headwords in lemmas.items() for headword in headwords)


def _table(pairs: Iterable[tuple[str, str]]) -> Lemmas:
    table = defaultdict(list)
    for form, headword in dict.fromkeys(pairs):
        table[form].append(headword)
    return dict(table)
