"""Chico and Dico's strategy on thousands of hands at once. A column is an array that holds one card of each hand."""

from collections.abc import Iterator
from itertools import pairwise
from math import comb, factorial

import numpy as np
from numpy.typing import NDArray

CHUNK = 2**15  # small enough for all the columns to stay in the processor's cache
TABLE_ROWS = 2**20
Column = NDArray[np.int16]


def all_hands(n: int, k: int) -> Iterator[list[Column]]:
    """The hands of combinations(range(n), k), in chunks, and in order of their top cards."""
    if k == 1:
        yield [np.arange(n, dtype=np.int16)]
    elif comb(n - 1, k - 1) <= TABLE_ROWS:
        yield from _hands_from_a_table(n, k)
    else:  # the lower cards are too many to keep, so make them afresh under each top card
        for top in range(k - 1, n):
            for lower in all_hands(top, k - 1):
                yield [*lower, np.full_like(lower[0], top)]


def _hands_from_a_table(n: int, k: int) -> Iterator[list[Column]]:
    """List the hands of k − 1 cards once. Those that lie below any top card are a run at the start of that list."""
    table = [np.concatenate(parts) for parts in zip(*all_hands(n - 1, k - 1))]
    for top in range(k - 1, n):
        below_top = comb(top, k - 1)
        for start in range(0, below_top, CHUNK):
            stop = min(start + CHUNK, below_top)
            yield [*(column[start:stop] for column in table), np.full(stop - start, top, np.int16)]


def encode_columns(hand: list[Column]) -> tuple[Column, list[Column]]:
    """The hidden card, and the row that ChicoDico.encode gives."""
    _, x = _divmod(_total(hand), factorial(len(hand)))
    removed = []
    while len(hand) > 1:
        x, index = _divmod(x, len(hand))
        # Like `del hand[index]`: from that index on, each card gives way to the next.
        rest = [card + (after - card) * _one_where(i >= index) for i, (card, after) in enumerate(pairwise(hand))]
        removed.append(_total(hand) - _total(rest))
        hand = rest
    hidden, *row_from_the_right = removed + hand
    return hidden, row_from_the_right[::-1]


def decode_columns(shown: list[Column]) -> Column:
    """The card that ChicoDico.decode names."""
    k, q = len(shown) + 1, np.zeros_like(shown[0])
    for place, card in enumerate(shown):
        q = q * (place + 1) + sum(_one_where(earlier < card) for earlier in shown[:place])
    _, index = _divmod(k * q - _total(shown), factorial(k))
    named = index
    for _ in shown:  # step over the shown cards that are not above the count, until no more come within it
        named = index + sum(_one_where(card <= named) for card in shown)
    return named


def _total(columns: list[Column]) -> Column:
    return sum(columns[1:], columns[0])


def _divmod(x: Column, divisor: int) -> tuple[Column, Column]:
    quotient = x // divisor  # numpy has a fast path for //, and none for %
    return quotient, x - quotient * divisor


def _one_where(condition: NDArray[np.bool_]) -> NDArray[np.int8]:
    """This equals np.where(condition, 1, 0), at no cost."""
    return condition.view(np.int8)
