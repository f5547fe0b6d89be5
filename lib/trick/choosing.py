"""The simplest strategy for hiding j of k cards drawn from n. Lesson 08 teaches the four constructions.

A hand of over half the deck first sheds cards by the mirror. Then come peeling if that is enough, a stored plan of
piles if there is one, or else a table found by matching. That order must never change, or two magicians with different
versions of this library would disagree.

With turns there is only the mirror and peeling. When the audience chooses, there is nothing to choose between.
"""

from functools import lru_cache

from lessonkit.words import spell
from lib.integers import last_true
from lib.trick.audience import AudienceChooses
from lib.trick.counting import (
    enough_messages,
    hands_and_messages,
    largest_deck,
    largest_deck_under,
    most_hidden,
    require_feasible,
)
from lib.trick.matching import Matching, matching_fits
from lib.trick.mirror import Mirror, size_after_mirror
from lib.trick.peel import Peel, peel_works
from lib.trick.piles import Piles, planned
from lib.trick.rules import Rules
from lib.trick.strategy import Strategy


class NoRecipe(ValueError):
    """A strategy exists, but none of our constructions gives one. `instead` hides one card fewer."""

    instead: Strategy


def method_for(n: int, k: int, j: int, *, turns: int = 1, chooser: str = "assistant") -> str:
    """What strategy_for would use, without building it.

    One of "peel", "mirror" (and then peel, if need be), "piles" or "matching" (each after the mirror, if that helps);
    "numbering", if the audience chooses; or else "no recipe" or "impossible".

    >>> [method_for(52, k, j) for k, j in [(4, 1), (7, 2), (13, 6), (40, 30)]]
    ['impossible', 'peel', 'piles', 'mirror']
    """
    return method_under(Rules(n, k, j, turns, chooser).checked())


def method_under(rules: Rules) -> str:
    """The first construction that works, in the order that this file's opening gives."""
    if not enough_messages(rules):
        return "impossible"
    if rules.chooser == "audience":
        return "numbering"
    n, k, j, turns, *_ = _left_by_the_mirror(rules)
    if peel_works(n, k, j, turns):
        return "mirror" if k < rules.k else "peel"
    if turns > 1:
        return "no recipe"
    if (n, k, j) in planned():
        return "piles"
    return "matching" if matching_fits(n, k, j) else "no recipe"


def _left_by_the_mirror(rules: Rules) -> Rules:
    """The smaller trick that is still to do."""
    held = size_after_mirror(rules.n, rules.k, rules.j)
    return rules._replace(k=held, j=held - rules.m)


def strategy_for(n: int, k: int, j: int, *, turns: int = 1, chooser: str = "assistant") -> Strategy:
    """The simplest strategy that works. Raises Impossible or NoRecipe, both ValueErrors, if there is none.

    >>> strategy_for(11, 7, 4)
    Mirror(k=7, then=Peel(n=11, k=4, j=1))
    """
    rules = require_feasible(Rules(n, k, j, turns, chooser))
    method, left = method_under(rules), _left_by_the_mirror(rules)
    if method == "no recipe":
        raise _no_recipe(rules)
    if method == "numbering":
        return AudienceChooses(n, k, j, turns)
    tables: dict[str, type[Strategy]] = {"piles": Piles, "matching": Matching}
    finisher = tables[method](left.n, left.k, left.j) if method in tables else Peel(left.n, left.k, left.j, turns)
    return Mirror(k, finisher) if left.k < rules.k else finisher


def _no_recipe(rules: Rules) -> NoRecipe:
    """Lesson 08 proves that the mirror and peels can always hide one card fewer."""
    n, k, j, turns, *_ = rules
    said = (
        f"The trick is possible for {rules.in_words()}, "
        f"but we have no recipe for it. We do have one that hides a card fewer, with j = {j - 1}."
    )
    if turns == 1:
        said += f" With this k and j, the largest deck for which we have one has {spell(largest_recipe(k, j))} cards."
    refusal = NoRecipe(said)
    refusal.instead = strategy_for(n, k, j - 1, turns=turns)
    return refusal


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


@lru_cache(maxsize=8)
def method_map(n: int, most: int) -> dict[tuple[int, int], str]:
    """method_for(n, k, j) for every k from 1 to `most`, and every j."""
    return {(k, j): method for k in range(1, most + 1) for j, method in enumerate(_methods(n, k))}


def _methods(n: int, k: int) -> list[str]:
    """This equals [method_for(n, k, j) for j in range(k + 1)]. Hiding fewer is never harder, so few need asking."""
    feasible = most_hidden(Rules(n, k, 0))
    edge: list[str] = []
    for j in range(feasible, 0, -1):
        method = method_for(n, k, j)
        if method in ("peel", "mirror"):  # and then it does for every smaller j, but with j = 0 there is no mirror
            return ["peel", *[method] * j, *edge, *["impossible"] * (k - feasible)]
        edge.insert(0, method)
    return ["peel", *edge, *["impossible"] * (k - feasible)]


@lru_cache(maxsize=2)
def frontier_csv(n: int, most: int, turns: int = 1, chooser: str = "assistant") -> str:
    """The same map as a table, with the exact counts. If the audience chooses, a hand counts once for each choice.

    >>> print(frontier_csv(3, 1), end="")
    n,k,j,method,hands,messages,largest_deck
    3,1,0,peel,3,3,
    3,1,1,impossible,3,1,1
    """
    lines = [f"n,k,j,method,{'choices' if chooser == 'audience' else 'hands'},messages,largest_deck"]
    for (k, j), method in method_map(n, most).items():
        rules = Rules(n, k, j, turns, chooser)
        method = method_under(rules) if rules.changes() else method
        cells = [n, k, j, method, *hands_and_messages(rules), largest_deck_under(rules) if j else ""]
        lines.append(",".join(map(str, cells)))
    return "\n".join(lines) + "\n"
