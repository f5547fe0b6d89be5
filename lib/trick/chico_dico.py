"""Chico and Dico's strategy: the sum of the hand, modulo k!, picks the hidden card and the order of the rest."""

from collections.abc import Iterable, Sequence
from math import factorial

from lib.cards.deck import Layout, face_up
from lib.trick.numbering import count_lower, skip_past
from lib.trick.strategy import Strategy


class ChicoDico(Strategy):
    """Hide one card of k, from any deck for which that is possible.

    >>> ChicoDico(52, 5).encode([13, 19, 28, 44, 49])
    (49, 13, 19, 28)
    >>> ChicoDico(52, 5).decode([49, 13, 19, 28])
    (44,)
    """

    def __init__(self, n: int = 52, k: int = 5) -> None:
        super().__init__(n, k, 1)

    def _lay_out(self, hand: list[int]) -> Layout:
        x, removed = sum(hand) % factorial(self.k), []
        while hand:
            x, index = divmod(x, len(hand))
            removed.append(hand.pop(index))
        _hidden, *row_from_the_right = removed
        return row_from_the_right[::-1]

    def _recover(self, row: Layout) -> Iterable[int]:
        shown = face_up(row)
        index = (self.k * quotient(shown) - sum(shown)) % factorial(self.k)
        return [skip_past(index, shown)]


def lower_to_the_left(row: Sequence[int]) -> list[int]:
    """For each card, how many lower cards lie before it.

    >>> lower_to_the_left([49, 13, 19, 28])
    [0, 0, 1, 2]
    """
    return [count_lower(row[:place], card) for place, card in enumerate(row)]


def quotient(row: Sequence[int]) -> int:
    """The assistant's x div k, read from the order of the shown cards."""
    q = 0
    for base, digit in enumerate(lower_to_the_left(row), 1):
        q = q * base + digit
    return q
