"""Solves a grid in rounds: each clue thinks of answers that suit its crossings, and tells them."""

from collections.abc import Mapping

from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.selection import WordFilter
from wordrack.progress import report_progress
from wordrack.puzzles.crossword.evidence import Evidence
from wordrack.puzzles.crossword.slot import Slot
from wordrack.puzzles.crossword.solving import tuning as T
from wordrack.puzzles.crossword.solving.answers import Answers
from wordrack.puzzles.crossword.solving.beliefs import Beliefs
from wordrack.puzzles.crossword.solving.letter_pairs import Odds, letter_pairs_of
from wordrack.puzzles.crossword.solving.opinion import Opinion
from wordrack.puzzles.crossword.solving.questions import Question
from wordrack.search.budget import STEPS, Budget
from wordrack.search.grid import BLOCK, EMPTY, Grid

MOST_LEADERS, FEWEST_LEADERS = 170, 10
STEPS_A_CLUE, STEPS_A_LEADER = 5000, 80


class SolvingBudget(Budget):
    """A budget that reports what share of the work is done."""

    def __init__(self, steps: int) -> None:
        super().__init__(steps)
        self.steps, self.rounds_done = steps, 0

    def report(self) -> None:
        """It is done when either the steps or the rounds run out."""
        spent = min(1, (self.steps - self.left) / self.steps)
        report_progress("Solving", max(spent, self.rounds_done / T.ROUNDS))


class Solving:
    """A grid's questions, each with its opinion, and their beliefs about the squares."""

    def __init__(
        self,
        grid: Grid,
        questions: list[Question],
        cryptic: bool,
        lexicon: Lexicon,
        budget: SolvingBudget,
    ) -> None:
        self.grid, self.questions, self.lexicon = grid, questions, lexicon
        self._cryptic, self._budget = cryptic, budget
        self._entered = [
            "".join(grid.squares[square] for square in each.squares) for each in questions
        ]
        squares = [each.squares for each in questions]
        self.beliefs = Beliefs(squares, letter_pairs_of(lexicon).shares, self._typed_odds())
        self._wordings = [each.worded({}) for each in questions]
        self.opinions = [
            Opinion(Answers(self._evidence(at), lexicon), lexicon, budget)
            for at in range(len(questions))
        ]

    def solve(self) -> None:
        """Go on until the beliefs are settled, or the rounds or the steps run out."""
        beliefs, budget = self.beliefs, self._budget
        for at, opinion in enumerate(self.opinions):
            opinion.answers.read_clue(opinion.answers.evidence, self._leaders_for(at))
            if EMPTY not in self._entered[at]:
                opinion.answers.add_letters(self._entered[at], T.WHOLE_ANSWER)
            opinion.take_up(opinion.answers.merits(beliefs.heard[at]))
        for _ in range(T.FIRST_SWEEPS):
            self._sweep(T.BETA[0], T.DAMPING)
        for turn in range(T.ROUNDS):
            softness = T.BETA[min(turn, len(T.BETA) - 1)]
            self._follow_mentions()
            for at, opinion in enumerate(self.opinions):
                if budget.left < 0:
                    break
                if beliefs.unweighed[at] > T.THINK_FROM and opinion.open_share > T.DECIDED:
                    opinion.think(beliefs.heard[at])
                    beliefs.unweighed[at], beliefs.news[at] = 0, 1
                if beliefs.news[at] > T.SETTLED:
                    beliefs.tell(at, opinion.speak(beliefs.heard[at]), T.DAMPING, softness)
            for _ in range(T.SWEEPS):
                self._sweep(softness, T.DAMPING)
            budget.rounds_done += 1
            if budget.left < 0:
                budget.complete = False
                break
        beliefs.news = [1.0] * len(self.opinions)
        for _ in range(T.LAST_SWEEPS):
            self._sweep(T.LAST_BETA, T.DAMPING)

    def _sweep(self, softness: float, damping: float) -> None:
        beliefs = self.beliefs
        for at, opinion in enumerate(self.opinions):
            if beliefs.news[at] > T.SETTLED:
                beliefs.tell(at, opinion.speak(beliefs.heard[at]), damping, softness)

    def _evidence(self, at: int) -> Evidence:
        question, wording = self.questions[at], self._wordings[at]
        slot = Slot("?" * len(question.squares), question.lengths, "", self.lexicon.alphabet)
        is_cryptic = self._cryptic and bool(wording)
        return Evidence(wording, slot, is_cryptic, self.lexicon, WordFilter(), self._budget)

    def _leaders_for(self, at: int) -> int:
        """How many answers a clue can afford to start from, if those after it are to have as many."""
        if not self._wordings[at]:
            return 0
        if T.LEADERS:
            return T.LEADERS
        budget = self._budget
        spare = budget.left - min(budget.steps, STEPS["normal"]) * (1 - T.READING_SHARE)
        size = int(spare / (len(self.questions) - at) - STEPS_A_CLUE) // STEPS_A_LEADER
        return min(size, MOST_LEADERS) if size >= FEWEST_LEADERS else 0

    def _follow_mentions(self) -> None:
        """Read a clue again once the answers that it names are known."""
        for at, question in enumerate(self.questions):
            named = [slot for slots in question.mentions.values() for slot in slots]
            if named and self._wordings[at] == question.worded({}) and self._budget.left > 0:
                answers = self._sure_answers(named)
                if len(answers) == len(set(named)):
                    self._wordings[at] = question.worded(answers)
                    opinion = self.opinions[at]
                    opinion.answers.read_clue(self._evidence(at), 60)
                    opinion.think(self.beliefs.heard[at])
                    self.beliefs.news[at] = 1

    def _sure_answers(self, slots: list[int]) -> Mapping[int, str]:
        answers, letters = {}, self.lexicon.alphabet.letters
        for slot in slots:
            odds = list(map(self.beliefs.of_square, self.grid.slots[slot].squares))
            if min(map(max, odds)) > 0.9:
                answers[slot] = "".join(letters[each.index(max(each))] for each in odds)
        return answers

    def _typed_odds(self) -> dict[int, Odds]:
        """A letter of a whole answer counts for less than a lone one, as the answer counts too."""
        letters = self.lexicon.alphabet.letters
        whole = {
            square
            for question, entered in zip(self.questions, self._entered, strict=True)
            for square in question.squares
            if EMPTY not in entered
        }
        return {
            square: [1 if each == typed else 1 / trust for each in letters]
            for square, typed in enumerate(self.grid.squares)
            if typed not in (EMPTY, BLOCK)
            for trust in [T.LETTER_OF_AN_ANSWER if square in whole else T.LONE_LETTER]
        }
