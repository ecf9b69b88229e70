"""The `fill` operation."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from wordrack.errors import WordrackError, refusal
from wordrack.language.grid_spelling import for_grids
from wordrack.language.scores import scoring_of
from wordrack.language.written import Kind, kind_of
from wordrack.lexicon.alphabet import Alphabet, normalized
from wordrack.lexicon.entry import Entry
from wordrack.lexicon.index import Index
from wordrack.lexicon.selection import WordFilter
from wordrack.messages import Message, clipped, first_few
from wordrack.operations.kinds import Choice, Flag, Rows, Text, Texts, Whole
from wordrack.operations.operation import Example, operation
from wordrack.operations.parameters import LARGEST_SEED, Budgeted, Filtered, Seeded
from wordrack.operations.request import param
from wordrack.operations.results import Note, Result, Word, note, result_fields, word_fields
from wordrack.operations.scoring import Scored, preferred_notes, scoring_for
from wordrack.puzzles.crossword.filling.corners import fill_corner
from wordrack.puzzles.crossword.filling.filler import fill_grid
from wordrack.puzzles.crossword.filling.options import options_for
from wordrack.puzzles.crossword.filling.setting import Setting, Wishes
from wordrack.puzzles.crossword.filling.stock import Stock, stock_of
from wordrack.search.budget import STEPS, Budget
from wordrack.search.dice import Dice
from wordrack.search.grid import EMPTY, MOST_A_SIDE, Grid, Way, read_grid

MOST_EXCLUDED = 2000
MOST_NAMED = 6  # In a note.


class FillRequest(Scored, Seeded, Budgeted, Filtered):
    grid: Sequence[str] = param(
        Rows(),
        "The rows: # is a block, . an empty square, and a letter stays.",
        kw_only=False,
    )
    include: Sequence[str] = param(Texts(), "Theme entries, for wordrack to place.", default=())
    exclude: Sequence[str] = param(Texts(MOST_EXCLUDED), "Entries not to use.", default=())
    entries: Literal["all", "words"] = param(
        Choice("all", "words"),
        "all has names, abbreviations and phrases too; words has game words only.",
        default="all",
    )
    around: Sequence[str] = param(
        Texts(), "Slots, such as 17A: fill only these and those that cross them.", default=()
    )
    slot: str | None = param(
        Text(), "A slot, such as 3D: list what could go there, and fill nothing.", default=None
    )
    limit: int | None = param(
        Whole(0), "How many of that slot's options to give.", default=100, nullable=True
    )
    offensive: bool = param(Flag(), "Use offensive and distasteful entries too.", default=False)
    seed: int | None = param(
        Whole(0, LARGEST_SEED), "Another seed gives another fill.", default=0, nullable=True
    )


class FillOption(Word):
    """An entry for a slot."""

    kind: Annotated[Kind, "What it is, as the first of its spellings."]
    score: Annotated[int | None, "From 0 to 100; null for the setter's own, if no list has it."]


class FillEntry(FillOption):
    """An entry in its slot."""

    number: int
    way: Way
    given: Annotated[bool, "Whether the setter wrote it in the grid, or gave it in `include`."]


class Fill(Result):
    """A filled grid, or one slot's options."""

    grid: Annotated[list[str] | None, "The rows; null if no fill was found, or with `slot`."]
    entries: Annotated[list[FillEntry], "Those of every full slot: across, and then down."]
    options: Annotated[list[FillOption], "With `slot`: what could go there, the best first."]
    total: Annotated[int, "With `slot`: how many options, of which only those given were tried."]
    stuck: Annotated[list[str], "The slots, such as 1A, that make a fill impossible or hardest."]
    seed: int
    complete: Annotated[bool, "False if the search ran out of steps, so that a fill may yet exist."]

    def __bool__(self) -> bool:
        return bool(self.grid or self.total)


@operation(
    FillRequest,
    Fill,
    Example("A small grid", {"grid": ["cat", "...", "..."]}),
    Example(
        "With a theme entry",
        {"grid": ["#....", ".....", ".....", ".....", "....#"], "include": ["party"]},
    ),
    Example("What could go in one slot", {"grid": ["cat", "...", "..."], "slot": "1D"}),
)
def fill(request: FillRequest, index: Index) -> Fill:
    """Fill a crossword grid with entries that people know.

    No entry comes twice, in any form. If there is no fill, it says which slots are stuck.
    """
    scoring = scoring_for(request, index, request.grid)
    lexicon = scoring.lexicon
    grid = read_grid(request.grid, lexicon.alphabet)
    built_in = scoring_of(for_grids(index.built_in_for(lexicon.listed), request.grid), None)
    wanted = WordFilter(request.level, request.dialect, request.offensive)
    stock = stock_of(scoring, built_in, wanted, request.entries == "words")
    wishes = _wishes(request, lexicon.alphabet)
    budget, dice = Budget(STEPS[request.effort]), Dice(request.seed)

    fields: dict[str, Any] = {"grid": None, "entries": [], "options": [], "total": 0}
    if request.slot and request.slot.strip():
        slot = _one_slot(request, grid)
        best, fields["total"], stuck = options_for(slot, grid, stock, wishes, request.limit, budget)
        fields["options"] = [FillOption(**_described(each, stock, wishes)) for each in best]
        notes = [] if budget.complete else [note("cut-short", Message("options-cut-short"))]
    else:
        chosen = [each for typed in request.around for each in grid.named(typed, "around")]
        setting = Setting(grid, stock, wishes, chosen, budget)
        _check_room(setting)
        filled, stuck = (fill_corner if chosen else fill_grid)(setting, dice)
        if filled:
            fields |= {"grid": filled.rows, "entries": list(_entries(filled, grid, stock, wishes))}
            notes = [*_entry_notes(fields["entries"]), *_lone_square_notes(filled)]
        else:
            notes = [*_stuck_notes(setting, stuck), *_wish_notes(setting, wishes)]
    return Fill(
        **fields,
        stuck=[grid.slots[each].name for each in stuck],
        seed=dice.seed,
        complete=budget.complete,
        **result_fields(lexicon, [*notes, *preferred_notes(scoring)]),
    )


def _wishes(request: FillRequest, alphabet: Alphabet) -> Wishes:
    themes = {each.word: each for each in _typed_entries(request.include, "include", alphabet)}
    banned = {each.word for each in _typed_entries(request.exclude, "exclude", alphabet)}
    if both := sorted(banned.intersection(themes)):
        raise WordrackError("contradiction", Message("entry-in-and-out", entry=both[0]), "exclude")
    return Wishes(list(themes.values()), banned, request.min_score)


def _typed_entries(texts: Sequence[str], name: str, alphabet: Alphabet) -> Iterator[Entry]:
    """Commas and line ends part entries, but spaces don't: an entry may be a phrase."""
    for typed in (each for text in texts for each in re.split("[,;\n]", normalized(text))):
        written = " ".join(typed.split())
        tiles = alphabet.fold(re.sub("[.!?]", "", written), name)
        if len(tiles) > MOST_A_SIDE and name == "include":
            said = Message("theme-has-no-slot", entry=clipped(written), length=len(tiles), slots=0)
            raise refusal(name, said, "contradiction")
        if tiles:
            yield Entry(tiles, spellings=() if alphabet.lower(written) == tiles else (written,))


def _one_slot(request: FillRequest, grid: Grid) -> int:
    slots = grid.named(request.slot or "", "slot")
    if len(slots) != 1:
        raise refusal("slot", Message("slot-name-unread", text=clipped(request.slot or "")))
    if request.around:
        raise refusal("around", Message("slot-and-around"), "contradiction")
    return slots[0]


def _check_room(setting: Setting) -> None:
    """Refuse theme entries for which there are too few open slots of their length."""
    room = Counter(len(setting.grid.slots[each].squares) for each in setting.wanted)
    used: Counter[int] = Counter()
    for tiles in setting.themes:
        used[len(tiles)] += 1
        if used[len(tiles)] > room[len(tiles)]:
            said = Message(
                "theme-has-no-slot", entry=tiles, length=len(tiles), slots=room[len(tiles)]
            )
            raise refusal("include", said, "contradiction")


def _entries(filled: Grid, typed: Grid, stock: Stock, wishes: Wishes) -> Iterator[FillEntry]:
    themes = {each.word for each in wishes.themes}
    for slot in filled.slots:
        if EMPTY not in (tiles := filled.letters(slot)):
            given = tiles in themes or tiles == typed.letters(slot)
            described = _described(tiles, stock, wishes)
            yield FillEntry(number=slot.number, way=slot.way, given=given, **described)


def _described(tiles: str, stock: Stock, wishes: Wishes) -> dict[str, Any]:
    """The fields of `FillOption`."""
    entry, score, is_game_word = stock.described(tiles)
    for theme in wishes.themes:
        if theme.word == tiles and theme.spellings:
            entry, is_game_word = entry._replace(spellings=theme.spellings), False
    kind = "word" if is_game_word else kind_of(entry.forms[0])
    return {**word_fields(entry), "kind": kind, "score": score}


def _entry_notes(entries: list[FillEntry]) -> Iterator[Note]:
    if unknown := [each.word for each in entries if each.score is None]:
        said = Message(
            "own-entries-unknown", words=first_few(unknown, MOST_NAMED), count=len(unknown)
        )
        yield note("unknown-word", said, len(unknown))
    if twice := [
        word for word, count in Counter(each.word for each in entries).items() if count > 1
    ]:
        yield note(
            "repeated-entry",
            Message("own-entries-repeat", words=first_few(twice, MOST_NAMED), count=len(twice)),
            len(twice),
        )


def _lone_square_notes(grid: Grid) -> Iterator[Note]:
    held = {square for slot in grid.slots for square in slot.squares}
    if lone := [at for at, each in enumerate(grid.squares) if each == EMPTY and at not in held]:
        row, column = grid.position(lone[0])
        said = Message("squares-in-no-slot", row=row, column=column, count=len(lone))
        yield note("lone-square", said, len(lone))


def _wish_notes(setting: Setting, wishes: Wishes) -> Iterator[Note]:
    """What the setter asked for that may be why there is no fill."""
    if wishes.min_score:
        yield note("hard-wish", Message("fill-had-min-score", least=wishes.min_score))
    if setting.themes and all(setting.allowed.values()):
        yield note("hard-wish", Message("fill-had-themes", count=len(setting.themes)))


def _stuck_notes(setting: Setting, stuck: list[int]) -> Iterator[Note]:
    grid = setting.grid
    names = first_few([grid.slots[each].name for each in stuck], MOST_NAMED)
    if not setting.interlock.budget.complete:
        yield note("cut-short", Message("fill-cut-short", slots=names, count=len(stuck)))
    elif stuck and not setting.allowed[stuck[0]]:
        letters = grid.letters(grid.slots[stuck[0]])
        yield note(
            "no-fill", Message("nothing-fits-slot", slots=names, letters=letters, count=len(stuck))
        )
    else:
        yield note("no-fill", Message("no-fill", slots=names, count=len(stuck)))
