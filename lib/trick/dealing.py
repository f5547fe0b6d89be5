"""Random hands."""

import random
from collections.abc import Sequence

from lib.trick.numbering import skip_past

Cards = tuple[int, ...]


def deal(n: int, k: int, rng: random.Random) -> Cards:
    """A sorted random hand. Unlike rng.sample, this works for a deck too large to have a len()."""
    hand: list[int] = []
    for left in range(n, n - k, -1):
        hand.append(skip_past(rng.randrange(left), hand))
    return tuple(sorted(hand))


def deal_around(row: Sequence[int], n: int, k: int, rng: random.Random) -> Cards:
    """A sorted random hand that holds all the cards of `row`."""
    indices = deal(n - len(row), k - len(row), rng)
    return tuple(sorted([*row, *(skip_past(index, row) for index in indices)]))
