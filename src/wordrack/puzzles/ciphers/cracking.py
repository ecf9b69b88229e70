"""Finds a cipher's best keys, with wider and wider searches until two of them agree."""

from collections.abc import Mapping
from typing import NamedTuple

from wordrack.lexicon.index import Lexicon
from wordrack.puzzles.ciphers.beam import Beam
from wordrack.puzzles.ciphers.cipher import Cipher, CipherWord
from wordrack.puzzles.ciphers.judging import Judge
from wordrack.puzzles.ciphers.spelling import spelling_of
from wordrack.puzzles.ciphers.topic import topic_credits
from wordrack.puzzles.ciphers.vocabulary import Vocabulary
from wordrack.search.budget import Budget

WIDTHS = (30, 100, 400, 1600, 6400)
UNLISTED_PARTS = 10  # It is no surprise if the lexicon lacks one word in so many.
MOST_JUDGED, JUDGED_MARGIN = 60, 900  # Which of a search's drafts are finished and costed.
FEWEST_JUDGED = 12  # Even if the steps have run out: without rivals, every symbol would seem sure.
FINISHES = 12  # Ways to fill the symbols that the best draft leaves open. Later drafts get fewer.
RIVAL_MARGIN = 200  # A key that is a hundred times less likely than the best is no rival.
CLOSE_MARGIN, MOST_WEIGHED = 150, 30  # In so close a contest, so many keys' meanings are weighed.
MOST_LISTED = 10
DOUBT_MARGIN = 400  # A known letter is doubted if the text reads so much better without it.

Key = dict[str, str]
Ranking = list[tuple[int, str]]  # Keys as the search writes them, with their costs, the best first.


class Cracked(NamedTuple):
    """The best key and its rivals, and what they say of each symbol."""

    cost: int
    keys: list[Key]
    unsure: list[str]  # The symbols on which `keys` disagree.
    doubted: list[str]  # The symbols whose known letters are probably wrong.
    hint: tuple[str, str] | None  # A symbol and its letter.
    unlisted: int  # How many words of the best key's text the lexicon lacks.
    words: int


def crack(cipher: Cipher, known: Mapping[str, str], lexicon: Lexicon, budget: Budget) -> Cracked:
    """The keys that keep the known letters, the likeliest first."""
    search = _Search(cipher, lexicon, budget)
    ranked = search.ranked(cipher.key_of(known), WIDTHS, may_be_misled=bool(known))
    cost = ranked[0][0]
    if cipher.is_prose and len(ranked) > 1 and ranked[1][0] < cost + CLOSE_MARGIN:
        ranked = _by_topic(ranked, cipher, lexicon)
    keys = _listed([key for each, key in ranked if each <= ranked[0][0] + RIVAL_MARGIN])
    best = keys[0]
    symbols = cipher.symbols
    unsure = [each for n, each in enumerate(symbols) if any(key[n] != best[n] for key in keys)]
    trusted, unlisted = best, len(search.judge.unlisted(best))
    if known:
        trusted = search.far_better(cost, 2 if unlisted else 1) or best
    letters = dict(zip(symbols, trusted, strict=True))
    doubted = [each for each in symbols if known.get(each, letters[each]) != letters[each]]
    counts = dict(zip(symbols, cipher.counts, strict=True))
    # The best hint mends a mistake. Failing that, it is the sure letter that fills most places.
    wanted = doubted or [each for each in symbols if each not in known]
    hint = min(wanted, key=lambda each: (each in unsure, -counts[each]), default=None)
    return Cracked(
        cost,
        [dict(zip(symbols, key, strict=True)) for key in keys],
        unsure,
        doubted,
        (hint, letters[hint]) if hint else None,
        unlisted,
        len(cipher.words),
    )


def _by_topic(ranked: Ranking, cipher: Cipher, lexicon: Lexicon) -> Ranking:
    """The ranking again, with credit to its leaders for words that suit the rest of the text."""
    leaders = ranked[:MOST_WEIGHED]
    leaders = [each for each in leaders if each[0] <= ranked[0][0] + 2 * RIVAL_MARGIN]
    texts = [{word.text.translate(key) for word in cipher.words} for _, key in leaders]
    credited = zip(leaders, topic_credits(texts, lexicon), strict=True)
    return sorted([(cost - credit, key) for (cost, key), credit in credited] + ranked[len(texts) :])


def _listed(rivals: list[str]) -> list[str]:
    """The first few of some keys, and each later one that is the first to dispute a symbol."""
    listed, disputed = list[str](), set[int]()
    for key in rivals:
        differing = {n for n, letter in enumerate(key) if letter != rivals[0][n]}
        if len(listed) < MOST_LISTED or not differing <= disputed:
            listed.append(key)
            disputed |= differing
    return listed


class _Search:
    def __init__(self, cipher: Cipher, lexicon: Lexicon, budget: Budget) -> None:
        vocabulary = Vocabulary(lexicon, budget, is_prose=cipher.is_prose)
        spelling = spelling_of(lexicon)
        self.judge = Judge(cipher, vocabulary, spelling, budget)
        self._beam = Beam(cipher, vocabulary, spelling, budget)
        self._budget, self._word_count = budget, len(cipher.words)
        self._blank = cipher.key_of({})
        self._unaided: Ranking = []

    def far_better(self, cost: int, searches: int) -> str | None:
        """The best key with no letter known, if it is far better than one of this cost."""
        budget = self._budget
        if not self._unaided and budget.left > 0:
            is_complete = budget.complete
            self._unaided = self.ranked(self._blank, WIDTHS[:searches])[:1]
            budget.complete = is_complete
        return next((key for its, key in self._unaided if its + DOUBT_MARGIN < cost), None)

    def ranked(
        self, start: str, widths: tuple[int, ...], *, may_be_misled: bool = False
    ) -> Ranking:
        """The keys that searches of these widths find, as far as it is worth going.

        `may_be_misled` says that `start` has a player's letters. If one is wrong, no search is
        wide enough, and the steps are better spent on finding that out.
        """
        costs: dict[str, int] = {}
        best, last = "", list[CipherWord]()
        budget, affordable = self._budget, widths[0]
        usual = 1 + self._word_count // UNLISTED_PARTS
        for number, wanted in enumerate(widths):
            if affordable < widths[0]:
                budget.complete = False
                break
            width, before = min(wanted, affordable), budget.left
            order = self._beam.order(start, last)
            found = self._search(start, order, width, costs)
            spent = before - budget.left
            agrees = found == best
            best = min(costs, key=lambda key: (costs[key], key))
            unlisted = self.judge.unlisted(best)
            # The more words the best key leaves unread, the more searches must agree with it.
            if agrees and len(unlisted) < number * number * usual:
                break
            if may_be_misled and number and self.far_better(costs[best], 2):
                break
            affordable = width * budget.left // spent
            budget.complete &= width == wanted
            # A search goes wrong if it starts with a word that the lexicon lacks.
            last = [order[0], *unlisted] if number % 2 == 0 else unlisted
        return sorted((cost, key) for key, cost in costs.items())

    def _search(
        self, start: str, order: list[CipherWord], width: int, costs: dict[str, int]
    ) -> str:
        """The best key of one search. Every key that it judges is added to `costs`."""
        drafts = self._beam.search(start, order, width)
        found: list[tuple[int, str]] = []
        for place, draft in enumerate(drafts[:MOST_JUDGED]):
            if draft.estimate > drafts[0].estimate + JUDGED_MARGIN:
                break
            for key in self.judge.finished(draft.key, max(2, FINISHES >> place)):
                if len(found) >= FEWEST_JUDGED and self._budget.left <= 0:
                    self._budget.complete = False
                    return min(found)[1]
                if key not in costs:
                    costs[key] = self.judge.cost(key)
                found.append((costs[key], key))
        return min(found)[1]
