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
                yield _topped_with(top, lower)


def _hands_from_a_table(n: int, k: int) -> Iterator[list[Column]]:
    """List the hands of k − 1 cards once. Those that lie below any top card are a run at the start of that list."""
    table = [np.concatenate(parts) for parts in zip(*all_hands(n - 1, k - 1))]
    for top in range(k - 1, n):
        below_top = comb(top, k - 1)
        for start in range(0, below_top, CHUNK):
            stop = min(start + CHUNK, below_top)
            yield _topped_with(top, [column[start:stop] for column in table])


def _topped_with(top: int, lower: list[Column]) -> list[Column]:
    return [*lower, np.full_like(lower[0], top)]


def encode_columns(hand: list[Column]) -> tuple[Column, list[Column]]:
    """The hidden card, and the row that ChicoDico.encode gives."""
    total = _total(hand)
    _, x = _divmod(total, factorial(len(hand)))
    removed = []
    while len(hand) > 1:
        x, index = _divmod(x, len(hand))
        hand = _without(hand, index)
        total_left = _total(hand)
        removed.append(total - total_left)
        total = total_left
    hidden, *row_from_the_right = removed + hand
    return hidden, row_from_the_right[::-1]


def decode_columns(shown: list[Column]) -> Column:
    """The card that ChicoDico.decode names."""
    k = len(shown) + 1
    _, index = _divmod(k * _quotient(shown) - _total(shown), factorial(k))
    return _absent_card(index, shown)


def _total(columns: list[Column]) -> Column:
    return sum(columns[1:], columns[0])


def _divmod(x: Column, divisor: int) -> tuple[Column, Column]:
    quotient = x // divisor  # numpy has a fast path for //, and none for %
    return quotient, x - quotient * divisor


def _one_where(condition: NDArray[np.bool_]) -> NDArray[np.int8]:
    """This equals np.where(condition, 1, 0), at no cost."""
    return condition.view(np.int8)


def _without(hand: list[Column], index: Column) -> list[Column]:
    """Like `del hand[index]`: from that index on, each card gives way to the next."""
    return [card + (after - card) * _one_where(place >= index) for place, (card, after) in enumerate(pairwise(hand))]


def _quotient(shown: list[Column]) -> Column:
    """Like chico_dico.quotient: each digit counts the lower cards to the left of a card."""
    q = np.zeros_like(shown[0])
    for place, card in enumerate(shown):
        q *= place + 1
        for earlier in shown[:place]:
            q += _one_where(earlier < card)
    return q


def _absent_card(index: Column, present: list[Column]) -> Column:
    """Like numbering.absent_card: step over each present card that is not above the count so far."""
    for card in _sorted(present):
        index += _one_where(card <= index)
    return index


def _sorted(columns: list[Column]) -> list[Column]:
    """Sort every hand at once, by passing each card along those already in order."""
    in_order: list[Column] = []
    for card in columns:
        for place, other in enumerate(in_order):
            in_order[place], card = np.minimum(other, card), np.maximum(other, card)
        in_order.append(card)
    return in_order
