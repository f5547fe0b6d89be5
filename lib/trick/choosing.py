"""The simplest strategy for hiding j of k cards drawn from n. Lesson 08 teaches the four constructions.

A hand of over half the deck first sheds cards by the mirror. Then come peeling if that is enough, a stored plan of
piles if there is one, or else a table found by matching. That order must never change, or two magicians with different
versions of this library would disagree.
"""

from lib.integers import spell
from lib.trick.counting import checked_sizes, feasible_sizes, is_feasible, largest_deck, last_true
from lib.trick.matching import Matching, matching_fits
from lib.trick.mirror import Mirror, size_after_mirror
from lib.trick.peel import Peel, peel_works
from lib.trick.piles import Piles, planned
from lib.trick.strategy import Strategy


class NoRecipe(ValueError):
    """A strategy exists, but none of our constructions gives one."""


def method_for(n: int, k: int, j: int) -> str:
    """What strategy_for would use, without building it.

    One of "peel", "mirror" (and then peel, if need be), "piles" or "matching" (each after the mirror, if that helps);
    or else "no recipe" or "impossible".

    >>> [method_for(52, k, j) for k, j in [(4, 1), (7, 2), (13, 6), (40, 30)]]
    ['impossible', 'peel', 'piles', 'mirror']
    """
    n, k, j = checked_sizes(n, k, j)
    if not is_feasible(n, k, j):
        return "impossible"
    k_left, j_left = _left_by_the_mirror(n, k, j)
    if peel_works(n, k_left, j_left):
        return "mirror" if k_left < k else "peel"
    if (n, k_left, j_left) in planned():
        return "piles"
    return "matching" if matching_fits(n, k_left, j_left) else "no recipe"


def _left_by_the_mirror(n: int, k: int, j: int) -> tuple[int, int]:
    """The cards still held, and how many of them are still to hide."""
    mirrored = k - size_after_mirror(n, k, j)
    return k - mirrored, j - mirrored


def strategy_for(n: int, k: int, j: int) -> Strategy:
    """The simplest strategy that works. Raises Impossible or NoRecipe, both ValueErrors, if there is none.

    >>> strategy_for(11, 7, 4)
    Mirror(k=7, then=Peel(n=11, k=4, j=1))
    """
    n, k, j = feasible_sizes(n, k, j)
    method = method_for(n, k, j)
    if method == "no recipe":
        raise NoRecipe(
            f"The trick is possible for n = {spell(n)}, k = {k}, j = {j}, but we have no recipe for it. "
            f"The largest deck for which we have one, with this k and j, has {spell(largest_recipe(k, j))} cards."
        )
    k_left, j_left = _left_by_the_mirror(n, k, j)
    finisher = _after_any_mirror(method, n, k_left, j_left)
    return Mirror(k, finisher) if k_left < k else finisher


def _after_any_mirror(method: str, n: int, k: int, j: int) -> Strategy:
    if method == "piles":
        return Piles(n, k, j)
    if method == "matching":
        return Matching(n, k, j)
    return Peel(n, k, j)  # for "mirror" too, which ends with as many peels as it needs


def largest_recipe(k: int, j: int) -> int:
    """The largest deck for which strategy_for has an answer.

    >>> largest_recipe(7, 2), largest_deck(7, 2)
    (76, 76)
    """
    bound, first = largest_deck(k, j), _first_deck_with_only_peeling(k)
    if first <= bound and peel_works(first, k, j):  # a larger deck never makes peeling easier, so search by halves
        return last_true(lambda n: peel_works(n, k, j), first, bound + 1)
    smaller_decks = range(min(first, bound), k - 1, -1)
    return next(n for n in smaller_decks if method_for(n, k, j) != "no recipe")


def _first_deck_with_only_peeling(k: int) -> int:
    """From 2k cards the mirror has nothing to shed, and past the largest stored plan there is no table either."""
    return max(2 * k, 1 + max(n for n, _, _ in planned()))
