"""The checkers for lessons 04 and 10."""

from fractions import Fraction
from functools import partial
from itertools import count, permutations
from math import factorial
from typing import Any

from lessonkit.marking.answers import Function, call_text, expect, read_number, require, run
from lessonkit.marking.verdict import Mistake, checker
from lib.exercises.chances import require_fair, require_room
from lib.shuffles import riffle_distance, rising_sequences
from lib.shuffles.bias import position_counts
from lib.shuffles.tallies import Roll


@checker("4.1")
def in_the_hand(answer: object) -> None:
    runs = list(permutations(range(10), 3))
    guess = read_number(answer, high=len(runs))
    if guess != len([chosen for chosen in runs if 0 in chosen]):
        raise Mistake(f"That would give the card a chance of {Fraction(guess, len(runs))} of being among the three.")


def modulo_is_fair(values: int) -> bool:
    counts = {ways for row in position_counts("modulo", 6, values) for ways in row}
    return len(counts) == 1


@checker("4.2")
def a_generator_that_fits(answer: object) -> None:
    values = read_number(answer, 2, 1024)
    require(modulo_is_fair(values), f"With {values} values it is biased.")
    require(not any(map(modulo_is_fair, range(2, values))), "That is fair, but a smaller one is too.")


def expect_a_fair_shuffle(shuffle: Function, n: int) -> str:
    """The orders of a larger deck are too many to follow, but its dice must still be able to share them out."""
    call = call_text(shuffle, list(range(n)), then="roll")

    def experiment(roll: Roll) -> Any:
        result = run(shuffle, list(range(n)), roll, shown_as=call)
        return tuple(result) if isinstance(result, list) else result

    if n > 4:
        require_room(experiment, factorial(n), call)
        return ""
    return require_fair(experiment, list(permutations(range(n))), call)


@checker("4.3")
def slot_them_in(shuffle: Function) -> str:
    return max(expect_a_fair_shuffle(shuffle, n) for n in (*range(1, 9), 13, 52))  # the note, if any has one


def expect_a_fair_die(die: Function, sides: int) -> str:
    call = call_text(die, sides, then="coin")
    return require_fair(lambda roll: run(die, sides, partial(roll, 2), shown_as=call), range(sides), call)


@checker("4.4")
def a_die_from_a_coin(die: Function) -> str:
    return max(expect_a_fair_die(die, sides) for sides in range(1, 10))


@checker("10.1")
def read_the_deck(answer: object) -> None:
    guess, right = read_number(answer), len(rising_sequences([4, 0, 7, 5, 1, 8, 2, 9, 6, 3]))
    advice = "Find 0, 1, 2 … in turn. Start at one, and add one each time you go back to the left."
    require(guess == right, f"Not {guess}. {advice}")


@checker("10.2")
def a_careful_casino(answer: object) -> None:
    guess = read_number(answer, high=20)
    if guess != next(riffles for riffles in count() if riffle_distance(312, riffles) < Fraction(1, 10)):
        distance = float(riffle_distance(312, guess))
        raise Mistake(f"After {guess} riffles the distance is {distance:.3f}. Find the first below 0.1.")


@checker("10.3")
def the_missing_orders(function: Function) -> None:
    """Each case is some equally likely runs, with a letter for the order that each gives, and the number of orders."""
    for runs, orders in (("AB", 2), ("A", 2), ("AAB", 2), ("ABC", 6), ("AAAABCDE", 6), ("AAABBBCD", 6)):
        chances = {order: Fraction(runs.count(order), len(runs)) for order in runs}
        excess = sum(max(chance - Fraction(1, orders), Fraction(0)) for chance in chances.values())
        expect(function, (chances, orders), excess)


def top_stays(n: int, riffles: int) -> Fraction:
    """Each card gets a random label, and the top card stays on top if no other card's is lower."""
    labels = 2**riffles
    ways = sum(labels_not_lower ** (n - 1) for labels_not_lower in range(1, labels + 1))
    return Fraction(ways, labels**n)


@checker("10.4")
def the_top_card_lingers(function: Function) -> None:
    for n in (1, 2, 3, 4, 52):
        for riffles in range(8):
            expect(function, (n, riffles), top_stays(n, riffles))
