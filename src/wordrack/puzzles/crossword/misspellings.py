"""Words of a clue that the dictionary lacks, and what a misspelt one was meant to be."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from wordrack.language.edits import edits
from wordrack.language.phrase_model import RARITY_UNIT
from wordrack.language.slips import RARITY_PERCENT, slip_cost
from wordrack.language.written import plain_letters
from wordrack.lexicon.alphabet import APOSTROPHES
from wordrack.lexicon.index import Lexicon
from wordrack.puzzles.crossword.clue import MOST_KEYWORDS
from wordrack.puzzles.crossword.references import References

SHORTEST = 4  # A shorter unknown word is one slip from too many others.
LONGEST = 24
UNCOUNTED_RARITY = 540  # Of a word that the phrase model lacks, in centibels.
# In centibels. They were set on the clues and typos that are not held out.
DEAREST = 230  # The most that a correction may cost, for its slips and its word's rarity together.
# A word may well be right if it has a capital in mid-clue, or if some list has it with no meaning.
# It is then taken only for an everyday slip in a word that is no rarer than this.
DEAREST_SLIP, RAREST_MEANT = 105, 540

# A whole word: not a piece of "spittin'" or "co-op", nor an abbreviation with its stop or capitals.
_WORD = re.compile(
    rf"(?<![\w{APOSTROPHES}-])[^\W\d_][a-z]{{{SHORTEST - 1},{LONGEST}}}"
    rf"(?![\w-]|\.[ ,:)]|[{APOSTROPHES}](?!s\b))"
)


class _Correction(NamedTuple):
    cost: int
    word: str
    is_obvious: bool


class Misspellings:
    """`meant` has the correction of each misspelt word. `unknown` are the words that have none."""

    def __init__(self, clue: str, lexicon: Lexicon, references: References | None) -> None:
        self.meant: dict[str, str] = {}
        self.unknown: list[str] = []
        if not references:
            return
        text = clue.lower() if clue.isupper() else clue
        for found in _WORD.finditer(text):
            typed, word = found[0], plain_letters(found[0])
            if typed in (*self.meant, *self.unknown) or _is_understood(word, lexicon, references):
                continue
            is_listed = _is_listed(word, lexicon, references)
            may_be_right = is_listed or (typed.istitle() and found.start() > 0)
            is_tried = len(self.meant) + len(self.unknown) < MOST_KEYWORDS
            near = _corrections(word, references) if is_tried else ()
            good = (c for c in near if (c.is_obvious if may_be_right else c.cost <= DEAREST))
            if best := min(good, default=None):
                self.meant[typed] = best.word.title() if typed.istitle() else best.word
            elif not is_listed:
                self.unknown.append(typed)

    def corrected(self, text: str) -> str:
        """Some of the clue, with its misspelt words put right."""
        for typed, meant in self.meant.items():
            text = re.sub(rf"\b{typed}\b", meant, text, flags=re.IGNORECASE)
        return text


def _is_understood(word: str, lexicon: Lexicon, references: References) -> bool:
    """Whether anything is known of a word's meaning or its use. Other scripts are left alone."""
    senses, is_foreign = references.senses, word.strip(lexicon.alphabet.letters)
    return bool(
        word in references.model.ids or senses.stems.readings(word) or senses.of(word) or is_foreign
    )


def _is_listed(word: str, lexicon: Lexicon, references: References) -> bool:
    """Whether some list has a word. It may still be a slip, as "grece" and "isreal" usually are."""
    entries = references.entries.of_lengths(len(word), len(word))
    return bool(lexicon.find(word) or entries.where(lambda block: block.spelled(word)))


def _corrections(word: str, references: References) -> Iterator[_Correction]:
    """The dictionary's words that are one edit away, or two and sound alike."""
    model, alphabet = references.model, references.alphabet
    by_ear = (model.words[each] for each in model.spelled_like(word))
    near = chain(_one_edit(word, alphabet.letters), (w for w in by_ear if edits(w, word) <= 2))
    stems = references.senses.stems
    for each in {each for each in near if each in model.ids or each in stems.codes}:
        if stems.readings(each):
            id_ = model.ids.get(each)
            rarity = UNCOUNTED_RARITY if id_ is None else model.tables.rarities[id_] * RARITY_UNIT
            slips = slip_cost(word, each, alphabet)
            is_obvious = slips <= DEAREST_SLIP and rarity <= RAREST_MEANT and len(word) > SHORTEST
            yield _Correction(slips + rarity * RARITY_PERCENT // 100, each, is_obvious)


def _one_edit(word: str, letters: str) -> Iterator[str]:
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        yield from (head + letter + rest for letter in letters for rest in (tail, tail[1:]))
