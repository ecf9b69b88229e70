"""The "idioms" section, as `wordrack.language.idioms` describes it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from wordlists.en.dictionary import WIKDICTS, Dictionary
from wordlists.en.entries import UNSURE, EntryList
from wordlists.en.model_written import Lists
from wordlists.languages import ENGLISH
from wordlists.wikdict import articles
from wordrack.language.inflections import ED, ING, Inflections, S
from wordrack.language.written import words_of

MOST_WORDS = 7
_OWNERS = ("his", "her", "my", "your", "their", "our", "its")
_SELVES = ("himself", "herself", "myself", "yourself", "themselves", "itself")


def idioms_section(listed: EntryList, dictionary: Dictionary, lists: Lists) -> bytes:
    """The set phrases whose words are all in everyday use."""
    texts = {
        form.written
        for forms in listed.forms.values()
        for form in forms
        if not form.is_offensive and form.precedence < UNSURE
    }
    # A grid has no room for the longest ones, so the entries lack them.
    long = (a.headword for pair in WIKDICTS for a in articles(pair) if a.part != "pn")
    texts |= {each for each in long if each not in dictionary.lemmas and each[0].isalpha()}
    inflections = Inflections(ENGLISH.inflections, dictionary.irregulars)
    texts |= {*lists.sayings, *with_verb_forms(lists.verb_sayings, inflections)}
    return pack_idioms(texts, listed.is_everyday)


def pack_idioms(texts: Iterable[str], is_everyday: Callable[[str], bool]) -> bytes:
    """The section for some phrases, each in all the ways that it is said."""
    by_lengths = defaultdict(set)
    for words in (words_of(each) for text in texts for each in _with_owners(text)):
        if 1 < len(words) <= MOST_WORDS and all(map(is_everyday, words)):
            by_lengths[" ".join(str(len(each)) for each in words)].add(" ".join(words))
    lines = (f"{key}\t{','.join(sorted(each))}\n" for key, each in sorted(by_lengths.items()))
    return "".join(lines).encode()


def with_verb_forms(sayings: Iterable[str], inflections: Inflections) -> Iterator[str]:
    """Sayings that start with a verb, in each of its forms."""
    for verb, rest in (each.split(" ", 1) for each in sayings):
        forms = [form for ending in (S, ED, ING) for form in inflections.forms(verb, ending)]
        yield from (f"{form} {rest}" for form in (verb, *forms))


def _with_owners(text: str) -> Iterator[str]:
    """A phrase as it is said: "lose one's cool" as "lose his cool", and so on."""
    if re.search(r"one's|oneself", text):
        for owner, self in zip(_OWNERS, (*_SELVES, "ourselves"), strict=True):
            yield re.sub(r"\b(some)?one's", owner, text).replace("oneself", self)
    yield text
    yield re.sub("^(?:an?|as|be|there is|there's) (?=.* )", "", text)
