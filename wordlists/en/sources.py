"""How the English lexicon is made from its packages."""

import json
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import islice
from pathlib import Path

from wordlists.en.clue_sections import clue_files
from wordlists.en.committed import section
from wordlists.en.definitions import definitions
from wordlists.en.dictionary import WIKDICTS, Dictionary
from wordlists.en.entries import FROM_WORDFREQ, EntryList
from wordlists.en.idioms import idioms_section
from wordlists.en.knowledge import Knowledge
from wordlists.en.model_written import PROVENANCE_FILE, Lists, provenance, read_lists
from wordlists.en.phrase_model import MODELS, SPHINX, phrase_model, pronunciations
from wordlists.en.scowl import GRADE_UP_TO_LEVEL, SCOWL, grade_of_level, scowl_lists
from wordlists.en.senses import senses_section
from wordlists.en.sounds import sounds_section
from wordlists.en.stems import choose_stems
from wordlists.en.webster import GCIDE
from wordlists.en.wordnet import WORDNET
from wordlists.frequencies import rarities, wordfreq_licence
from wordlists.graded import offensive_words
from wordlists.languages import ENGLISH, language_named
from wordlists.openers import openers
from wordlists.packages import Package, gpl
from wordlists.wikdict import wikdict_licence
from wordrack.language.definitions import ODD_WORDS
from wordrack.language.definitions import PART as DEFINITIONS
from wordrack.language.entries import PART as ENTRIES
from wordrack.language.idioms import PART as IDIOMS
from wordrack.language.inflections import ED, ING, S, regular_form
from wordrack.language.phrase_model import PART, PhraseModel
from wordrack.language.senses import PART as SENSES
from wordrack.language.sounds import PART as SOUNDS
from wordrack.language.usage import PART as USAGE
from wordrack.lexicon.entry import OFFENSIVE, UK_ONLY, UNCOUNTED, US_ONLY, Entry, grade_marks
from wordrack.lexicon.manifest import OPENERS
from wordrack.lists.packed import PART_SUFFIX, WORDS_FILE, pack

LETTERPRESS = Package(
    "npm",
    "an-array-of-english-words",
    "2.0.0",
    "24a6f44cd209c8127ad0afacfff935e2af0831e4b0ed5fa62cd0e2c3774e2f2a",
)
# These two gave the candidates for offensive.txt, so their licences go with it.
CUSS = Package(
    "npm", "cuss", "2.2.0", "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f"
)
WORD_LIST = Package(
    "npm", "word-list", "4.1.0", "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb"
)

# Abbreviations and lone letters in the Letterpress list, and two accented words that SCOWL cut.
STRAYS = {"ao", "emf", "sj", "ua", "uk", "o", "u", "y", "neglig", "negligs"}
SHORTEST_FROM_SCOWL = 4  # Its shorter entries are mostly abbreviations.
UNLISTED = 100

# SCOWL files a variant spelling at the level of its main form, which would make "cigaret" common.
# So each of its lists is read with a lowest level.
LOWEST_LEVEL = {
    **dict.fromkeys(["english", "american", "british", "british_z"], 0),
    **dict.fromkeys(["variant_1", "variant_2", "british_variant_1", "british_variant_2"], 55),
    "variant_3": 70,
}
AMERICAN = {"english", "american", "variant_1"}
BRITISH = {"english", "british", "british_z", "british_variant_1"}

# Model-labelled corrections. SCOWL gives each country one spelling of a word, though these are at
# home in both; and it files these everyday words as abbreviations, or not at all.
EITHER_DIALECT = {
    *("amongst", "axe", "dreamt", "flyer", "flyers", "judgement", "judgements", "louvre"),
    *("matt", "mums", "ochre", "onwards", "phoney", "spilt", "tsar", "tsars", "worshipped"),
    *("artifact", "artifacts", "balk", "eon", "eons", "phony", "prized", "prizing", "sulfur"),
    *("whiskey", "whiskeys", "whiz"),
}
FAMILIAR = {"abs", "admin", "app", "bio", "bot", "bro", "gameplay", "intro", "max", "tech", "yay"}


def files() -> dict[str, bytes]:
    """Every generated file of wordlists/en, not yet compressed."""
    lists = read_lists()
    words = sorted(entries(lists.newer))
    # A name is easily done without in a phrase, so nothing that might be offensive is taken as one.
    model = phrase_model(words, _cussed("0-2"))
    made = _files_from_dictionaries(words, PhraseModel(model), lists)
    sections = {part: made[part + PART_SUFFIX] for part in (ENTRIES, SENSES)}
    return {
        **made,
        **clue_files(Knowledge(words, sections | {USAGE: section(USAGE)})),
        WORDS_FILE: pack(words).encode(),
        PART + PART_SUFFIX: model,
        OPENERS + PART_SUFFIX: openers("en", words),
        "licences/gcide.txt": GCIDE.files["usr/share/doc/dict-gcide/copyright"] + gpl(),
        "licences/pocketsphinx.txt": SPHINX.files[f"{MODELS}/en-us/README"],
        "licences/wordnet.txt": WORDNET.files["usr/share/doc/wordnet-base/copyright"],
        "licences/an-array-of-english-words.txt": LETTERPRESS.files["license"],
        "licences/scowl.txt": SCOWL.files["usr/share/doc/scowl/copyright"],
        "licences/wordfreq.txt": wordfreq_licence(),
        "licences/cuss.txt": CUSS.files["license"],
        "licences/word-list.txt": WORD_LIST.files["license"],
    }


def _files_from_dictionaries(
    words: list[Entry], model: PhraseModel, lists: Lists
) -> dict[str, bytes]:
    """All that holds names, phrases or senses, but the vectors, which have their own script."""
    dictionary, rarity = Dictionary(offensive_words(Path(__file__).parent)), rarities("en")
    counted = (each for each in islice(rarity, FROM_WORDFREQ) if re.fullmatch("[a-z]+", each))
    graded = (each.word for each in words if each.grade != "obscure")
    stems = choose_stems(dictionary, {*counted, *graded}, rarity)
    listed = EntryList(
        words, dictionary, rarity, model, _cussed("2"), _lines("offensive-entries.txt")
    )

    def sections(words: list[Entry], lists: Lists) -> dict[str, bytes]:
        """Those that the model-written lists go into."""
        met = {entry.word for entry in words if entry.grade != "obscure"}
        usual, odd = definitions({entry.word for entry in words}, met, lists.glosses)
        idioms = idioms_section(listed, dictionary, lists)
        return {DEFINITIONS: usual, ODD_WORDS: odd, IDIOMS: idioms}

    older = list(entries(newer=()))
    added = {entry.word for entry in words} - {entry.word for entry in older}
    shipped = sections(words, lists)
    return {
        **{part + PART_SUFFIX: data for part, data in shipped.items()},
        PROVENANCE_FILE: provenance(added, shipped, sections(older, Lists())).packed(),
        ENTRIES + PART_SUFFIX: listed.section(),
        SOUNDS + PART_SUFFIX: sounds_section([*words, *listed.spellable()], pronunciations()),
        SENSES + PART_SUFFIX: senses_section(dictionary, stems, rarity),
        "licences/wikdict.txt": b"\n".join(map(wikdict_licence, WIKDICTS)),
        "licences/all-mpnet-base-v2.txt": Path(
            "/usr/share/common-licenses/Apache-2.0"
        ).read_bytes(),
    }


def entries(newer: Iterable[str]) -> Iterator[Entry]:
    """The Letterpress words, SCOWL's graded ones and some newer, with all that is known of each."""
    levels: dict[str, int] = {}
    lists, forms = defaultdict(set), defaultdict(set)
    for word, written, name, level in _scowl():
        levels[word] = min(levels.get(word, UNLISTED), max(level, LOWEST_LEVEL[name]))
        lists[word].add(name)
        if level <= max(GRADE_UP_TO_LEVEL):
            forms[word].add(written)

    letterpress = set(json.loads(LETTERPRESS.files["index.json"]))
    words = (letterpress | {word for word in forms if len(word) >= SHORTEST_FROM_SCOWL}) - STRAYS
    offensive = _offensive(words)
    rarity = rarities("en")
    added = set(_with_inflections(newer, rarity)) - words
    yield from (Entry(word, _grade_of_newer(rarity[word]), rarity[word]) for word in added)
    for word in words:
        written_as = forms[word] | ({word} & letterpress)
        spellings = sorted(written_as, key=lambda form: (rarity.get(form, UNCOUNTED), form))
        marks = (
            grade_marks("familiar")
            if word in FAMILIAR
            else grade_of_level(levels.get(word, UNLISTED))
        )
        marks |= 0 if word in EITHER_DIALECT else _dialect(lists[word])
        yield Entry(
            word,
            marks | OFFENSIVE if word in offensive else marks,
            rarity.get(spellings[0], UNCOUNTED),
            () if spellings == [word] else tuple(spellings),
        )


def _lines(name: str) -> list[str]:
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def _with_inflections(words: Iterable[str], counted: Container[str]) -> Iterator[str]:
    for word in words:
        forms = [
            regular_form(word, ending, ENGLISH.inflections)
            for ending in (S, ED, ING)
            if len(word) > 3
        ]
        yield from (each for each in (word, *forms) if each in counted)


def _grade_of_newer(rarity: int) -> int:
    return grade_marks("familiar" if rarity <= 560 else "uncommon" if rarity <= 700 else "rare")


def _scowl() -> Iterator[tuple[str, str, str, int]]:
    """Each lower-case entry of SCOWL: as tiles, as written, its list and its level."""
    for name, level, listed in scowl_lists("words"):
        for written in listed if name in LOWEST_LEVEL else ():
            if written.islower() and (word := language_named("en").alphabet.fold_word(written)):
                yield word, written, name, level


def _dialect(lists: set[str]) -> int:
    if "american" in lists and not lists & BRITISH:
        return US_ONLY
    if lists & {"british", "british_z"} and not lists & AMERICAN:
        return UK_ONLY
    return 0


def _offensive(words: set[str]) -> set[str]:
    listed = offensive_words(Path(__file__).parent)
    if unknown := listed - words:
        raise SystemExit(f"offensive.txt has words that the lexicon lacks: {sorted(unknown)}")
    return listed


def _cussed(sureness: str) -> set[str]:
    """What `cuss` lists, with a sureness in some range, from 0 for "unlikely" to 2 for "likely"."""
    return set(re.findall(rf"(?m)^  '?([a-z]+)'?: [{sureness}]", CUSS.files["index.js"].decode()))
