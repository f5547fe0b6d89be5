"""Piles: cut the deck, and let a stored plan say in which pile to peel or mirror next.

A state is how many cards are held from each pile. A plan lists moves, each with the number of the state's values of x
that take it. A state's values are those of its incoming moves, laid end to end in the order of the plan.
"""

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from lib.trick.mirror import mirror, unmirror
from lib.trick.numbering import arrange, order_number
from lib.trick.peel import peel, unpeel, values_after_peel
from lib.trick.strategy import Recovery, Strategy

PLANS = Path(__file__).with_name("plans")
State = tuple[int, ...]


class Move(NamedTuple):
    """In `state`, hide `drop` cards of one pile (1 is a peel, more is a mirror), taking x from `old` into `new`."""

    state: State
    pile: int
    drop: int
    old: range
    new: range

    @property
    def name(self) -> str:
        return f"{'peel' if self.drop == 1 else 'mirror'} in pile {self.pile + 1}"


class Plan(NamedTuple):
    sizes: tuple[int, ...]
    leaving: dict[State, list[Move]]
    entering: dict[State, list[Move]]


@cache
def planned() -> frozenset[tuple[int, ...]]:
    """Every (n, k, j) that has a stored plan."""
    return frozenset(tuple(map(int, path.stem.split("-"))) for path in PLANS.glob("*.json"))


def state_of(piles: list[list[int]]) -> State:
    return tuple(len(held) for held in piles)


def after(state: State, pile: int, drop: int) -> State:
    return (*state[:pile], state[pile] - drop, *state[pile + 1 :])


@cache
def load_plan(n: int, k: int, j: int) -> Plan:
    stored = json.loads((PLANS / f"{n}-{k}-{j}.json").read_text(encoding="utf-8"))
    sizes = tuple(stored["piles"])
    leaving: dict[State, list[Move]] = defaultdict(list)
    entering: dict[State, list[Move]] = defaultdict(list)
    for *held, pile, drop, values in stored["moves"]:
        state = tuple(held)
        siblings, rivals = leaving[state], entering[after(state, pile, drop)]
        old, new = siblings[-1].old.stop if siblings else 0, rivals[-1].new.stop if rivals else 0
        grown = values_after_peel(values, state[pile], sizes[pile]) if drop == 1 else values
        move = Move(state, pile, drop, range(old, old + values), range(new, new + grown))
        siblings.append(move)
        rivals.append(move)
    return Plan(sizes, dict(leaving), dict(entering))


class Piles(Strategy):
    """
    >>> Piles(52, 13, 6).plan.sizes
    (33, 19)
    """

    def __init__(self, n: int, k: int, j: int) -> None:
        super().__init__(n, k, j)
        if (self.n, self.k, self.j) not in planned():
            raise ValueError(f"There is no stored plan for {self!r}. Try strategy_for.")
        self.plan = load_plan(self.n, self.k, self.j)
        self.starts = (0, *accumulate(self.plan.sizes))

    def cut(self, cards: list[int]) -> list[list[int]]:
        """The sorted cards held from each pile, in that pile's own numbering."""
        return [
            [card - start for card in cards[bisect_left(cards, start) : bisect_left(cards, stop)]]
            for start, stop in pairwise(self.starts)
        ]

    def state(self, cards: list[int]) -> State:
        return state_of(self.cut(cards))

    def next_move(self, state: State, x: int) -> Move | None:
        """What the assistant does here, or None if the hiding is done."""
        return next((move for move in self.plan.leaving.get(state, []) if x in move.old), None)

    def last_move(self, state: State, x: int) -> Move | None:
        """What the assistant did to get here, or None if nothing leads here."""
        return next((move for move in self.plan.entering.get(state, []) if x in move.new), None)

    def _lay_out(self, hand: list[int]) -> list[int]:
        piles, x = self.cut(hand), 0
        while move := self.next_move(state_of(piles), x):
            held, size, x = piles[move.pile], self.plan.sizes[move.pile], x - move.old.start
            if move.drop == 1:
                card, x = peel(held, x, size)
                held.remove(card)
            else:
                for card in mirror(held, move.drop, size):
                    held.remove(card)
            x += move.new.start
        return arrange((start + card for start, held in zip(self.starts, piles) for card in held), x)

    def _recover(self, row: list[int]) -> Iterator[Recovery]:
        piles, x = self.cut(sorted(row)), order_number(row)
        while move := self.last_move(state_of(piles), x):
            held, size, old_x = piles[move.pile], self.plan.sizes[move.pile], x - move.new.start
            if move.drop == 1:
                card, old_x = unpeel(held, old_x, size)
                found = [card]
            else:
                found = unmirror(held, move.drop, size)
            if old_x >= len(move.old) or len(found) < move.drop:
                return
            held += found
            cards = tuple(self.starts[move.pile] + card for card in found)
            yield Recovery(move.name, cards, x, move.old[old_x])
            x = move.old[old_x]
