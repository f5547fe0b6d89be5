import hashlib
import json
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import ceil, comb, factorial, perm
from pathlib import Path

import pytest

from lib.trick import Impossible, Matching, NoRecipe, matching, method_for, strategy_for
from lib.trick.numbering import deal
from lib.trick.piles import PLANS
from tests.sampling import sampled

PINNED = json.loads(Path(__file__).with_name("layouts.json").read_text(encoding="utf-8"))


def covered(n):
    pairs = ((k, j) for k in range(n + 1) for j in range(k + 1))
    return [(k, j) for k, j in pairs if method_for(n, k, j) not in ("impossible", "no recipe")]


def play(n, k, j, hands):
    assistant, magician = strategy_for(n, k, j), strategy_for(n, k, j)
    assert assistant is not magician
    rows = []
    for hand in hands:
        rows.append(row := assistant.encode(hand))
        hidden = magician.decode(row)
        assert len(hidden) == j and hidden == tuple(sorted(set(hand) - set(row))), (n, k, j, hand)
    return rows


def fingerprint(n):
    """Play extreme and scattered hands of every covered trick, and digest the layouts. No library chooses a hand."""
    digest = hashlib.sha256()
    for k, j in covered(n):
        scattered = sorted(range(n), key=lambda card: hashlib.md5(f"{n} {k} {j} {card}".encode()).digest())
        hands = [range(k), range(n - k, n), scattered[:k], scattered[n - k :]]
        digest.update(repr(play(n, k, j, hands)).encode())
    return digest.hexdigest()[:16]


def test_coverage():
    methods = Counter(method_for(n, k, j) for n in range(53) for k in range(n + 1) for j in range(1, k))
    assert methods.total() - methods["impossible"] == 18007
    assert methods["no recipe"] == 0
    assert sum(1 <= j < k for k, j in covered(52)) == 1032


@pytest.mark.parametrize("n", sampled([53, 54], 1, "jokers"))
def test_every_trick_with_jokers(n):
    assert covered(n) == [(k, j) for k in range(n + 1) for j in range(k + 1) if comb(n, k) <= perm(n, k - j)]
    assert fingerprint(n) == PINNED["jokers"][str(n)]


@pytest.mark.parametrize("n", range(11))
def test_every_hand_of_small_decks(n):
    for k, j in covered(n):
        assert len(set(play(n, k, j, combinations(range(n), k)))) == comb(n, k)


@pytest.mark.parametrize(("n", "k", "j"), [(12, 6, 3), (13, 6, 3), (13, 7, 4), (14, 5, 2), (27, 4, 1), (11, 7, 4)])
def test_every_hand_and_every_layout(n, k, j):
    rows, magician = set(play(n, k, j, combinations(range(n), k))), strategy_for(n, k, j)
    for row in set(permutations(range(n), k - j)) - rows:
        with pytest.raises(ValueError, match="No hand gives"):
            magician.decode(row)


def test_every_trick_works_and_keeps_its_layouts(some):
    # A changed digest means that two releases would disagree. Only a newly covered trick may change one.
    for n in some(range(53), 6):
        assert fingerprint(n) == PINNED["digests"][n], n


@pytest.mark.parametrize("example", sampled(PINNED["examples"], 4, "examples"), ids=lambda example: str(example[0]))
def test_pinned_examples(example):
    sizes, hand, row = example
    assert strategy_for(*sizes).encode(hand) == tuple(row)


@pytest.mark.parametrize("sizes", ["13 6 3", pytest.param("19 9 5", marks=pytest.mark.slow)])
def test_whole_matchings_are_pinned(sizes):
    n, k, j = map(int, sizes.split())
    strategy = Matching(n, k, j)
    built = matching._tables.cache_info().misses
    rows = [strategy.encode(hand) for hand in combinations(range(n), k)]
    assert len(set(rows)) == comb(n, k) and matching._tables.cache_info().misses == built
    assert hashlib.sha256(repr(rows).encode()).hexdigest()[:16] == PINNED["matchings"][sizes]


@pytest.mark.parametrize("path", sorted(PLANS.glob("*.json")), ids=lambda path: path.stem)
def test_each_plan_in_exact_arithmetic(path, effort):
    n, k, j = map(int, path.stem.split("-"))
    stored = path.read_text(encoding="utf-8")
    assert hashlib.sha256(stored.encode()).hexdigest()[:16] == PINNED["plans"][path.stem]
    sizes, moves = json.loads(stored).values()
    values = Counter(state for state in product(*(range(size + 1) for size in sizes)) if sum(state) == k)
    for *held, pile, drop, taken in moves:
        values[tuple(held)] -= taken
        assert taken > 0 and values[tuple(held)] >= 0 and 1 <= drop <= held[pile]
        assert drop == 1 or held[pile] - drop >= sizes[pile] - held[pile]
        growth = Fraction(sizes[pile] - held[pile] + 1, held[pile]) if drop == 1 else 1
        held[pile] -= drop
        values[tuple(held)] += ceil(taken * growth)
    assert sum(sizes) == n
    assert all(sum(state) == k - j and count <= factorial(k - j) for state, count in (+values).items())
    rng = random.Random(n)
    play(n, k, j, [deal(n, k, rng) for _ in range(effort(10, 100))])


@pytest.mark.parametrize(("n", "k", "j"), [(78922, 13, 2), (10**30, 100, 5), (150, 100, 70), (2000, 1999, 1900)])
def test_large_tricks_need_no_table(n, k, j):
    play(n, k, j, [deal(n, k, random.Random(1)), range(n - k, n)])


def test_the_two_refusals():
    with pytest.raises(Impossible, match=r"270,725.*132,600.* 27 cards"):
        strategy_for(52, 4, 1)
    with pytest.raises(NoRecipe, match="possible.*no recipe.* j = 899"):
        strategy_for(2360944, 2000, 900)
    assert issubclass(Impossible, ValueError) and issubclass(NoRecipe, ValueError)
    with pytest.raises(ValueError, match="too large"):
        Matching(52, 5, 1)
