"""Solves a grid in rounds: each clue thinks of answers that suit its crossings, and tells them."""

from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.selection import WordFilter
from wordrack.progress import report_progress
from wordrack.puzzles.crossword.evidence import (
    STEPS_A_CLUE,
    STEPS_A_SHORTLIST,
    STEPS_A_VERDICT,
    Evidence,
)
from wordrack.puzzles.crossword.slot import Slot
from wordrack.puzzles.crossword.solving.answers import Answers
from wordrack.puzzles.crossword.solving.beliefs import Beliefs
from wordrack.puzzles.crossword.solving.entered import WHOLE_ANSWER, entered_odds, whole_answer
from wordrack.puzzles.crossword.solving.hunches import hunch_of
from wordrack.puzzles.crossword.solving.letter_pairs import letter_pairs_of
from wordrack.puzzles.crossword.solving.opinion import Opinion
from wordrack.puzzles.crossword.solving.questions import Question
from wordrack.search.budget import Budget
from wordrack.search.grid import Grid

# These were tuned on the grids that are not held out.
ROUNDS, FIRST_SWEEPS, LAST_SWEEPS = 10, 3, 3
MOST_LEADERS, FEWEST_LEADERS = 120, 8
READING_SHARE = 0.6  # Of the steps, and of the progress that is shown.
NEWS_TO_SPEAK, NEWS_TO_THINK = 0.12, 0.15  # See `Beliefs.news`.
# The chance of an answer that was never judged, above which it is worth thinking: in a round, and
# when the last choice is being made.
OPEN, WIDE_OPEN = 0.002, 0.3
SURE_TO_MENTION = 0.9
# The last sweeps and the last choice are made even when no steps are left. So a grid whose answers
# have more letters than a 15 by 15's keeps back a share of its steps for them.
USUAL_LETTERS, KEPT_BACK_A_LETTER = 450, 0.0003
# One with more than a 21 by 21's also has answers of every length, whose words must all be loaded.
MANY_LETTERS, KEPT_BACK_BEYOND, MOST_KEPT_BACK = 800, 0.0025, 0.7


class _Unreported(Budget):
    def report(self) -> None:
        """A solving says for itself how it is going."""


def _kept_back(steps: int, letters: int) -> int:
    """The steps for the work that is not counted, in a grid whose answers have so many letters."""
    usual = steps * KEPT_BACK_A_LETTER * max(0, letters - USUAL_LETTERS)
    beyond = steps * KEPT_BACK_BEYOND * max(0, letters - MANY_LETTERS)
    return int(min(usual + beyond, steps * MOST_KEPT_BACK))


class Solving:
    """A grid's questions, each with its opinion, and their beliefs about the squares."""

    def __init__(
        self, grid: Grid, questions: list[Question], cryptic: bool, lexicon: Lexicon, steps: int
    ) -> None:
        self.grid, self.questions, self.lexicon = grid, questions, lexicon
        squares, shares = [each.squares for each in questions], letter_pairs_of(lexicon).shares
        steps -= _kept_back(steps, sum(map(len, squares)))
        self._cryptic, self._steps, self.budget = cryptic, steps, _Unreported(steps)
        self.beliefs = Beliefs(squares, shares, entered_odds(grid, lexicon.alphabet))
        self._wordings = [each.worded({}) for each in questions]
        self.opinions: list[Opinion] = []

    def solve(self) -> None:
        """Read the clues, and go through the rounds.

        Once the steps run out no question thinks any more, but each still has its last say.
        """
        for at in range(len(self.questions)):
            report_progress("Reading the clues", READING_SHARE * at / len(self.questions))
            self.opinions.append(self._first_opinion(at))
        for _ in range(FIRST_SWEEPS):
            self._sweep(is_tentative=True)
        for done in range(ROUNDS):
            report_progress("Solving", READING_SHARE + (1 - READING_SHARE) * done / ROUNDS)
            self._follow_mentions()
            self._sweep(is_tentative=done + 1 < ROUNDS, thinks=True)
            self._sweep(is_tentative=done + 1 < ROUNDS)
            if not self.budget.complete:
                break
        self.beliefs.news = [1] * len(self.opinions)
        for _ in range(LAST_SWEEPS):
            self._sweep(is_tentative=False)
        report_progress("Solving", 1)

    def reconsider(self, at: int) -> None:
        """Let a question answer what it hears now, with new thoughts if it has no good answer."""
        opinion, heard = self.opinions[at], self.beliefs.heard[at]
        said = opinion.speak(heard)
        if opinion.open_share > WIDE_OPEN and self.budget.left > 0:
            opinion.think(heard)
            said = opinion.speak(heard)
        self.beliefs.tell(at, said, is_tentative=False)

    def _sweep(self, *, is_tentative: bool, thinks: bool = False) -> None:
        """Let each question that has heard something new speak in its turn."""
        beliefs = self.beliefs
        for at, opinion in enumerate(self.opinions):
            if thinks and beliefs.unweighed[at] > NEWS_TO_THINK and opinion.open_share > OPEN:
                self._think(at)
            if beliefs.news[at] > NEWS_TO_SPEAK:
                beliefs.tell(at, opinion.speak(beliefs.heard[at]), is_tentative=is_tentative)

    def _think(self, at: int) -> None:
        if self.budget.left > 0:
            self.opinions[at].think(self.beliefs.heard[at])
            self.beliefs.unweighed[at], self.beliefs.news[at] = 0, 1
        else:
            self.budget.complete = False

    def _first_opinion(self, at: int) -> Opinion:
        if self.budget.left < 0 and self._wordings[at]:
            self._wordings[at], self.budget.complete = "", False
        evidence, wording = self._evidence(at), self._wordings[at]
        leaders = self._leaders_for(at)
        judge = evidence.judge(wording) if wording and not self._cryptic else None
        hunch = hunch_of(judge.clue if judge else None, self.lexicon.alphabet)
        answers = Answers(evidence, hunch, self.lexicon)
        answers.read_clue(evidence, leaders)
        if entered := whole_answer(self.grid, self.questions[at].squares):
            answers.add_letters(entered)
            if answers.is_known(entered):
                answers.boost(entered, WHOLE_ANSWER)
            answers.judge(entered)
        opinion = Opinion(answers, self.lexicon, self.budget)
        opinion.take_up(answers.merits(self.beliefs.heard[at]))
        return opinion

    def _evidence(self, at: int) -> Evidence:
        question, wording = self.questions[at], self._wordings[at]
        slot = Slot("?" * len(question.squares), question.lengths, "", self.lexicon.alphabet)
        is_cryptic = self._cryptic and bool(wording)
        return Evidence(wording, slot, is_cryptic, self.lexicon, WordFilter(), self.budget)

    def _leaders_for(self, at: int) -> int:
        """How many answers a clue can afford to start from, if the later ones are to as well."""
        if not self._wordings[at]:
            return 0
        spare = self.budget.left - int(self._steps * (1 - READING_SHARE))
        each = spare // sum(map(bool, self._wordings[at:])) - STEPS_A_CLUE - STEPS_A_SHORTLIST
        if each < FEWEST_LEADERS * STEPS_A_VERDICT:
            return 0
        return min(each // STEPS_A_VERDICT, MOST_LEADERS)

    def _follow_mentions(self) -> None:
        """Read a clue again once the answers that it names are known."""
        for at, question in enumerate(self.questions):
            named = {slot for slots in question.mentions.values() for slot in slots}
            if named and self._wordings[at] == question.worded({}) and self.budget.left > 0:
                answers = {slot: self._sure_answer(slot) for slot in named}
                if all(answers.values()):
                    self._wordings[at] = question.worded(answers)
                    self.opinions[at].answers.read_clue(self._evidence(at), MOST_LEADERS // 2)
                    self._think(at)

    def _sure_answer(self, slot: int) -> str:
        """A slot's letters, or nothing if any is in doubt."""
        letters = self.lexicon.alphabet.letters
        odds = list(map(self.beliefs.of_square, self.grid.slots[slot].squares))
        is_sure = min(map(max, odds)) > SURE_TO_MENTION
        return "".join(letters[each.index(max(each))] for each in odds if is_sure)
