"""Clues that are worked out and not looked up: numerals, compass points and places in a series.

The series, and the words that ask for each thing, are model-written.
"""

import re
import string
from collections.abc import Iterator
from itertools import pairwise
from operator import add, floordiv, mul, sub
from typing import NamedTuple

from wordrack.language.written import plain_letters

COMPASS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW"
# A / stands between the ways to write one member. A series that goes round ends as it starts.
SERIES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma "
    "tau upsilon phi chi psi omega",
    "alfa/alpha bravo charlie delta echo foxtrot golf hotel india juliett kilo lima mike november "
    "oscar papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu",
    "ay bee cee dee ee ef/eff gee aitch eye jay kay el/ell em en oh pee cue ar ess tee you vee "
    "doubleu ex wye zee/zed",
    "do/doh re mi fa sol/so/soh la ti/te do/doh",
    "January/Jan February/Feb March/Mar April/Apr May June/Jun July/Jul August/Aug "
    "September/Sep/Sept October/Oct November/Nov December/Dec January/Jan",
    "Sunday/Sun Monday/Mon Tuesday/Tue/Tues Wednesday/Wed/Weds Thursday/Thu/Thur/Thurs Friday/Fri "
    "Saturday/Sat Sunday/Sun",
    "spring/spr summer/sum autumn/fall/aut winter/win spring/spr",
    "Aries Taurus Gemini Cancer Leo Virgo Libra Scorpio Sagittarius Capricorn Aquarius "
    "Pisces Aries",
    "Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune",
)
NUMERALS = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
NUMERALS |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
LARGEST_NUMERAL = 3999

_IN_ROME = re.compile(r"\b(?:roman?s?|rome|latin|caesar|nero|cicero|cato|ovid|forum|sundial)\b")
_SUM = re.compile(
    r"\b([MDCLXVI]+) ?(\+|plus|-|minus|x|\u00d7|times|/|\u00f7|divided by) ?([MDCLXVI]+)\b"
)
_OPERATIONS = {"+": add, "plus": add, "-": sub, "minus": sub, "x": mul, "\u00d7": mul, "times": mul}
_REVERSED = re.compile(r"\b(?:opposite|reverse|u-turn|180)\b")
_DIRECTION = re.compile(r"\b(?:dir|direction|heading|hdg|bearing|compass|vane)\b")
_LETTER_GAP = re.compile(r"\b([A-Z])(?:-| and | to )([A-Z])\b")
_FILLS_A_GAP = re.compile(r"\b(?:between|connect\w+|link\w*|fill\w+|bridge|separators?)\b")
_NEIGHBOURS = [
    (re.compile(pattern), step)
    for pattern, step in (
        (r"\b(?:after|following|follows|between) \W?(\w+)", 1),
        (r"(\w+)\W?(?:'s)? (?:follower|successor)", 1),
        (r"\b(?:before|preceding|precedes) \W?(\w+)", -1),
        (r"(\w+)\W?(?:'s)? (?:preceder|predecessor)", -1),
    )
]


class Worked(NamedTuple):
    """An answer that was worked out. It is not `sure` if the clue only says what kind it is."""

    written: str
    meaning: str
    sure: bool = True


def worked_out(clue: str) -> dict[str, Worked]:
    """The answers that a clue's conventions give, by their tiles."""
    plain = plain_letters(clue)
    found = (*_points(clue, plain), *_numerals(clue, plain), *_letters(clue, plain), *_next(plain))
    return {each.written.lower(): each for each in found}


def _points(clue: str, plain: str) -> Iterator[Worked]:
    points = COMPASS.split()
    if _DIRECTION.search(plain):
        yield from (Worked(each, "a compass point", False) for each in points if len(each) == 3)
    for point in re.findall(r"\b[NESW]{2,3}\b", clue) if _REVERSED.search(plain) else ():
        if point in points:
            opposite = points[points.index(point) - len(points) // 2]
            yield Worked(opposite, f"the compass point opposite {point}")


def _numerals(clue: str, plain: str) -> Iterator[Worked]:
    numbers: list[int] = []
    if _IN_ROME.search(plain):
        numbers += map(
            int, re.findall(r"\b[0-9]{1,4}\b", re.sub("(?<=[0-9]),(?=[0-9])", "", plain))
        )
    for first, sign, second in _SUM.findall(clue):
        numbers.append(_OPERATIONS.get(sign, floordiv)(_value(first), _value(second)))
    for number in numbers:
        if 0 < number <= LARGEST_NUMERAL:
            yield Worked(_numeral(number), f"{number} in Roman numerals")


def _numeral(number: int) -> str:
    written = ""
    for letters, value in NUMERALS.items():
        count, number = divmod(number, value)
        written += letters * count
    return written


def _value(numeral: str) -> int:
    return sum(NUMERALS[each] for each in re.findall("|".join(NUMERALS), numeral))


def _letters(clue: str, plain: str) -> Iterator[Worked]:
    for first, last in _LETTER_GAP.findall(clue) if _FILLS_A_GAP.search(plain) else ():
        alphabet = string.ascii_uppercase
        if run := alphabet[alphabet.index(first) + 1 : alphabet.index(last)]:
            yield Worked(run, f"the letters between {first} and {last}")


def _next(plain: str) -> Iterator[Worked]:
    """The neighbours of a member of a series. A plural asks for a plural."""
    for pattern, step in _NEIGHBOURS:
        for named in pattern.findall(plain):
            for series in SERIES:
                members = [each.split("/") for each in series.split()[::step]]
                for this, following in pairwise(members):
                    names = [each.lower() for each in this]
                    if named in names or named.removesuffix("s") in names:
                        meaning = f"it comes {'after' if step > 0 else 'before'} {this[0]}"
                        ending = "" if named in names else "s"
                        yield from (Worked(each + ending, meaning) for each in following)
