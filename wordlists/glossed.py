"""Definitions in a word's own language, from WikDict, with spaCy's tables for its inflections."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from wordlists import wikdict
from wordlists.definitions import Row, definitions_section
from wordlists.languages import language_named
from wordlists.lemmas import Lemmas, spacy_lemmas, spacy_licence
from wordrack.language.definitions import PART
from wordrack.lists.packed import PART_SUFFIX

LONGEST_GLOSS, SHORTEST_STEM = 120, 3
MOST_OF_A_NAME = 3


class Glossary:
    """A language's headwords as they are written, each with a gloss for each part of speech.

    A gloss that `naming` finds is a name's. `endings` say, by part, what a regular inflection ends
    with and what its headword has there. `lemmas` are the listed inflections, if not spaCy's.
    """

    def __init__(
        self,
        language: str,
        pairs: Sequence[wikdict.Dictionary],
        naming: re.Pattern[str],
        endings: dict[str, list[tuple[str, str]]],
        lemmas: Lemmas | None = None,
    ) -> None:
        self.lemmas = spacy_lemmas(language) if lemmas is None else lemmas
        self._licences = {} if lemmas else {"licences/spacy.txt": spacy_licence(language)}
        self._language, self._pairs, self._endings = language, pairs, endings
        votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.names: dict[str, Counter[str]] = {}
        self.abbreviations: set[str] = set()
        for headword, part, glosses in (each for pair in pairs for each in wikdict.articles(pair)):
            tidy = [wikdict.tidy_gloss(g, LONGEST_GLOSS) for g in glosses if wikdict.is_gloss(g)]
            if part == "abbreviation":
                self.abbreviations.add(headword.rstrip("."))
            elif part == "pn" or (part == "n" and tidy and naming.search(tidy[0])):
                self.names.setdefault(headword, Counter()).update(dict.fromkeys(tidy, 1))
            elif tidy and part in wikdict.PART_NAMES:
                votes[headword, wikdict.PART_NAMES[part]].update(dict.fromkeys(tidy, 1))
        # A word's main sense is the one that has been translated into the most languages.
        self.glosses: dict[str, dict[str, str]] = {}
        for (headword, part), counts in sorted(votes.items(), key=lambda v: -max(v[1].values())):
            self.glosses.setdefault(headword, {})[part] = counts.most_common(1)[0][0]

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

    def files(self, forms: Iterable[str], names: Iterable[str] = ()) -> dict[str, bytes]:
        """The section for some written forms and some names, and its licences.

        An inflection that is left out of `forms` is still defined, if `headwords` has it.
        """
        rows = [*self._rows(sorted(set(forms))), *self._name_rows(names)]
        return {
            PART + PART_SUFFIX: definitions_section(rows),
            "licences/wikdict.txt": b"\n".join(map(wikdict.wikdict_licence, self._pairs)),
            **self._licences,
        }

    def _name_rows(self, names: Iterable[str]) -> Iterator[Row]:
        fold, first = language_named(self._language).alphabet.fold_word, len(wikdict.PART_NAMES) + 1
        for name in names:
            if name in self.names and (tiles := fold(name)):
                for order, (gloss, _) in enumerate(self.names[name].most_common(MOST_OF_A_NAME)):
                    yield Row(tiles, first + order, f"name {name}", gloss)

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
