"""Fits the crossword's weights to the clues that are not held out, and rewrites weights.py.

It needs the `models` group of pyproject.toml. Fit `straight` first, and then `cryptic`.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch

from tests.fixtures.clues import cases
from wordrack.lexicon.index import Lexicon, open_index
from wordrack.lexicon.selection import WordFilter
from wordrack.lists.built_in import BuiltIn
from wordrack.puzzles.crossword import weights
from wordrack.puzzles.crossword.evidence import CRYPTIC_FIELDS, Evidence
from wordrack.puzzles.crossword.judge import READING_FIELDS, AnswerEvidence
from wordrack.puzzles.crossword.slot import Slot
from wordrack.search.budget import STEPS, Budget

SCALE = 10_000  # Of a score that is a natural logarithm, to make the weights whole numbers.
SHRINKAGE = 3e-4
HEADING = '''\
"""What one unit of each piece of evidence is worth. A score of 10,000 more is e times likelier.

A weight above 0 speaks for an answer, and one below 0 against it. The names are the fields of
`AnswerEvidence`, `SenseEvidence`, `Agreement` and `PlayEvidence`, and `CRYPTIC_FIELDS`.
`wordlists/en/fit_crossword.py` writes this file, from three in five of the reference clues.
"""

WEIGHTS = {
'''


class Row(NamedTuple):
    """One way to arrive at one answer to a clue."""

    clue: int
    answer: int  # A number that no other clue's answer has.
    is_right: bool
    evidence: Sequence[int]


def _ranking(
    lexicon: Lexicon, clue: str, pattern: str = "", shape: str = "", cryptic: bool = False
) -> Evidence:
    lengths = tuple(map(int, shape.replace("-", ",").split(","))) if shape else ()
    return Evidence(
        clue,
        Slot(pattern, lengths, "", lexicon.alphabet),
        cryptic,
        lexicon,
        WordFilter(),
        Budget(STEPS["normal"]),
    )


def straight_rows(lexicon: Lexicon) -> Iterator[Row]:
    """Every reading of every answer that was judged, with half the letters and with none."""
    asked = [
        (c, r)
        for c in cases("straight", held_out=False)
        for r in (c.with_pattern(), c.with_length())
    ]
    for number, (case, request) in enumerate(asked):
        options = _ranking(lexicon, **request).leaders()
        for each in options if any(each.candidate.tiles == case.answer for each in options) else ():
            assert each.judge
            evidence, readings = each.judge.evidence(each.candidate)
            for reading in readings:
                yield Row(
                    number,
                    hash((number, each.candidate.tiles)),
                    each.candidate.tiles == case.answer,
                    evidence + reading.evidence,
                )


def cryptic_rows(lexicon: Lexicon) -> Iterator[Row]:
    """Every option for the cryptic clues that have wordplay, and for a fifth of the others."""
    for number, case in enumerate(cases("cryptic", held_out=False)):
        if not case.wordplay and number % 5:
            continue
        ranking = _ranking(lexicon, **case.as_cryptic())
        options = list(ranking.options())
        for each in options if any(each.candidate.tiles == case.answer for each in options) else ():
            assert each.judge
            tiles = each.candidate.tiles
            yield Row(
                number,
                hash((number, tiles)),
                tiles == case.answer,
                ranking.cryptic_evidence(each),
            )


def fit(rows: list[Row]) -> list[int]:
    """The weights under which the right answers are likeliest. An answer counts by its best row."""
    clues = torch.tensor([row.clue for row in rows]).unique(return_inverse=True)[1]
    right = torch.tensor([row.is_right for row in rows])
    evidence = torch.tensor([row.evidence for row in rows], dtype=torch.float32)
    answers = torch.tensor([row.answer for row in rows]).unique(return_inverse=True)[1]
    spread = evidence.std(0).clamp(min=0.1)
    evidence /= spread
    count = int(answers.max()) + 1
    clue_of = torch.zeros(count, dtype=torch.long).scatter(0, answers, clues)
    is_right = torch.zeros(count, dtype=torch.bool).scatter(0, answers, right)
    found = torch.zeros(evidence.shape[1], requires_grad=True)
    optimizer = torch.optim.LBFGS([found], max_iter=120, line_search_fn="strong_wolfe")

    def loss() -> Any:
        optimizer.zero_grad()
        scores = torch.zeros(count).scatter_reduce(
            0, answers, evidence @ found, "amax", include_self=False
        )
        tops = torch.zeros(int(clues.max()) + 1).scatter_reduce(
            0, clue_of, scores.detach(), "amax", include_self=False
        )
        scores = scores - tops[clue_of]
        totals = torch.zeros_like(tops).index_add(0, clue_of, scores.exp())
        value = totals.log().mean() - scores[is_right].mean() + SHRINKAGE * found.square().sum()
        value.backward()
        return value

    optimizer.step(loss)
    print(f"Loss on {int(is_right.sum())} clues: {float(loss().detach()):.4f}")
    return [round(each) for each in (SCALE * found / spread).tolist()]


def main() -> None:
    """Fit the kind of weights that the command line names. Cryptic ones build on straight ones."""
    kinds = {
        "straight": (AnswerEvidence._fields + READING_FIELDS, straight_rows),
        "cryptic": (CRYPTIC_FIELDS, cryptic_rows),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=kinds)
    names, rows = kinds[parser.parse_args().kind]
    values = fit(list(rows(open_index(BuiltIn()).lexicon("en"))))
    fitted = weights.WEIGHTS | dict(zip(names, values, strict=True))
    lines = (f'    "{name}": {fitted[name]},\n' for names, _ in kinds.values() for name in names)
    Path(weights.__file__).write_text(f"{HEADING}{''.join(lines)}}}\n")


if __name__ == "__main__":
    main()
