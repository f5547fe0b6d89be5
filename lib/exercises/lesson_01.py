"""The exercises of lesson 01: the perfect shuffle."""

from typing import Any

from lib.exercises.answers import expect, read_number
from lib.exercises.exercise import Exercise, Mistake
from lib.shuffles import destination, perfect_shuffle, shuffle_order


def check_follow_one_card(answer: Any) -> None:
    position = read_number(answer, high=51)
    if position != destination(40, 52):
        source = perfect_shuffle(range(52))[position]
        raise Mistake(f"The card that lands at {position} comes from position {source}, not 40.")


def check_home_in_five(answer: Any) -> None:
    n = read_number(answer, 2, 52)
    if n % 2 == 1:
        raise Mistake(f"{n} is odd, and the question asks for an even deck.")
    if shuffle_order(n) != 5:
        raise Mistake(f"A deck of {n} comes back after {shuffle_order(n)} in-shuffles.")


def check_out_formula(function: Any) -> None:
    for n in range(2, 54, 2):
        for position in range(n):
            expect(function, (position, n), destination(position, n, "out"))


def check_undo_it(function: Any) -> None:
    letters = list("CARDSHUFLINGPOEMT")
    for n in range(len(letters) + 1):
        deck = letters[:n]
        expect(function, [deck], deck[1::2] + deck[::2])


EXERCISES = [
    Exercise("1.1", "Follow one card", check_follow_one_card),
    Exercise("1.2", "Home in five", check_home_in_five),
    Exercise("1.3", "The out-shuffle's formula", check_out_formula),
    Exercise("1.4", "Undo it", check_undo_it),
    Exercise("1.5", "Mirror pairs"),
]
