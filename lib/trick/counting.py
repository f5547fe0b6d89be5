"""When the trick is possible: there must be at least as many messages as hands."""

from collections.abc import Callable
from math import comb, factorial, log10, perm

from lib.integers import about, spell, whole

MAX_HAND = 2_000
MAX_DECK = 10**6000  # above largest_deck(MAX_HAND, 1)


class Impossible(ValueError):
    """No strategy exists, because hands outnumber messages."""


def checked_sizes(n: int, k: int, j: int) -> tuple[int, int, int]:
    """n, k and j as plain ints with 0 ≤ j ≤ k ≤ n."""
    n, k, j = whole(n, "the deck size n", 0, MAX_DECK), whole(k, "the hand size k", 0, MAX_HAND), whole(j, "j")
    if k > n:
        raise ValueError(f"Cannot draw k = {k} cards from a deck of n = {n}.")
    if j > k:
        raise ValueError(f"Cannot hide j = {spell(j)} cards from a hand of k = {k}.")
    return n, k, j


def count_hands(n: int, k: int) -> int:
    """The sets of k cards that the audience might draw."""
    n, k, _ = checked_sizes(n, k, 0)
    return comb(n, k)


def count_messages(n: int, k: int, j: int) -> int:
    """The rows of k − j cards that the magician might see."""
    n, k, j = checked_sizes(n, k, j)
    return perm(n, k - j)


def is_feasible(n: int, k: int, j: int) -> bool:
    """Does any strategy exist? Always when j = 0; when j = k, only if the hand is the whole deck.

    >>> is_feasible(124, 5, 1), is_feasible(125, 5, 1)
    (True, False)
    """
    n, k, j = checked_sizes(n, k, j)
    return _fits(n, k, j, factorial(k))


def _fits(n: int, k: int, j: int, orders: int) -> bool:
    """This equals comb(n, k) <= perm(n, k - j), with the common factors cancelled. `orders` is k!."""
    bits_in_each_factor = (n - k + 1).bit_length() - 1  # at the least
    if j * bits_in_each_factor > orders.bit_length():
        return False  # no need to work out a huge product that must fail
    return perm(n - k + j, j) <= orders


def largest_deck(k: int, j: int) -> int:
    """The largest n for which the trick is feasible. With j = 0 there is none, which is a ValueError.

    >>> largest_deck(5, 1), largest_deck(7, 2), largest_deck(5, 5)
    (124, 76, 5)
    """
    _, k, j = checked_sizes(MAX_DECK, k, j)
    if j == 0:
        raise ValueError("With j = 0 nothing is hidden, so every deck works and there is no largest.")
    orders = factorial(k)
    too_large = k + 2 ** (orders.bit_length() // j + 1)  # each of the j factors is then above the j-th root of k!
    return last_true(lambda n: _fits(n, k, j, orders), k, too_large)


def most_hidden(n: int, k: int) -> int:
    """The largest j for which the trick is feasible.

    >>> most_hidden(52, 4), most_hidden(52, 13), most_hidden(5, 5)
    (0, 6, 5)
    """
    n, k, _ = checked_sizes(n, k, 0)
    orders = factorial(k)
    return last_true(lambda j: _fits(n, k, j, orders), 0, k + 1)


def last_true(holds: Callable[[int], bool], low: int, high: int) -> int:
    """The last number that passes a test which is true at `low`, false at `high`, and changes once."""
    while high - low > 1:  # the bisect module stops at 2**63
        middle = (low + high) // 2
        if holds(middle):
            low = middle
        else:
            high = middle
    return low


def spelled_counts(n: int, k: int, j: int) -> tuple[str, str]:
    """The numbers of hands and of messages, for a sentence."""
    if k * n.bit_length() < 100_000:
        return spell(comb(n, k)), spell(perm(n, k - j))
    logs = [log10(n - i) for i in range(k)]  # the exact counts would take seconds, only to be rounded
    return about(sum(logs) - log10(factorial(k))), about(sum(logs[: k - j]))


def feasible_sizes(n: int, k: int, j: int) -> tuple[int, int, int]:
    """Like checked_sizes, but the trick must also be possible."""
    n, k, j = checked_sizes(n, k, j)
    if not is_feasible(n, k, j):
        hands, messages = spelled_counts(n, k, j)
        raise Impossible(
            f"The trick is impossible for n = {spell(n)}, k = {k}, j = {j}: hands ({hands}) outnumber messages "
            f"({messages}). The largest deck for this k and j has {spell(largest_deck(k, j))} cards."
        )
    return n, k, j
