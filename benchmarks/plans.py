"""How long the rule takes to plan the tricks with up to 200 cards that need it."""

import time
from collections.abc import Iterator
from math import factorial
from statistics import median

from benchmarks.table import faster, under
from lib.trick import strategy_for
from lib.trick.planning import plan_for, settled, tree_of_cuts, values_at_end
from lib.trick.pouring import Task
from tools.count_recipes import Trick, tricks_by_rule


def seconds_to_plan(trick: Trick) -> float:
    plan_for.cache_clear()
    began = time.perf_counter()
    strategy_for(*trick)
    return time.perf_counter() - began


def seconds_cutting_everywhere(n: int, k: int, j: int) -> float:
    """The same rule, with one more pile of 11 at a time, cut from every task that wastes anything."""
    began, task = time.perf_counter(), Task(n, k, k - j, 1).mirrored()
    for piles in range(1, n // 11 + 1):
        tree = tree_of_cuts(task, [11] * piles, fineness=factorial(n), most_routes=10**9) or {}
        if values_at_end(settled(tree, 100_000), task) <= factorial(task.m):
            break
    return time.perf_counter() - began


def rows() -> Iterator[str]:
    times = {trick: seconds_to_plan(trick) for trick in tricks_by_rule()}
    yield under(f"The median of {len(times):,} plans", 1000 * median(times.values()), 20, "ms")
    slowest = max(times, key=times.__getitem__)
    yield faster(
        f"The slowest, {slowest}", times[slowest], "cutting everywhere", seconds_cutting_everywhere(*slowest), 5
    )
