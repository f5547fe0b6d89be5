"""In words: the methods that go by rank and suit."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lessonkit.words import counted
from lib.cards.deck import RANKS, SUITS, Cards, Layout, card_name, card_names, clock_steps, face_up, rank, suit
from lib.figures.working.steps import Step
from lib.trick.cheney import Cheney, height, steps_on
from lib.trick.mulcahy import APART, HOURS, Mulcahy, long_suit, steps_between, steps_said


def cheney_hides(strategy: Cheney, hand: list[int], row: Cards) -> Iterator[Step]:
    base, *others = row
    [hidden] = set(hand) - set(row)
    steps = clock_steps(base, hidden)
    yield Step("Find two cards of one suit.", hand, [base, hidden])
    said = (
        f"Round the clock, {RANKS[rank(hidden)]} is {counted(steps, 'step')} on from {RANKS[rank(base)]}. "
        f"So {card_name(base)} goes first and {card_name(hidden)} is hidden."
    )
    yield Step(said, [base, hidden], [hidden])
    said = f"Sort the other three {_rule(strategy)}. To say {steps}, lay them {pattern(others, strategy.height)}."
    yield Step(said, sorted(others, key=strategy.height))


def cheney_names(strategy: Cheney, row: Cards, found: list[int]) -> Iterator[Step]:
    base, *others = row
    [hidden] = found
    steps = clock_steps(base, hidden)
    yield Step(f"The first card gives the suit: {SUITS[suit(base)]}.", row, [base])
    yield Step(
        f"Compared {_rule(strategy)}, the others go {pattern(others, strategy.height)}. That says {steps}.", others
    )
    yield Step(counting_on(base, steps), found, found)


def pattern(three: Sequence[int], compared_by: Callable[[int], Any] = height) -> str:
    names = dict(zip(sorted(three, key=compared_by), ("low", "middle", "high")))
    return ", ".join(names[card] for card in three)


def counting_on(card: int, steps: int) -> str:
    walk = ", ".join(RANKS[rank(card + step)] for step in range(1, steps + 1))
    return f"Count {steps} on from {RANKS[rank(card)]}: {walk}. It is {card_name(steps_on(card, steps))}."


def _rule(strategy: Cheney) -> str:
    if strategy.suit_first:
        return "by suit (♣ ♦ ♥ ♠) and then by rank"
    return "by rank (ace low) and then by suit (♣ ♦ ♥ ♠)"


def mulcahy_hides(strategy: Mulcahy, hand: list[int], row: Layout) -> Iterator[Step]:
    if APART in hand:
        yield Step("A♦ is in the hand, so hide it, and lay all the others face down.", hand, [APART])
        return
    base, [hidden] = face_up(row)[0], strategy.decode(row)
    steps = steps_between(base, hidden)
    yield Step(f"Find two cards of one long suit. {_the_suit(base)}", hand, [base, hidden])
    said = (
        f"Round its clock of {HOURS}, {card_name(hidden)} is {counted(steps, 'step')} on from {card_name(base)}. "
        f"So {card_name(base)} is the first card face up, and {card_name(hidden)} is hidden."
    )
    yield Step(said, [base, hidden], [hidden])
    yield Step(f"To say {steps}, lay them {_ups_and_downs(row)}.", row, [base])


def mulcahy_names(strategy: Mulcahy, row: Layout, found: list[int]) -> Iterator[Step]:
    if not face_up(row):
        yield Step("All three are face down, which means A♦.", found, found)
        return
    base, steps = face_up(row)[0], steps_said(row)
    clock = long_suit(base)
    yield Step(f"The first card face up gives the long suit. {_the_suit(base)}", row, [base])
    yield Step(f"The cards lie {_ups_and_downs(row)}. That says {steps}.", row)
    walk = ", ".join(card_name(clock[(clock.index(base) + step) % HOURS]) for step in range(1, steps + 1))
    yield Step(f"Count {steps} on from {card_name(base)}: {walk}. It is {card_names(found)}.", found, found)


def _the_suit(card: int) -> str:
    clock = long_suit(card)
    return f"The {SUITS[suit(clock[0])]} suit runs from ace to king, and on through {card_names(clock[13:])}."


def _ups_and_downs(row: Layout) -> str:
    if None not in row:
        return f"all face up, with the last two {'rising' if steps_said(row) == 7 else 'falling'} in rank, then suit"
    sides = ", ".join("down" if place is None else "up" for place in row)
    return f"{sides}, which is {steps_said(row):03b} in binary"
