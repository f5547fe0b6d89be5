import random
import tracemalloc
from itertools import combinations, count, permutations
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.cards import parse_cards
from lib.figures.working import assistant_steps, magician_steps
from lib.trick import Berlekamp, Cheney, ChicoDico, Impossible, columns, largest_deck, sweep_chico_dico, verify
from lib.trick.numbering import deal
from lib.trick.practice import NAMED, is_right, play, practice_hand
from tests.practising import question

NUMBERED = pytest.mark.parametrize("method", [ChicoDico, Berlekamp])


def test_published_examples():
    assert ChicoDico(52, 5).encode([13, 19, 28, 44, 49]) == (49, 13, 19, 28)
    assert Berlekamp(124, 5).encode([17, 38, 62, 116, 120]) == (120, 62, 17, 38)  # John Cosgrave's course notes
    assert Berlekamp(124, 5).decode([120, 62, 17, 38]) == (116,)
    # Kleber, "The Best Card Trick"; and "Mathematics for Computer Science"
    for shown, hidden in [("7S QH 8C 3D", "KS"), ("10H QS JD 9D", "3H")]:
        assert list(Cheney().decode(parse_cards(shown))) == parse_cards(hidden)
    assert list(Cheney(suit_first=True).decode(parse_cards("7S QH 8C 3D"))) == parse_cards("QS")


@NUMBERED
@pytest.mark.parametrize(("n", "k"), [(1, 1), (3, 2), (5, 3), (8, 3), (12, 4), (27, 4)])
def test_every_hand_and_every_layout(method, n, k):
    hands = {method(n, k).encode(hand): hand for hand in combinations(range(n), k)}
    assert len(hands) == comb(n, k)
    magician = method(n, k)
    for row in permutations(range(n), k - 1):
        if row in hands:
            assert tuple(sorted(row + magician.decode(row))) == hands[row]
        else:
            with pytest.raises(ValueError, match="No hand gives"):
                magician.decode(row)


@NUMBERED
@pytest.mark.parametrize("k", [5, 30, 1000])
def test_the_largest_deck_and_no_more(method, k):
    n = largest_deck(k, 1)
    for hand in (deal(n, k, random.Random(k)), tuple(range(n - k, n))):
        row = method(n, k).encode(hand)
        assert tuple(sorted(row + method(n, k).decode(row))) == hand
    with pytest.raises(Impossible):
        method(n + 1, k)


@pytest.mark.parametrize("method", list(NAMED)[:4])
@given(st.lists(st.integers(0, 51), min_size=5, max_size=5, unique=True))
def test_any_hand_of_a_real_deck_and_its_working(method, hand):
    row = NAMED[method](52).encode(np.array(hand, dtype=np.uint8))
    [hidden] = NAMED[method](52).decode(row)
    assert sorted([*row, hidden]) == sorted(hand) and {type(card) for card in row} == {int}
    assert assistant_steps(play(NAMED[method](52), hand))[-1].cards == row
    assert magician_steps(play(NAMED[method](52), hand))[-1].marked == [hidden]


@pytest.mark.parametrize("strategy", [ChicoDico(), Berlekamp(), Cheney()], ids=repr)
@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ([1, 2, 3, 4, 4], "twice"),
        ([4, 3, 2, 1], "needs 5 cards, but has 4"),
        ([6, 5, 4, 3, 2, 1], "has more"),
        ([1, 2, 3, 4, 5.5], "5.5"),
        ([1, 2, 3, 4, 52], "at most 51"),
        ([1, 2, 3, 4, -1], "at least 0"),
        ([1, 2, 3, 4, 10**5000], "at most 51"),
    ],
)
def test_bad_hands_are_named_and_left_alone(strategy, hand, words):
    before = list(hand)
    with pytest.raises((TypeError, ValueError), match=words):
        strategy.encode(hand)
    assert hand == before


def test_cheney_refuses_a_row_that_points_at_itself():
    with pytest.raises(ValueError, match="No hand gives"):
        Cheney().decode(parse_cards("AC 2C 5D 9H"))


@pytest.mark.parametrize("deal_number", range(20))
def test_the_trainer_takes_every_valid_layout(deal_number):
    hand = question("Cheney", "assistant", deal_number)
    pairs = sum(a // 13 == b // 13 for a, b in combinations(hand, 2))
    for method, layouts in [("Cheney", pairs), ("Berlekamp", 1), ("Chico and Dico", 1)]:
        assert (
            sum(
                is_right(practice_hand(NAMED[method](52), deal_number), "assistant", row)
                for row in permutations(hand, 4)
            )
            == layouts
        )


def test_the_fast_columns_equal_the_readable_strategy():
    for n, k in [(3, 2), (8, 3), (27, 4), (124, 5), (725, 6), (4000, 7)]:
        rng = random.Random(n)
        hands = [deal(n, k, rng) for _ in range(300)] + [tuple(range(n - k, n))]
        hidden, shown = columns.encode_columns(list(np.array(hands, dtype=np.int16).T))
        assert list(zip(*shown)) == [ChicoDico(n, k).encode(hand) for hand in hands]
        assert list(zip(columns.decode_columns(shown))) == [ChicoDico(n, k).decode(row) for row in zip(*shown)]
        assert np.array_equal(hidden, columns.decode_columns(shown))


@pytest.mark.parametrize("table_rows", [5, 2**20])
def test_the_sweep_deals_every_hand_once(monkeypatch, table_rows):
    monkeypatch.setattr(columns, "CHUNK", 7)
    monkeypatch.setattr(columns, "TABLE_ROWS", table_rows)
    assert sorted(hand for chunk in columns.all_hands(12, 4) for hand in zip(*chunk)) == list(
        combinations(range(12), 4)
    )


def test_the_sweep_finds_a_deck_that_is_too_large():
    assert sweep_chico_dico(52, 5).played == 2598960
    assert sweep_chico_dico(27, 4) and 27 in sweep_chico_dico(28, 4).counterexample
    with pytest.raises(ValueError, match="number of hands"):
        sweep_chico_dico(725, 6)


def test_an_endless_hand_is_refused():
    with pytest.raises(ValueError, match="has more"):
        ChicoDico().encode(count())


@pytest.mark.parametrize("strategy", [Cheney(), Cheney(suit_first=True), Berlekamp(52, 5)], ids=repr)
def test_every_hand_of_52(strategy, effort):
    report = verify(strategy, limit=effort(0, 3_000_000), samples=2_000)
    assert report and (report.exhaustive, report.played) == effort((False, 2_000), (True, 2598960))


def test_every_hand_of_124_in_little_memory(effort):
    tracemalloc.start()
    report = sweep_chico_dico(effort(60, 124), 5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert report and report.played == effort(5461512, 225150024) and peak < 100 * 2**20
