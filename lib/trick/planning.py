"""Where to cut piles off: only where peeling would waste enough to matter, and more finely until the trick fits.

The search uses whole numbers, and is limited by steps, so every computer finds the same plan. Every number here, and
the order of the attempts, fixes layouts, and must never change.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import comb, factorial, perm
from typing import NamedTuple

from lib.trick.pouring import Parcel, Route, Task, pour, routes

ALWAYS_FOUND = 200  # up to this many cards, `python run.py coverage` finds every plan that strategy_for needs
SIZES = (11, 23, 59, 47, 29, 19, 17, 7, 5, 2)  # h peels exactly from a pile of A if h divides A + 1
MOST_PILES = 24
FINER = 4  # each attempt minds a waste so many times smaller than the last did
PRECISION = 32  # the room in a column is settled to this part of the messages to spare


class Cut(NamedTuple):
    """How a task is done with a front pile of this size, and how many values x then has."""

    size: int
    parcels: list[Parcel]
    values: int


Plan = dict[Task, Cut]  # a task that is not here is done by peeling
Tree = dict[Task, tuple[int, list[Route]]]  # the size of each cut, and its routes


def values_at_end(plan: Plan, task: Task) -> int:
    """How many values x has once the task is done."""
    return plan[task].values if task in plan else task.by_peeling()


@lru_cache(maxsize=4)
def plan_for(n: int, k: int, j: int) -> Plan | None:
    """The first plan whose values the shown cards can spell, or None if the steps run out."""
    whole_trick, hands = Task(n, k, k - j, 1).mirrored(), comb(n, k)
    tightness = 1 + hands // max(1, perm(n, k - j) - hands)  # the hands for each message to spare
    step_cost = max(1, hands.bit_length() // 200) ** 2  # longer numbers take longer
    for sizes, steps in _attempts():
        if steps <= sizes[0] * step_cost:  # not enough for one cut
            continue
        for tree in _ever_finer(whole_trick, sizes, tightness, steps // step_cost):
            plan = settled(tree, PRECISION * tightness)
            if values_at_end(plan, whole_trick) <= factorial(k - j):
                return plan
    return None


def _attempts() -> Iterator[tuple[list[int], int]]:
    """The sizes of the piles, and the most routes to spend on them. Large hands need many piles of 11."""
    for size in SIZES:
        yield [size] * MOST_PILES, 1_000 if size == 11 else 300
    yield [11] * MOST_PILES, 40_000
    for first, others in product(SIZES, repeat=2):
        yield [first, *[others] * (MOST_PILES - 1)], 1_500 if first == others else 150


def _ever_finer(task: Task, sizes: list[int], fineness: int, most_routes: int) -> Iterator[Tree]:
    """Larger and larger trees of cuts, until one is too large."""
    cuts = -1
    for _ in range(8):
        tree = tree_of_cuts(task, sizes, fineness, most_routes)
        if tree is None:
            return
        if len(tree) > cuts:
            yield tree
        cuts, fineness = len(tree), fineness * FINER


def tree_of_cuts(task: Task, sizes: list[int], fineness: int, most_routes: int) -> Tree | None:
    """Cut every task in which peeling wastes more messages than one for each `fineness` hands."""
    tree: Tree = {}
    hands, routes_made = comb(task.n, task.k), 0
    ways_to_reach = Counter({task: 1})  # by holding different cards in the piles that were cut off
    for size in sizes:
        reached, ways_to_reach = ways_to_reach, Counter()
        for each, ways in reached.items():
            if each.n > size and each.k > each.m and ways * _waste(each) * fineness > hands:
                tree[each] = size, (ways_on := list(routes(each, size)))
                if (routes_made := routes_made + len(ways_on)) > most_routes:
                    return None
                for route in ways_on:
                    ways_to_reach[route.back] += ways * comb(size, route.held)
    return tree


def _waste(task: Task) -> int:
    """The messages that peeling spends on this task, less the hands that need one."""
    return task.by_peeling() * comb(task.n, task.m) // task.values - comb(task.n, task.k)


def settled(tree: Tree, precision: int) -> Plan:
    """From the last pile to the first, find by halving about the least room that each pouring needs."""
    plan: Plan = {}
    for task, (size, ways_on) in reversed(tree.items()):
        amounts = {route: values_at_end(plan, route.back) for route in ways_on}
        too_little, enough = task.unrounded() - 1, task.by_peeling()
        while enough - too_little > 1 + enough // precision:
            room = (too_little + enough) // 2
            if parcels := pour(task, size, amounts, room):
                plan[task], enough = Cut(size, parcels, room), room
            else:
                too_little = room
    return plan
