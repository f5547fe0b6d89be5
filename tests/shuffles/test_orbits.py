from collections import Counter
from itertools import count

import pytest
import sympy
from sympy.combinatorics import Permutation

from lib.shuffles import cycle_type, cycles, perfect_shuffle, shuffle_order
from lib.shuffles.orbits import FEW

# OEIS A002326, for 2, 4, 6, ... cards
IN_ORDERS = [
    2,
    4,
    3,
    6,
    10,
    12,
    4,
    8,
    18,
    6,
    11,
    20,
    18,
    28,
    5,
    10,
    12,
    36,
    12,
    20,
    14,
    12,
    23,
    21,
    8,
    52,
    20,
    18,
    58,
    60,
]
# Rosetta Code, "Perfect shuffle"
OUT_ORDERS = {8: 3, 24: 11, 52: 8, 100: 30, 1020: 1018, 1024: 10, 10000: 300}


def test_published_orders():
    assert [shuffle_order(n) for n in range(2, 61, 2)] == IN_ORDERS
    assert {n: shuffle_order(n, "out") for n in OUT_ORDERS} == OUT_ORDERS


@pytest.mark.parametrize("kind", ["in", "out"])
def test_against_sympy(kind, some):
    for n in some(range(1, 260), 40):
        moves = ~Permutation(perfect_shuffle(range(n), kind))
        assert [list(cycle) for cycle in cycles(n, kind)] == moves.full_cyclic_form
        assert cycle_type(n, kind) == moves.cycle_structure
        assert shuffle_order(n, kind) == moves.order()


def test_the_empty_deck():
    assert (cycles(0, "out"), cycle_type(0, "out"), shuffle_order(0)) == ([], {}, 1)


def test_a_prime_whose_square_has_the_same_order():
    """A cycle's length is the order of 2 modulo 1093, or modulo its square."""
    orders = [next(t for t in count(1) if pow(2, t, modulus) == 1) for modulus in (1093, 1093**2)]
    assert orders == [364, 364] and cycle_type(1093**2 - 1) == {364: 3282}


@pytest.mark.slow
def test_the_same_by_following_every_cycle():
    assert cycle_type(1093**2 - 1) == Counter(map(len, cycles(1093**2 - 1)))


@pytest.mark.parametrize("n", [10**18, 47919416505535574, 3**37 - 1, 999999937 * 999999929 - 1])
def test_huge_decks(n):
    assert sum(length * many for length, many in cycle_type(n).items()) == n
    assert shuffle_order(n) == sympy.n_order(2, n + 1)
    assert {type(value) for item in cycle_type(n).items() for value in item} == {int}


@pytest.mark.parametrize(("function", "n"), [(cycle_type, 10**18 + 1), (cycles, 10**7 + 1), (shuffle_order, -1)])
def test_limits(function, n):
    with pytest.raises(ValueError, match="deck size"):
        function(n)


@pytest.mark.parametrize("kind", ["in", "out"])
def test_the_factors_give_the_cycles_that_following_them_does(kind):
    for n in [*range(FEW - 2, FEW + 130), 3**7 - 1, 3**3 * 5**2 * 7 - 1]:
        assert cycle_type(n, kind) == Counter(map(len, cycles(n, kind)))
