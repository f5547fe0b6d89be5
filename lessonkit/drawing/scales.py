"""Where an axis begins and ends, and where its ticks go. For svg_painter: matplotlib works these out itself."""

from math import ceil, floor, isfinite, log10, nan
from typing import NamedTuple

from lessonkit.drawing.chart import Axis, Bars, Line, Panel

ROOM_AT_THE_ENDS = 0.05  # of the marks' extent, left free at each end
MOST_TICKS = 8
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
Ticks = tuple[tuple[float, str], ...]


class Scale(NamedTuple):
    low: float
    high: float
    log: bool
    grid: bool
    ticks: Ticks = ()

    def fraction(self, value: float) -> float:
        """How far along the axis the value is, from 0 to 1. NaN if it has no place, as 0 has none on a log scale."""
        if not self.log:
            return (value - self.low) / (self.high - self.low)
        return log10(value / self.low) / log10(self.high / self.low) if value > 0 else nan


def scales_of(panel: Panel) -> tuple[Scale, Scale]:
    xs: list[float] = []
    ys: list[float] = []
    for mark in panel.marks:
        if isinstance(mark, Line):
            xs += mark.xs
            ys += mark.ys
        elif isinstance(mark, Bars):
            xs += [x + side * mark.width / 2 for x in mark.xs for side in (-1, 1)]
            ys += [0, *mark.heights]
    has_bars = any(isinstance(mark, Bars) for mark in panel.marks)
    return _scale(panel.x, [*xs, *panel.x.ticks]), _scale(panel.y, [*ys, *panel.y.ticks], stand_on_zero=has_bars)


def _scale(axis: Axis, values: list[float], stand_on_zero: bool = False) -> Scale:
    low, high = axis.limits or _limits(values, axis.log)
    if stand_on_zero and not axis.limits and min(values, default=0) == 0:
        low = 0
    if axis.ticks:
        ticks = tuple(zip(axis.ticks, axis.tick_labels or map(_written, axis.ticks)))
    else:
        ticks = _powers_of_ten(low, high) if axis.log else _round_numbers(low, high)
    return Scale(low, high, axis.log, axis.grid, ticks)


def _limits(values: list[float], log: bool) -> tuple[float, float]:
    if log:
        low, high = _limits([log10(value) for value in values if value > 0], log=False)
        return 10**low, 10**high
    finite = list(filter(isfinite, values)) or [0]
    low, high = min(finite), max(finite)
    room = ROOM_AT_THE_ENDS * (high - low or abs(high) or 1)
    return low - room, high + room


def _round_numbers(low: float, high: float) -> Ticks:
    """
    >>> [label for _, label in _round_numbers(-3, 104)]
    ['0', '20', '40', '60', '80', '100']
    """
    least_step = (high - low) / MOST_TICKS
    unit = 10.0 ** floor(log10(least_step))
    step = next(unit * size for size in (1, 2, 5, 10, 20) if unit * size >= least_step)
    return tuple((i * step, _written(i * step)) for i in range(ceil(low / step), floor(high / step) + 1))


def _powers_of_ten(low: float, high: float) -> Ticks:
    """
    >>> [label for _, label in _powers_of_ten(0.05, 200)]
    ['10⁻¹', '10⁰', '10¹', '10²']
    """
    powers = range(ceil(log10(low)), floor(log10(high)) + 1)
    if len(powers) < 2:
        return _round_numbers(low, high)
    return tuple((10.0**power, ten_to_the(power)) for power in powers[:: ceil(len(powers) / MOST_TICKS)])


def ten_to_the(power: int) -> str:
    return f"10{str(power).translate(SUPERSCRIPTS)}"


def _written(value: float) -> str:
    """
    >>> _written(0.1 + 0.2), _written(-20_000), _written(3e9)
    ('0.3', '−20,000', '3×10⁹')
    """
    if value == 0 or 1e-4 <= abs(value) < 1e6:
        return f"{value:,.12g}".replace("-", "−")
    digits, _, power = f"{value:.11e}".partition("e")
    return f"{_written(float(digits))}×{ten_to_the(int(power))}"
