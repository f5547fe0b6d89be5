"""The simplest strategy for any (n, k, j).

Magicians on different releases must agree, so the choice for a triple that has a strategy must never change.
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
    size = size_after_mirror(n, k, j)
    rest = (n, size, j - (k - size))
    if peel_works(*rest):
        return "mirror" if size < k else "peel"
    if rest in planned():
        return "piles"
    return "matching" if matching_fits(*rest) else "no recipe"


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
    size = size_after_mirror(n, k, j)
    rest = _after_any_mirror(method, n, size, j - (k - size))
    return Mirror(k, rest) if size < k else rest


def _after_any_mirror(method: str, n: int, k: int, j: int) -> Strategy:
    if method == "piles":
        return Piles(n, k, j)
    if method == "matching":
        return Matching(n, k, j)
    return Peel(n, k, j)


def largest_recipe(k: int, j: int) -> int:
    """The largest deck for which strategy_for has an answer.

    >>> largest_recipe(7, 2), largest_deck(7, 2)
    (76, 76)
    """
    bound = largest_deck(k, j)
    # From this deck on only peeling applies, and a larger deck never makes that easier.
    plain = max(2 * k, 1 + max(n for n, _, _ in planned()))
    if plain <= bound and peel_works(plain, k, j):
        return last_true(lambda n: peel_works(n, k, j), plain, bound + 1)
    return next(n for n in range(min(plain, bound), k - 1, -1) if method_for(n, k, j) != "no recipe")
