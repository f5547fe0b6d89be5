"""Piles by rule: work out a plan for this trick, and follow it down a pile at a time, or back up."""

from collections.abc import Iterable
from typing import NamedTuple

from lib.cards.deck import Layout, face_up
from lib.trick.mirror import mirror, unmirror
from lib.trick.numbering import arrange, layout_number
from lib.trick.peel import peel, unpeel
from lib.trick.planning import plan_for, values_at_end
from lib.trick.pouring import Task
from lib.trick.strategy import Strategy


class Done(NamedTuple):
    """A peel, a mirror or a shift of x, as it went for one hand. `held` is in the pile's own numbering."""

    what: str
    pile: range
    held: list[int]
    hidden: list[int]
    old_x: int
    new_x: int


class Holding:
    """The cards in hand, and x. A step uses one pile as if it were the deck, and the assistant's are written down."""

    def __init__(self, cards: Iterable[int], x: int) -> None:
        self.cards, self.x = set(cards), x
        self.done: list[Done] = []

    def held(self, pile: range) -> list[int]:
        return sorted(card - pile.start for card in self.cards if card in pile)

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
        self.done.append(Done(what, pile, self.held(pile), in_the_deck, self.x, x))
        self.cards, self.x = self.cards.difference(in_the_deck), x

    def unmirror_to(self, pile: range, size: int) -> None:
        if count := size - len(self.held(pile)):
            self.cards.update(pile.start + card for card in unmirror(self.held(pile), count, _size(pile)))

    def unpeel_to(self, pile: range, size: int) -> None:
        while len(held := self.held(pile)) < size:
            card, self.x = unpeel(held, self.x, _size(pile))
            self.cards.add(pile.start + card)


def _size(pile: range) -> int:
    return pile.stop - pile.start  # a pile may be too large for len


class PilesByRule(Strategy):
    """Cut small piles off the front of the deck, and make the peels that need no rounding first.

    >>> PilesByRule(52, 13, 6).values <= 5040
    True
    """

    def __init__(self, n: int, k: int, j: int) -> None:
        super().__init__(n, k, j)
        plan = plan_for(self.n, self.k, self.j)
        if plan is None:
            raise ValueError(f"The rule finds no plan for {self!r}. Try strategy_for.")
        self.plan, self.task = plan, Task(self.n, self.k, self.m, 1).mirrored()
        self.values = values_at_end(plan, self.task)

    def going_down(self, hand: Iterable[int]) -> Holding:
        """The cards that the assistant has left, their x, and the steps that led there."""
        holding = Holding(hand, 0)
        self._hide(holding, self.task)
        return holding

    def _lay_out(self, hand: list[int]) -> Layout:
        holding = self.going_down(hand)
        return arrange(holding.cards, holding.x)

    def _hide(self, holding: Holding, task: Task) -> None:
        deck = range(self.n - task.n, self.n)
        holding.mirror_to(deck, task.k)
        if task not in self.plan:
            holding.peel_to(deck, task.m)
            return
        size, parcels, _ = self.plan[task]
        front, back = deck[:size], deck[size:]
        ours = [parcel for parcel in parcels if parcel.route.held == len(holding.held(front))]
        route = ours[0].route
        holding.mirror_to(front, route.mirrored)
        holding.peel_to(front, route.peeled)
        self._hide(holding, route.back)
        parcel = next(parcel for parcel in ours if holding.x in parcel.old)
        holding.shift(front, -parcel.old.start)
        holding.peel_to(front, parcel.shown)
        holding.peel_to(back, task.m - parcel.shown)
        holding.shift(front, parcel.new.start)

    def _recover(self, row: Layout) -> Iterable[int]:
        holding = Holding(face_up(row), layout_number(row))
        self._find(holding, self.task, self.k)
        return holding.cards.difference(face_up(row))

    def _find(self, holding: Holding, task: Task, held: int) -> None:
        """Undo _hide, for a task that was reached with so many cards before its mirror."""
        deck = range(self.n - task.n, self.n)
        if task in self.plan:
            size, parcels, _ = self.plan[task]
            front, back = deck[:size], deck[size:]
            shown = len(holding.held(front))
            parcel = next((parcel for parcel in parcels if parcel.shown == shown and holding.x in parcel.new), None)
            if parcel is None:
                return  # no hand gives this row
            route = parcel.route
            holding.x -= parcel.new.start
            holding.unpeel_to(back, route.back.m)
            holding.unpeel_to(front, route.peeled)
            holding.x += parcel.old.start
            self._find(holding, route.back, task.k - route.held)
            holding.unpeel_to(front, route.mirrored)
            holding.unmirror_to(front, route.held)
        else:
            holding.unpeel_to(deck, task.k)
        holding.unmirror_to(deck, held)
