"""Put any strategy to the test, including one that a reader wrote."""

import random
from collections.abc import Iterator
from itertools import combinations, islice
from math import comb
from typing import Any

from lib.integers import whole
from lib.progress import progress_bar
from lib.trick.counting import checked_sizes, is_feasible
from lib.trick.dealing import Cards, deal, deal_around
from lib.trick.performers import Failure, Performers
from lib.trick.report import Report

HANDS_IN_A_BATCH, CARDS_IN_A_BATCH = 1_000, 10_000  # at most
PEEKING_TRIALS, COLLISION_TRIALS, RIVALS = 6, 3, 50


def verify(
    strategy: Any,
    n: int | None = None,
    k: int | None = None,
    j: int | None = None,
    *,
    limit: int = 100_000,
    samples: int = 5_000,
    seed: int = 0,
) -> Report:
    """Play every hand if there are at most `limit`, and a seeded sample if there are more.

    The strategy needs `encode` and `decode`; n, k and j come from its attributes unless given here.

    To catch peeking, assistant and magician are separate copies. The magician hears the layouts in a shuffled order,
    and is asked about some of them before the assistant has seen their hands.

    >>> from lib.trick import ChicoDico
    >>> verify(ChicoDico(8, 3))
    Works on every hand: all 56 were played.
    """
    _require_a_strategy(strategy)
    n, k, j = checked_sizes(_size(strategy, "n", n), _size(strategy, "k", k), _size(strategy, "j", j))
    limit, samples, rng = whole(limit, "limit"), whole(samples, "samples", 1), random.Random(seed)
    exhaustive = _few_enough_hands(n, k, limit)
    hands = combinations(range(n), k) if exhaustive else islice(_sample(n, k, rng), samples)
    performers, played = Performers(strategy, n, k - j), 0
    try:
        _look_for_peeking(performers, n, k)
        with progress_bar(comb(n, k) if exhaustive else samples) as bar:
            for batch in _batches(hands, k):
                performers.play(batch, rng)
                played += len(batch)
                bar.update(len(batch))
        if not exhaustive:
            _look_for_collisions(performers, n, k, rng)
    except Failure as failure:
        return Report(played, exhaustive, failure.hand, failure.problem)
    if not is_feasible(n, k, j):
        return Report(played, exhaustive, None, "hands outnumber messages, so some hand outside the sample must fail")
    return Report(played, exhaustive)


def _require_a_strategy(strategy: Any) -> None:
    has_methods = all(callable(getattr(strategy, name, None)) for name in ("encode", "decode"))
    if isinstance(strategy, type) or not has_methods:
        raise TypeError("verify needs a strategy: an object (not a class) with the methods encode and decode.")


def _size(strategy: Any, name: str, given: int | None) -> Any:
    """n, k or j: as given, or else from the strategy."""
    size = getattr(strategy, name, None) if given is None else given
    if size is None:
        raise TypeError("Give the strategy the attributes n, k and j, or call verify(strategy, n, k, j).")
    return size


def _few_enough_hands(n: int, k: int, limit: int) -> bool:
    """This equals comb(n, k) <= limit, but does not work out a huge count only to reject it."""
    if 0 < k < n and n > limit:
        return False
    return comb(n, k) <= limit


def _sample(n: int, k: int, rng: random.Random) -> Iterator[Cards]:
    """The lowest hand and the highest, where mistakes gather, and then random ones without end."""
    yield tuple(range(k))
    yield tuple(range(n - k, n))
    while True:
        yield deal(n, k, rng)


def _batches(hands: Iterator[Cards], k: int) -> Iterator[list[Cards]]:
    size = min(HANDS_IN_A_BATCH, 1 + CARDS_IN_A_BATCH // (k + 1))
    while batch := list(islice(hands, size)):
        yield batch


def _look_for_peeking(performers: Performers, n: int, k: int) -> None:
    """The hands are unseeded, since a peeker would remember them from the last run. No honest strategy can fail."""
    for _ in range(PEEKING_TRIALS):
        performers.catch_peeking(deal(n, k, random.Random()))


def _look_for_collisions(performers: Performers, n: int, k: int, rng: random.Random) -> None:
    """Play a few hands beside rivals that hold all the same shown cards, and so might be given the same layout."""
    for hand in [deal(n, k, rng) for _ in range(COLLISION_TRIALS)]:
        row = performers.layout(hand)
        rivals = [deal_around(row, n, k, rng) for _ in range(RIVALS)]
        performers.play([hand, *rivals], rng)
