"""Piles: cut the deck, and let a stored plan say in which pile to peel or mirror next.

A state is how many cards are held from each pile. A plan lists moves, each with the number of the state's values of x
that take it. A state's values are those of its incoming moves, laid end to end in the order of the plan.
"""

import json
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from lib.cards.deck import Layout, face_up
from lib.trick.mirror import mirror, unmirror
from lib.trick.numbering import arrange, layout_number
from lib.trick.peel import peel, unpeel, values_after_peel
from lib.trick.strategy import Strategy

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


class Done(NamedTuple):
    """A peel, a mirror or a shift of x, as it went for one hand. `cards` are all that were held before it."""

    what: str
    pile: range
    cards: list[int]
    hidden: list[int]
    old_x: int
    new_x: int


class Holding:
    """The sorted cards in hand, and x. A step uses one pile as if it were the deck, and each hiding is noted."""

    def __init__(self, cards: Iterable[int], x: int) -> None:
        self.cards, self.x = sorted(cards), x
        self.done: list[Done] = []

    def held(self, pile: range) -> list[int]:
        return numbered_within(pile, self.cards)

    def mirror_to(self, pile: range, left: int) -> None:
        if count := len(self.held(pile)) - left:
            self._do("mirror", pile, mirror(self.held(pile), count, _size(pile)), self.x)

    def peel_to(self, pile: range, left: int) -> None:
        while len(held := self.held(pile)) > left:
            card, x = peel(held, self.x, _size(pile))
            self._do("peel", pile, [card], x)

    def shift(self, pile: range, by: int) -> None:
        if by:
            self._do("shift", pile, [], self.x + by)

    def _do(self, what: str, pile: range, hidden: list[int], x: int) -> None:
        in_the_deck = [pile.start + card for card in hidden]
        self.done.append(Done(what, pile, self.cards, in_the_deck, self.x, x))
        self.cards, self.x = [card for card in self.cards if card not in in_the_deck], x

    def unmirror_to(self, pile: range, size: int) -> None:
        if count := size - len(self.held(pile)):
            for card in unmirror(self.held(pile), count, _size(pile)):
                insort(self.cards, pile.start + card)

    def unpeel_to(self, pile: range, size: int) -> None:
        while len(held := self.held(pile)) < size:
            card, self.x = unpeel(held, self.x, _size(pile))
            insort(self.cards, pile.start + card)


def numbered_within(pile: range, cards: list[int]) -> list[int]:
    """Those of some sorted cards that are in this pile, counted from its start."""
    return [card - pile.start for card in cards[bisect_left(cards, pile.start) : bisect_left(cards, pile.stop)]]


def _size(pile: range) -> int:
    return pile.stop - pile.start  # a pile may be too large for len


class Plan(NamedTuple):
    """The sizes of the piles, and the moves that leave and enter each state."""

    sizes: tuple[int, ...]
    leaving: dict[State, list[Move]]
    entering: dict[State, list[Move]]


@cache
def planned() -> frozenset[tuple[int, ...]]:
    """Every (n, k, j) that has a stored plan."""
    return frozenset(tuple(map(int, path.stem.split("-"))) for path in PLANS.glob("*.json"))


def after(state: State, pile: int, drop: int) -> State:
    """The state once `drop` cards of a pile are hidden."""
    return (*state[:pile], state[pile] - drop, *state[pile + 1 :])


@cache
def load_plan(n: int, k: int, j: int) -> Plan:
    """A stored plan, with each move's values of x laid end to end."""
    stored = json.loads((PLANS / f"{n}-{k}-{j}.json").read_text(encoding="utf-8"))
    sizes = tuple(stored["piles"])
    leaving: dict[State, list[Move]] = defaultdict(list)
    entering: dict[State, list[Move]] = defaultdict(list)
    for *held, pile, drop, values in stored["moves"]:
        state = tuple(held)
        siblings, rivals = leaving[state], entering[after(state, pile, drop)]
        old_start = siblings[-1].old.stop if siblings else 0
        new_start = rivals[-1].new.stop if rivals else 0
        grown = values_after_peel(values, state[pile], sizes[pile]) if drop == 1 else values  # a mirror leaves x alone
        move = Move(state, pile, drop, range(old_start, old_start + values), range(new_start, new_start + grown))
        siblings.append(move)
        rivals.append(move)
    return Plan(sizes, dict(leaving), dict(entering))


class Piles(Strategy):
    """Follow the stored plan for this trick.

    >>> Piles(52, 13, 6).plan.sizes
    (33, 19)
    """

    def __init__(self, n: int, k: int, j: int) -> None:
        super().__init__(n, k, j)
        if (self.n, self.k, self.j) not in planned():
            raise ValueError(f"There is no stored plan for {self!r}. Try strategy_for.")
        self.plan = load_plan(self.n, self.k, self.j)
        self.piles = [range(*ends) for ends in pairwise([0, *accumulate(self.plan.sizes)])]

    def state_of(self, holding: Holding) -> State:
        """How many cards are held from each pile."""
        return tuple(len(holding.held(pile)) for pile in self.piles)

    def going_down(self, hand: Iterable[int]) -> tuple[Holding, list[Move]]:
        """The assistant's way down the plan. Each move peels or mirrors with x counted from the start of its range."""
        holding, made = Holding(hand, 0), []
        while moves := self.plan.leaving.get(self.state_of(holding)):
            move = next(move for move in moves if holding.x in move.old)
            hide = holding.peel_to if move.drop == 1 else holding.mirror_to
            holding.x -= move.old.start
            hide(self.piles[move.pile], move.state[move.pile] - move.drop)
            holding.x += move.new.start
            made.append(move)
        return holding, made

    def _lay_out(self, hand: list[int]) -> Layout:
        holding, _ = self.going_down(hand)
        return arrange(holding.cards, holding.x)

    def _recover(self, row: Layout) -> Iterable[int]:
        holding = Holding(face_up(row), layout_number(row))
        while moves := [move for move in self.plan.entering.get(self.state_of(holding), []) if holding.x in move.new]:
            [move] = moves
            find = holding.unpeel_to if move.drop == 1 else holding.unmirror_to
            holding.x -= move.new.start
            find(self.piles[move.pile], move.state[move.pile])
            holding.x += move.old.start
            if self.state_of(holding) != move.state:
                break  # no hand gives this row
        return set(holding.cards) - set(row)
