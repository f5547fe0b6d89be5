"""The exercises of lesson 05: when the trick works."""

from math import comb, perm
from typing import Any

from lib.exercises.answers import expect, read_number
from lib.exercises.exercise import Exercise, Mistake
from lib.trick import count_hands, count_messages, is_feasible, largest_deck
from lib.trick.counting import most_hidden


def check_messages_to_spare(answer: Any) -> None:
    guess = read_number(answer, low=-(10**6))
    hands, messages = count_hands(20, 4), count_messages(20, 4, 1)
    if guess == messages:
        raise Mistake("That is all the messages. Take away those that the hands use.")
    if guess <= 0:
        raise Mistake("The messages outnumber the hands here.")
    if guess != messages - hands:
        raise Mistake("Count rows of three cards, and sets of four.")


def check_hide_three(answer: Any) -> None:
    k = read_number(answer, 3, 52)
    if not is_feasible(52, k, 3):
        raise Mistake(f"With k = {k}, hands outnumber messages.")
    if any(is_feasible(52, smaller, 3) for smaller in range(3, k)):
        raise Mistake("A smaller hand works too.")


def float_is_fooled(k: int) -> bool:
    """Does dividing in floats call the first impossible deck possible?"""
    n = largest_deck(k, 1) + 1
    return comb(n, k) / perm(n, k - 1) <= 1


def check_nearly_always_right(answer: Any) -> None:
    k = read_number(answer, 2, 100)
    if not float_is_fooled(k):
        raise Mistake(f"For k = {k} it tells the truth.")
    if any(map(float_is_fooled, range(2, k))):
        raise Mistake("It lies for a smaller k too.")


def check_the_boldest_trick(function: Any) -> None:
    for n in range(1, 53):
        for k in range(1, n + 1):
            expect(function, (n, k), most_hidden(n, k))


EXERCISES = [
    Exercise("5.1", "Messages to spare", check_messages_to_spare),
    Exercise("5.2", "Hide three", check_hide_three),
    Exercise("5.3", "Nearly always right", check_nearly_always_right),
    Exercise("5.4", "The boldest trick", check_the_boldest_trick),
    Exercise("5.5", "A harder audience"),
]
