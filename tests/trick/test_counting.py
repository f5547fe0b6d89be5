from math import factorial

import numpy as np
import pytest
import sympy

from lib.trick import Impossible, Rules, is_feasible, largest_deck, strategy_for
from lib.trick.choosing import frontier_csv, method_for, method_map
from lib.trick.counting import hands_and_messages


def test_published_largest_decks():
    assert [largest_deck(k, 1) for k in range(2, 9)] == [3, 8, 27, 124, 725, 5046, 40327]  # OEIS A030495
    assert [largest_deck(k, 2) for k in range(3, 10)] == [4, 7, 14, 31, 76, 207, 609]  # OEIS A372265


def test_published_counts():
    # Lehman, Leighton and Meyer, "Mathematics for Computer Science"
    (hands, messages), (of_four, rows_of_three) = (hands_and_messages(Rules(52, k, 1)) for k in (5, 4))
    assert (hands, of_four, rows_of_three) == (2598960, 270725, 132600)
    assert hands * 120 == messages * 48 and -(-of_four // rows_of_three) == 3


def test_against_sympys_factorials():
    f = sympy.factorial
    for n in range(30):
        for k in range(n + 1):
            for j in range(k + 1):
                assert is_feasible(n, k, j) is bool(f(n + j - k) <= f(k) * f(n - k))


@pytest.mark.parametrize(
    ("k", "j"), [(21, 1), (100, 7), (1000, 1), (1000, 500), pytest.param(2000, 2, marks=pytest.mark.slow), (2000, 2000)]
)
def test_the_frontier_is_exact_for_large_hands(k, j):
    n = largest_deck(k, j)
    assert sympy.ff(n - k + j, j) <= factorial(k) < sympy.ff(n + 1 - k + j, j)
    assert is_feasible(n, k, j) and not is_feasible(n + 1, k, j)
    with pytest.raises(Impossible, match="largest deck"):
        strategy_for(n + 1, k, j)


def test_numpy_integers_do_not_overflow():
    assert largest_deck(np.int8(30), np.int8(1)) == factorial(30) + 29


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: is_feasible(4, 5, 1), "Cannot draw"),
        (lambda: is_feasible(52, 5, 6), "Cannot hide"),
        (lambda: is_feasible(52, 5, -1), "at least 0"),
        (lambda: is_feasible(52.0, 5, 1), "whole number"),
        (lambda: is_feasible(10**7000, 5, 1), "at most"),
        (lambda: largest_deck(2001, 1), "at most 2,000"),
        (lambda: largest_deck(5, 0), "every deck works"),
    ],
)
def test_bad_sizes(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()


@pytest.mark.parametrize("n", [1, 13, 52, 200])
def test_the_map_and_its_csv_agree_with_method_for(n):
    expected = {(k, j): method_for(n, k, j) for k in range(1, min(n, 52) + 1) for j in range(k + 1)}
    rows = [line.split(",") for line in frontier_csv(n, min(n, 52)).splitlines()[1:]]
    assert method_map(n, min(n, 52)) == {(int(row[1]), int(row[2])): row[3] for row in rows} == expected
    assert all((int(row[4]) > int(row[5])) == (row[3] == "impossible") for row in rows)
