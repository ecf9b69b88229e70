"""Definitions in a word's own language, from WikDict, with spaCy's tables for its inflections."""

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from wordlists import wikdict
from wordlists.definitions import Row, definitions_section
from wordlists.languages import language_named
from wordlists.packages import Package
from wordrack.language.definitions import PART
from wordrack.lists.packed import PART_SUFFIX

SPACY = Package(
    "pypi",
    "spacy-lookups-data",
    "1.0.5",
    "466f21f087e4144bc93800679437ec5a17be7d0888734b1ba880b3ecb0978bc6",
)
LONGEST_GLOSS, SHORTEST_STEM = 120, 3


class Glossary:
    """A language's headwords as they are written, each with a gloss for each part of speech.

    A gloss that `naming` finds is a name's. `endings` say, by part, what a regular inflection ends
    with and what its headword has there.
    """

    def __init__(
        self,
        language: str,
        pairs: Sequence[str],
        naming: re.Pattern[str],
        endings: dict[str, list[tuple[str, str]]],
    ) -> None:
        self._language, self._pairs, self._endings = language, pairs, endings
        votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.names: set[str] = set()
        self.abbreviations: set[str] = set()
        for headword, part, glosses in (each for pair in pairs for each in wikdict.articles(pair)):
            tidy = [wikdict.tidy_gloss(g, LONGEST_GLOSS) for g in glosses if wikdict.is_gloss(g)]
            if part == "abbreviation":
                self.abbreviations.add(headword.rstrip("."))
            elif part == "pn" or (part == "n" and tidy and naming.search(tidy[0])):
                self.names.add(headword)
            elif tidy and part in wikdict.PART_NAMES:
                votes[headword, wikdict.PART_NAMES[part]].update(dict.fromkeys(tidy, 1))
        # A word's main sense is the one that has been translated into the most languages.
        self.glosses: dict[str, dict[str, str]] = {}
        for (headword, part), counts in sorted(votes.items(), key=lambda v: -max(v[1].values())):
            self.glosses.setdefault(headword, {})[part] = counts.most_common(1)[0][0]

    @cached_property
    def lemmas(self) -> dict[str, list[str]]:
        """Inflections, each with its headwords."""
        path = f"spacy_lookups_data/data/{self._language}_lemma_lookup.json.gz"
        table = json.loads(gzip.decompress(SPACY.files[path]))
        return {form: [each] if isinstance(each, str) else each for form, each in table.items()}

    def headwords_of(self, form: str) -> list[tuple[str, str]]:
        """The glossed words that a form is an inflection of, each with its part of speech."""
        by_rule = [
            (stem, part)
            for part, endings in self._endings.items()
            for old, new in endings
            if form.endswith(old) and len(stem := form.removesuffix(old) + new) >= SHORTEST_STEM
            if part in self.glosses.get(stem, ())
        ]
        listed = [
            (lemma, part)
            for lemma in self.lemmas.get(form, ())
            if lemma != form and lemma[0].isupper() == form[0].isupper()
            for part in self.glosses.get(lemma, ())
        ]
        if len(listed) > 1:  # Of "être" as a noun and as a verb, "suis" is a form of the verb.
            agreed = [each for each in listed if each in by_rule]
            listed = agreed or [each for each in listed if each[1] == "verb"] or listed[:1]
        return listed or by_rule[: form not in self.glosses]

    def files(self, forms: Iterable[str]) -> dict[str, bytes]:
        """The section for some written forms, and its licences."""
        return {
            PART + PART_SUFFIX: definitions_section(self._rows(sorted(set(forms)))),
            "licences/wikdict.txt": b"\n".join(map(wikdict.wikdict_licence, self._pairs)),
            "licences/spacy.txt": SPACY.files[
                f"spacy_lookups_data-{SPACY.version}.dist-info/LICENSE"
            ],
        }

    def _rows(self, forms: list[str]) -> Iterator[Row]:
        fold = language_named(self._language).alphabet.fold_word
        for form in forms:
            if not (tiles := fold(form)):
                continue
            for order, (part, gloss) in enumerate(self.glosses.get(form, {}).items()):
                yield Row(tiles, order, part if form == tiles else f"{part} {form}", gloss)
            for headword, part in self.headwords_of(form):
                if (stem := fold(headword)) and stem != tiles:
                    yield Row(tiles, len(wikdict.PART_NAMES), part, f"={stem}")
