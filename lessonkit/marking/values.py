"""A reader's value in plain Python, so that numpy, sympy and generators are marked like anything else."""

from collections import deque
from collections.abc import Callable, Iterator
from decimal import Decimal
from fractions import Fraction
from functools import wraps
from itertools import islice
from math import isclose
from numbers import Integral, Rational, Real
from typing import Any

from lessonkit.checks import is_array
from lessonkit.words import brief

LONGEST = 10_000  # a generator may never end


class Stranger:
    """Stands for a value of no kind that an exercise asks for. It equals nothing, whatever the value claims."""

    def __init__(self, value: object) -> None:
        self.written = brief(value)

    def __repr__(self) -> str:
        return self.written


def plain(value: Any) -> Any:
    """
    >>> plain(map(abs, [-1, Fraction(4, 2), Decimal("0.5")]))
    [1, 2, 0.5]
    """
    if value is None or type(value) in (int, str, bool, float):
        return value
    if is_array(value):
        return plain(value.tolist())
    if isinstance(value, list | tuple | range | deque | Iterator):
        items = [plain(item) for item in islice(value, LONGEST)]
        return tuple(items) if isinstance(value, tuple) else items
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Rational):
        fraction = Fraction(int(value.numerator), int(value.denominator))
        return fraction.numerator if fraction.denominator == 1 else fraction
    if isinstance(value, Real | Decimal) or getattr(value, "is_Float", False) is True:  # the last is sympy's
        return float(value)
    return Stranger(value)


def plainly(function: Any) -> Callable[..., Any]:
    """The function, giving plain values where it can. A value of any other kind is left for its caller to judge."""

    @wraps(function)
    def call(*args: object) -> Any:
        result = function(*args)
        return result if isinstance(simple := plain(result), Stranger) else simple

    return call


def same(got: Any, wanted: object) -> bool:
    """Equal, with lists and tuples treated alike, and a float allowed to stand for a fraction."""
    got = plain(got)
    if isinstance(wanted, list | tuple):
        return isinstance(got, list | tuple) and len(got) == len(wanted) and all(map(same, got, wanted))
    if isinstance(got, float) and isinstance(wanted, Fraction):
        return isclose(got, wanted, abs_tol=1e-12)
    return bool(got == wanted)
