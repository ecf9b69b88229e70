"""Writes the sections that read a clue in a language other than English.

`wordrack.language.headwords` and `thesaurus` describe them.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from os.path import commonprefix

from wordlists.frequencies import rarities
from wordlists.graded import offensive_test
from wordlists.languages import language_named
from wordlists.lemmas import Lemmas, pairs_in
from wordlists.mythes import Sense
from wordrack.language import headwords
from wordrack.language.headwords import FIRST_CODE
from wordrack.language.thesaurus import BORROWED, DESCRIBED, SAME, SYNONYMS
from wordrack.lexicon.entry import UNCOUNTED
from wordrack.lexicon.tables import join_numbers, join_tables
from wordrack.lists.packed import PART_SUFFIX

# A change that fewer headwords take is kept only for an everyday form, which is no rarer than this.
FEWEST_TAKING, RAREST_IRREGULAR = 8, 560
COMMONEST_TELLING = 300  # In centibels. A commoner word of a phrase says nothing.
MOST_FOR_A_PHRASE = 4  # A phrase describes its synonyms, if it has no more than these.
MOST_CHANGED = 15  # No inflection is kept that is longer than a grid is wide.


def synonym_files(
    language: str,
    words: Collection[str],
    lemmas: Lemmas,
    *,
    thesaurus: Iterable[Sense] = (),
    borrowed: Iterable[Sense] = (),
    defined: Iterable[str] = (),
    most: int | None = None,
) -> dict[str, bytes]:
    """The sections, for the written forms of a lexicon's game `words` and names.

    `thesaurus` are a `Mythes`'s senses, `borrowed` those of `Lender`s, and `defined` the headwords
    of its definitions. Only the `most` commonest headwords are kept, which bounds the size.
    """
    fold, counted = language_named(language).alphabet.fold_word, rarities(language)
    senses = {SYNONYMS: list(thesaurus), BORROWED: list(borrowed)}
    senses[SYNONYMS] += _described_by_phrases(senses[SYNONYMS], counted)
    met = {word for part in senses.values() for each in part for word in each.heads + each.words}
    is_offensive = offensive_test(language)
    fit = (
        each for each in {*met, *defined} if each in words and not is_offensive(fold(each) or "")
    )
    use = _use(lemmas, counted)
    kept = sorted(filter(fold, fit), key=lambda word: (use[word], len(word), word))[:most]
    kept.sort(key=lambda word: (fold(word), word))
    codes = {word: chr(FIRST_CODE + number) for number, word in enumerate(kept)}
    sections = {name: _thesaurus(part, codes) for name, part in senses.items() if part}
    sections[headwords.PART] = _headwords(language, kept, words, lemmas, counted)
    return {name + PART_SUFFIX: data for name, data in sections.items()}


def _use(lemmas: Lemmas, counted: Mapping[str, int]) -> Mapping[str, int]:
    """How rare each word is in its commonest form."""

    class Use(dict[str, int]):
        def __missing__(self, word: str) -> int:
            return counted.get(word.casefold(), UNCOUNTED)

    use = Use()
    for form, headword in pairs_in(lemmas):
        use[headword] = min(use[headword], counted.get(form.casefold(), UNCOUNTED))
    return use


def _described_by_phrases(senses: list[Sense], counted: Mapping[str, int]) -> list[Sense]:
    """A phrase is no headword, but its words describe its synonyms: Hauptstadt von Norwegen."""
    found = []
    for heads, others, _ in (each for each in senses if not each.is_description):
        single = [each for each in heads if " " not in each]
        for phrase in heads + others if len(single) <= MOST_FOR_A_PHRASE else ():
            words = re.findall(r"\w\w+", phrase) if " " in phrase else []
            telling = [w for w in words if counted.get(w.casefold(), UNCOUNTED) > COMMONEST_TELLING]
            found.append(Sense(single, telling, is_description=True))
    return found


def _thesaurus(senses: list[Sense], codes: Mapping[str, str]) -> bytes:
    def coded(words: list[str]) -> str:
        return "".join(sorted({codes[each] for each in words if each in codes}))

    same: dict[str, set[str]] = defaultdict(set)
    described: dict[str, set[str]] = defaultdict(set)
    for sense in senses:
        heads, words = coded(sense.heads), coded(sense.words)
        if sense.is_description:
            described["".join(each for each in words if each not in heads)].update(heads)
        elif heads:
            same[heads].update(words)
    lines = list(_synonym_lines(same))
    lines += sorted(
        "".join(sorted(heads)) + DESCRIBED + words
        for words, heads in described.items()
        if heads and words
    )
    return join_numbers([ord(char) for line in lines for char in line + "\n"])


def _synonym_lines(same: Mapping[str, set[str]]) -> Iterator[str]:
    """No word is listed beside heads that an earlier line has already made its synonyms."""
    linked: dict[str, set[str]] = defaultdict(set)
    for heads in sorted(same, key=lambda heads: (-len(heads), -len(same[heads]), heads)):
        words = [w for w in sorted(same[heads]) if w not in heads and not linked[w] >= set(heads)]
        if words or heads[1:]:
            yield heads + SAME + "".join(words)
        for each in (*heads, *words):
            linked[each].update(heads)
        for each in heads:
            linked[each].update(words)


def _headwords(
    language: str,
    kept: list[str],
    words: Collection[str],
    lemmas: Lemmas,
    counted: Mapping[str, int],
) -> bytes:
    fold = language_named(language).alphabet.fold_word
    changes: dict[str, dict[str, int]] = {each: {} for each in kept}
    for form, headword in pairs_in(lemmas):
        if headword in changes and form in words and len(form) <= MOST_CHANGED:
            old, new = fold(headword) or "", fold(form) or ""
            if new and new != old and form[0].isupper() == headword[0].isupper():
                shared = len(commonprefix([old, new]))
                rarity = counted.get(form.casefold(), UNCOUNTED)
                changes[headword][f"{old[shared:]} {new[shared:]}"] = rarity
    taking = Counter(change for own in changes.values() for change in own)
    paradigms = [
        frozenset(c for c in own if taking[c] >= FEWEST_TAKING or own[c] <= RAREST_IRREGULAR)
        for own in changes.values()
    ]
    used = sorted(frozenset().union(*paradigms))
    codes = {change: chr(FIRST_CODE + number) for number, change in enumerate(used)}
    lines = ["".join(sorted(map(codes.__getitem__, each))) for each in paradigms]
    numbers = {line: number for number, (line, _) in enumerate(Counter(lines).most_common())}
    return join_tables(
        [
            "\n".join(kept).encode(),
            join_numbers([numbers[line] for line in lines]),
            "\n".join(numbers).encode(),
            "\n".join(used).encode(),
        ]
    )
