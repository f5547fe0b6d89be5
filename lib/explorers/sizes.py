"""The two explorers in which n, k and j all move: the frontier, and any trick."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, replace
from functools import lru_cache
from typing import Any, Self

from lessonkit.controls.model import BACK, NEXT, Model, Ranges, Rows, nearest
from lessonkit.controls.parts import Button, Changed, Choice, Control, Download, Number, Pressed, Setting, Unseen
from lessonkit.controls.settings import OWN, is_own, memory, setting
from lib import figures
from lib.explorers.hands import DEAL, HAND, WithHand, cards_in, misfit, read_hand
from lib.figures import Picture
from lib.figures.of_a_play import pages_of, working
from lib.figures.of_any_trick import MAX_N, performance, refused_trick
from lib.figures.of_the_frontier import MAX_K
from lib.figures.working import welcomed
from lib.trick import Impossible, NoRecipe, Rules, Strategy, method_for, strategy_for
from lib.trick.choosing import BY_RULE, UNTRIED, frontier_csv, method_under
from lib.trick.counting import most_hidden
from lib.trick.practice import CLASSIC, Play, dealt, play
from lib.trick.rules import CHOOSERS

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

    def on_open(self, given: Collection[str]) -> Self:
        k = self.k if "k" in given else max(self.k, self.j)
        j = self.j if "j" in given else min(self.j, most_hidden(Rules(self.n, min(k, self.n), 0)) or 1)
        return replace(self, k=k, j=j, stretched_for=self.n)

    def on_change(self, event: Changed) -> Self:
        model = super().on_change(event)
        return replace(model, stretched_for=model.n) if self.typed_in == "n" else model

    def shown(self, name: str, drawn: Self) -> Setting:
        control = super().shown(name, drawn)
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

    def on_press(self, event: Pressed) -> Self:
        return replace(self, table_offered=self.n) if event.name == "table" else super().on_press(event)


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

    def layout(self) -> Rows:
        return [["n"], ["k", "j"], ["turns", "chooser", *self.table(self.turns, self.chooser)]]

    def picture(self) -> Picture:
        return figures.frontier(self.n, self.k, self.j, format="svg", turns=self.turns, chooser=self.chooser)


@dataclass(frozen=True)
class AnyTrick(WithHand, Sizes):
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
    def asked_for(cls, **given: Any) -> Self:
        if is_own(given.get("n")):  # as in any_trick(mine)
            given["strategy"] = given.pop("n")
        return super().asked_for(**given)

    def layout(self) -> Rows:
        return [["n", "strategy"], ["k", "j", *self.table()], ["hand", DEAL, "step", BACK, NEXT, "deal_number"]]

    def trick(self) -> Rules:
        if self.strategy == OWN:
            return Rules(self.own.n, self.own.k, self.own.j)
        return Rules(self.n, min(self.k, self.n), min(self.j, self.k, self.n))

    def deck_and_hand_size(self) -> tuple[int, int]:
        return self.trick()[:2]

    def ranges(self) -> Ranges:
        steps = _count_steps(self.trick(), self.choice(), self.hand_drawn(), self.deal_number)
        pinned = {name: (size, size) for name, size in zip("nkj", self.trick()[:3])}
        return {**(pinned if self.strategy == OWN else super().ranges()), "step": (0, steps)}

    def disabled(self) -> Collection[str]:
        _, steps = self.ranges()["step"]
        pinned = ["n", "k", "j"] if self.strategy == OWN else []
        return pinned if steps else [*pinned, "step"]

    def delay(self) -> str:
        method, sizes = "" if self.strategy == OWN else method_under(self.trick()), self.trick().in_words()
        if method in (BY_RULE, UNTRIED):
            return f"Planning piles for {sizes}. That can take a few seconds."
        return f"Matching every hand with a row for {sizes}. That takes a few seconds." if method == "matching" else ""

    def shown(self, name: str, drawn: Self) -> Setting:
        is_a_menu_of_one = name == "strategy" and self.own is None
        return Unseen(name, name, self.strategy) if is_a_menu_of_one else super().shown(name, drawn)

    def on_open(self, given: Collection[str]) -> Self:
        """The sizes that were left out come from the reader's strategy, or else from their hand."""
        model, cards = self, cards_in(self.hand)
        if self.own is not None:
            own = welcomed(self.own, CLASSIC._replace(**{name: getattr(self, name) for name in "nkj" if name in given}))
            n, k, j = (getattr(self if name in given else own, name) for name in "nkj")
            model, given = replace(self, own=own, n=n, k=k, j=j), "nkj"
        elif cards:
            n = self.n if "n" in given else nearest(max(cards) + 1, self.n, MAX_N)
            model, given = replace(self, n=n, k=self.k if "k" in given else min(len(cards), MAX_K)), [*given, "k"]
        if cards:
            read_hand(self.hand, *model.deck_and_hand_size())
        return Sizes.on_open(model, given)

    def on_press(self, event: Pressed) -> Self:
        if event.name == "deal":
            return replace(self, hand="", deal_number=self.deal_number + 1, step=0)
        return super().on_press(event)

    def picture(self) -> Picture:
        trick = self.trick()
        try:
            played = _played(trick, self.choice(), self.hand, self.deal_number)
        except Impossible as refusal:
            return refused_trick(trick, str(refusal))
        return performance(played, trick.j, self.step, *_who_played(trick, played, self.strategy == OWN))


@lru_cache(maxsize=8)  # the picture, the count of steps and the still share one play
def _played(trick: Rules, player: Strategy | str, hand: str, deal_number: int) -> Play:
    """By the reader's strategy, or the simplest. Where there is no recipe, that hides a card fewer."""
    n, k, j, *_ = trick
    cards = read_hand(hand, n, k) if hand.strip() else dealt(n, k, deal_number)
    try:
        return play(strategy_for(n, k, j) if isinstance(player, str) else player, cards)
    except NoRecipe as refusal:
        return play(refusal.instead, cards)


def _who_played(trick: Rules, played: Play, is_own: bool) -> tuple[str, str]:
    """A sentence, and perhaps a warning."""
    sizes = trick.in_words()
    if is_own:
        warning = "" if played.has_worked() else "Your strategy names the wrong cards."
        return f"With {sizes} your strategy plays.", warning
    if played.strategy.j < trick.j:
        return f"The trick is possible for {sizes}.", f"No recipe hides {trick.j}, so this hides {played.strategy.j}."
    return f"With {sizes} the method is {method_for(*trick[:3])}.", ""


@lru_cache(maxsize=8)
def _count_steps(trick: Rules, player: Strategy | str, hand: str, deal_number: int) -> int:
    """0 where there is no trick to work. A mistyped hand counts as the dealt one."""
    try:
        played = _played(trick, player, "" if misfit(hand, trick.n, trick.k) else hand, deal_number)
    except ValueError:  # the trick is impossible, or the reader's strategy fails here, and the picture will say which
        return 0
    return len(pages_of(working(played, "both")))
