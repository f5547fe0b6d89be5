"""One use of the pile rule: cut a pile off the front, peel there while that is exact, and pour the values of x.

A peel's ceiling does harm only while x has few values. So we first make the peels that need no ceiling, which leave x
with more values, and round last. The appendix teaches this. Every number here fixes layouts, and must never change.
"""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from lib.trick.mirror import size_after_mirror
from lib.trick.peel import most_values_before, values_after_peel, values_after_peels

RARE = 300  # a number of cards in front is rare if fewer than one hand in so many has it


class Task(NamedTuple):
    """Take k cards of the deck's last n down to m, starting with so many values of x."""

    n: int
    k: int
    m: int
    values: int

    def by_peeling(self) -> int:
        """The values of x at the end, if we only peel."""
        return values_after_peels(self.values, self.n, self.k, self.m)

    def unrounded(self) -> int:
        """No method can end with fewer values than this."""
        return self.values * comb(self.n, self.k) // comb(self.n, self.m)

    def mirrored(self) -> "Task":
        """What is left after the mirror, unless peeling from here would end with fewer values."""
        smaller = self._replace(k=size_after_mirror(self.n, self.k, self.k - self.m))
        return self if smaller.k == self.k or self.by_peeling() < smaller.by_peeling() else smaller


class Route(NamedTuple):
    """For hands with `held` cards in front: how many are left there by the mirror, and then by the exact peels."""

    held: int
    mirrored: int
    peeled: int
    back: Task


class Parcel(NamedTuple):
    """Those values of a route's x that end with `shown` cards in front, and the values that they become."""

    route: Route
    shown: int
    old: range
    new: range


def routes(task: Task, size: int) -> Iterator[Route]:
    """What to do for each number of cards in a front pile of this size, from the most to the fewest."""
    for held, most_shown, fewest_shown in _lined_up(task, size):
        mirrored = size - held if most_shown <= size - held < held else held
        left, values = mirrored, task.values
        while left > most_shown and values * (size - left + 1) % left == 0:
            left, values = left - 1, values_after_peel(values, left, size)
        behind = task.k - held
        back = Task(task.n - size, behind, min(behind, task.m - fewest_shown), values)
        yield Route(held, mirrored, left, back.mirrored())


def _lined_up(task: Task, size: int) -> Iterator[tuple[int, int, int]]:
    """Sort the hands, and the sets of m cards, by their cards in front, and stretch the two lines to one length.

    Gives each number that a hand may hold in front, with the most and the fewest in the sets that lie beside it.
    """
    n, k, m, _ = task
    all_hands, all_sets = comb(n, k), comb(n, m)
    shown, hands = min(size, m), 0
    sets = comb(size, shown) * comb(n - size, m - shown)
    for held in reversed(range(max(0, k - (n - size)), min(size, k) + 1)):
        most_shown, these = shown, comb(size, held) * comb(n - size, k - held)
        hands += these
        while sets * all_hands < hands * all_sets:
            shown -= 1
            sets += comb(size, shown) * comb(n - size, m - shown)
        is_rare = these * RARE < all_hands  # then we hardly plan for it, and its waste needs somewhere to go
        yield held, most_shown, max(0, shown - 1) if is_rare else shown


def pour(task: Task, size: int, amounts: dict[Route, int], room: int) -> list[Parcel] | None:
    """Fill a column for each number shown in front, from the top down, with each route's values of x in turn.

    A column has `room` for so many values. Gives None if they do not fit.
    """
    parcels, shown, used = [], min(size, task.m), 0
    for route, amount in amounts.items():
        poured = 0
        while poured < amount:
            if shown < 0 or task.m - shown > route.back.m:
                return None
            if shown <= route.peeled:
                front, back = (size, route.peeled, shown), (route.back.n, route.back.m, task.m - shown)
                taken = min(amount - poured, most_values_before(most_values_before(room - used, *back), *front))
                grown = values_after_peels(values_after_peels(taken, *front), *back)
                parcels.append(Parcel(route, shown, range(poured, poured + taken), range(used, used + grown)))
                poured, used = poured + taken, used + grown
            if poured < amount:
                shown, used = shown - 1, 0
    return parcels
