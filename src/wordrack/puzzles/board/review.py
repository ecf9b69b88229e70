"""Judges each turn of a game beside the best play that there was."""

from typing import NamedTuple

from wordrack.puzzles.board.endgame.allowance import Allowance
from wordrack.puzzles.board.endgame.search import Choice, Searcher
from wordrack.puzzles.board.games import RACK_SIZE
from wordrack.puzzles.board.learned import Model
from wordrack.puzzles.board.leaves import Prospects
from wordrack.puzzles.board.plays import Play, Scorer, play_of
from wordrack.puzzles.board.position import Position, without
from wordrack.puzzles.board.spans import Search
from wordrack.puzzles.board.turns import Turn
from wordrack.puzzles.board.vocabulary import Vocabulary
from wordrack.search.budget import Budget

TURN_STEPS, SPAN_STEPS, PLAYS_A_STEP = 4000, 25, 4  # What it costs to find a turn's best play.


class Judgement(NamedTuple):
    """What was played and what was best, each with its value. One that is not judged has no best.

    A swap is a play with no placement, whose leave is less than the rack.
    """

    played: Play
    best: Play | None = None
    is_proved: bool = False

    @property
    def lost(self) -> int | None:
        """The value that was given up. A word that the lexicon lacks may even have gained some."""
        return max(0, self.best.value - self.played.value) if self.best else None


class Reviewer:
    """Until the bag is empty, a play's value is as in `moves`. From then on, it is its spread.

    Each of those parts of the game has a budget of its own. `complete` is false if either ran out.
    """

    def __init__(
        self, vocabulary: Vocabulary, model: Model, steps: int, endgame_steps: int
    ) -> None:
        self._vocabulary, self._model = vocabulary, model
        self._budget, self._endgame_budget = Budget(steps), Budget(endgame_steps)
        self._solved: dict[object, Choice | None] = {}
        self.complete = True

    def judged(self, turns: list[Turn]) -> list[Judgement]:
        """A judgement for each turn."""
        self._solve([turn for turn in turns if turn.is_endgame])
        return list(map(self._judgement, turns))

    def _judgement(self, turn: Turn) -> Judgement:
        played = play_of(turn.placement, turn.position, self._vocabulary)
        if turn.rack is None:
            return Judgement(played)
        judgement = self._by_spread(turn, played) if turn.is_endgame else None
        self.complete &= not turn.is_endgame or bool(judgement and judgement.is_proved)
        if not judgement and self._budget.left < 0:
            self.complete = False
            return Judgement(played)
        played, best, is_proved = judgement or self._by_leaves(turn, played)
        is_legal = not turn.is_withdrawn and all(map(self._vocabulary.has, played.formed))
        is_as_good = best and played.value >= best.value and is_legal
        return Judgement(played, played if is_as_good else best, is_proved)

    def _by_leaves(self, turn: Turn, played: Play) -> Judgement:
        board, rack = turn.position.board, turn.position.rack
        search = Search(board, rack, self._vocabulary)
        prospects = Prospects(rack, board.tiles, board.tile_set, self._model)
        worths = prospects.worths
        self._budget.spend(
            TURN_STEPS + SPAN_STEPS * len(search.spans) + search.total // PLAYS_A_STEP
        )

        def keeping(leave: str) -> Play:
            return Play(None, [], None, 0, leave, worths[leave])

        choices = Scorer(search.spans, board, rack, worths).best(0, 1, by_value=True)
        if turn.is_whole and (swap := prospects.best_swap()):
            choices.append(keeping(without(rack, swap[0])))
        if isinstance(turn.swapped, int):  # The record doesn't say which, so they get the best.
            sizes = (each for each in worths if len(each) == max(0, len(rack) - turn.swapped))
            played = keeping(max(sizes, key=worths.__getitem__))
        elif turn.swapped:
            played = keeping(without(rack, turn.swapped))
        else:
            played = played._replace(
                value=worths[rack] if turn.is_withdrawn else played.score + worths[played.leave]
            )
        return Judgement(played, max(choices or [keeping(rack)], key=lambda each: each.value))

    def _solve(self, turns: list[Turn]) -> None:
        """Search before and after each turn, from the end, so that each search helps the next."""
        if not turns:
            return
        positions = (p for t in turns for p in (t.position, t.position.after(t.standing)))
        open_ones = {_key(each): each for each in positions if each.final_spread() is None}
        budget = self._endgame_budget
        searcher = Searcher(turns[0].position, self._vocabulary, Allowance(budget))
        for waiting, key in reversed(list(enumerate(open_ones, 1))):
            share = budget.left // waiting
            self._solved[key] = searcher.best(open_ones[key], share) if share > 0 else None

    def _by_spread(self, turn: Turn, played: Play) -> Judgement | None:
        before, after = turn.position, turn.position.after(turn.standing)
        choice, reply = self._solved[_key(before)], after.final_spread()
        if not choice:
            return None
        is_proved = choice.is_proved
        if reply is None:
            if not (answer := self._solved[_key(after)]):
                return None
            reply, is_proved = answer.spread, is_proved and answer.is_proved
        value = (played.score if turn.standing else 0) - reply
        best = play_of(choice.option.placement(before.board.tile_set), before, self._vocabulary)
        # If it is the same play, the search that started after it saw further.
        best = best._replace(value=value if best.placement == turn.standing else choice.spread)
        return Judgement(played._replace(value=value), best, is_proved)


def is_bingo(play: Play | None) -> bool:
    """Whether a play lays a whole rack."""
    return bool(play and play.placement and len(play.placement.laid) == RACK_SIZE)


def _key(position: Position) -> object:
    board, rack, other_rack, _, passes = position
    return tuple(board.rows), board.blanks, rack, other_rack, passes
