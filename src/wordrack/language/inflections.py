"""Inflections, both ways: the headwords that a word may be a form of, and a headword's forms."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

NOUN, VERB, ADJECTIVE, OTHER = "n", "v", "a", "o"
PART_NAMES = {NOUN: "noun", VERB: "verb", ADJECTIVE: "adjective"}
# An *ending* is a kind of inflection, however it is spelled: boxes, cities and mice all have S.
PLAIN, S, ED, ING, ER, EST = "", "s", "ed", "ing", "er", "est"
PARTS_TAKING = {S: NOUN + VERB, ED: VERB, ING: VERB, ER: ADJECTIVE, EST: ADJECTIVE}
SHORTEST_STEM = 3  # Or "as" would be the plural of "a".

Irregular = tuple[str, str, str]  # A form, its ending and its headword: went, ed, go.


class Rule(NamedTuple):
    """One way to spell an ending: the form has `suffix` where its stem has `replaced`.

    It is the way for the stems that end with the pattern `after`. With no pattern, it is the way
    for all the stems that the ending's other rules leave.
    """

    ending: str
    suffix: str
    replaced: str = ""
    after: str = ""

    def stem_of(self, word: str) -> str | None:
        """What is left of a word without the suffix, if it has it. That need be no real word."""
        if not word.endswith(self.suffix) or word.endswith("ss"):  # A boss is not several bos.
            return None
        return word.removesuffix(self.suffix) + self.replaced


def regular_form(stem: str, ending: str, rules: Sequence[Rule]) -> str:
    """A word with an ending, by rule."""
    return _speller(ending, rules)(stem)


def _speller(ending: str, rules: Sequence[Rule]) -> Callable[[str], str]:
    """What gives any stem one ending, by rule."""
    own = [rule for rule in rules if rule.ending == ending]
    special = [(re.compile(f"(?:{rule.after})$").search, rule) for rule in own if rule.after]
    usual = [rule for rule in own if not rule.after]

    def spelled(stem: str) -> str:
        for is_for, rule in special:
            if is_for(stem):
                return stem.removesuffix(rule.replaced) + rule.suffix
        return stem.removesuffix(usual[0].replaced) + usual[0].suffix

    return spelled


class Inflections:
    """A language's rules, with a dictionary's exceptions. Doubled consonants are among those."""

    def __init__(self, rules: Sequence[Rule], irregulars: Iterable[Irregular]) -> None:
        self._rules = rules
        self._suffixes = tuple(rule.suffix for rule in rules)
        self._spellers = {rule.ending: _speller(rule.ending, rules) for rule in rules}
        self._stems: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._forms: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for form, ending, stem in irregulars:
            self._stems[form].append((stem, ending))
            self._forms[stem].setdefault(ending, []).append(form)

    def stems(self, word: str) -> list[tuple[str, str]]:
        """What a word may be a form of, each with the ending. They need not be real words."""
        found = list(self._stems.get(word, ()))
        for rule in self._rules if word.endswith(self._suffixes) else ():
            if not word.endswith(rule.suffix):
                continue
            stem, ending = rule.stem_of(word) or "", rule.ending
            is_new = len(stem) >= SHORTEST_STEM and (stem, ending) not in found
            if is_new and word in self.forms(stem, ending):
                found.append((stem, ending))
        return found

    def forms(self, stem: str, ending: str) -> list[str]:
        """A word's forms with one ending, the irregular ones first."""
        irregular = self._forms[stem].get(ending, []) if stem in self._forms else []
        if stem + stem[-1] + ending in irregular:  # Or "hoped" would be a form of "hop".
            return irregular
        return [*irregular, self._spellers[ending](stem)]

    def phrase_stems(self, words: list[str]) -> Iterator[tuple[str, str]]:
        """As `stems`, for the first or last word of a phrase. The stems are run together."""
        for stem, ending in self.stems(words[-1]):
            yield "".join(words[:-1]) + stem, ending
        for stem, ending in self.stems(words[0]) if len(words) > 1 else ():
            yield stem + "".join(words[1:]), ending
