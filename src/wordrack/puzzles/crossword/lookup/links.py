"""The words that one word of a clue leads to, and how strongly.

A *strength* is a chance in thousandths. Separate links to one word add up as chances do, so two of
500 make 750. The strengths are judgements, checked against the model-written clues of the tests.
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
SYNONYM_OF_A_SYNONYM, DESCRIBED_BY_A_SYNONYM = 90, 120
LOST_A_WORD, LEAST = 30, 250  # For each other word of a description, or earlier one of a sense.
WITHIN_A_WORD = 70  # Per cent, for a definition that has the word only as the end of a compound.
MOST_DEFINED = 600
STEPS_A_LINK, CODES_A_STEP, BYTES_A_STEP, STEPS_A_DEFINITION = 1, 3000, 2000, 8


class Links:
    """`strengths` are by written headword. `senses` has the text that led to some of them."""

    def __init__(
        self, keyword: Keyword, lexicon: Lexicon, headwords: Headwords, budget: Budget
    ) -> None:
        self._headwords, self._thesauri, self._budget = headwords, thesauri_of(lexicon), budget
        self.strengths: dict[str, int] = {}
        self.senses: dict[str, str] = {}
        self._synonyms: dict[str, int] = {}
        definitions, language = lexicon.part(PART, Definitions), language_of(lexicon)
        for code, percent in keyword.stems.items():
            self._follow(code, percent)
        words = {headwords.written(code): percent for code, percent in keyword.stems.items()}
        for word, percent in (words or {keyword.typed: 100}).items() if definitions else ():
            assert definitions
            self._read(definitions, word, percent, bool(language.compound_links))
            senses = definitions.senses(lexicon.alphabet.fold_word(word) or "", language)
            used = re.findall(r"\w{3,}", " ".join(each.text for each in senses))
            self._add(used, DESCRIBES * percent // 100)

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
            self._add_codes(described, DESCRIBED_BY_A_SYNONYM * percent // 100)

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
                strength = max(LEAST, DESCRIBED - LOST_A_WORD * (len(words) - 1))
                self._add([written(head)], strength * percent // 100)
                self.senses.setdefault(written(head), ", ".join(map(written, words)))
            self._budget.spend(STEPS_A_DEFINITION * len(shortest))
        self._synonyms = dict(sorted(self._synonyms.items(), key=lambda each: -each[1]))

    def _read(self, definitions: Definitions, word: str, percent: int, compounds: bool) -> None:
        """A definition starts with what kind of thing it defines, so an early word says most."""
        best: dict[str, int] = {}
        uses = list(islice(definitions.using(word, within=compounds), MOST_DEFINED))
        self._budget.spend(definitions.size // BYTES_A_STEP + STEPS_A_DEFINITION * len(uses))
        for meaning, words_before, is_whole in uses:
            strength = max(LEAST, DEFINED - LOST_A_WORD * words_before)
            strength = strength * (100 if is_whole else WITHIN_A_WORD) // 100
            if strength > best.get(meaning.headword, 0):
                best[meaning.headword], self.senses[meaning.headword] = strength, meaning.text
        for headword, strength in best.items():
            self._add([headword], strength * percent // 100)

    def _add_codes(self, codes: str, strength: int) -> None:
        self._add(map(self._headwords.written, codes), strength)

    def _add(self, words: Iterable[str], strength: int) -> None:
        distinct = dict.fromkeys(words)
        self._budget.spend(STEPS_A_LINK * len(distinct))
        for word in distinct:
            old = self.strengths.get(word, 0)
            self.strengths[word] = old + (CERTAIN - old) * strength // CERTAIN
