"""Floors for the clues of languages other than English."""

import pytest

from tests.fixtures.written_clues import rates

# Of ten clues: how many answers come first, and how many in the top ten.
FLOORS = {"nb": (6, 8), "de": (4, 7), "fr": (5, 7), "es": (8, 9)}


@pytest.mark.parametrize("language", FLOORS)
def test_enough_answers_lead(language):
    first, top_ten, _ = rates(language, step=4)
    assert first >= FLOORS[language][0]
    assert top_ten >= FLOORS[language][1]
