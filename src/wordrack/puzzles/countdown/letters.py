"""Countdown's letters round: drawing nine tiles, and scoring a word."""

from wordrack.errors import WordrackError
from wordrack.language.language import Language
from wordrack.messages import Message, clipped
from wordrack.search.dice import Dice

TILES = 9
VOWEL, CONSONANT = "v", "c"
FEWEST_VOWELS, FEWEST_CONSONANTS = 3, 4


def points(word: str) -> int:
    """A point for each letter, doubled for using all nine."""
    return 2 * TILES if len(word) == TILES else len(word)


def check_picks(picks: str) -> None:
    """Refuse picks that can't be the start of a legal selection."""
    if strangers := picks.replace(VOWEL, "").replace(CONSONANT, ""):
        fault = Message("picks-strange-letter", letter=strangers[0])
    elif len(picks) > TILES:
        fault = Message("picks-too-many", count=len(picks), most=TILES)
    elif picks.count(VOWEL) > TILES - FEWEST_CONSONANTS:
        fault = Message("picks-too-many-vowels", consonants=FEWEST_CONSONANTS)
    elif picks.count(CONSONANT) > TILES - FEWEST_VOWELS:
        fault = Message("picks-too-many-consonants", vowels=FEWEST_VOWELS)
    else:
        return
    raise WordrackError(
        "bad-input", fault.about(Message("the-picks", text=clipped(picks))), "picks"
    )


def draw(language: Language, dice: Dice, picks: str = "") -> str:
    """A tile for each pick, or nine legal ones.

    Both piles are shuffled before any tile is dealt, so more picks keep the earlier tiles. An
    alphabet that writes no vowels, as Hebrew's, has the same letters in both.
    """
    alphabet = language.alphabet
    piles = {
        VOWEL: dice.shuffled(_pile(language, alphabet.vowels or alphabet.consonants)),
        CONSONANT: dice.shuffled(_pile(language, alphabet.consonants or alphabet.vowels)),
    }
    return "".join(piles[pick].pop() for pick in picks or _legal_picks(dice))


def _pile(language: Language, kind: frozenset[str]) -> list[str]:
    letters = [letter for letter in language.alphabet.letters if letter in kind]
    sizes = language.pile_sizes()
    pile = [letter for letter in letters for _ in range(sizes.get(letter, 0))] or letters
    return pile if len(pile) >= TILES else pile * TILES


def _legal_picks(dice: Dice) -> list[str]:
    vowels = FEWEST_VOWELS + dice.below(TILES - FEWEST_VOWELS - FEWEST_CONSONANTS + 1)
    return dice.shuffled([VOWEL] * vowels + [CONSONANT] * (TILES - vowels))
