"""Compiles a user's list: its words, and beside them its phrases, scores and definitions."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from wordrack.language.languages import language_section
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.block import Block
from wordrack.lexicon.compiler import compile_lexicon, part_of
from wordrack.lexicon.entry import OFFENSIVE, UNCOUNTED, Entry, grade_marks
from wordrack.lexicon.index import Index, Lexicon, open_index
from wordrack.lexicon.manifest import LANGUAGE, OWN_DEFINITIONS, OWN_PHRASES
from wordrack.lexicon.own_scores import BEST_SCORE, OWN_SCORES, are_scores, pack_scores
from wordrack.lexicon.selection import inoffensive_sieve
from wordrack.lexicon.source import Compiled
from wordrack.lists.reading.word_list import WordList
from wordrack.messages import Message

WORDS_SAMPLED = 20_000


def base_lexicon(alphabet: Alphabet, built_in: Index) -> Lexicon:
    """What a list in an alphabet builds on: the built-in lexicon that has it, or an empty one."""
    return built_in.built_in_for(open_index(compile_lexicon("", alphabet, [])).lexicon(""))


def compile_list(
    name: str, words: WordList, remark: Message | None, base: Lexicon | None = None
) -> Compiled:
    """The list's index. It inherits grades, flags and credits from a `base`, if it has one.

    The definitions are taken out of `words`, which makes room for compiling the rest.
    """
    entries, phrases, parts = words.entries(), words.entries(phrases=True), {}
    if base:
        entries, phrases = _inheriting(entries, base), _flagged(phrases, base)
    if words.phrases:
        parts[OWN_PHRASES] = part_of(phrases, words.alphabet)
    if scores := _scores(words):
        parts[OWN_SCORES] = scores
    if words.definitions:
        parts[OWN_DEFINITIONS] = _definitions(words)
        words.definitions.clear()
    credits = base.edition.credits if base else ""
    return compile_lexicon(
        name, words.alphabet, entries, credits=credits, remark=remark, parts=parts
    )


def with_language(compiled: Compiled, words: WordList, base: Lexicon) -> Compiled:
    """With the `language` section of a built-in `base`, or else with what the words tell."""
    for section in base.edition.sections:
        if section.part == LANGUAGE:
            return compiled.with_part(LANGUAGE, base.verified(section))
    return compiled.with_part(LANGUAGE, language_section({"piles": _piles(words)}))


def _piles(words: WordList) -> dict[int, str]:
    """About a hundred tiles, with each letter as common as it is in the words."""
    sample = sorted(words.words)[:: len(words.words) // WORDS_SAMPLED + 1]
    counts, piles = Counter("".join(map(words.tiles, sample))), defaultdict[int, str](str)
    for letter in words.alphabet.letters:
        piles[max(1, 100 * counts[letter] // max(1, counts.total()))] += letter
    return piles


def _scores(words: WordList) -> bytes | None:
    """A section of the list's numbers, if they look like a setter's scores."""
    numbered = [words.words, words.phrases]
    scored = [(n, form) for each in numbered for form, n in each.items() if n is not None]
    if not are_scores([n for n, _ in scored]):
        return None
    scored.sort()  # Of two forms with the same tiles, the better comes later and counts.
    scores = ((words.tiles(form), round(max(0, min(n, BEST_SCORE)))) for n, form in scored)
    return pack_scores(scores, words.alphabet)


def _definitions(words: WordList) -> bytes:
    """A section, as `language.definitions` describes it."""
    section = io.BytesIO()
    for form in sorted(words.definitions, key=words.tiles):
        tiles = words.tiles(form)
        label = "own" if form == tiles else f"own {form}"
        for text in words.definitions[form].split("\n"):
            section.write(f"{tiles}\t{label}\t{text}\n".encode(errors="replace"))
    return section.getvalue()


def _inheriting(entries: Iterable[Entry], base: Lexicon) -> Iterator[Entry]:
    obscure = grade_marks("obscure")
    blocks = {block.length: block for block, _ in base.words().planes}

    @cache
    def numbers(block: Block) -> dict[bytes, int]:
        return dict(zip(block.all_codes(), range(block.count), strict=True))

    for entry in entries:
        block, codes = blocks.get(len(entry.word)), base.alphabet.encode(entry.word)
        if block and (number := numbers(block).get(codes)) is not None:
            known = block.entry(number)
            rarity = known.rarity if entry.rarity == UNCOUNTED else entry.rarity
            yield Entry(entry.word, known.marks, rarity, known.spellings or entry.spellings)
        else:
            yield entry._replace(marks=obscure)


def _flagged(phrases: Iterable[Entry], base: Lexicon) -> Iterator[Entry]:
    """A phrase is offensive if any of its words is."""
    offensive = set(base.words().where(lambda b: ~b.marked(inoffensive_sieve())).plain())
    for entry in phrases:
        words = (word for form in entry.spellings for word in re.split("[ -]", form))
        is_clean = offensive.isdisjoint([entry.word, *map(base.alphabet.fold_word, words)])
        yield entry if is_clean else entry._replace(marks=OFFENSIVE)
