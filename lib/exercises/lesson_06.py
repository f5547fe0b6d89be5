"""The exercises of lesson 06: Chico and Dico."""

from itertools import permutations
from math import factorial
from typing import Any

from lib.exercises.answers import expect, read_cards
from lib.exercises.exercise import Exercise, Mistake
from lib.trick import ChicoDico
from lib.trick.numbering import absent_card, arrange


def check_be_chico(card: Any) -> None:
    hand = [3, 10, 22, 35, 47]
    [given] = read_cards(card, 1, 52)
    if given not in hand:
        raise Mistake(f"{given} is not in the hand. If that is the index, give the card that it points to.")
    if given in ChicoDico().encode(hand):
        raise Mistake(f"{given} is at index {hand.index(given)}, counting from 0, and that is not x mod 5.")


def check_work_backwards(hand: Any) -> None:
    cards = read_cards(hand, 3, 8)
    row = ChicoDico(8, 3).encode(cards)
    if row != (6, 1):
        raise Mistake(f"The hand {sorted(cards)} shows {row}, but should show (6, 1).")


def check_be_dico(card: Any) -> None:
    row = (2, 17, 40, 21)
    [given] = read_cards(card, 1, 52)
    if given in row:
        raise Mistake(f"{given} is on the table.")
    shown = ChicoDico().encode([*row, given])
    if shown != row:
        raise Mistake(f"With {given} as the fifth card, Chico would show {shown}, not {row}.")


def check_counting_past_the_row(function: Any) -> None:
    for length in range(4):
        for row in permutations(range(5), length):
            for index in range(5):
                expect(function, (index, list(row)), absent_card(index, row))


def check_dictionary_order(function: Any) -> None:
    for k in range(1, 7):
        for number in range(factorial(k)):
            expect(function, (k, number), arrange(range(k), number))


EXERCISES = [
    Exercise("6.1", "Be Chico", check_be_chico),
    Exercise("6.2", "Work backwards", check_work_backwards),
    Exercise("6.3", "Be Dico", check_be_dico),
    Exercise("6.4", "Counting past the row", check_counting_past_the_row),
    Exercise("6.5", "Dictionary order", check_dictionary_order),
    Exercise("6.6", "Nothing wasted"),
]
