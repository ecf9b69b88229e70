"""Each word's first sense in WordNet, for each part of speech."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

from wordlists.en.wordnet import PARTS, wordnet_lines
from wordrack.puzzles.definitions import Definitions

PART_NUMBERS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# WordNet takes these for regular, but their headwords are too short for the solver to look for.
SHORT_VERBS = {"verb": ["does do", "doing do", "goes go", "going go", "being be"]}
LONGEST_ABBREVIATION = 3

Row = tuple[str, int, str, str]  # A word, less for a commoner part of speech, the part, a sense.


def definitions(words: Container[str]) -> bytes:
    """The "definitions" section, as `wordrack.puzzles.definitions` describes it.

    WordNet files names and abbreviations under their lower-case forms too, and tiles never mean
    those. So a sense with a capital is kept only for a word that has no other, such as cognac.
    """
    uses: Counter[tuple[str, str]] = Counter()
    for line in wordnet_lines("cntlist.rev"):
        key, _, count = line.split()
        lemma, _, number = key.partition("%")
        uses[lemma, PART_NUMBERS[number[0]]] += int(count)

    rows: list[Row] = []
    with_capitals: list[Row] = []
    for part, name in PARTS.items():
        for word, senses in _senses(part, words):
            if plain := [each for each in senses if word in _forms(each)]:
                rows.append((word, -uses[word, part], name, _text(plain[0])))
            elif things := [each for each in senses if not _is_name(word, each)]:
                with_capitals.append((word, -uses[word, part], name, _text(things[0])))
        for line in wordnet_lines(f"{part}.exc") + SHORT_VERBS.get(part, []):
            word, headword, *_ = line.split()
            if word in words and headword != word:
                rows.append((word, -uses[headword, part], name, f"={headword}"))
    known = Definitions(_section(rows))
    return _section(rows + [row for row in with_capitals if not known.senses(row[0])])


def _senses(part: str, words: Container[str]) -> Iterator[tuple[str, list[str]]]:
    """Each word with its lines of the part's data file, the commonest first."""
    lines = {line[:8]: line for line in wordnet_lines(f"data.{part}")}
    for line in wordnet_lines(f"index.{part}"):
        word, _, count, *fields = line.split()
        if word in words:
            yield word, [lines[offset] for offset in fields[-int(count) :]]


def _forms(sense: str) -> list[str]:
    """The words that have a sense, as written."""
    _, _, _, count, *fields = sense.split()
    return [each.partition("(")[0] for each in fields[: 2 * int(count, 16) : 2]]


def _is_name(word: str, sense: str) -> bool:
    """Whether a sense is one person or place, or what the word abbreviates."""
    return " @i " in sense or len(word) <= LONGEST_ABBREVIATION or word.upper() in _forms(sense)


def _text(sense: str) -> str:
    return sense.partition("|")[2].partition('"')[0].strip(" ;:")


def _section(rows: Iterable[Row]) -> bytes:
    lines = (f"{word}\t{part}\t{text}\n" for word, _, part, text in sorted(set(rows)) if text)
    return "".join(lines).encode()
