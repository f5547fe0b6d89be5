"""Cheney's method in words."""

from collections.abc import Iterator, Sequence

from lib.cards import RANKS, SUITS, card_name, clock_steps, rank, suit
from lib.integers import counted
from lib.trick.cheney import Cheney
from lib.trick.worked.words import Step


def hiding(strategy: Cheney, hand: list[int], row: list[int]) -> Iterator[Step]:
    base, *others = row
    [hidden] = set(hand) - set(row)
    steps = clock_steps(base, hidden)
    yield Step("Find two cards of one suit.", hand, [base, hidden])
    said = (
        f"Round the clock, {RANKS[rank(hidden)]} is {counted(steps, 'step')} on from {RANKS[rank(base)]}. "
        f"So {card_name(base)} goes first and {card_name(hidden)} is hidden."
    )
    yield Step(said, [base, hidden], [hidden])
    said = f"Sort the other three {_rule(strategy)}. To say {steps}, lay them {_pattern(strategy, others)}."
    yield Step(said, sorted(others, key=strategy.height))


def naming(strategy: Cheney, row: list[int], found: list[int]) -> Iterator[Step]:
    base, *others = row
    [hidden] = found
    steps = clock_steps(base, hidden)
    yield Step(f"The first card gives the suit: {SUITS[suit(base)]}.", row, [base])
    yield Step(f"Compared {_rule(strategy)}, the others go {_pattern(strategy, others)}. That says {steps}.", others)
    walk = ", ".join(RANKS[rank(base + step)] for step in range(1, steps + 1))
    yield Step(f"Count {steps} on from {RANKS[rank(base)]}: {walk}. It is {card_name(hidden)}.", found, found)


def _pattern(strategy: Cheney, three: Sequence[int]) -> str:
    names = dict(zip(sorted(three, key=strategy.height), ("low", "middle", "high")))
    return ", ".join(names[card] for card in three)


def _rule(strategy: Cheney) -> str:
    if strategy.suit_first:
        return "by suit (♣ ♦ ♥ ♠) and then by rank"
    return "by rank (ace low) and then by suit (♣ ♦ ♥ ♠)"
