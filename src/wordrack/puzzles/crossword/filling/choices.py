"""The entries that each slot could still take, and how a choice narrows its neighbours."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from wordrack.lexicon.planes import members
from wordrack.puzzles.crossword.filling.repeats import Roots
from wordrack.puzzles.crossword.filling.stock import Shelf
from wordrack.search.budget import Budget
from wordrack.search.grid import Grid

# Up to FEW entries have their letters read one by one. Over MANY are taken to allow any letter.
FEW, MANY = 24, 1500
# In steps: to look at a slot, to test one square, and to narrow one crossing.
SLOT_STEPS, SQUARE_STEPS, CROSSING_STEPS = 2, 3, 3
ENTRIES_A_STEP = 2
# A slot's steps count once more for each so many entries on its shelf, as in Polish.
LONG_SHELF = 105_000


class Choices:
    """For each slot, by its index in the grid: a plane of its shelf's `entries`, and their count.

    `letters` has what each slot's squares may still be, laid out as `Shelf.letter_sets` are.
    `taken` has the roots of the entries that are settled.
    """

    __slots__ = ("entries", "letters", "sizes", "taken")

    def __init__(
        self, entries: list[int], sizes: list[int], letters: list[int], taken: frozenset[str]
    ) -> None:
        self.entries, self.sizes, self.letters, self.taken = entries, sizes, letters, taken

    def copy(self) -> "Choices":
        """Choices that can be narrowed without changing these."""
        return Choices(self.entries[:], self.sizes[:], self.letters[:], self.taken)


class Interlock:
    """Some slots of a grid, each with its shelf, and the rule that they agree where they cross.

    `failures` counts, for each slot, the dead ends that it has had a part in.
    """

    def __init__(
        self, grid: Grid, shelves: Mapping[int, Shelf], roots: Roots, budget: Budget
    ) -> None:
        self.grid, self.shelves, self.budget = grid, shelves, budget
        self.failures = [0] * len(grid.slots)
        self._roots = roots
        self._slowness = {slot: 1 + len(s.scores) // LONG_SHELF for slot, s in shelves.items()}
        self._known_roots: dict[tuple[int, int], frozenset[str]] = {}
        self._width = width = max((len(s.alphabet.letters) for s in shelves.values()), default=0)
        # For each crossing: where its letters lie in either slot, and the planes of both there.
        self._links = {
            slot: [
                (
                    here * width,
                    shelf.planes[here],
                    other,
                    there * width,
                    shelves[other].planes[there],
                )
                for here, other, there in grid.crossings[slot]
                if other in shelves
            ]
            for slot, shelf in shelves.items()
        }

    def start(self, entries: Mapping[int, int], taken: frozenset[str]) -> Choices | None:
        """What is left of a plane for each of some slots, or None if they can't agree.

        Any other slot has no size, and plays no part.
        """
        planes = [entries.get(slot, 0) for slot in range(len(self.grid.slots))]
        sizes = [each.bit_count() for each in planes]
        letters = [(1 << self._width * len(slot.squares)) - 1 for slot in self.grid.slots]
        self.budget.spend(len(planes) + 2 * len(entries))
        if empty := [slot for slot, plane in entries.items() if not plane]:
            self._blame(empty)
            return None
        choices = Choices(planes, sizes, letters, taken)
        return choices if self._settle(choices, set(entries)) else None

    def narrowed(self, choices: Choices, slot: int, plane: int) -> Choices | None:
        """The choices once a slot has only some of its entries, or None if that is a dead end."""
        if not plane:
            return None
        choices = choices.copy()
        choices.entries[slot], choices.sizes[slot] = plane, plane.bit_count()
        return choices if self._settle(choices, {slot}) else None

    def roots(self, slot: int, number: int) -> frozenset[str]:
        """What an entry may not share with another. A theme entry may be like any."""
        shelf = self.shelves[slot]
        if (found := self._known_roots.get((shelf.length, number))) is None:
            self.budget.spend(12)
            is_theme = number < shelf.themed
            found = (
                frozenset([f"={shelf.word(number)}"])
                if is_theme
                else self._roots.of(shelf.entry(number))
            )
            self._known_roots[shelf.length, number] = found
        return found

    def room_left(self, choices: Choices, slot: int, numbers: Collection[int]) -> list[int]:
        """For each of some entries: the product of the choices that it leaves its crossings."""
        shelf, rooms = self.shelves[slot], [1] * len(numbers)
        words = list(map(shelf.codes, numbers))
        for start, _, other, _, planes in self._links[slot]:
            if choices.sizes[other] > 1:
                place, entries = start // self._width, choices.entries[other]
                codes = [word[place] for word in words]
                counts = {code: (entries & planes[code]).bit_count() for code in set(codes)}
                rooms = [room * counts[code] for room, code in zip(rooms, codes, strict=True)]
                self.budget.spend(
                    4 + len(words) // 4 + len(counts) * (1 + entries.bit_length() // 12_000)
                )
        return rooms

    def _settle(self, choices: Choices, changed: set[int]) -> bool:
        """Pass on what some slots have lost until nothing changes. False at a dead end."""
        entries, sizes, letters = choices.entries, choices.sizes, choices.letters
        any_letter, steps, slowness = (1 << self._width) - 1, SLOT_STEPS, self._slowness
        while changed:
            slot = min(changed, key=sizes.__getitem__)
            changed.remove(slot)
            if (size := sizes[slot]) > MANY:
                break
            if size == 1 and not self._take(choices, slot):
                return self._dead_end([slot], steps)
            steps += SLOT_STEPS + slowness[slot] * (
                size // ENTRIES_A_STEP if size <= FEW else SQUARE_STEPS * len(self._links[slot])
            )
            left = self._letters_left(choices, slot)
            lost, letters[slot] = letters[slot] & ~left, letters[slot] & left
            for start, _, other, its_start, planes in self._links[slot] if lost else ():
                if sizes[other] and (
                    gone := lost >> start & letters[other] >> its_start & any_letter
                ):
                    letters[other] ^= gone << its_start
                    kept = letters[other] >> its_start & any_letter
                    plane = _without(entries[other], planes, gone, kept)
                    steps += CROSSING_STEPS * slowness[other]
                    if not plane:
                        return self._dead_end([slot, other], steps)
                    if plane != entries[other]:
                        entries[other], sizes[other] = plane, plane.bit_count()
                        changed.add(other)
        self.budget.spend(steps)
        return True

    def _letters_left(self, choices: Choices, slot: int) -> int:
        """The letters that a slot's entries have, at least where it has an open crossing."""
        plane = choices.entries[slot]
        if choices.sizes[slot] <= FEW:
            letter_sets, left = self.shelves[slot].letter_sets, 0
            while plane:
                number = plane.bit_length() - 1
                left |= letter_sets[number]
                plane ^= 1 << number
            return left
        left, any_letter = choices.letters[slot], (1 << self._width) - 1
        for start, planes, other, _, _ in self._links[slot]:
            if choices.sizes[other] > 1:
                for code in _codes_in(left >> start & any_letter):
                    if not plane & planes[code]:
                        left ^= 1 << start + code
        return left

    def _take(self, choices: Choices, slot: int) -> bool:
        """Claim the roots of a slot's one entry, unless another entry has."""
        roots = self.roots(slot, choices.entries[slot].bit_length() - 1)
        if not roots.isdisjoint(choices.taken):
            return False
        choices.taken |= roots
        return True

    def _dead_end(self, slots: list[int], steps: int) -> bool:
        self.budget.spend(steps)
        self._blame(slots)
        return False

    def _blame(self, slots: Iterable[int]) -> None:
        for slot in slots:
            self.failures[slot] += 1


def _without(entries: int, planes: list[int], gone: int, kept: int) -> int:
    """Some entries less those with the `gone` letters at a place, by the shorter way."""
    is_by_kept = kept.bit_count() <= gone.bit_count()
    some = 0
    for code in _codes_in(kept if is_by_kept else gone):
        some |= entries & planes[code]
    return some if is_by_kept else entries ^ some


@lru_cache(maxsize=1 << 14)
def _codes_in(letters: int) -> tuple[int, ...]:
    return tuple(members(letters))
