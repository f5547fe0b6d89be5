"""The simplest strategy for hiding j of k cards drawn from n. Lesson 08 teaches the four constructions.

A hand of over half the deck first sheds cards by the mirror. Then come peeling if that is enough, a stored plan of
piles if there is one, or else a table found by matching. That order must never change, or two magicians with different
versions of this library would disagree.

With turns there is only the mirror and peeling. When the audience chooses, there is nothing to choose between.
"""

import csv
from functools import lru_cache
from io import StringIO

from lessonkit.words import spell
from lib.integers import last_true
from lib.trick.audience import AudienceChooses
from lib.trick.counting import (
    checked_sizes,
    checked_variant,
    count_choices,
    count_hands,
    count_messages,
    feasible_sizes,
    is_feasible,
    largest_deck,
    most_hidden,
    variant_in_words,
)
from lib.trick.matching import Matching, matching_fits
from lib.trick.mirror import Mirror, size_after_mirror
from lib.trick.peel import Peel, peel_works
from lib.trick.piles import Piles, planned
from lib.trick.strategy import Strategy


class NoRecipe(ValueError):
    """A strategy exists, but none of our constructions gives one. `instead` hides one card fewer."""

    instead: Strategy | None = None


def method_for(n: int, k: int, j: int, *, turns: int = 1, chooser: str = "assistant") -> str:
    """What strategy_for would use, without building it.

    One of "peel", "mirror" (and then peel, if need be), "piles" or "matching" (each after the mirror, if that helps);
    "numbering", if the audience chooses; or else "no recipe" or "impossible".

    >>> [method_for(52, k, j) for k, j in [(4, 1), (7, 2), (13, 6), (40, 30)]]
    ['impossible', 'peel', 'piles', 'mirror']
    """
    n, k, j = checked_sizes(n, k, j)
    turns, chooser = checked_variant(turns, chooser)
    if not is_feasible(n, k, j, turns=turns, chooser=chooser):
        return "impossible"
    if chooser == "audience":
        return "numbering"
    k_left, j_left = _left_by_the_mirror(n, k, j)
    if peel_works(n, k_left, j_left, turns):
        return "mirror" if k_left < k else "peel"
    if turns > 1:
        return "no recipe"
    if (n, k_left, j_left) in planned():
        return "piles"
    return "matching" if matching_fits(n, k_left, j_left) else "no recipe"


def _left_by_the_mirror(n: int, k: int, j: int) -> tuple[int, int]:
    """The cards still held, and how many of them are still to hide."""
    mirrored = k - size_after_mirror(n, k, j)
    return k - mirrored, j - mirrored


def strategy_for(n: int, k: int, j: int, *, turns: int = 1, chooser: str = "assistant") -> Strategy:
    """The simplest strategy that works. Raises Impossible or NoRecipe, both ValueErrors, if there is none.

    >>> strategy_for(11, 7, 4)
    Mirror(k=7, then=Peel(n=11, k=4, j=1))
    """
    n, k, j = feasible_sizes(n, k, j, turns, chooser)
    method = method_for(n, k, j, turns=turns, chooser=chooser)
    if method == "no recipe":
        raise _no_recipe(n, k, j, turns)
    if method == "numbering":
        return AudienceChooses(n, k, j, turns)
    k_left, j_left = _left_by_the_mirror(n, k, j)
    finisher = _after_any_mirror(method, n, k_left, j_left, turns)
    return Mirror(k, finisher) if k_left < k else finisher


def _no_recipe(n: int, k: int, j: int, turns: int) -> NoRecipe:
    """Lesson 08 proves that the mirror and peels can always hide one card fewer."""
    said = (
        f"The trick is possible for n = {spell(n)}, k = {k}, j = {j}{variant_in_words(turns, 'assistant')}, "
        f"but we have no recipe for it. We do have one that hides a card fewer, with j = {j - 1}."
    )
    if turns == 1:
        said += f" With this k and j, the largest deck for which we have one has {spell(largest_recipe(k, j))} cards."
    refusal = NoRecipe(said)
    refusal.instead = strategy_for(n, k, j - 1, turns=turns)
    return refusal


def _after_any_mirror(method: str, n: int, k: int, j: int, turns: int) -> Strategy:
    if method == "piles":
        return Piles(n, k, j)
    if method == "matching":
        return Matching(n, k, j)
    return Peel(n, k, j, turns)  # for "mirror" too, which ends with as many peels as it needs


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
    feasible = most_hidden(n, k)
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
    text = StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["n", "k", "j", "method", "hands", "messages", "largest_deck"])
    for (k, j), method in method_map(n, most).items():
        if (turns, chooser) != (1, "assistant"):
            method = method_for(n, k, j, turns=turns, chooser=chooser)
        hands, messages = count_hands(n, k) * count_choices(k, j, chooser), count_messages(n, k, j, turns=turns)
        table.writerow(
            [n, k, j, method, hands, messages, largest_deck(k, j, turns=turns, chooser=chooser) if j else ""]
        )
    return text.getvalue()
