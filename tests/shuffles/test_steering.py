from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sympy.combinatorics import Permutation, PermutationGroup

from lib.shuffles import destination, follow, group_order, perfect_shuffle, shortest_route
from tests.sampling import sampled


@pytest.mark.parametrize("n", [*range(1, 20), 52, 53])
def test_routes_are_as_short_as_any(n):
    best = {}
    for length in range(7):
        for route in product("IO", repeat=length):
            for end, start in enumerate(follow(range(n), "".join(route))):
                best.setdefault((start, end), length)
    for start, end in product(range(n), repeat=2):
        route = shortest_route(n, start, end)
        assert follow(range(n), route)[end] == start and len(route) == best[start, end]


@given(st.integers(1, 10**18), st.data())
def test_routes_in_huge_decks(n, data):
    position, end = data.draw(st.integers(0, n - 1)), data.draw(st.integers(0, n - 1))
    for letter in shortest_route(n, position, end):
        position = destination(position, n, {"I": "in", "O": "out"}[letter])
    assert position == end


def test_published_group_orders():
    # OEIS A007346; Diaconis, Graham and Kantor (1983)
    published = [2, 8, 24, 24, 1920, 7680, 322560, 64, 92897280, 3715891200, 40874803200, 194641920]
    assert [group_order(n) for n in range(2, 25, 2)] == published


@pytest.mark.parametrize("n", [*range(1, 26), *sampled([*range(26, 42), 52, 64], 3, "groups")])
def test_group_orders_against_sympy(n):
    group = PermutationGroup([Permutation(perfect_shuffle(range(n), kind)) for kind in ("in", "out")])
    assert group_order(n) == group.order()


def test_limits():
    assert group_order(2**59) == 59 * 2**59
    for call in (lambda: group_order(10**6 + 2), lambda: shortest_route(52, 0, 52), lambda: follow("ab", "IX")):
        with pytest.raises(ValueError):
            call()
