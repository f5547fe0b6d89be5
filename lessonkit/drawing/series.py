"""A reader's numbers on their way into a chart. They may be in any container, and too large or small for a float."""

from collections.abc import Iterable
from decimal import Decimal
from math import floor, log10, nan
from numbers import Rational
from typing import Any, SupportsFloat

from lessonkit.drawing.chart import Axis, Numbers
from lessonkit.words import brief

FLOAT_POWERS = 100  # matplotlib's own arithmetic overflows well before a float does


def items_of(table: Any, what: str) -> dict[Any, Any]:
    """A dict, or a pandas Series or DataFrame, as a dict."""
    if not hasattr(table, "items"):
        raise TypeError(f"{what} must be a dict, not {type(table).__name__}.")
    pairs = list(table.items())
    if len(dict(pairs)) < len(pairs):
        raise ValueError(f"{what} must not have the same label twice.")
    return dict(pairs)


def in_a_row(values: Any, what: str) -> list[Any]:
    if isinstance(values, str | set | frozenset) or not isinstance(values, Iterable):
        raise TypeError(f"{what} must be in order, as in a list, and not a {type(values).__name__}.")
    return list(values)


def is_number(value: object) -> bool:
    return isinstance(value, SupportsFloat) and not isinstance(value, str) and getattr(value, "shape", ()) == ()


def numbers_in(values: Any, what: str) -> list[Any]:
    numbers = in_a_row(values, what)
    for number in numbers:
        if not is_number(number):
            raise TypeError(f"{what} must be numbers, and {brief(number)} is not one.")
    return numbers


def plotted(axis: Axis, series: list[list[Any]]) -> tuple[Axis, list[Numbers]]:
    """The series as floats. If floats cannot hold them they are scaled, and the axis's label says how."""
    powers = [_power_of_ten(number) for numbers in series for number in numbers if _is_exact(number) and number != 0]
    largest = max(powers, default=0)
    if axis.log and max(map(abs, powers), default=0) > FLOAT_POWERS:
        exponents = [tuple(_power_of_ten(number) if number > 0 else nan for number in numbers) for numbers in series]
        return axis._replace(label=f"log₁₀ of {axis.label}", log=False), exponents
    if not axis.log and abs(largest) > FLOAT_POWERS:
        unit = floor(largest)
        scaled = [tuple(_in_units(number, unit) for number in numbers) for numbers in series]
        return axis._replace(label=f"{axis.label}, in units of 10^{unit}"), scaled
    return axis, [tuple(map(float, numbers)) for numbers in series]


def _is_exact(number: Any) -> bool:
    return isinstance(number, Rational | Decimal)


def _power_of_ten(number: Any) -> float:
    """log₁₀ of its size. math.log10 takes an int of any length, but would turn a fraction into a float first."""
    if isinstance(number, Rational):
        return log10(abs(int(number.numerator))) - log10(int(number.denominator))
    return float(abs(number).log10()) if isinstance(number, Decimal) else log10(abs(number))


def _in_units(number: Any, unit: int) -> float:
    if number == 0:
        return 0
    size: float = 10 ** (_power_of_ten(number) - unit)
    return size if number > 0 else -size
