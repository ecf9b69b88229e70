import math
from collections import Counter

import pytest

from tests.fixtures.reference import ROOT, wordle_answers
from wordlists.en import fit_wordle
from wordlists.en.fit_wordle import Traits
from wordlists.languages import ENGLISH
from wordrack.lexicon.entry import GRADES, UNCOUNTED, Entry
from wordrack.lists.packed import read_words
from wordrack.puzzles.wordle.prior import PRIOR, Prior

COMMON, FAMILIAR, OFTEN = 1, 2, 300


def fitted(*kinds):
    """The fit to a hundred words of each kind, which is given with how often it was the answer."""
    traits = {f"{n}-{each}": kind for n, (kind, _) in enumerate(kinds) for each in range(100)}
    answers = [f"{n}-0" for n, (_, count) in enumerate(kinds) for _ in range(count)]
    return fit_wordle.fit(traits, answers)


@pytest.mark.parametrize(
    ("rarity", "shunned", "weight"),
    [(500, 1, 800), (600, 1, 800), (625, 1, 600), (650, 1, 400), (UNCOUNTED, 1, 200), (650, 8, 50)],
)
def test_a_weight_halves_with_rarity(rarity, shunned, weight):
    assert Prior((1, 800), 600, 50, 2).weight(COMMON, rarity, shunned) == weight


def test_an_inflection_needs_a_real_stem():
    entries = [
        Entry(each) for each in ("bake", "baked", "bakes", "bonus", "creed", "glas", "glass")
    ]
    traits = fit_wordle.traits_of(entries, 5)
    endings = {word: each.ending for word, each in traits.items()}
    assert endings == {"baked": "ed", "bakes": "s", "bonus": "", "creed": "", "glass": ""}


def test_the_likelihood_of_one_answer():
    """The common word has 1,000 parts of the weight, and the familiar ones 500 each."""
    constants = {name: values[0] for name, values in fit_wordle.CHOICES.items()} | {"familiar": 500}
    common, familiar = Traits(COMMON, OFTEN, ""), Traits(FAMILIAR, OFTEN, "")
    words, answers = Counter({common: 1, familiar: 6}), Counter([familiar])
    answer, credited = 1 / 8, 1 / 4 * 3 / 4
    found = fit_wordle.log_likelihood(constants, words, answers)
    assert found == pytest.approx(math.log(answer * credited))


def test_the_fit_finds_the_rates_that_made_the_answers():
    constants = fitted(
        (Traits(COMMON, OFTEN, ""), 4000),
        (Traits(FAMILIAR, OFTEN, ""), 1000),
        (Traits(COMMON, OFTEN, "s"), 100),
        (Traits(COMMON, OFTEN, "ed"), 400),
        (Traits(COMMON, UNCOUNTED, ""), 500),
    )
    found = [constants[name] for name in ("familiar", "s", "ed", "most_halvings")]
    assert found == pytest.approx([250, 40, 10, 3], rel=0.07)


def test_an_ending_is_neither_ruled_out_nor_left_unshunned():
    plain, plural, past = (Traits(COMMON, OFTEN, ending) for ending in ("", "s", "ed"))
    constants = fitted((plain, 30), (plural, 0), (past, 60))
    assert 30 <= constants["s"] <= 80
    assert constants["ed"] == 2


def test_the_answers_are_split_at_the_new_year(tmp_path, monkeypatch):
    (tmp_path / "wordle").mkdir()
    (tmp_path / "wordle/history.tsv").write_text("2023-12-31\taaaaa\n2024-01-01\tbbbbb\n")
    monkeypatch.setenv("WORDRACK_REFERENCE", str(tmp_path))
    assert [wordle_answers(held_out=each) for each in (False, True)] == [["aaaaa"], ["bbbbb"]]


@pytest.mark.slow
def test_no_small_change_improves_the_shipped_prior_on_the_earlier_answers(reference):
    reference("wordle/history.tsv")
    traits = fit_wordle.traits_of(read_words(ROOT / "wordlists/en"), 5)
    words = Counter(traits.values())
    answers = Counter(traits[word] for word in wordle_answers(held_out=False))
    by_grade = dict(zip(GRADES, PRIOR.by_grade[1:], strict=True))
    shipped = {**PRIOR._asdict(), **by_grade, **ENGLISH.shunned}
    best = fit_wordle.log_likelihood(shipped, words, answers)
    for name, values in fit_wordle.CHOICES.items():
        at = values.index(shipped[name])
        for value in values[max(0, at - 1) : at + 2]:
            assert fit_wordle.log_likelihood(shipped | {name: value}, words, answers) <= best, name
