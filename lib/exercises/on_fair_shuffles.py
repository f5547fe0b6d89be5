"""The checkers for lessons 04 and 10."""

from fractions import Fraction
from functools import partial
from itertools import count, permutations
from math import factorial
from typing import Any

from lessonkit.marking.answers import call_text, expect, read_number, run
from lessonkit.marking.verdict import Exercise, Mistake
from lib.exercises.chances import require_fair, require_room
from lib.shuffles import riffle_distance, rising_sequences
from lib.shuffles.bias import position_counts
from lib.shuffles.tallies import Roll


def check_in_the_hand(answer: Any) -> None:
    runs = list(permutations(range(10), 3))
    guess = read_number(answer, high=len(runs))
    if guess != len([chosen for chosen in runs if 0 in chosen]):
        raise Mistake(f"That would give the card a chance of {Fraction(guess, len(runs))} of being among the three.")


def modulo_is_fair(values: int) -> bool:
    counts = {ways for row in position_counts("modulo", 6, values) for ways in row}
    return len(counts) == 1


def check_a_generator_that_fits(answer: Any) -> None:
    values = read_number(answer, 2, 1024)
    if not modulo_is_fair(values):
        raise Mistake(f"With {values} values it is biased.")
    if any(map(modulo_is_fair, range(2, values))):
        raise Mistake("That is fair, but a smaller one is too.")


def expect_a_fair_shuffle(shuffle: Any, n: int) -> str:
    """The orders of a larger deck are too many to follow, but its dice must still be able to share them out."""
    call = call_text(shuffle, list(range(n)), then="roll")

    def experiment(roll: Roll) -> Any:
        result = run(shuffle, list(range(n)), roll, shown_as=call)
        return tuple(result) if isinstance(result, list) else result

    if n > 4:
        require_room(experiment, factorial(n), call)
        return ""
    return require_fair(experiment, list(permutations(range(n))), call)


def check_slot_them_in(shuffle: Any) -> str:
    return any_note([expect_a_fair_shuffle(shuffle, n) for n in (*range(1, 9), 13, 52)])


def expect_a_fair_die(die: Any, sides: int) -> str:
    call = call_text(die, sides, then="coin")

    def experiment(roll: Roll) -> Any:
        coin = partial(roll, 2)
        return run(die, sides, coin, shown_as=call)

    return require_fair(experiment, range(sides), call)


def check_a_die_from_a_coin(die: Any) -> str:
    return any_note([expect_a_fair_die(die, sides) for sides in range(1, 10)])


def any_note(notes: list[str]) -> str:
    return next((note for note in notes if note), "")


EXERCISES_4 = [
    Exercise("4.1", "In the hand", check_in_the_hand),
    Exercise("4.2", "A generator that fits", check_a_generator_that_fits),
    Exercise("4.3", "Slot them in", check_slot_them_in),
    Exercise("4.4", "A die from a coin", check_a_die_from_a_coin),
    Exercise("4.5", "No deadline"),
]


def check_read_the_deck(answer: Any) -> None:
    guess = read_number(answer)
    if guess != len(rising_sequences([4, 0, 7, 5, 1, 8, 2, 9, 6, 3])):
        raise Mistake(
            f"Not {guess}. Find 0, 1, 2 … in turn. Start at one, and add one each time you go back to the left."
        )


def check_a_careful_casino(answer: Any) -> None:
    guess = read_number(answer, high=20)
    if guess != next(riffles for riffles in count() if riffle_distance(312, riffles) < Fraction(1, 10)):
        distance = float(riffle_distance(312, guess))
        raise Mistake(f"After {guess} riffles the distance is {distance:.3f}. Find the first below 0.1.")


def distance_from_fair(chances: dict[str, Fraction], orders: int) -> Fraction:
    fair = Fraction(1, orders)
    return sum((chance - fair for chance in chances.values() if chance > fair), Fraction(0))


def check_the_missing_orders(function: Any) -> None:
    """Each case is some equally likely runs, with a letter for the order that each gives, and the number of orders."""
    for runs, orders in (("AB", 2), ("A", 2), ("AAB", 2), ("ABC", 6), ("AAAABCDE", 6), ("AAABBBCD", 6)):
        chances = {order: Fraction(runs.count(order), len(runs)) for order in runs}
        expect(function, (chances, orders), distance_from_fair(chances, orders))


def top_stays(n: int, riffles: int) -> Fraction:
    """Each card gets a random label, and the top card stays on top if no other card's is lower."""
    labels = 2**riffles
    ways = sum(labels_not_lower ** (n - 1) for labels_not_lower in range(1, labels + 1))
    return Fraction(ways, labels**n)


def check_the_top_card_lingers(function: Any) -> None:
    for n in (1, 2, 3, 4, 52):
        for riffles in range(8):
            expect(function, (n, riffles), top_stays(n, riffles))


EXERCISES_10 = [
    Exercise("10.1", "Read the deck", check_read_the_deck),
    Exercise("10.2", "A careful casino", check_a_careful_casino),
    Exercise("10.3", "The missing orders", check_the_missing_orders),
    Exercise("10.4", "The top card lingers", check_the_top_card_lingers),
    Exercise("10.5", "Out of reach"),
]
