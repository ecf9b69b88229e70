"""A finished game, guess by guess: how well each was chosen, and how kind its colours were."""

from collections.abc import Sequence
from typing import NamedTuple

from wordrack.lexicon.planes import members
from wordrack.puzzles.wordle.adviser import Advice
from wordrack.puzzles.wordle.feedback import Row, colors, obeys
from wordrack.puzzles.wordle.field import UNIT, Field
from wordrack.puzzles.wordle.position import Position, Rules
from wordrack.puzzles.wordle.splitting import probes

MOST_BOT_TURNS = 20


class Turn(NamedTuple):
    """What is said of one guess."""

    guess: str
    colors: str
    before: int
    after: int
    best_guess: str | None
    skill: int
    luck: int
    legal: bool


class Reviewer:
    """Reviews games with one answer. It asks the adviser, which is never told that answer."""

    def __init__(self, rules: Rules, answer: str, effort: str) -> None:
        self._rules, self._answer, self._effort = rules, answer, effort
        self.is_stranger = not rules.game.plane([answer]) & rules.answers
        self.complete = True
        self._advice: dict[tuple[Row, ...], list[Advice]] = {}

    def turns(self, guesses: Sequence[str]) -> list[Turn]:
        """The review of each guess."""
        rows = tuple(Row(guess, colors(guess, self._answer)) for guess in guesses)
        return [self._turn(rows[:count], row) for count, row in enumerate(rows)]

    def bot(self) -> list[str]:
        """The adviser's own game. If it lacks the answer, that ends when its words run out."""
        rows: tuple[Row, ...] = ()
        while len(rows) < MOST_BOT_TURNS and not (rows and rows[-1].word == self._answer):
            if (guess := self._best(Position(self._rules, rows))) is None:
                break
            rows = (*rows, Row(guess, colors(guess, self._answer)))
        return [row.word for row in rows]

    def _ranked(self, position: Position) -> list[Advice]:
        rows = tuple(position.rows)
        if rows not in self._advice:
            self._advice[rows], complete = position.advise("turns", self._effort)
            self.complete &= complete
        return self._advice[rows]

    def _best(self, position: Position) -> str | None:
        if not position.possible:
            return None
        ranked, words = self._ranked(position), self._rules.game.words
        # Hidden words are never suggested, but they can be the answer, and then must be played.
        likeliest = next(members(position.possible))
        stuck = not ranked or (position.possible.bit_count() <= 2 and not ranked[0].possible)
        return words[likeliest if stuck else ranked[0].guess]

    def _turn(self, earlier: tuple[Row, ...], row: Row) -> Turn:
        position = Position(self._rules, earlier)
        after = position.possible & self._rules.game.leaves(row)
        won = row.word == self._answer
        skill, luck = self._skill_and_luck(position, row) if position.possible else (100 * won, 50)
        return Turn(
            *row,
            position.possible.bit_count() + self.is_stranger,
            after.bit_count() + self.is_stranger,
            self._best(position),
            skill,
            luck,
            all(obeys(row.word, each) for each in earlier),
        )

    def _skill_and_luck(self, position: Position, row: Row) -> tuple[int, int]:
        game = self._rules.game
        field, number = Field(game, position.possible), game.numbers.get(row.word, -1)
        groups = field.split(field.everything, probes(row.word))
        ranked = self._ranked(position)
        # A guess outside the ranking has only an estimate, which must not beat those inside it.
        own = next((each.figures.turns for each in ranked if each.guess == number), None)
        if own is None:
            own = max(
                [field.figures(groups, number).turns, *(r.figures.turns for r in ranked[-1:])]
            )
        lost = own - ranked[0].figures.turns if ranked else 0
        skill = max(0, min(100, 100 - (100 * lost + UNIT - 1) // UNIT))

        def burden(group: int) -> int:
            return (
                0
                if group == field.bits.get(number)
                else field.turns_in(group) // field.weigh(group)
            )

        left = field.leaves(row)
        met = 0 if row.word == self._answer else burden(left) if left else UNIT
        luck = sum(field.weigh(g) * ((burden(g) > met) + (burden(g) >= met)) for g in groups)
        return skill, (50 * luck + field.weight // 2) // field.weight
