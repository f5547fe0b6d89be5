"""Exact tables of where each card ends up, under the fair shuffle and four faulty ones."""

import sys
from collections.abc import Iterator
from itertools import islice
from math import prod
from typing import Any

import numpy as np

from lib.integers import as_int, one_of, whole

METHODS = ("fair", "swap with any", "off by one", "modulo", "clock")
Table = list[list[int]]


def position_counts(method: str, n: int, values: int = 64, seeds: int = 60) -> Table:
    """table[card][position] counts the equally likely runs that put that card there.

    `values` is the size of the generator's range in "modulo". `seeds` is the number of clock readings in "clock".

    >>> position_counts("swap with any", 3)
    [[9, 9, 9], [10, 8, 9], [8, 10, 9]]
    """
    method = one_of(method, METHODS, "the method")
    n, values = whole(n, "the deck size n", 1, 200), whole(values, "values", 1)
    if method == "swap with any":
        return _swap_with_any_counts(n)
    if method == "clock":
        return _clock_counts(n, whole(seeds, "seeds", 1, 100_000))
    if method == "modulo":
        return _fisher_yates_counts([_modulo_die(n - i, values) for i in range(n)])
    die = _fair_die if method == "fair" else _off_by_one_die
    return _fisher_yates_counts([die(n - i) for i in range(n)])


def _fair_die(sides: int) -> list[int]:
    """A die is the number of ways to roll 0, 1, 2 and so on."""
    return [1] * sides


def _off_by_one_die(sides: int) -> list[int]:
    """It never rolls 0, until there is nothing else to roll."""
    return [0] + [1] * (sides - 1) if sides > 1 else [1]


def _modulo_die(sides: int, values: int) -> list[int]:
    each, extra = divmod(values, sides)
    return [each + 1] * extra + [each] * (sides - extra)


def _fisher_yates_counts(dice: list[list[int]]) -> Table:
    """Step i rolls dice[i], and swaps position i with the one that many further on. After that, position i is settled.

    This equals playing every run and counting. Instead, all the runs go forward together, one step at a time.
    """
    n = len(dice)
    # So far, so many runs have left each card where it began, or have moved a card to a position that is not settled.
    unmoved = np.ones(n, dtype=object)  # dtype=object holds Python's own integers, which never overflow
    moved = np.zeros((n, n), dtype=object)  # moved[position, card]
    settled = np.zeros((n, n), dtype=object)
    for i, die in enumerate(dice):
        stay, *further = die
        picks = np.array(further, dtype=object)
        misses = sum(die) - picks
        later, earlier = slice(i + 1, n), slice(0, i + 1)  # only an earlier card can have been moved
        moved[i, i] = unmoved[i]
        settled[i, earlier] = stay * moved[i, earlier] + picks @ moved[later, earlier]
        settled[i, later] = picks * unmoved[later]
        moved[later, earlier] = misses[:, None] * moved[later, earlier] + picks[:, None] * moved[i, earlier]
        unmoved[later] *= misses
    for i in range(n):
        settled[i] *= prod(sum(die) for die in dice[i + 1 :])  # the later rolls may be anything
    return [list(row) for row in settled.T]


def _swap_with_any_counts(n: int) -> Table:
    """Step i swaps position i with any of the n. This equals playing all n^n runs and counting.

    A card that is not picked before its own step is sent anywhere with equal chance, and later steps keep that so.
    Any other card ends at the last step that picks it.
    """

    def missing(steps: int) -> int:
        """Of the ways to roll n − 1 of the steps, those in which these particular steps all miss a card."""
        return int((n - 1) ** steps * n ** (n - 1 - steps))

    misses = [missing(steps) for steps in range(n)]
    table = [[misses[card] + misses[n - 1 - position] for position in range(n)] for card in range(n)]
    for card in range(n):
        for position in range(card, n):  # a run of the first kind may also pick the card last here: count it once
            table[card][position] -= misses[card + n - 1 - position]
    return table


def _clock_counts(n: int, seeds: int) -> Table:
    """This equals counting seeded_shuffle(n, seed) for each seed. Here every seed has a row, and they go together."""
    each_seed = np.arange(seeds, dtype=np.int64)
    decks = np.tile(np.arange(n, dtype=np.int16), (seeds, 1))
    for i, numbers in enumerate(islice(toy_generator(each_seed), n)):
        others = i + numbers % (n - i)
        picked = decks[each_seed, others]
        decks[each_seed, others] = decks[:, i]
        decks[:, i] = picked
    by_position = [np.bincount(cards, minlength=n).tolist() for cards in decks.T]
    return [list(row) for row in zip(*by_position)]


def toy_generator(seed: Any) -> Iterator[Any]:
    """Numbers from 0 to 32,767, by the recurrence of the C standard's example rand(). The seed may be an array."""
    while True:
        seed = (1103515245 * seed + 12345) % 2**31
        yield seed >> 16


def seeded_shuffle(n: int, seed: int) -> list[int]:
    """The Fisher–Yates loop, driven by the toy generator."""
    n, seed = whole(n, "the deck size n", 0, sys.maxsize), as_int(seed, "the seed")
    deck = list(range(n))
    for i, number in zip(range(n), toy_generator(seed)):
        other = i + number % (n - i)
        deck[i], deck[other] = deck[other], deck[i]
    return deck
