"""The words that one word of a clue leads to, and how strongly.

A *strength* is a chance in thousandths. Separate links to one word add up as chances do, so two of
500 make 750. But of those that say what kind of thing a word is, only the best counts: a beaver is
no more a rodent for being called one twice. The strengths are judgements, which were adjusted on
the model-written clues of the tests.
"""

import re
from collections.abc import Iterable
from itertools import islice

from wordrack.language.definitions import PART, Definitions
from wordrack.language.headwords import Headwords
from wordrack.language.languages import language_of
from wordrack.language.thesaurus import SAME, thesauri_of
from wordrack.lexicon.index import Lexicon
from wordrack.puzzles.crossword.lookup.keywords import Keyword
from wordrack.search.budget import Budget

CERTAIN = 1000
SYNONYM, DESCRIBED, DEFINED, DESCRIBES = 600, 560, 600, 250
SYNONYM_OF_A_SYNONYM, DESCRIBED_BY_A_SYNONYM = 90, 200
# What is lost for each other word of a description, or earlier word of a sense, past FREE_WORDS.
LOST_A_WORD, FREE_WORDS, LEAST = 30, 2, 250
WITHIN_A_WORD = 70  # Per cent, for a definition that has the word only as the end of a compound.
MOST_DEFINED = 600
STEPS_A_LINK, CODES_A_STEP, BYTES_A_STEP, STEPS_A_DEFINITION = 1, 3000, 2000, 8


class Links:
    """By written headword: the `senses` and the `descriptions` that have the keyword."""

    def __init__(
        self, keyword: Keyword, lexicon: Lexicon, headwords: Headwords, budget: Budget
    ) -> None:
        self._headwords, self._thesauri, self._budget = headwords, thesauri_of(lexicon), budget
        self._added: dict[str, int] = {}
        self._kinds: dict[str, int] = {}
        self.descriptions: dict[str, str] = {}
        self.senses: dict[str, str] = {}
        self._synonyms: dict[str, int] = {}
        definitions, language = lexicon.part(PART, Definitions), language_of(lexicon)
        for code, percent in keyword.stems.items():
            self._follow(code, percent)
        words = {headwords.written(code): percent for code, percent in keyword.stems.items()}
        if definitions is None:
            return
        for word, percent in (words or {keyword.typed: 100}).items():
            self._read(definitions, word, percent, bool(language.compound_links))
            senses = definitions.senses(lexicon.alphabet.fold_word(word) or "", language)
            used = re.findall(r"\w{3,}", " ".join(each.text for each in senses))
            self._add(used, DESCRIBES * percent // 100)

    def __bool__(self) -> bool:
        return bool(self._added or self._kinds)

    def strengths(self) -> dict[str, int]:
        """The strength of each written headword."""
        added = self._added
        return added | {w: _either(added.get(w, 0), each) for w, each in self._kinds.items()}

    def widen(self, count: int) -> None:
        """Follow some synonyms to their own. Those that share many with the keyword are closest."""
        for code, percent in list(islice(self._synonyms.items(), count)):
            del self._synonyms[code]
            same, described = "", ""
            for thesaurus in self._thesauri:
                self._budget.spend(thesaurus.size // CODES_A_STEP)
                for heads, sign, words in thesaurus.lines(code):
                    if sign == SAME:
                        same += heads + words * (code in heads)
                    elif code in words:
                        described += heads
            self._add_codes(same.replace(code, ""), SYNONYM_OF_A_SYNONYM * percent // 100)
            for head in described:
                self._add_kind(
                    self._headwords.written(head), DESCRIBED_BY_A_SYNONYM * percent // 100
                )

    def _follow(self, code: str, percent: int) -> None:
        written = self._headwords.written
        for thesaurus in self._thesauri:
            self._budget.spend(2 * thesaurus.size // CODES_A_STEP)
            synonyms = thesaurus.synonyms(code)
            self._add_codes(synonyms, SYNONYM * percent // 100)
            self._synonyms = dict.fromkeys(synonyms, percent) | self._synonyms
            shortest: dict[str, str] = {}
            describing = ""
            for heads, sign, words in thesaurus.lines(code):
                if sign != SAME and code in words:
                    shortest |= {h: min(words, shortest.get(h, words), key=len) for h in heads}
                elif sign != SAME:
                    describing += words
            self._add_codes(describing, DESCRIBES * percent // 100)
            for head, words in shortest.items():
                self._add_kind(written(head), _lessened(DESCRIBED, len(words) - 1) * percent // 100)
                self.descriptions.setdefault(written(head), ", ".join(map(written, words)))
            self._budget.spend(STEPS_A_DEFINITION * len(shortest))
        self._synonyms = dict(sorted(self._synonyms.items(), key=lambda each: -each[1]))

    def _read(self, definitions: Definitions, word: str, percent: int, compounds: bool) -> None:
        """A definition starts with what kind of thing it defines, so an early word says most."""
        best: dict[str, int] = {}
        uses = list(islice(definitions.using(word, within=compounds), MOST_DEFINED))
        self._budget.spend(definitions.size // BYTES_A_STEP + STEPS_A_DEFINITION * len(uses))
        for meaning, words_before, is_whole in uses:
            strength = (
                _lessened(DEFINED, words_before) * (100 if is_whole else WITHIN_A_WORD) // 100
            )
            if strength > best.get(meaning.headword, 0):
                best[meaning.headword], self.senses[meaning.headword] = strength, meaning.text
        for headword, strength in best.items():
            self._add_kind(headword, strength * percent // 100)

    def _add_kind(self, word: str, strength: int) -> None:
        self._budget.spend(STEPS_A_LINK)
        self._kinds[word] = max(strength, self._kinds.get(word, 0))

    def _add_codes(self, codes: str, strength: int) -> None:
        self._add(map(self._headwords.written, codes), strength)

    def _add(self, words: Iterable[str], strength: int) -> None:
        distinct = dict.fromkeys(words)
        self._budget.spend(STEPS_A_LINK * len(distinct))
        for word in distinct:
            self._added[word] = _either(self._added.get(word, 0), strength)


def _either(one: int, other: int) -> int:
    return one + (CERTAIN - one) * other // CERTAIN


def _lessened(strength: int, other_words: int) -> int:
    return max(LEAST, strength - LOST_A_WORD * max(0, other_words - FREE_WORDS))
