"""When the trick is possible: there must be at least as many messages as hands.

Two keywords change the rules. Each shown card may lie in one of `turns` ways, and the `chooser` of the hidden cards
may be the "audience". Then a hand counts once for each choice that they might make.
"""

from math import comb, factorial, log10, perm

from lessonkit.checks import one_of, whole
from lessonkit.words import about, spell
from lib.integers import last_true

MAX_HAND = 2_000
MAX_DECK = 10**6000  # above largest_deck(MAX_HAND, 1)
MAX_TURNS = 360
CHOOSERS = ("assistant", "audience")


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


def checked_variant(turns: int, chooser: str) -> tuple[int, str]:
    return whole(turns, "the number of turns", 1, MAX_TURNS), one_of(chooser, CHOOSERS, "the chooser")


def count_hands(n: int, k: int) -> int:
    """The sets of k cards that the audience might draw."""
    n, k, _ = checked_sizes(n, k, 0)
    return comb(n, k)


def count_choices(k: int, j: int, chooser: str) -> int:
    """The ways for the audience to choose what is hidden: just one, if they have no say."""
    return comb(k, j) if chooser == "audience" else 1


def count_messages(n: int, k: int, j: int, *, turns: int = 1) -> int:
    """The rows of k − j cards that the magician might see."""
    n, k, j = checked_sizes(n, k, j)
    turnings: int = whole(turns, "the number of turns", 1, MAX_TURNS) ** (k - j)
    return perm(n, k - j) * turnings


def is_feasible(n: int, k: int, j: int, *, turns: int = 1, chooser: str = "assistant") -> bool:
    """Does any strategy exist? Always when j = 0; when j = k, only if the hand is the whole deck.

    >>> is_feasible(124, 5, 1), is_feasible(125, 5, 1)
    (True, False)
    >>> is_feasible(52, 3, 1, turns=3), is_feasible(52, 5, 1, chooser="audience")
    (True, False)
    """
    n, k, j = checked_sizes(n, k, j)
    return _fits(n, k, j, _signals(k, j, *checked_variant(turns, chooser)))


def _signals(k: int, j: int, turns: int, chooser: str) -> int:
    """What the product (n − k + 1) … (n − k + j) must not pass. Under the classic rules it is k!."""
    turnings: int = turns ** (k - j)
    return factorial(k) * turnings // count_choices(k, j, chooser)


def _fits(n: int, k: int, j: int, signals: int) -> bool:
    """This equals hands <= messages, with the common factors cancelled."""
    bits_in_each_factor = (n - k + 1).bit_length() - 1  # at the least
    if j * bits_in_each_factor > signals.bit_length():
        return False  # no need to work out a huge product that must fail
    return perm(n - k + j, j) <= signals


def largest_deck(k: int, j: int, *, turns: int = 1, chooser: str = "assistant") -> int:
    """The largest n for which the trick is feasible. With j = 0 there is none, which is a ValueError.

    >>> largest_deck(5, 1), largest_deck(7, 2), largest_deck(5, 5)
    (124, 76, 5)
    """
    _, k, j = checked_sizes(MAX_DECK, k, j)
    if j == 0:
        raise ValueError("With j = 0 nothing is hidden, so every deck works and there is no largest.")
    signals = _signals(k, j, *checked_variant(turns, chooser))
    too_large = k + 2 ** (signals.bit_length() // j + 1)  # each of the j factors is then above their j-th root
    return last_true(lambda n: _fits(n, k, j, signals), k, too_large)


def most_hidden(n: int, k: int, *, turns: int = 1, chooser: str = "assistant") -> int:
    """The largest j for which the trick is feasible.

    >>> most_hidden(52, 4), most_hidden(52, 13), most_hidden(5, 5)
    (0, 6, 5)
    """
    n, k, _ = checked_sizes(n, k, 0)
    turns, chooser = checked_variant(turns, chooser)
    return last_true(lambda j: _fits(n, k, j, _signals(k, j, turns, chooser)), 0, k + 1)


def spelled_counts(n: int, k: int, j: int, turns: int, chooser: str) -> tuple[str, str]:
    """The numbers of hands and of messages, for a sentence."""
    choices = count_choices(k, j, chooser)
    if k * n.bit_length() < 100_000:
        return spell(comb(n, k) * choices), spell(count_messages(n, k, j, turns=turns))
    logs = [log10(n - i) for i in range(k)]  # the exact counts would take seconds, only to be rounded
    return about(sum(logs) - log10(factorial(k) // choices)), about(sum(logs[: k - j]) + (k - j) * log10(turns))


def variant_in_words(turns: int, chooser: str) -> str:
    """
    >>> variant_in_words(1, "assistant"), variant_in_words(3, "audience")
    ('', ', with 3 turns and the audience choosing')
    """
    changes = [f"{turns} turns"] if turns > 1 else []
    if chooser == "audience":
        changes.append("the audience choosing")
    return f", with {' and '.join(changes)}" if changes else ""


def feasible_sizes(n: int, k: int, j: int, turns: int = 1, chooser: str = "assistant") -> tuple[int, int, int]:
    """Like checked_sizes, but the trick must also be possible."""
    n, k, j = checked_sizes(n, k, j)
    turns, chooser = checked_variant(turns, chooser)
    if not is_feasible(n, k, j, turns=turns, chooser=chooser):
        hands, messages = spelled_counts(n, k, j, turns, chooser)
        largest = largest_deck(k, j, turns=turns, chooser=chooser)
        raise Impossible(
            f"The trick is impossible for n = {spell(n)}, k = {k}, j = {j}{variant_in_words(turns, chooser)}: "
            f"hands ({hands}) outnumber messages ({messages}). "
            f"The largest deck for this k and j has {spell(largest)} cards."
        )
    return n, k, j
