"""Powers and logarithms that are the same on every machine, as `exp` and `log` need not be.

For the same reason this package adds floats with `fsum`: `sum` rounds otherwise from Python 3.12.
"""

from itertools import accumulate, repeat
from math import floor, frexp, ldexp
from operator import mul

BITS_A_NAT, BITS_A_CENTIBEL = 1.4427, 0.03322
_PARTS = 16  # Of a bit.
_POWERS = list(accumulate(repeat(1.0442737824274138, _PARTS - 1), mul, initial=1.0))
_MOST_BITS = 200


def two_to_the(bits: float) -> float:
    """A power of two, to within a few per cent.

    >>> two_to_the(3), round(two_to_the(-0.5), 3)
    (8.0, 0.707)
    """
    whole, part = divmod(floor(max(-_MOST_BITS, min(bits, _MOST_BITS)) * _PARTS), _PARTS)
    return ldexp(_POWERS[part], whole)


def bits_in(odds: float) -> float:
    """A logarithm to base two, to within a tenth.

    >>> bits_in(8), bits_in(0.25)
    (3.0, -2.0)
    """
    fraction, whole = frexp(odds)
    return whole + 2 * fraction - 2 if odds > 0 else -_MOST_BITS
