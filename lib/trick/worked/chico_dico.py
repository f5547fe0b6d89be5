"""Chico and Dico's method in words."""

from collections.abc import Iterator
from math import factorial

from lib.trick.chico_dico import ChicoDico, lower_to_the_left, quotient
from lib.trick.worked.words import Step, counting_to


def hiding(strategy: ChicoDico, hand: list[int], row: list[int]) -> Iterator[Step]:
    cards, orders = list(hand), factorial(strategy.k)
    x = sum(hand) % orders
    yield Step(f"Sort the hand. It adds up to {sum(hand)}, so x = {sum(hand)} mod {orders} = {x}.", hand)
    for _ in range(max(1, strategy.m)):  # the last card needs no choosing, unless it is the one to hide
        new_x, index = divmod(x, len(cards))
        fate = "hide it" if cards == hand else "put it at the left end of the row"
        said = f"{x} = {len(cards)}×{new_x} + {index}. Take the card at index {index} and {fate}. Now x = {new_x}."
        yield Step(said, tuple(cards), [cards[index]])
        del cards[index]
        x = new_x


def naming(strategy: ChicoDico, row: list[int], found: list[int]) -> Iterator[Step]:
    k, q, total = strategy.k, quotient(row), sum(row)
    index = (k * q - total) % factorial(k)
    yield Step(_reading_q(row), row)
    yield Step(f"The shown cards add up to {total}, and ({k}×{q} − {total}) mod {factorial(k)} = {index}.")
    yield counting_to(index, found[0], row, strategy.n)


def _reading_q(row: list[int]) -> str:
    if len(row) < 2:
        return "Fewer than two cards have only one order, so q = 0."
    digits = lower_to_the_left(row)
    weights = [factorial(len(row)) // factorial(place + 1) for place in range(len(row))]
    terms = " + ".join(f"{digit}×{weight}" for digit, weight in zip(digits[1:], weights[1:]))  # the first digit is 0
    counts = ", ".join(map(str, digits))
    return f"For each card, count the lower cards to its left: {counts}. So q = {terms} = {quotient(row)}."
