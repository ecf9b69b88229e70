"""The evidence of which words stand beside which: for blanks, and for pairs such as "Peter Pan"."""

from wordrack.language.phrase_model import UNKNOWN
from wordrack.puzzles.crossword.clue import Clue
from wordrack.puzzles.crossword.references import References

WORDS_BESIDE, KEYWORDS_PAIRED = 2, 4
LONGEST_WALK = 3000  # Of the words that follow one, so many are tried for a blank.


class Neighbours:
    """Measures answers against a clue's own words. Greater is a better fit, in centibels."""

    def __init__(self, clue: Clue, references: References) -> None:
        model = references.model
        self._clue, self._model = clue, model
        self._before, self._after = clue.before[-WORDS_BESIDE:], clue.after[:WORDS_BESIDE]
        paired = (each.word for each in clue.keywords[:KEYWORDS_PAIRED])
        self._keywords = [model.ids[word] for word in paired if word in model.ids]

    def fills_blank(self, words: list[str]) -> tuple[int, int, int]:
        """How much likelier the words make the clue's text than words at random would.

        That is how well they follow what is before the blank, and how well they lead on to what is
        after it; and then how many of those two sides they have never been seen beside.
        """
        if not self._clue.has_blank:
            return 0, 0, 0
        start, end = len(self._before), len(self._before) + len(words)
        gains, unseen, last, pair = [0, 0], 0, UNKNOWN, UNKNOWN
        for at, word in enumerate([*self._before, *words, *self._after]):
            this = self._model.ids.get(word, UNKNOWN)
            link, pair = (0, UNKNOWN) if this == UNKNOWN else self._model.link(last, pair, this)
            if pair == UNKNOWN:
                unseen += at > 0 and at in (start, end)
                if at >= end:
                    break
            elif at == start or at >= end:
                gains[at >= end] += max(0, -link)
            last = this
        return gains[0], gains[1], unseen

    def pairs_with_a_keyword(self, tiles: str) -> int:
        """The strongest link between the answer and any keyword, in either order."""
        word, link = self._model.ids.get(tiles), self._model.link
        if word is None:
            return 0
        best = 0
        for keyword in self._keywords:
            for cost, pair in (link(keyword, UNKNOWN, word), link(word, UNKNOWN, keyword)):
                if pair != UNKNOWN and -cost > best:
                    best = -cost
        return best

    def followers(self) -> list[str]:
        """The words that have been seen after the word before the blank, the most fitting first."""
        tables = self._model.tables
        last = self._model.ids.get(self._before[-1]) if self._before else None
        if last is None:
            return []
        pairs = range(tables.pair_starts[last], tables.pair_starts[last + 1])[:LONGEST_WALK]
        ranked = sorted(pairs, key=tables.pair_links.__getitem__)
        return [self._model.words[tables.second_words[each]] for each in ranked]
