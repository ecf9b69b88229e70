import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Letters, WordrackError

texts = st.text("abcde", max_size=8)


@given(texts, texts)
def test_operators_agree_with_counter(one, other):
    a, b = Letters(one), Letters(other)
    x, y = Counter(one), Counter(other)
    assert (a + b).counts() == x + y
    assert (a | b).counts() == x | y
    assert (a - b).counts() == x - y
    assert (a <= b, a < b, a >= b, a > b, a == b) == (x <= y, x < y, x >= y, x > y, x == y)
    assert (len(a), sorted(a), bool(a)) == (len(one), sorted(one), bool(one))


def test_anagrams_are_one_key():
    assert {Letters("Dirty room!"): 1}[Letters("dormitory")] == 1


def test_accents_fold_by_language():
    assert Letters("blåbær") == Letters("blabaer")
    assert str(Letters("blåbær", language="nb")) == "bblråæ"
    assert repr(Letters("år", language="nb")) == "Letters('rå', language='nb')"


def test_survives_pickling():
    assert pickle.loads(pickle.dumps(Letters("abba"))) == Letters("baba")


@pytest.mark.parametrize("text", ["ab3", "ab?", 7])
def test_only_letters_are_taken(text):
    with pytest.raises(WordrackError):
        Letters(text)


def test_text_is_not_an_operand():
    with pytest.raises(TypeError):
        Letters("ab") + "c"
