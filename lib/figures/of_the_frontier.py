"""The feasibility frontier. Floats only place the ink; whole numbers decide which side of it a point is on."""

from collections.abc import Iterator
from functools import cache
from math import log10, nan
from typing import NamedTuple

from lessonkit.checks import whole
from lessonkit.drawing.canvas import DIGIT_WIDTH, WIDTH
from lessonkit.drawing.chart import Area, Axis, Box, Chart, Line, Mark, Panel, Words, rectangle
from lessonkit.drawing.charts import painted
from lessonkit.drawing.picture import Picture
from lessonkit.drawing.scales import ten_to_the
from lessonkit.drawing.style import BLUE, FAINT, GREY, INK, ORANGE, PALE_BLUE, PAPER, RED
from lessonkit.words import counted, spell
from lib.trick import count_hands, count_messages, is_feasible, largest_deck
from lib.trick.counting import checked_sizes, checked_variant, count_choices, most_hidden, variant_in_words

MAX_N, MAX_K = 10**19, 52
CLOSE_K, CLOSE_N = 20, 10**6  # up to these the axes stay close in, where the small tricks are
HEIGHT = 460
BANNER = Box(left=10, top=10, width=WIDTH - 20, height=104)
COUNTS_RIGHT, COUNTS_ROOM = 770, 440
CURVES = Box(left=74, top=170, width=350, height=238)
SQUARES = Box(left=540, top=156, width=345, height=252)
TITLE_Y = 140
POSSIBLE, IMPOSSIBLE = "#5b9bd0", FAINT
PICTURE_DIGITS, CAPTION_DIGITS, ALL_DIGITS = 72, 120, 1000  # longer counts are rounded; 52! has 68 digits


class Variant(NamedTuple):
    """The counts, under rules that may have been changed."""

    turns: int = 1
    chooser: str = "assistant"

    def counts(self, n: int, k: int, j: int) -> tuple[int, int]:
        return count_hands(n, k) * count_choices(k, j, self.chooser), count_messages(n, k, j, turns=self.turns)

    def allows(self, n: int, k: int, j: int) -> bool:
        return is_feasible(n, k, j, turns=self.turns, chooser=self.chooser)

    def largest(self, k: int, j: int) -> int:
        return largest_deck(k, j, turns=self.turns, chooser=self.chooser)

    def most_hidden(self, n: int, k: int) -> int:
        return most_hidden(n, k, turns=self.turns, chooser=self.chooser)

    @property
    def demand(self) -> str:
        """What must each have a message of its own: a hand, or a hand together with the audience's choice."""
        return "choice" if self.chooser == "audience" else "hand"


CLASSIC = Variant()


def verdict(n: int, k: int, j: int, digits: int = ALL_DIGITS, rules: Variant = CLASSIC) -> str:
    """The two exact counts, and what follows from them."""
    hands, messages = (spell(count, digits) for count in rules.counts(n, k, j))
    outcome = "Possible" if rules.allows(n, k, j) else "Impossible"
    if j == 0:
        limit = "With nothing hidden, every deck works."
    else:
        limit = f"The largest deck for k = {k}, j = {j} has {counted(rules.largest(k, j), 'card')}."
    trick = f"n = {n:,}, k = {k}, j = {j}{variant_in_words(*rules)}"
    return f"{outcome} for {trick}. {rules.demand.title()}s: {hands}. Messages: {messages}. {limit}"


def frontier(
    n: int = 52, k: int = 5, j: int = 1, *, format: str = "png", turns: int = 1, chooser: str = "assistant"
) -> Picture:
    """The verdict; the largest deck against k for each j; and the (k, j) map for this n. Your choice is ringed.

    Under changed rules the chosen curve moves, and the classic curves stay behind it for comparison.
    """
    rules = Variant(*checked_variant(turns, chooser))
    n, k, j = checked_sizes(whole(n, "the deck size n", 1, MAX_N), whole(k, "the hand size k", 1, MAX_K), j)
    most_k = CLOSE_K if k <= CLOSE_K else MAX_K
    panels = _curves(n, k, j, most_k, rules), _squares(n, k, j, most_k, rules)
    chart = Chart(WIDTH, HEIGHT, panels, tuple(_titles()), tuple(_banner(n, k, j, rules)))
    in_full, in_brief = verdict(n, k, j, ALL_DIGITS, rules), verdict(n, k, j, CAPTION_DIGITS, rules)
    return painted(chart, in_full, format, caption="" if in_brief == in_full else in_brief)


def _banner(n: int, k: int, j: int, rules: Variant) -> Iterator[Mark]:
    """Light for possible and dark for impossible, so that the two differ at a glance, and without colour."""
    if rules.allows(n, k, j):
        word, ground, ink = "✓ Possible", PALE_BLUE, INK
    else:
        word, ground, ink = "✗ Impossible", RED, "white"
    left, upper, lower = BANNER.left + 16, BANNER.top + 44, BANNER.top + 88
    yield rectangle(BANNER, ground)
    yield Words(left, upper + 4, word, 38, ink, bold=True)
    if n < 10**6:
        yield Words(left, lower, f"n = {n:,}, k = {k}, j = {j}", 20 if n > 999 else 22, ink)
    else:
        yield Words(left, lower - 16, f"n = {n:,}", 16, ink)
        yield Words(left, lower + 6, f"k = {k}, j = {j}", 16, ink)
    counts = rules.counts(n, k, j)
    digits = PICTURE_DIGITS if max(counts) < 10**PICTURE_DIGITS else 15  # if one must be rounded, keep both large
    hands, messages = (spell(count, digits) for count in counts)
    longest = max(len(hands), len(messages))
    for count, noun, y in ((hands, rules.demand, upper), (messages, "message", lower)):
        yield from _count(count, y, longest, ink)
        yield Words(COUNTS_RIGHT + 10, y, noun if count == "1" else f"{noun}s", 20, ink)


def _count(digits: str, y: float, longest: int, ink: str) -> Iterator[Words]:
    """Both counts get the size that suits the `longest`, and end at the same place, so that they can be compared."""
    one_line, line_height = 47, 18  # twelve groups of three, and their commas
    size = min(36, int(COUNTS_ROOM / (DIGIT_WIDTH * min(longest, one_line))))
    if len(digits) > one_line:
        yield Words(COUNTS_RIGHT, y - line_height, digits[:-one_line], size, ink, "right", bold=True)
    yield Words(COUNTS_RIGHT, y, digits[-one_line:], size, ink, "right", bold=True)


def _titles() -> Iterator[Mark]:
    yield Words(CURVES.left - 58, TITLE_Y, "The largest deck for each j: possible on or below", 16, INK, bold=True)
    yield Words(SQUARES.left, TITLE_Y, "Every k and j for this deck", 16, INK, bold=True)
    left, side = SQUARES.left + 14, 14
    for top, name, colour in ((SQUARES.top + 2, "possible", POSSIBLE), (SQUARES.top + 24, "impossible", IMPOSSIBLE)):
        yield rectangle(Box(left, top, side, side), colour)
        yield Words(left + side + 8, top + side - 2, name, 15, INK)


def _k_axis(most_k: int) -> Axis:
    step = 5 if most_k == CLOSE_K else 10
    limits = 1 - _margin(most_k), most_k + _margin(most_k)
    return Axis("cards drawn, k", limits, (1, *range(step, most_k + 1, step)), grid=False)


def _margin(most_k: int) -> float:
    """Room inside the axes for the ring, so that it never touches a label."""
    return most_k / 22


def _ring(x: float, y: float) -> Line:
    return Line((x,), (y,), ORANGE, width=0, marker="ring", marker_size=24)


@cache
def _limits(j: int, most_k: int, rules: Variant = CLASSIC) -> Line:
    """The largest deck for each k."""
    ks = range(j, most_k + 1)
    return Line(tuple(ks), tuple(float(rules.largest(k, j)) for k in ks), GREY, width=0.8)


def _curves(n: int, k: int, j: int, most_k: int, rules: Variant) -> Panel:
    panel = _all_curves(most_k, tall=n > CLOSE_N)
    level = Line((-most_k, 2 * most_k), (float(n), float(n)), INK, width=1.2, dashes="dashed")
    if j == 0:  # every deck works, so there is no curve to pick out
        return panel._replace(moving=(level, _ring(k, float(n))))
    chosen = _limits(j, most_k, rules)._replace(colour=BLUE, width=4)
    if j == most_k:
        chosen = chosen._replace(marker="circle")  # a curve of one point
    return panel._replace(moving=(level, *_classic_curve(n, j, most_k, rules), chosen, _ring(k, float(n))))


def _classic_curve(n: int, j: int, most_k: int, rules: Variant) -> Iterator[Line | Words]:
    """Where the chosen curve was before the rules changed. The key is in the corner, where n < k and no curve goes."""
    if rules != CLASSIC:
        yield _limits(j, most_k)._replace(colour=BLUE, width=2.5, dashes="dotted")
        clear_of_the_deck = 0.8 if n > 2 else 4
        yield Words(most_k, clear_of_the_deck, "thick: your rules; dotted: classic", 13, BLUE, "right")


@cache
def _all_curves(most_k: int, tall: bool) -> Panel:
    powers, top = (range(0, 19, 3), 2e20) if tall else (range(7), 6e6)
    names = tuple(ten_to_the(power) if power > 3 else f"{10**power}" for power in powers)
    decks = Axis("deck size, n", (0.5, top), tuple(10.0**power for power in powers), names, log=True)
    xs: list[float] = []
    ys: list[float] = []
    for j in range(1, most_k + 1):  # one broken line is quicker to show than many
        xs += [*_limits(j, most_k).xs, nan]
        ys += [*_limits(j, most_k).ys, nan]
    every_curve = Line(tuple(xs), tuple(ys), GREY, width=0.7)
    return Panel(CURVES, _k_axis(most_k), decks, (every_curve, *_curve_labels(most_k, top)))


def _curve_labels(most_k: int, top: float) -> Iterator[Words]:
    """Each where its curve leaves the axes, outside them and so clear of the ring. Crowded ones are left out."""
    one_k, one_power = CURVES.width / most_k, CURVES.height / log10(top)  # in pixels
    last_k, last_deck = -float(MAX_K), 1000 * top
    for j in range(1, most_k + 1):
        curve = _limits(j, most_k)
        if curve.ys[-1] > top:
            k = next(k for k, deck in zip(curve.xs, curve.ys) if deck > top) - 0.5
            if (k - last_k) * one_k > 36:
                yield Words(k, top * 10 ** (5 / one_power), f"j={j}", 13, INK, "center")
                last_k = k
        elif log10(last_deck / curve.ys[-1]) * one_power > 15:
            last_deck = curve.ys[-1]
            yield Words(most_k + _margin(most_k) + 4 / one_k, last_deck / 10 ** (4 / one_power), f"j={j}", 13, INK)


def _squares(n: int, k: int, j: int, most_k: int, rules: Variant) -> Panel:
    ks = range(1, min(n, most_k) + 1)
    every = _staircase(list(ks), IMPOSSIBLE)
    possible = _staircase([rules.most_hidden(n, size) for size in ks], POSSIBLE)
    across = _k_axis(most_k)
    up = Axis("cards hidden, j", (-1.2 * _margin(most_k), most_k + _margin(most_k)), (0, *across.ticks[1:]), grid=False)
    return Panel(SQUARES, across, up, (), (every, possible, _joints(most_k), _ring(k, j)))


def _staircase(heights: list[int], colour: str) -> Area:
    """For k = 1, 2, …, the squares from j = 0 up to that height."""
    xs, ys = [0.5], [-0.5]
    for k, height in enumerate(heights, 1):
        xs += [k - 0.5, k + 0.5]
        ys += [height + 0.5, height + 0.5]
    return Area((*xs, xs[-1]), (*ys, -0.5), colour)


@cache
def _joints(most_k: int) -> Line:
    """Lines of the paper's colour, which cut the staircases into squares."""
    xs: list[float] = []
    ys: list[float] = []
    for edge in (i + 0.5 for i in range(most_k)):
        xs += [edge, edge, nan, edge, most_k + 0.5, nan]
        ys += [-0.5, edge + 1, nan, edge, edge, nan]
    return Line(tuple(xs), tuple(ys), PAPER, width=1.5 if most_k == CLOSE_K else 0.6)
