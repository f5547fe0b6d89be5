"""The two explorers in which n, k and j all move: the frontier, and any trick."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, replace
from functools import lru_cache
from typing import Any, Self

from lessonkit.controls.model import BACK, NEXT, Layout, Model, Ranges, nearest
from lessonkit.controls.parts import Button, Changed, Choice, Control, Download, Number, Pressed, Setting, Unseen
from lessonkit.controls.settings import OWN, is_own, memory, setting
from lib import figures
from lib.explorers.hands import DEAL, HAND, cards_in, misfit, nearest_hand, read_hand, stand_in_remark
from lib.figures import Picture
from lib.figures.of_a_play import working
from lib.figures.of_any_trick import MAX_N, best_strategy, dealt
from lib.figures.of_the_frontier import MAX_K
from lib.trick import Rules, method_for
from lib.trick.choosing import frontier_csv
from lib.trick.counting import CHOOSERS, most_hidden
from lib.trick.performers import welcomed
from lib.trick.rules import CLASSIC

DRAWN, HIDDEN = Number("drawn, k", 1, MAX_K), Number("hidden, j", 0, MAX_K)
SHORT_TRACK, LONGEST_TRACK = 200, 10**9


@dataclass(frozen=True)
class Sizes(Model):
    """n, k and j, with j ≤ k ≤ n. Typing a large n stretches its track, and there is a table for each n."""

    n: int = 1
    k: int = 1
    j: int = 0
    stretched_for: int = memory(0)
    table_offered: int = memory(0)

    def ranges(self) -> Ranges:
        return {"k": (1, min(self.n, MAX_K)), "j": (0, min(self.k, self.n))}

    def adapted(self, given: Collection[str]) -> Self:
        k = self.k if "k" in given else max(self.k, self.j)
        j = self.j if "j" in given else min(self.j, most_hidden(self.n, min(k, self.n)) or 1)
        return replace(self, k=k, j=j, stretched_for=self.n)

    def changed(self, event: Changed) -> Self:
        model = super().changed(event)
        return replace(model, stretched_for=model.n) if self.typed_in == "n" else model

    def control(self, name: str, drawn: Self) -> Setting:
        control = super().control(name, drawn)
        if name == "n" and isinstance(control, Number):
            return control._replace(track_end=nearest(_track_for(self.stretched_for), self.n, control.high))
        return control

    def table(self, turns: int = 1, chooser: str = "assistant") -> list[Control]:
        link = Download("link")
        if self.table_offered == self.n:
            changes = (f"-{turns}-turns" if turns > 1 else "") + ("-audience" if chooser == "audience" else "")
            csv = frontier_csv(self.n, min(self.n, MAX_K), turns, chooser)
            link = Download("link", f"frontier-{self.n}{changes}.csv", csv)
        return [Button("table", "Frontier as CSV"), link]

    def pressed(self, event: Pressed) -> Self:
        return replace(self, table_offered=self.n) if event.name == "table" else super().pressed(event)


def _track_for(n: int) -> int:
    """Where n's track ends: at a round number with room above n.

    >>> _track_for(124), _track_for(250), _track_for(1000)
    (200, 300, 2000)
    """
    if n <= SHORT_TRACK:
        return SHORT_TRACK
    if n > LONGEST_TRACK:
        return n  # a slider works in floats, which are then exact only at its ends
    unit: int = 10 ** (len(str(n)) - 1)
    return (n // unit + 1) * unit


@dataclass(frozen=True)
class Frontier(Sizes):
    """Is the trick possible?"""

    name = "frontier"
    title = "The frontier"
    n: int = setting(52, Number("deck, n", 1, 10**15))  # a browser's integers are exact to 2**53
    k: int = setting(5, DRAWN)
    j: int = setting(1, HIDDEN)
    _: KW_ONLY
    turns: int = setting(1, Number("turns", 1, 8))
    chooser: str = setting("assistant", Choice("hidden by the", CHOOSERS))

    def layout(self) -> Layout:
        return [["n", "chooser", *self.table(self.turns, self.chooser)], ["k", "j", "turns"]]

    def picture(self) -> Picture:
        return figures.frontier(self.n, self.k, self.j, format="svg", turns=self.turns, chooser=self.chooser)


@dataclass(frozen=True)
class AnyTrick(Sizes):
    """The map of methods, and a hand played by the simplest one. Step 0 is the outcome, and the rest is the working.

    Give a `strategy` of your own to have that play instead. It then fixes n, k and j.
    """

    name, own_menu = "any_trick", "strategy"
    title = "Any trick"
    n: int = setting(52, Number("deck, n", 1, MAX_N))
    k: int = setting(13, DRAWN)
    j: int = setting(6, HIDDEN)
    deal_number: int = setting(0, Unseen("deal number"))
    _: KW_ONLY
    hand: str = setting("", HAND._replace(hint="type your own, then Enter"))
    step: int = setting(0, Number("step", 0, 200))
    strategy: str = setting("the simplest", Choice("strategy", ("the simplest",)))

    @classmethod
    def opened(cls, **given: Any) -> Self:
        if is_own(given.get("n")):  # as in any_trick(mine)
            given["strategy"] = given.pop("n")
        return super().opened(**given)

    def layout(self) -> Layout:
        return [["n", "strategy", *self.table()], ["k", "j"], ["hand", DEAL, "step", BACK, NEXT, "deal_number"]]

    def sizes(self) -> tuple[int, int, int]:
        if self.strategy == OWN:
            return self.own.n, self.own.k, self.own.j
        return self.n, min(self.k, self.n), min(self.j, self.k, self.n)

    def player(self) -> Any:
        """The reader's strategy, or None for the simplest."""
        return self.own if self.strategy == OWN else None

    def ranges(self) -> Ranges:
        steps = _count_steps(*self.sizes(), self.deal_number, self.hand_drawn(), self.player())
        pinned = {name: (size, size) for name, size in zip("nkj", self.sizes())}
        return {**(pinned if self.strategy == OWN else super().ranges()), "step": (0, steps)}

    def disabled(self) -> Collection[str]:
        _, steps = self.ranges()["step"]
        pinned = ["n", "k", "j"] if self.strategy == OWN else []
        return pinned if steps else [*pinned, "step"]

    def delay(self) -> str:
        needs_a_table = self.strategy != OWN and method_for(*self.sizes()) == "matching"
        return "Matching every hand with a row. That takes a few seconds." if needs_a_table else ""

    def hand_drawn(self) -> str:
        n, k, _ = self.sizes()
        if self.typed_in == "hand" or not self.hand.strip():
            return self.hand
        return nearest_hand(self.hand, n, k)

    def fitted(self) -> Self:
        return replace(super().fitted(), hand=self.hand_drawn())

    def control(self, name: str, drawn: Self) -> Setting:
        if name == "strategy" and self.own is None:  # a menu of one would be noise
            return Unseen(name, name, self.strategy)
        return super().control(name, self if name == "hand" else drawn)

    def remark(self) -> str:
        n, k, _ = self.sizes()
        return stand_in_remark(self.hand, n, k) if self.hand.strip() else ""

    def adapted(self, given: Collection[str]) -> Self:
        if self.own is not None:
            return self.adapted_to_own(given)
        cards = cards_in(self.hand)
        if not cards:
            return super().adapted(given)
        n = self.n if "n" in given else nearest(max(cards) + 1, self.n, MAX_N)
        k = self.k if "k" in given else min(len(cards), MAX_K)
        read_hand(self.hand, n, k)
        return Sizes.adapted(replace(self, n=n, k=k), [*given, "k"])

    def adapted_to_own(self, given: Collection[str]) -> Self:
        n, k, j = (getattr(self if name in given else CLASSIC, name) for name in "nkj")
        own = welcomed(self.own, Rules(n, k, j))
        if self.hand.strip():
            read_hand(self.hand, own.n, own.k)
        n, k, j = (getattr(self if name in given else own, name) for name in "nkj")
        return replace(self, own=own, n=n, k=k, j=j, stretched_for=n)

    def pressed(self, event: Pressed) -> Self:
        if event.name == "deal":
            return replace(self, hand="", deal_number=self.deal_number + 1)
        return super().pressed(event)

    def picture(self) -> Picture:
        hand = read_hand(self.hand, self.n, self.k) if self.hand.strip() else None
        return figures.performance(*self.sizes(), self.deal_number, hand=hand, step=self.step, strategy=self.player())


@lru_cache(maxsize=8)
def _count_steps(n: int, k: int, j: int, deal_number: int, hand: str, own: Any) -> int:
    """0 where there is no trick to work. A mistyped hand counts as the dealt one."""
    cards = dealt(n, k, deal_number) if misfit(hand, n, k) else read_hand(hand, n, k)
    try:
        return sum(map(len, working(own or best_strategy(n, k, j), cards, "both").values()))
    except ValueError:  # the trick is impossible, or the reader's strategy fails here, and the picture will say which
        return 0
