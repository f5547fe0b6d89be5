"""Input to the library is used as it was meant, or refused with its cause."""

from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest

from lib import explorers, figures
from lib.cards import parse_layout
from lib.shuffles import count_cost, follow
from lib.shuffles.bias import seeded_shuffle
from lib.trick import Cheney, ChicoDico, Mirror, Peel, verify
from lib.trick.numbering import absent_card, arrange, order_number

ROW = {49, 13, 19, 28}


def chart(ys, **how):
    [panel] = figures.lines([1, 2], {"a": ys}, "x", "y", "a chart", **how).chart.panels
    return panel.y.label, panel.marks[0].ys


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ChicoDico().decode(ROW), "a set has no order"),
        (lambda: Cheney().decode(frozenset(ROW)), "a set has no order"),
        (lambda: Cheney().card_meant(ROW), "a set has no order"),
        (lambda: order_number(ROW), "a set has no order"),
        (lambda: ChicoDico().decode(ROW), "a set has no order"),
        (lambda: figures.rising({0, 1}), "not set"),
        (lambda: chart({1, 2}), "in order"),
        (lambda: Cheney(52), "True or False, not 52"),
        (lambda: Cheney("no"), "True or False"),
        (lambda: figures.row([1], numbered="no"), "True or False"),
        (lambda: explorers.partner(revealed="no"), "True or False"),
        (lambda: arrange([1, 2, 3], 6), "no order number 6"),
        (lambda: arrange([1, 2, 3], -1), "at least 0"),
        (lambda: arrange(["AS", 3], 0), "cannot be sorted"),
        (lambda: arrange(np.eye(2), 0), "cannot be sorted"),
        (lambda: order_number([None, 3]), "cannot be sorted"),
        (lambda: absent_card(1.5, []), "whole number"),
        (lambda: absent_card(1, ["AS"]), "A card must be a whole number"),
        (lambda: absent_card(1, np.eye(2)), "A card must be a whole number"),
        (lambda: Mirror(Peel(8, 3, 1), 5), "needs a Strategy"),
        (lambda: follow("ABCD", "I\N{CYRILLIC CAPITAL LETTER O}"), "CYRILLIC CAPITAL LETTER O"),
        (lambda: count_cost([1, 2], 2), "needs a function"),
        (lambda: figures.row("AS K"), "half a card"),
        (lambda: parse_layout("2C down 2C"), "in the layout twice"),
        (lambda: parse_layout("2C/0 2C/1"), "in the layout twice"),
        (lambda: figures.three_piles(11, 3), "up to three letters"),
        (lambda: figures.worked_trick(SimpleNamespace(n=8, encode=print, decode=print), [1, 2]), "gave no layout"),
        (lambda: figures.row(7), "in a list"),
        (lambda: figures.row([1], marked=1), "in a list"),
        (lambda: figures.rows([[1, 2]]), "takes a dict"),
        (lambda: figures.row(range(10**9), 10**9), "at most 104"),
        (lambda: figures.matching_graph({(0, 1): [(0,)]}, {(1,): (0, 1)}), "no message"),
        (lambda: figures.bars({"a": [1, 2]}, "x", "y", "bars"), "must be a dict"),
        (lambda: figures.bars({}, "x", "y", "bars"), "no series"),
        (lambda: chart([1]), "1 value for 2 xs"),
        (lambda: chart(["1", "2"]), "must be numbers"),
        (lambda: chart([1, 2], log="both"), "must be one of"),
    ],
)
def test_refused_with_its_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


def test_a_card_named_twice_is_present_once():
    assert [absent_card(index, [1, 1]) for index in range(3)] == [0, 2, 3]


def test_an_assistant_who_gives_a_set_gives_no_layout():
    class Unordered(ChicoDico):
        def encode(self, hand):
            return set(super().encode(hand))

    assert "a set has no order" in verify(Unordered(8, 3)).problem


@pytest.mark.parametrize(
    ("change", "writes"),
    [
        (lambda deck: deck.reverse(), 10),
        (lambda deck: deck.insert(3, 99), 8),
        (lambda deck: deck.insert(-1, 99), 2),
        (lambda deck: deck.append(99), 1),
        (lambda deck: deck.extend(iter([7, 8])), 2),
        (lambda deck: deck.pop(), 0),
        (lambda deck: deck.pop(0), 9),
        (lambda deck: deck.insert(0, deck.pop()), 10),
        (lambda deck: deck.remove(7), 2),
        (lambda deck: deck.__delitem__(slice(2, 5)), 5),
        (lambda deck: deck.__setitem__(slice(0, 2), [1]), 9),
        (lambda deck: deck.sort(reverse=True), 10),
    ],
)
def test_a_lists_methods_are_counted_and_still_work(change, writes):
    plain, watched = list(range(10)), []
    change(plain)
    assert count_cost(lambda deck: (change(deck), watched.extend(deck)), 10).writes == writes and watched == plain


def test_a_lists_method_is_counted_when_named_alone():
    assert count_cost(list.reverse, 11) == (10, 0)


def test_cards_for_a_picture_may_be_text_or_any_collection():
    assert (
        figures.row("AS KH") == figures.row([39, 38]) == figures.row(np.array([39, 38])) == figures.row(iter([39, 38]))
    )
    assert figures.row("AS KH", marked="KH") == figures.row([39, 38], marked=np.array([38]))
    assert figures.row(["A1", "B1"], marked="A1") == figures.row(["A1", "B1"], marked=["A1"])
    assert figures.row({39, 38}) == figures.row([38, 39])
    assert figures.row("aAbB").description == "A row of cards: a, A, b, B."
    assert figures.rows({1: [1, 2]}) == figures.rows({"1": [1, 2]})
    assert figures.worked_trick(Cheney(), "7S QH 8C 3D KS").description.endswith("names K♠.")


def test_numpy_integers_are_integers():
    assert figures.in_place_stage("cycle leader", np.int64(8), np.int64(1)) == figures.in_place_stage(
        "cycle leader", 8, 1
    )
    assert seeded_shuffle(np.uint8(9), np.uint8(200)) == seeded_shuffle(9, 200)


@pytest.mark.usefixtures("no_matplotlib")
def test_pandas_is_plotted_as_the_equal_dict_is():
    pd = pytest.importorskip("pandas")  # in the dev extra
    heights = {"b": 3, "a": 5}
    plain = figures.bars({"count": heights}, "x", "y", "bars").chart
    assert figures.bars({"count": pd.Series(heights)}, "x", "y", "bars").chart == plain
    assert figures.bars(pd.DataFrame({"count": heights}), "x", "y", "bars").chart == plain
    assert chart(pd.Series([7, 8])) == chart({2: 8, 1: 7}) == ("y", (7, 8))


@pytest.mark.usefixtures("no_matplotlib")
def test_xs_that_are_words_are_spaced_evenly():
    [panel] = figures.lines(["in", "out"], {"order": [52, 8]}, "x", "y", "a chart").chart.panels
    assert (panel.x.tick_labels, panel.marks[0].xs) == (("in", "out"), (0, 1))


def test_numbers_beyond_floats_are_scaled_and_the_axis_says_so():
    assert chart([10**399, 3 * 10**400]) == ("y, in units of 10^400", pytest.approx((0.1, 3)))
    assert chart([Fraction(1, 10**400), 10**400], log="y") == ("log₁₀ of y", pytest.approx((-400, 400)))
    [panel] = figures.bars({"a": {1: -2 * 10**400}}, "x", "y", "bars").chart.panels
    assert panel.marks[0].heights == pytest.approx([-2])
