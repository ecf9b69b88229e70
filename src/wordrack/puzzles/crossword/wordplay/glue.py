"""The words of a clue that give no letters: indicators, link words, and any left over."""

from collections import defaultdict

from wordrack.language.cryptic import Conventions
from wordrack.language.vectors import BITS
from wordrack.lexicon.keeping import remembered
from wordrack.puzzles.crossword.references import References
from wordrack.puzzles.crossword.wordplay.ways import Grounds, Way, best_of, leaf
from wordrack.puzzles.crossword.wordplay.words import ClueWords

LINKS = "link", "loose_link"  # Two kinds in the table of indicators.
LONGEST_INDICATOR, WIDEST_GAP = 5, 3  # In words. A gap is on one side of an indicator.
LONGEST_UNLISTED_LINK = 3  # In letters, for a language that has no table.
# Setters keep finding new indicators of these kinds. A word that is no nearer in meaning than this
# to the listed ones is not taken for one.
NEAR_ENOUGH = {"anagram": 0, "hidden": 0, "around": 70, "inside": 70, "reversal": 75, "sound": 60}
NEAR_ENOUGH |= {"curtail": 70, "without": 70, "gone": 70}
USUAL_NEARNESS, NEAREST_COUNTED = 80, 3
LEAST_SCORE, MOST_SIGNALS = -90_000, 4

Signals = dict[int, list[Way]]


class Glue:
    """`idle[start, end]` is the best way to take some words as doing nothing.

    A *signal* is an indicator of some kind, with the idle words between it and what it acts on.
    `before[kind]` has those that end at each place, `after[kind]` those that start there, and
    `between[kind]` the one that fills each gap.
    """

    def __init__(
        self, words: ClueWords, conventions: Conventions | None, references: References | None
    ) -> None:
        self._words, self._conventions, self._references = words, conventions, references
        self._indicators: dict[str, list[Way]] = defaultdict(list)
        for start, end in words.runs(LONGEST_INDICATOR):
            key, grounds = "".join(words.keys(start, end)), (("indicator_word", end - start),)
            for kind, listed in conventions.indicators.items() if conventions else ():
                if key in listed:
                    self._indicators[kind].append(leaf(start, end, "indicator", "", grounds))
        self.idle = self._idle()
        self.links = {each.start for each in self._indicators["link"] if each.end == each.start + 1}
        self._add_unlisted()
        self.before: dict[str, Signals] = defaultdict(dict)
        self.after: dict[str, Signals] = defaultdict(dict)
        self.between: dict[str, dict[tuple[int, int], Way]] = defaultdict(dict)
        for kind in sorted(self._indicators.keys() - LINKS):
            self._add_signals(kind)

    def beside(self, kind: str, way: Way) -> list[Way]:
        """The signals of a kind that stand on either side of some words."""
        return self.before[kind].get(way.start, []) + self.after[kind].get(way.end, [])

    def _idle(self) -> dict[tuple[int, int], Way]:
        size, singles = len(self._words), defaultdict(list)
        for at, word in enumerate(self._words):
            is_link = not self._conventions and len(word.key) <= LONGEST_UNLISTED_LINK
            device, name = ("link", "loose_link") if is_link else ("unused", "word_left_over")
            singles[at + 1].append(leaf(at, at + 1, device, "", ((name, 1),)))
        for kind in LINKS:
            for each in self._indicators[kind]:
                singles[each.end].append(leaf(each.start, each.end, "link", "", ((kind, 1),)))
        idle = {(at, at): Way(0, at, at, "glue") for at in range(size + 1)}
        for start, end in self._words.runs(size):
            ways = (_run(idle[start, e.start], e) for e in singles[end] if e.start >= start)
            idle[start, end] = max(ways, key=lambda each: each.score)
        return idle

    def _add_unlisted(self) -> None:
        for at, word in enumerate(self._words):
            for kind, least in NEAR_ENOUGH.items() if at not in self.links else ():
                nearness = 0 if least else USUAL_NEARNESS
                if self._conventions and self._references:
                    nearness = _nearness(word.key, kind, self._conventions, self._references)
                if nearness >= least:
                    name = (
                        "unlisted_anagram_indicator" if kind == "anagram" else "unlisted_indicator"
                    )
                    grounds = (name, 1), ("indicator_nearness", max(-30, nearness - USUAL_NEARNESS))
                    self._indicators[kind].append(leaf(at, at + 1, "indicator", "", grounds))

    def _add_signals(self, kind: str) -> None:
        idle, size, between = self.idle, len(self._words), self.between[kind]
        before: Signals = defaultdict(list)
        after: Signals = defaultdict(list)
        for each in self._indicators[kind]:
            starts = range(max(0, each.start - WIDEST_GAP), each.start + 1)
            ends = range(each.end, min(size, each.end + WIDEST_GAP) + 1)
            opened = _likely([_run(idle[start, each.start], each) for start in starts])
            closed = _likely([_run(each, idle[each.end, end]) for end in ends])
            for way in closed:
                places = range(each.end, min(size, way.end + 1))
                pauses = any(map(self._words.pauses_before, places))
                grounds: Grounds = (
                    ("word_after_an_indicator", way.end - each.end),
                    ("pause_after_an_indicator", pauses),
                    # A pause and then a link word start a new clause: "reportedly, is".
                    ("clause_after_an_indicator", pauses and way.end > each.end),
                )
                before[way.end].append(way.given(grounds))
            for way in opened:
                grounds = (("word_before_an_indicator", each.start - way.start),)
                after[way.start].append(way.given(grounds))
                for end in (each.end for each in closed):
                    score, best = (
                        way.score + idle[way.end, end].score,
                        between.get((way.start, end)),
                    )
                    if score >= (best.score + 1 if best else LEAST_SCORE):
                        between[way.start, end] = _run(way, idle[way.end, end])
        self.before[kind] = {at: best_of(e, LEAST_SCORE, MOST_SIGNALS) for at, e in before.items()}
        self.after[kind] = {at: best_of(e, LEAST_SCORE, MOST_SIGNALS) for at, e in after.items()}


def _run(first: Way, second: Way) -> Way:
    score = first.score + second.score
    return tuple.__new__(Way, (score, first.start, second.end, "glue", "", (), (first, second), ()))


def _likely(ways: list[Way]) -> list[Way]:
    return [each for each in ways if each.score >= LEAST_SCORE]


@remembered(8192)
def _nearness(word: str, kind: str, conventions: Conventions, references: References) -> int:
    """How near a word is in meaning to the few indicators of a kind that are nearest to it."""
    examples, nearest = _vectors_of(kind, conventions, references), 0
    for vector in references.vectors.of(references.senses.stems.codes_of(word)[-1:]):
        apart = sorted(map(int.bit_count, map(vector.__xor__, examples)))[:NEAREST_COUNTED]
        nearest = BITS // 2 - sum(apart) // NEAREST_COUNTED
    return nearest


@remembered(32)
def _vectors_of(kind: str, conventions: Conventions, references: References) -> list[int]:
    stems = references.senses.stems
    codes = {stems.codes_of(word)[-1:] for word in conventions.indicators[kind]}
    return references.vectors.of("".join(codes))
