"""What the tiles that a play leaves on the rack are worth, in points to come."""

from collections import Counter

from wordrack.lexicon.alphabet import BLANK
from wordrack.puzzles.board.games import RACK_SIZE, TileSet
from wordrack.puzzles.board.learned import Model


class Prospects:
    """The tiles that a player has not seen, and what that means for each leave of their rack."""

    def __init__(self, rack: str, on_board: Counter[str], tiles: TileSet, model: Model) -> None:
        seen, whole = on_board + Counter(rack), Counter(tiles.counts)
        self.unseen = whole - seen
        self.bag = max(0, whole.total() - seen.total() - RACK_SIZE)
        self._rack, self._tiles = "".join(sorted(rack)), tiles
        self.worths = self._by_model(model) if self.bag else self._by_the_rules()

    def best_swap(self) -> tuple[str, int] | None:
        """The tiles to give back, and the worth of the rest; None if the bag is too low."""
        if self.bag < self._tiles.fewest_to_swap:
            return None
        allowed = (each for each in self.worths if 0 < len(self._rack) - len(each) <= self.bag)
        kept = max(allowed, key=lambda leave: (self.worths[leave], leave))
        return "".join((Counter(self._rack) - Counter(kept)).elements()), self.worths[kept]

    def _by_model(self, model: Model) -> dict[str, int]:
        singles, pairs, balance = model
        vowels = self._tiles.language.alphabet.vowels
        sums = {"": (0, 0, 0)}  # By leave: its tiles' and pairs' worth, its vowels, its consonants.
        for tile in self._rack:
            alone, beside = singles[tile], pairs[tile].__getitem__
            is_vowel, is_consonant = tile in vowels, tile not in vowels and tile != BLANK
            for leave, (worth, v, c) in list(sums.items()):
                more = alone + sum(map(beside, leave))
                sums[leave + tile] = worth + more, v + is_vowel, c + is_consonant
        return {leave: (worth + balance[v][c] + 5) // 10 for leave, (worth, v, c) in sums.items()}

    def _by_the_rules(self) -> dict[str, int]:
        """Whoever goes out gains the other's tiles, which the other loses: they count twice."""
        values, points = self._tiles.values, {"": 0}
        for tile in self._rack:
            points |= {leave + tile: total + values[tile] for leave, total in points.items()}
        theirs = sum(values[tile] for tile in self.unseen.elements())
        return {leave: -2 * total for leave, total in points.items()} | {"": 2 * theirs}
