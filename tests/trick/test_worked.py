"""The working is prose, so these tests read it as a student would: they redo every sum in it."""

import random
import re

import pytest

from lib import figures
from lib.figures.working import assistant_steps, magician_steps, welcomed
from lib.trick import (
    Berlekamp,
    Cheney,
    ChicoDico,
    Matching,
    Mirror,
    Peel,
    Piles,
    Rules,
    TwoOfEight,
    TwoOfSeven,
    is_feasible,
    strategy_for,
)
from lib.trick.numbering import deal
from lib.trick.piles import planned
from lib.trick.practice import play

SMALL = [(n, k, j) for n in range(1, 12) for k in range(1, n + 1) for j in range(k + 1) if is_feasible(n, k, j)]
LARGER = [
    (52, 7, 2),
    (52, 40, 33),
    (52, 39, 32),
    (13, 6, 3),
    (13, 7, 4),
    (10**6, 52, 9),
    (124, 5, 1),
    (55, 22, 13),
    (55, 33, 24),
    (78, 9, 3),
]
NAMED = [
    Cheney(),
    Cheney(suit_first=True),
    Berlekamp(124),
    ChicoDico(124),
    ChicoDico(3, 2),
    ChicoDico(1, 1),
    TwoOfEight(),
    TwoOfSeven(),
]
SUM = r"\(?\d+(?:\)?(?: [+−] |×| mod | div )\(?\d+)*"


def value(expression):
    for sign, python in (("−", "-"), ("×", "*"), ("mod", "%"), ("div", "//")):
        expression = expression.replace(sign, python)
    return eval(expression)


def check_working(strategy, hand):
    """Gives the number of equations checked."""
    row = strategy.encode(hand)
    played = play(welcomed(strategy, Rules(strategy.n, len(hand), len(hand) - len(row))), hand)
    hidden = sorted(set(hand) - set(row))
    assistant, magician = assistant_steps(played), magician_steps(played)
    assert tuple(assistant[-1].cards) == row and list(magician[-1].marked) == hidden
    assert set(hidden) <= {card for step in assistant for card in step.marked}
    assert all(set(step.marked) <= set(step.cards) <= set(hand) for step in assistant + magician)
    text = " ".join(step.said for step in assistant + magician)
    for total, short, multiple in re.findall(r"(\d+), which is (\d+) short of a multiple of (\d+)", text):
        assert (int(total) + int(short)) % int(multiple) == 0 and int(short) < int(multiple)
    equations = re.findall(rf"({SUM}) = ({SUM})", text)
    assert all(value(left) == value(right) for left, right in equations), text
    return len(equations)


def test_every_method_explains_itself_truly():
    rng = random.Random(0)
    strategies = [*NAMED, *(strategy_for(*sizes) for sizes in [*SMALL, *LARGER, *sorted(planned())])]
    assert {type(strategy) for strategy in strategies} >= {Peel, Mirror, Piles, Matching}
    assert sum(check_working(each, deal(each.n, each.k, rng)) for each in strategies for _ in range(3)) > 5000


def test_two_of_seven_as_lesson_08_works_it():
    first, second, *_ = assistant_steps(play(Peel(52, 7, 2), [2, 9, 17, 25, 33, 40, 51]))
    assert "(177 + 0×46) mod 7 = 2, which is 17" in first.said and first.said.endswith("div 7 = 2.")
    assert "(160 + 2×47) mod 6 = 2, which is 25" in second.said and second.said.endswith("div 6 = 19.")


def test_each_peel_in_a_pile_names_the_card_that_it_marks():
    strategy, rng = Piles(52, 13, 6), random.Random(1)
    for hand in (deal(52, 13, rng) for _ in range(30)):
        steps = assistant_steps(play(strategy, hand)) + magician_steps(play(strategy, hand))
        peels = [step for step in steps if "peel in pile" in step.said]
        assert peels
        for step in peels:
            start = 33 if "peel in pile 2" in step.said else 0
            assert [start + int(re.search(r"(?:which|it) is (\d+)\.", step.said)[1])] == list(step.marked)


def test_a_table_is_not_told_as_a_sum():
    text = " ".join(step.said for step in assistant_steps(play(Matching(8, 3, 1), [0, 1, 2])))
    assert "table" in text and " mod " not in text


class Backwards(ChicoDico):
    def _lay_out(self, hand):
        return super()._lay_out(hand)[::-1]

    def _recover(self, row):
        return super()._recover(row[::-1])


class Borrowed:
    n = 52
    encode, decode = Peel(52, 7, 2).encode, Peel(52, 7, 2).decode


@pytest.mark.parametrize(("strategy", "k"), [(Backwards(), 5), (Borrowed(), 7)])
def test_a_readers_strategy_gets_no_invented_arithmetic(strategy, k):
    hand = deal(52, k, random.Random(2))
    assert check_working(strategy, hand) == 0
    assert "the magician names" in figures.worked_trick(strategy, hand).description


@pytest.mark.parametrize("sizes", [(52, 7, 2), (11, 7, 4), (13, 6, 3), (52, 13, 6), (5, 5, 5), (9, 3, 0)])
def test_the_working_is_drawn_for_any_number_hidden(sizes):
    assert "the magician names" in figures.worked_trick(strategy_for(*sizes), range(sizes[1])).description
