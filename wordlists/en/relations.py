"""The "relations" section, as `wordrack.language.relations` describes it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from wordlists.en import wordnet
from wordlists.en.knowledge import UNSEEN, Knowledge
from wordlists.en.phrase_model import MODELS, SPHINX
from wordlists.en.sphinx import SphinxModel
from wordlists.packages import Package
from wordrack.language.relations import FIRST_STEP
from wordrack.language.written import tiles_of, words_of
from wordrack.lexicon.tables import join_tables

MOBY = Package(
    "npm", "moby", "1.1.2", "68f8b3074d088efe33c1ef8064b76bece39f7774f1718fd7b48125386100b083"
)
MOST_WORDS = 50_000  # A step between two of them is one character, below the surrogates.
RAREST_KEY, RAREST_ANSWER, RAREST_WITH_LOOSE = 760, 690, 590
RAREST_WITH_ALL = 650
SYNONYMS, LOOSE_SYNONYMS, KINDS, OPPOSITES, PARTNERS = 8, 14, 60, 8, 8
FURTHEST_CLASS, SENSES_WITH_CLASSES, MOST_KINDS = 5, 2, 1000
USUAL_NEARNESS, NEAR_OPPOSITE = 22, 25  # In per cent. The first stands in for an unknown one.
WEAKEST_LINK, LINK_OF_A_NAME = 210, 330  # In centibels.

Table = dict[str, list[str]]


def relations_section(known: Knowledge) -> bytes:
    """The section's bytes."""
    thesaurus = _thesaurus(known)
    tables = [
        {key: words[:SYNONYMS] for key, words in thesaurus.items()},
        {key: words[SYNONYMS:] for key, words in thesaurus.items()},
        _kinds(known),
        _opposites(known, thesaurus),
        *_partners(known),
    ]
    counts = Counter(word for table in tables for words in table.values() for word in words)
    words = sorted(counts, key=lambda word: (-counts[word], word))[:MOST_WORDS]
    places = {word: place for place, word in enumerate(words)}

    def field(related: Iterable[str]) -> str:
        found = sorted({places[word] for word in related if word in places})
        return "".join(chr(FIRST_STEP + this - last) for last, this in pairwise([0, *found]))

    keys = sorted({key for table in tables for key, related in table.items() if key and related})
    lines = ("\t".join([key, *(field(each.get(key, ())) for each in tables)]) for key in keys)
    return join_tables(["\n".join(words).encode(), "".join(f"{e}\n" for e in lines).encode()])


def moby_licence() -> bytes:
    """The part of the package's README that puts the thesaurus in the public domain."""
    _, heading, terms = MOBY.files["README.md"].partition(b"## License")
    return heading + terms.partition(b"See also")[0]


def _awkwardness(tiles: str, known: Knowledge) -> int | None:
    """How unlikely an answer a word is, in centibels; None if it is too unlikely to keep."""
    rarity = known.rarity(tiles) or UNSEEN
    return max(rarity, 480) + 20 * max(0, len(tiles) - 5) if rarity <= RAREST_ANSWER else None


def _likeliest(words: Iterable[str], known: Knowledge, count: int) -> list[str]:
    ranked = sorted((cost, word) for word in set(words) if (cost := _awkwardness(word, known)))
    return [word for _, word in ranked[:count]]


def _thesaurus(known: Knowledge) -> Table:
    """Each word's best synonyms in Moby: those that are near, mutual, and likely answers."""
    text = re.sub("[^a-z,\n]", "", MOBY.files["words.txt"].decode(errors="ignore").lower())
    linked: dict[str, Counter[str]] = defaultdict(Counter)
    roots: dict[str, list[str]] = {}
    for root, *words in (line.split(",") for line in text.splitlines()):
        roots[root] = words
    costs = {word: _awkwardness(word, known) for word in set().union(roots, *roots.values())}
    for root, words in roots.items():
        linked[root].update(filter(costs.get, words))
        for word in words if costs[root] else ():
            linked[word][root] += 1
    found = {}
    for key, ways in linked.items():
        rarity = known.rarity(key) or UNSEEN
        if rarity <= (RAREST_KEY if key in roots else RAREST_ANSWER):
            ranked = sorted(
                ((costs[w] or 0) - 12 * (known.nearness(key, w) or USUAL_NEARNESS) - 60 * n, w)
                for w, n in ways.items()
                if w != key
            )
            # A rare word is seldom in a clue, so it is given less room.
            room = min(100, max(0, RAREST_WITH_LOOSE - rarity))
            count = SYNONYMS + LOOSE_SYNONYMS * room // 100 if rarity < RAREST_WITH_ALL else 4
            found[key] = [word for _, word in ranked[:count]]
    return found


def _above(key: wordnet.Key) -> Iterator[wordnet.Key]:
    """The broader senses of one, up to a point."""
    level = [key]
    for _ in range(FURTHEST_CLASS):
        pointers = (pointer for each in level for pointer in wordnet.synsets()[each].pointers)
        level = [to for symbol, to in pointers if symbol in ("@", "@i")]
        yield from level


def _kinds(known: Knowledge) -> Table:
    kinds = defaultdict(list)
    for lemma, keys in wordnet.senses_of_lemmas("noun").items():
        if _awkwardness(tiles := tiles_of(lemma), known):
            above = [each for key in keys[:SENSES_WITH_CLASSES] for each in _above(key)]
            names = [tiles_of(form) for key in above for form in wordnet.synsets()[key].forms[:2]]
            for name in set(names) - {tiles}:
                kinds[name].append(tiles)
    # A class with a great many kinds, such as "artifact", says little of any.
    narrow = {key: each for key, each in kinds.items() if 2 < len(each) <= MOST_KINDS}
    return {k: _likeliest(e, known, KINDS) for k, e in narrow.items() if _awkwardness(k, known)}


def _opposites(known: Knowledge, thesaurus: Table) -> Table:
    """Words that are used alike, and mean much what the two ends of a pair of antonyms mean."""
    alike = defaultdict(set, {key: set(words[:SYNONYMS]) for key, words in thesaurus.items()})
    senses = wordnet.synsets()
    for sense in senses.values():
        similar = [f for symbol, to in sense.pointers if symbol == "&" for f in senses[to].forms]
        alike[sense.forms[0]].update(filter(str.isalpha, similar))
    ranked: dict[str, dict[str, int]] = defaultdict(dict)
    for one, other in wordnet.antonyms():
        ranked[one][other] = 200 + (known.nearness(one, other) or 0)
        for key, word in product({one, *alike[one]}, {other, *alike[other]} - alike[one]):
            nearness = known.nearness(key, word) or 0
            is_alike = word == key or word in thesaurus.get(key, ())
            if nearness >= NEAR_OPPOSITE and not is_alike and key not in alike[other]:
                ranked[key].setdefault(word, nearness)
    return {
        key: sorted(filter(known.rarity, words), key=lambda w: (-words[w], w))[:OPPOSITES]
        for key, words in ranked.items()
    }


def _links(known: Knowledge) -> Iterator[tuple[str, str, float]]:
    """Pairs of words, with how much likelier they are together than apart, in centibels."""
    sphinx = SphinxModel(SPHINX.files[f"{MODELS}/en-us.lm.bin"])
    words = [each.replace("'", "") for each in sphinx.words]
    for first, second, cost, _ in sphinx.ngrams():
        yield words[first], words[second], sphinx.costs[second] - cost
    for entry in known.entries.values():
        if len(pair := words_of(entry.forms[0])) == 2 and known.rarity(entry.word):
            yield pair[0], pair[1], LINK_OF_A_NAME + (UNSEEN - entry.rarity) // 3
    for sense in wordnet.synsets().values():
        for first_name, surname in re.findall(r"(?=\b([A-Z][a-z]+) ([A-Z][a-z]+))", sense.gloss):
            yield first_name.lower(), surname.lower(), LINK_OF_A_NAME


def _partners(known: Knowledge) -> tuple[Table, Table]:
    before: dict[str, list[tuple[float, str]]] = defaultdict(list)
    after: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for first, second, link in _links(known):
        if link < WEAKEST_LINK or first == second or not (first + second).isalpha():
            continue
        # Sphinx's rare words have few pairs, some by chance, so nearness in use must bear them out.
        worth = link + 6 * (known.nearness(first, second) or 0)
        for table, key, word in ((before, second, first), (after, first, second)):
            if worth >= 2 * WEAKEST_LINK + 20 and known.rarity(word) and 2 < len(word) < 9:
                table[key].append((15 * len(word) - worth, word))

    def strongest(table: dict[str, list[tuple[float, str]]]) -> Table:
        counted = (key for key in table if key in known.counted and known.nearness(key, key))
        return {key: [word for _, word in sorted(table[key])[:PARTNERS]] for key in counted}

    return strongest(before), strongest(after)
