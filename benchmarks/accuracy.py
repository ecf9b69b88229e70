"""How often the right answer comes first, with the model-written lists switched off. Beside each
figure is that of the lexicon as it is shipped."""

import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from benchmarks.measure import Figure, share
from benchmarks.spellers import aspell_suggestions, symspell_suggestions
from tests.fixtures.clues import Case, cases
from tests.fixtures.reference import jumbles, reference, typos, wordle_answers
from tests.fixtures.solving import (
    TOP,
    clue_place,
    jumble_place,
    place,
    typo_place,
    within,
    wordle_games,
)
from wordlists.en.model_written import compile_without_lists
from wordrack import Solver

FAMOUS = {
    "dormitory": "dirty room",
    "the eyes": "they see",
    "schoolmaster": "the classroom",
    "clint eastwood": "old west action",
    "alec guinness": "genuine class",
    "a shoplifter": "has to pilfer",
}
_TOPS = {1: "first", 5: "in the top five", TOP: "in the top ten"}


class Outcome(NamedTuple):
    """The place of one puzzle's answer: with the lists off, as shipped, and by a peer."""

    lists_off: int | None
    shipped: int | None
    peer: int | None = None


@cache
def _solvers() -> tuple[Solver, Solver]:
    """One with the lists switched off, and one as it is shipped."""
    return Solver(source=compile_without_lists()), Solver()


def _outcome(place_by: Callable[..., int | None], *puzzle: Any) -> Outcome:
    return Outcome(*(place_by(solver, *puzzle) for solver in _solvers()))


def _beside(figure: Figure, shipped: str) -> Figure:
    return figure._replace(result=f"{figure.result} (shipped: {shipped})".strip())


def _share(
    what: str, outcomes: Sequence[Outcome], top: int, least: float | None, peer: str = ""
) -> Figure:
    """The figure for how many answers come among the first `top`."""
    ours, shipped, theirs = (within(top, places) for places in zip(*outcomes, strict=True))
    total = len(outcomes)
    figure = share(what, ours, total, least, peer and f"{peer}: {theirs / total:.1%}")
    return _beside(figure, f"{shipped / total:.1%}")


def _shares(
    what: str, outcomes: Sequence[Outcome], targets: dict[int, float | None], peer: str = ""
) -> Iterator[Figure]:
    """A figure for each `top` in `targets`."""
    for top, least in targets.items():
        yield _share(f"{what}: {_TOPS[top]}", outcomes, top, least, peer)


def jumble_clues() -> Iterator[Figure]:
    """Every clue of the reference Jumbles, against listing its solutions alphabetically."""
    outcomes = []
    for clue in (clue for puzzle in jumbles() for clue in puzzle["clues"]):
        off, shipped = ([w.word for w in s.anagram(clue["letters"]).words] for s in _solvers())
        outcomes.append(Outcome(*(place(clue["word"], w) for w in (off, shipped, sorted(off)))))
    yield from _shares("A Jumble clue's word", outcomes, {1: 99.8}, "alphabetical")


def whole_jumbles() -> Iterator[Figure]:
    """Every reference Jumble, from its clues, circles and shape, at normal effort. None is held
    out: the constants of the phrase model and of puns were tuned on all of them, and the search for
    new words was widened to reach some of their puns. Expect less on new puzzles."""
    plain, puns = (
        [_outcome(jumble_place, each) for each in jumbles() if each["pun"] == is_pun]
        for is_pun in (False, True)
    )
    yield from _shares("A Jumble's final answer", plain + puns, {1: 88, TOP: 97})
    yield from _shares("Plain answers", plain, {1: None, TOP: None})
    yield from _shares("Puns", puns, {1: None, TOP: None})


def famous_anagrams() -> Iterator[Figure]:
    """The place of a well-known anagram, in any word order, with no other parameter."""

    def in_order(phrase: str) -> str:
        return " ".join(sorted(phrase.split()))

    for text, known in FAMOUS.items():
        sets = [
            [in_order(p.phrase) for p in s.phrases(text, limit=None).phrases] for s in _solvers()
        ]
        places = [place(in_order(known), each) for each in sets]
        ours, shipped = (f"place {each:,}" if each else "not found" for each in places)
        is_met = bool(within(TOP, places[:1]))
        figure = Figure(f"{text}: {known}", ours, "", f"of {len(sets[0]):,}", "top ten", is_met)
        yield _beside(figure, shipped)


def known_answers() -> Iterator[Figure]:
    """The two lines in five of each file of crossword clues that nothing was tuned on, with each
    answer's own letters as the pattern."""
    for kind, least in (("straight", 92), ("cryptic", 95)):
        outcomes = []
        for case in cases(kind, held_out=True):
            outcome = _outcome(
                clue_place, case.answer, {"pattern": case.answer, "shape": case.shape}
            )
            outcomes.append(outcome._replace(peer=1 if _solvers()[0].match(case.answer) else None))
        yield _share(f"Answers to {kind} clues that are known", outcomes, TOP, least, "`match`")


def crossword_clues() -> Iterator[Figure]:
    """The same straight clues. The peer is the same request with no clue."""

    def outcome(case: Case, request: dict[str, Any]) -> Outcome:
        blind = clue_place(_solvers()[0], case.answer, {"pattern": "*", **request, "clue": None})
        return _outcome(clue_place, case.answer, request)._replace(peer=blind)

    straight = cases("straight", held_out=True)
    for what, held, request, first, ten in (
        ("Straight, with half the letters", straight, Case.with_pattern, 66, 70),
        ("Straight, with the length alone", straight, Case.with_length, 30, 26),
    ):
        outcomes = [outcome(case, request(case)) for case in held]
        yield from _shares(what, outcomes, {1: first, TOP: ten}, "no clue")


def _corrections(name: str, peer: Callable[[list[str]], list[list[str]]]) -> list[Outcome]:
    pairs = typos(name)
    return [
        _outcome(typo_place, typo, meant)._replace(peer=place(meant, theirs))
        for (typo, meant), theirs in zip(pairs, peer([typo for typo, _ in pairs]), strict=True)
    ]


def real_typos() -> Iterator[Figure]:
    """The reference typos, on three in five of which our constants were checked. The peer has its
    own dictionary."""
    outcomes = _corrections("typos.tsv", symspell_suggestions)
    yield from _shares("A typo's correction", outcomes, {1: 92, 5: 96}, "symspellpy")


def hard_typos() -> Iterator[Figure]:
    """GNU Aspell's own hard misspellings, beside Debian's `aspell` in its normal mode. Our
    constants were checked on three in five of them; the rest are held out, though the total of
    all was watched while choosing when the search may stop early."""
    outcomes = _corrections("hard-typos.tsv", aspell_suggestions)
    held_out = [each for number, each in enumerate(outcomes) if number % 5 >= 3]
    yield from _shares("All hard typos", outcomes, {1: 66, TOP: 91}, "aspell")
    yield from _shares("Held-out hard typos", held_out, {1: None, TOP: None}, "aspell")


def definitions() -> Iterator[Figure]:
    """How many words `define` has a sense for. glosses.txt was written to fill the gaps among the
    common words, so the shipped figure for those shows only that it does."""

    def defined(solver: Solver, word: str) -> int | None:
        return 1 if solver.define(word) else None

    short = [word for word in reference("enable.txt").read_text().split() if len(word) <= 7]
    common = [each.word for each in Solver().match("*", level="common", limit=None).words]
    for what, words, least in (
        ("Common words", common, 100),
        ("ENABLE to seven letters", short, 83),
    ):
        yield _share(f"{what}: defined", [_outcome(defined, word) for word in words], 1, least)


def wordles() -> Iterator[Figure]:
    """The first suggestion, played against each daily answer of 2024, with no list of answers. The
    margin is two standard errors. The prior's constants are fitted to the earlier answers alone.
    But its form, the charges for an odd guess and for risk, and the adviser's other constants were
    chosen while all the games were being measured, so 2024 is held out of the fit and not out of
    the design."""
    answers = wordle_answers(held_out=True)
    ordinary = {each.word for each in Solver().match("?????", level="familiar", limit=None).words}
    for mode, hard, most_turns, most_lost in (
        ("Wordle", False, 3.47, 0),
        ("Hard mode", True, 3.6, 2),
    ):
        played = [wordle_games(solver, answers, hard=hard) for solver in _solvers()]
        turns = [list(map(len, games)) for games in played]

        mean, shipped_mean = (statistics.fmean(each) for each in turns)
        margin = 2 * statistics.stdev(turns[0]) / len(answers) ** 0.5
        ours, is_met = f"{mean:.3f} ± {margin:.3f}", mean <= most_turns
        figure = Figure(f"{mode}: mean turns", ours, "", "", f"{most_turns}", is_met)
        yield _beside(figure, f"{shipped_mean:.3f}")

        lost, shipped_lost = (sum(count > 6 for count in each) for each in turns)
        what, ours = f"{mode}: games over six turns", f"{lost} of {len(answers)}"
        figure = Figure(what, ours, "", "", f"at most {most_lost}", lost <= most_lost)
        yield _beside(figure, str(shipped_lost))

        later, shipped = ([g in ordinary for game in each for g in game[1:]] for each in played)
        what = f"{mode}: later guesses that are familiar or common"
        yield _beside(share(what, sum(later), len(later), 90), f"{statistics.mean(shipped):.1%}")


BENCHMARKS = [
    jumble_clues,
    whole_jumbles,
    famous_anagrams,
    known_answers,
    crossword_clues,
    real_typos,
    hard_typos,
    definitions,
    wordles,
]
