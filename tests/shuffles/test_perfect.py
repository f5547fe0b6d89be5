import gc
import tracemalloc
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.shuffles import count_cost, destination, perfect_shuffle, shuffle_in_place
from lib.shuffles.blocks import shuffle_by_blocks
from lib.shuffles.in_place import cycle_leader, divide_and_conquer, stages_of

KINDS = pytest.mark.parametrize("kind", ["in", "out"])


def by_hand(cards, kind):
    """Drop cards alternately from two packets. The one that starts has any odd card."""
    cut = len(cards) // 2 if kind == "in" else (len(cards) + 1) // 2
    packets = [list(cards[:cut]), list(cards[cut:])][:: -1 if kind == "in" else 1]
    return [packets[i % 2].pop(0) for i in range(len(cards))]


def test_published_shuffles_of_52():
    # OEIS A059952 and A059953: 27, 1, 28, 2, ... and 1, 27, 2, 28, ...
    assert perfect_shuffle(range(1, 53)) == [card for i in range(1, 27) for card in (26 + i, i)]
    assert perfect_shuffle(range(1, 53), "out") == [card for i in range(1, 27) for card in (i, 26 + i)]


@KINDS
def test_every_small_deck(kind):
    for n in range(70):
        expected, deck = by_hand(range(n), kind), list(range(n))
        assert perfect_shuffle(deck, kind) == expected and deck == list(range(n))
        assert [destination(card, n, kind) for card in expected] == deck
        assert shuffle_in_place(deck, kind) is None and deck == expected


@KINDS
@given(st.text())
def test_the_type_is_kept(kind, text):
    assert perfect_shuffle(text, kind) == "".join(by_hand(text, kind))
    assert perfect_shuffle(tuple(text), kind) == tuple(by_hand(text, kind))


@KINDS
@pytest.mark.parametrize("view", [np.s_[:], np.s_[::-1], np.s_[1::3, ::2], np.s_[:, 1], np.s_[:0]])
def test_arrays_and_views_go_by_rows(kind, view):
    whole = np.arange(92, dtype=np.int16).reshape(23, 4)
    expected = whole.copy()
    expected[view] = whole[view][np.array(by_hand(range(len(whole[view])), kind), dtype=int)]
    new = perfect_shuffle(whole[view], kind)
    assert new.dtype == np.int16 and np.array_equal(new, expected[view]) and not np.shares_memory(new, whole)
    shuffle_in_place(whole[view], kind)
    assert np.array_equal(whole, expected)


@pytest.mark.parametrize("make", [list, np.array])
def test_every_way_that_blocks_can_divide_a_deck(make):
    for half in range(40):
        for block in range(1, 9):
            deck = make(range(2 * half + 3))
            shuffle_by_blocks(deck, 1, half, block)
            assert list(deck) == [0, *by_hand(range(1, 2 * half + 1), "in"), 2 * half + 1, 2 * half + 2]


@KINDS
@pytest.mark.parametrize("shape", [(2_000_003,), (300_001, 3), (5, 400_000)])
def test_large_arrays_need_little_extra_memory(kind, shape):
    deck = np.arange(np.prod(shape)).reshape(shape)
    expected = perfect_shuffle(deck, kind)
    tracemalloc.start()
    shuffle_in_place(deck, kind)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert np.array_equal(deck, expected) and peak <= 2 * 2**20


@pytest.mark.parametrize("stages", [partial(stages_of, "divide and conquer"), partial(stages_of, "cycle leader")])
def test_the_stages_end_in_an_in_shuffle(stages):
    for n in range(2, 101, 2):
        assert list(list(stages(n))[-1].deck) == by_hand(range(n), "in")
    with pytest.raises(ValueError, match="odd"):
        list(stages(7))


def test_costs_see_recursion():
    def countdown(deck, depth=9):
        deck[0] = depth
        return depth and countdown(deck, depth - 1)

    assert count_cost(countdown, 3) == (10, 10)


def test_bad_input_is_named_and_changes_nothing():
    deck, frozen = [1, 2, 3, 4], np.arange(4)
    frozen.flags.writeable = False
    for call, error, words in [
        (lambda: shuffle_in_place(deck, "sideways"), ValueError, "sideways"),
        (lambda: shuffle_in_place("abcd"), TypeError, "str"),
        (lambda: shuffle_in_place(frozen), ValueError, "read-only"),
        (lambda: perfect_shuffle({1, 2}), TypeError, "set"),
        (lambda: perfect_shuffle(np.array(3)), TypeError, "single value"),
        (lambda: destination(4, 4), ValueError, "at most 3"),
    ]:
        with pytest.raises(error, match=words):
            call()
    assert deck == [1, 2, 3, 4]


@pytest.mark.parametrize("method", [divide_and_conquer, cycle_leader])
def test_lesson_02s_methods_in_shuffle_any_list_with_little_space(method):
    for n in range(100):
        method(deck := list(range(n)))
        assert deck == perfect_shuffle(list(range(n)))
    assert count_cost(method, 2_000).space < 150
    with pytest.raises(TypeError, match="in place"):
        method("ABab")


def test_the_garbage_collector_costs_a_shuffle_no_space():
    gc.callbacks.append(lambda *_: None)
    threshold = gc.get_threshold()
    gc.set_threshold(1)
    try:
        assert count_cost(list.reverse, 11).space == 0
    finally:
        gc.set_threshold(*threshold)
        gc.callbacks.pop()
