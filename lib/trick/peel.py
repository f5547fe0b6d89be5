"""Peel: hide one card at a time, carrying a number x that the order of the shown cards spells at the end."""

from collections.abc import Iterable
from math import factorial

from lessonkit.words import spell
from lib.cards.deck import Layout, face_up
from lib.trick.numbering import layout_number, numbered_layout, skip_past
from lib.trick.strategy import Strategy


def peel(cards: list[int], x: int, n: int) -> tuple[int, int]:
    """The card to hide from these sorted cards, and the new x.

    >>> peel([2, 9, 17, 25, 33, 40, 51], 0, 52)
    (17, 2)
    """
    size = len(cards)
    width = n - size + 1
    index = (sum(cards) + x * width) % size
    return cards[index], (x * width + cards[index] - index) // size


def unpeel(rest: list[int], x: int, n: int) -> tuple[int, int]:
    """The card that peel hid, and the old x.

    >>> unpeel([2, 9, 25, 33, 40, 51], 2, 52)
    (17, 0)
    """
    size = len(rest) + 1
    width = n - size + 1
    short_of_a_multiple = -sum(rest) % size
    old_x, index = divmod(size * x + short_of_a_multiple, width)
    return skip_past(index, rest), old_x


def values_after_peel(values: int, size: int, n: int) -> int:
    """How many values x may have after a peel from `size` cards, if it could have `values` before."""
    width = n - size + 1
    return (values * width + size - 1) // size  # rounded up


def values_after_peels(values: int, n: int, held: int, left: int) -> int:
    """The same, for peels from `held` cards until `left` are left."""
    for size in range(held, left, -1):
        values = values_after_peel(values, size, n)
    return values


def most_values_before(room: int, n: int, held: int, left: int) -> int:
    """The most values that x may have before those peels, if there is `room` for so many after them."""
    for size in range(left + 1, held + 1):
        room = room * size // (n - size + 1)
    return room


def peel_works(n: int, k: int, j: int, turns: int = 1) -> bool:
    """After j peels, can the order and turns of the cards left spell every value of x?"""
    layouts: int = factorial(k - j) * turns ** (k - j)
    return values_after_peels(1, n, k, k - j) <= layouts


class Peel(Strategy):
    """Peel j times, and spell x with the cards that are left.

    >>> Peel(52, 7, 2).encode([2, 9, 17, 25, 33, 40, 51])
    (2, 51, 9, 40, 33)
    >>> Peel(52, 3, 1, turns=3).encode([2, 9, 47])
    ((2, 0), (47, 2))
    """

    def __init__(self, n: int, k: int, j: int, turns: int = 1) -> None:
        super().__init__(n, k, j, turns=turns)
        if not peel_works(self.n, self.k, self.j, self.turns):
            raise ValueError(f"Peeling alone cannot hide {j} of {k} cards from {spell(self.n)}. Try strategy_for.")

    def _lay_out(self, hand: list[int]) -> Layout:
        x = 0
        for _ in range(self.j):
            card, x = peel(hand, x, self.n)
            hand.remove(card)
        return numbered_layout(hand, x, self.turns)

    def _recover(self, row: Layout) -> Iterable[int]:
        cards, x = face_up(row), layout_number(row, self.turns)
        for _ in range(self.j):
            card, x = unpeel(cards, x, self.n)
            cards.append(card)
            yield card


class Berlekamp(Peel):
    """Berlekamp's strategy is a single peel.

    >>> Berlekamp(124, 5).encode([17, 38, 62, 116, 120])
    (120, 62, 17, 38)
    """

    def __init__(self, n: int = 52, k: int = 5) -> None:
        super().__init__(n, k, 1)
