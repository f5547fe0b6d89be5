"""Whole numbers and choices on their way in from a reader, and on their way out into a sentence."""

import math
import operator
import reprlib
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

Option = TypeVar("Option")


def whole(value: Any, name: str, low: int = 0, high: int | None = None) -> int:
    """`value` as a plain int from `low` to `high`, or an error that calls it `name`.

    >>> whole(2.5, "the deck size")
    Traceback (most recent call last):
    TypeError: The deck size must be a whole number (an int), not 2.5.
    """
    if type(value) is not int:
        value = as_int(value, name)
    if value < low:
        raise ValueError(f"{_opening(name)} must be at least {spell(low)}, not {spell(value)}.")
    if high is not None and value > high:
        raise ValueError(f"{_opening(name)} must be at most {spell(high)}, not {spell(value)}.")
    return int(value)


def as_int(value: Any, name: str) -> int:
    """numpy's and sympy's integers will do. True and 2.0 will not."""
    if not isinstance(value, bool):
        with suppress(TypeError):
            return operator.index(value)
    raise TypeError(f"{_opening(name)} must be a whole number (an int), not {brief(value)}.")


def yes_or_no(value: Any, name: str) -> bool:
    """A switch. Anything else, such as 52 or "no", would otherwise pass for True."""
    if getattr(value, "shape", ()) != () or value not in (True, False, None):
        raise TypeError(f"{name} must be True or False, not {brief(value)}.")
    return bool(value)


def one_of(value: Any, options: Sequence[Option], name: str) -> Option:
    """The option that equals `value`, or an error that lists them."""
    if isinstance(value, Hashable) and value in options:
        return options[options.index(value)]
    raise ValueError(f"{_opening(name)} must be one of {', '.join(map(repr, options))}, not {brief(value)}.")


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return spell(x).replace(",", "")


def brief(value: object) -> str:
    """Like repr, but short, and safe for huge numbers."""
    writer = _Brief()
    writer.maxlist = writer.maxtuple = writer.maxdict = 14
    writer.maxother = writer.maxstring = 80
    return writer.repr(value)


def _opening(name: str) -> str:
    return name[0].upper() + name[1:] if " " in name else name  # a lone n or k keeps its case


def spell(number: Any, digits: int = 30) -> str:
    """The number with commas, or rounded if it is longer than `digits`. Python refuses to print very long ints.

    >>> spell(2598960), spell(3 * 10**5000)
    ('2,598,960', 'about 3.00 × 10^5000')
    """
    if not hasattr(number, "__float__") or getattr(number, "shape", ()) != ():
        raise TypeError(f"spell takes a number, not {type(number).__name__}.")
    if abs(number) < 10**digits:
        return f"{number:,}"
    return about(math.log10(abs(number)), "-" if number < 0 else "")


def about(log10: float, sign: str = "") -> str:
    """A number known by its logarithm, to three figures."""
    lead, carry = f"{10 ** (log10 % 1):.2e}".split("e")
    return f"about {sign}{lead} × 10^{math.floor(log10) + int(carry)}"


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(1716, "hand")
    ('1 card', '1,716 hands')
    """
    return f"1 {noun}" if number == 1 else f"{spell(number)} {noun}s"
