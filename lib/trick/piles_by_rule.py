"""Piles by rule: work out a plan for this trick, and follow it down a pile at a time, or back up."""

from collections.abc import Iterable

from lib.cards.deck import Layout, face_up
from lib.trick.numbering import arrange, layout_number
from lib.trick.piles import Holding
from lib.trick.planning import plan_for, values_at_end
from lib.trick.pouring import Task
from lib.trick.strategy import Strategy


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
        return set(holding.cards) - set(row)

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
