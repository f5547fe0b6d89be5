"""Chico and Dico's strategy: the sum of the hand, modulo k!, picks the hidden card and the order of the rest."""

from collections.abc import Iterator, Sequence
from math import factorial

from lib.trick.numbering import absent_card, count_lower
from lib.trick.strategy import Recovery, Strategy


class ChicoDico(Strategy):
    """
    >>> ChicoDico(52, 5).encode([13, 19, 28, 44, 49])
    (49, 13, 19, 28)
    >>> ChicoDico(52, 5).decode([49, 13, 19, 28])
    (44,)
    """

    def __init__(self, n: int = 52, k: int = 5) -> None:
        super().__init__(n, k, 1)

    def _lay_out(self, hand: list[int]) -> list[int]:
        x, removed = sum(hand) % factorial(self.k), []
        while hand:
            x, index = divmod(x, len(hand))
            removed.append(hand.pop(index))
        _hidden, *row_from_the_right = removed
        return row_from_the_right[::-1]

    def _recover(self, row: list[int]) -> Iterator[Recovery]:
        q = quotient(row)
        index = (self.k * q - sum(row)) % factorial(self.k)
        yield Recovery("sum", (absent_card(index, row),), q)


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
