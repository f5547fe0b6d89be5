"""The eight questions of a sheet with no --lessons. A seed gives the same ones in every release."""

import random
from collections.abc import Sequence
from itertools import permutations
from math import factorial, perm

from cardmaths.homework.questions.asked import Asked
from lib.cards import card_names, suit
from lib.cards.deck import face_up
from lib.figures.working import assistant_steps, magician_steps
from lib.shuffles import cycles, destination, riffle, rising_sequences, shortest_route, shuffle_order
from lib.trick import Cheney, ChicoDico, is_feasible, largest_deck
from lib.trick.numbering import deal
from lib.trick.practice import play


def _problem(lesson: int, text: str, answer: str, cards: Sequence[int | None] = ()) -> Asked:
    """These are marked by hand from the key, so the answer is in words, and has no form."""
    return Asked(lesson, text, "", [answer], "", cards)


def problems(seed: int, sheet: int) -> list[Asked]:
    """The problems of one sheet. They depend on nothing but these two numbers."""
    rng = random.Random(f"{seed}/{sheet}")
    makers = (_landing, _loops, _counting, _chico, _cheney_layout, _cheney_card, _steering, _rising)
    return [make(rng) for make in makers]


def _landing(rng: random.Random) -> Asked:
    n = 2 * rng.randrange(10, 50)
    start = rng.randrange(n // 4, n)
    middle = destination(start, n)
    question = f"A deck of {n} cards gets two in-shuffles. Where is the card that began at position {start}?"
    return _problem(1, question, f"Position {destination(middle, n)}, by way of {middle}.")


def _loops(rng: random.Random) -> Asked:
    n = 2 * rng.randrange(4, 12)
    kind = "in" if rng.randrange(2) == 0 else "out"
    question = f"Write out the cycles of the {kind}-shuffle of {n} cards. How many shuffles restore the deck?"
    loops = " ".join(f"({' '.join(map(str, cycle))})" for cycle in cycles(n, kind))
    return _problem(3, question, f"{loops}; {shuffle_order(n, kind)} shuffles.")


def _counting(rng: random.Random) -> Asked:
    k, j = rng.randrange(6, 9), rng.randrange(2, 4)
    n = largest_deck(k, j) + rng.randrange(-2, 4)
    product, sign = " × ".join(str(n - k + i) for i in range(j, 0, -1)), "≤" if is_feasible(n, k, j) else ">"
    question = f"The audience draws {k} cards from {n}, and the assistant hides {j}. Is the trick possible? Say why."
    reason = f"{product} = {perm(n - k + j, j):,} {sign} {factorial(k):,} = {k}!."
    return _problem(5, question, f"{'Yes' if is_feasible(n, k, j) else 'No'}: {reason}")


def _chico(rng: random.Random) -> Asked:
    strategy = ChicoDico(rng.randrange(60, 125), 5)
    hand = deal(strategy.n, 5, rng)
    question = f"By Chico and Dico's method, what does Chico show from the hand {hand} of a deck of {strategy.n}?"
    working = " ".join(step.said for step in assistant_steps(play(strategy, hand))[:-1])
    return _problem(6, question, f"{strategy.encode(hand)}. {working}")


def _cheney_layout(rng: random.Random) -> Asked:
    hand, strategy = deal(52, 5, rng), Cheney()
    rows = [
        f"{card_names(row)} (hiding {card_names([hidden])})"
        for *row, hidden in permutations(hand)
        if suit(row[0]) == suit(hidden) and strategy.card_meant(row) == hidden
    ]
    return _problem(
        7, "By Cheney's method, which four would you lay down, in what order?", f"{' or '.join(rows)}.", hand
    )


def _cheney_card(rng: random.Random) -> Asked:
    row = face_up(Cheney().encode(deal(52, 5, rng)))
    working = " ".join(step.said for step in magician_steps(play(Cheney(), [*face_up(row), *Cheney().decode(row)])))
    return _problem(7, "Your assistant used Cheney's method. Name the fifth card.", working, [*row, None])


def _steering(rng: random.Random) -> Asked:
    n = 2 * rng.randrange(12, 40)
    target = rng.randrange(9, n)
    question = f"Which in- and out-shuffles take the top card of {n} to position {target} soonest?"
    return _problem(9, question, f"{shortest_route(n, 0, target)}, since {target} is {target:b} in binary.")


def _rising(rng: random.Random) -> Asked:
    deck = riffle(riffle(list(range(rng.randrange(10, 14))), rng), rng)
    runs = rising_sequences(deck)
    question = f"List the rising sequences of the deck {' '.join(map(str, deck))}. At least how many riffles made it?"
    listed = " | ".join(" ".join(map(str, run)) for run in runs)
    return _problem(10, question, f"{listed}; at least {(len(runs) - 1).bit_length()}.")
