"""A first sense for each part of speech of a word: from WordNet, else WikDict, else Webster."""

import re
from collections.abc import Iterable, Iterator

from wordlists import wikdict
from wordlists.definitions import Row, definitions_section
from wordlists.en import webster
from wordlists.en.dictionary import INSULT, LONGEST_GLOSS, WIKDICTS
from wordlists.en.wordnet import PARTS, Synset, irregular_forms, senses_of_lemmas, synsets, uses
from wordlists.languages import ENGLISH
from wordrack.language.definitions import Definitions

LONGEST_ABBREVIATION = 3
LONGEST_ODD_WORD = 9  # Longer ones seldom come up in a game, and would double the section.
SHORTEST_REPEATED = 4  # A shorter stem is often inside another word by chance.
FIRST = -(10**6)
# WordNet has none of these parts, and a word that can be one mostly is.
_GRAMMATICAL = ("article", "determiner", "pronoun", "preposition", "conjunction")
_POINTER = re.compile(r"(?:see|same as|an? (?:variant|form) of) (?:\w+ )?([A-Za-z]+)(?:,.*)?")


def definitions(words: set[str], usual: set[str], glosses: Iterable[str]) -> tuple[bytes, bytes]:
    """The main section, and the one for odd words.

    `usual` are the words that aren't obscure, and `glosses` the lines of glosses.txt.
    """
    rows, with_capitals = _from_wordnet(words)
    ours = _model_written(glosses)
    replaced = {(each.tiles, each.part) for each in ours}
    rows = [each for each in rows if (each.tiles, each.part) not in replaced] + ours
    glossed, written = list(_from_wikdict(words)), {each.tiles for each in ours}
    rows += [
        r._replace(order=FIRST)
        for r in glossed
        if r.part in _GRAMMATICAL and r.tiles not in written
    ]
    rows += _news(glossed, rows)
    rows += _news(with_capitals, rows)
    rows += _news(_derived(words, rows), rows)

    odd = _news(_from_webster({w for w in words if len(w) <= LONGEST_ODD_WORD}, rows), rows)
    odd += _news(_derived(words, odd), rows + odd)
    rows += _news(_converted(words, usual, rows), rows + odd)
    odd += _news(_converted(words, usual, odd), rows + odd)
    return definitions_section(rows), definitions_section(odd)


def _news(rows: Iterable[Row], earlier: list[Row]) -> list[Row]:
    """The rows of words that have no sense yet."""
    known = Definitions(definitions_section(earlier))
    return [row for row in rows if not known.senses(row.tiles, ENGLISH)]


def _from_wordnet(words: set[str]) -> tuple[list[Row], list[Row]]:
    """The rows of plain words, and of those that it has only with a capital, such as cognac.

    WordNet files names and abbreviations under their lower-case forms too; tiles never mean those.
    """
    rows, with_capitals = [], []
    for part, name in PARTS.items():
        for word, keys in senses_of_lemmas(part).items():
            senses = sorted((synsets()[key] for key in keys if word in words), key=_is_insult)
            if plain := [each for each in senses if word in each.forms]:
                rows.append(Row(word, -uses()[word, part], name, _labelled(plain[0])))
            elif things := [each for each in senses if not _is_name(word, each)]:
                with_capitals.append(Row(word, -uses()[word, part], name, _labelled(things[0])))
        for word, headword in irregular_forms(part):
            if word in words:
                rows.append(Row(word, -uses()[headword, part], name, f"={headword}"))
    return rows, with_capitals


def _is_insult(sense: Synset) -> bool:
    usages = {synsets()[key].forms[0] for symbol, key in sense.pointers if symbol == ";u"}
    return bool(
        INSULT.search(sense.gloss) or usages & {"ethnic slur", "obscenity", "disparagement"}
    )


def _labelled(sense: Synset) -> str:
    """A gloss, which says so if the sense is an insult."""
    return "(offensive) " * (_is_insult(sense) and not INSULT.search(sense.gloss)) + sense.gloss


def _is_name(word: str, sense: Synset) -> bool:
    """Whether a sense is one person or place, or what the word abbreviates."""
    return sense.is_instance or len(word) <= LONGEST_ABBREVIATION or word.upper() in sense.forms


def _model_written(glosses: Iterable[str]) -> list[Row]:
    rows = (line.split(" ", 2) for line in glosses)
    return [Row(word, FIRST + at, part, text) for at, (word, part, text) in enumerate(rows)]


def _from_wikdict(words: set[str]) -> Iterator[Row]:
    seen = set()
    for headword, part, glosses in (each for pair in WIKDICTS for each in wikdict.articles(pair)):
        if headword in words and part in wikdict.PART_NAMES and (headword, part) not in seen:
            tidy = (wikdict.tidy_gloss(each, LONGEST_GLOSS) for each in glosses)
            telling = (g for g in tidy if wikdict.is_gloss(g) and g.lower() != headword)
            if gloss := next((each for each in telling if not INSULT.search(each)), ""):
                seen.add((headword, part))
                yield Row(headword, 0, wikdict.PART_NAMES[part], gloss)


def _from_webster(words: set[str], earlier: list[Row]) -> Iterator[Row]:
    found: dict[tuple[str, str], str] = {}
    forms: dict[tuple[str, str], str] = {}
    for headwords, part, gloss, inflections, variants in webster.articles():
        for word in headwords:
            found.setdefault((word, part), gloss)
        forms |= {(each, part): headwords[0] for each in inflections}
        for word in variants:
            found.setdefault((word, part), f"same as {headwords[0]}")
    plain = {(row.tiles, row.part): row.text for row in earlier if not row.text.startswith("=")}
    for (word, part), gloss in found.items():
        if pointer := _POINTER.fullmatch(gloss):
            meant = plain.get((pointer[1].lower(), part)) or found.get((pointer[1].lower(), part))
            is_plain = meant and not _POINTER.fullmatch(meant)
            text = f"{pointer[1].lower()}: {meant}" if is_plain else ""
        else:
            text = gloss
        if word in words:
            yield Row(word, 0, part, wikdict.tidy_gloss(text, webster.LONGEST_GLOSS))
    known = Definitions(definitions_section(earlier))
    for (word, part), headword in forms.items():
        if (
            word in words
            and word.removesuffix("s") != headword
            and not known.senses(headword, ENGLISH)
        ):
            yield Row(word, 0, part, f"={headword}")


def _derived(words: set[str], rows: list[Row]) -> Iterator[Row]:
    """Inflections that the solver's rules miss, and words that are plainly made from others."""
    defined = {(row.tiles, row.part) for row in rows if row.text and not row.text.startswith("=")}
    for stem, part in sorted(defined):
        bare = re.sub("(?<=[^aeiou])y$", "i", stem)
        made = {
            "noun": [(stem + "s", part, f"={stem}")] * (len(stem) == 2),
            "verb": [
                *((stem + stem[-1] + end, part, f"={stem}") for end in ("ed", "ing")),
                *[("re" + stem, part, f"to {stem} again")] * (len(stem) >= SHORTEST_REPEATED),
            ],
            "adjective": [
                *((stem + stem[-1] + end, part, f"={stem}") for end in ("er", "est")),
                (bare + "ly", "adverb", f"in a way that is {stem}"),
                *[(stem + "ish", part, f"somewhat {stem}")] * (len(stem) >= SHORTEST_REPEATED),
                (bare + "ness", "noun", f"the quality of being {stem}"),
            ],
        }
        yield from (Row(w, 0, kind, text) for w, kind, text in made.get(part, ()) if w in words)


def _converted(words: set[str], usual: set[str], rows: list[Row]) -> Iterator[Row]:
    """Inflections of a word as another part of speech: showcased, visuals.

    An obscure word that ends with -ed or -ing is too often no such thing.
    """
    first: dict[str, str] = {}
    for row in sorted(rows, key=lambda each: each.order):
        if row.text and not row.text.startswith("="):
            first.setdefault(row.tiles, row.part)
    for stem, part in sorted(first.items()):
        bare = re.sub("(?<=[^aeiou])y$", "i", stem)
        plurals = [stem + "s"] + [bare + "es"] * (bare != stem or stem.endswith(("s", "x", "h")))
        roots = stem.removesuffix("e"), stem + stem[-1]
        verbs = [bare + "ed", *(root + end for root in roots for end in ("ed", "ing"))]
        verbs += [each + "s" for each in verbs if each.endswith("ing")]
        graded = [bare + "er", bare + "est"] * (bare != stem)
        made = words.intersection(plurals * (len(stem) > 2)) | usual.intersection(verbs + graded)
        yield from (Row(word, 0, part, f"={stem}") for word in sorted(made))
