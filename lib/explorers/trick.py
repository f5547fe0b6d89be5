"""Explorers for the lessons on the trick."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache
from typing import Self

from lessonkit.controls.model import BACK, NEXT, Model, Ranges, nearest
from lessonkit.controls.parts import Changed, Choice, Number, Pressed, Text
from lessonkit.controls.settings import memory, setting
from lib import figures
from lib.cards import parse_cards
from lib.explorers.hands import DEAL, HAND, WithHand, as_text, cards_in, in_names, read_hand
from lib.figures import Picture
from lib.figures.of_a_play import ROLES, pages_of, stepped_trick, working
from lib.trick import ChicoDico, largest_deck
from lib.trick.practice import dealt, play

MAX_CHICO_K = 10


@dataclass(frozen=True)
class OpeningTrick(Model):
    """The five-card trick, performed on the cards you type."""

    name = "opening_trick"
    title = "The five-card trick"
    cards: str = setting("AD 7D 3H 6S JS", Text("five cards", "type five cards and press Enter"))
    rows = [["cards"]]

    def on_open(self, given: Collection[str]) -> Self:
        return replace(self, cards=in_names(self.cards))

    def picture(self) -> Picture:
        hand = parse_cards(self.cards, 52, numbers=False)
        row = ChicoDico().encode(hand)
        named = ChicoDico().decode(row)
        return figures.rows(
            {"You choose": hand, "Chico lays down four": [*row, None], "Dico, seeing only those, names": named}
        )


@dataclass(frozen=True)
class ChicoAndDico(WithHand):
    """Chico and Dico's strategy on any hand, a step at a time. With no hand given, it deals one."""

    name = "chico_dico"
    title = "Chico and Dico"
    n: int = setting(52, Number("deck, n", 2, largest_deck(MAX_CHICO_K, 1)))
    k: int = setting(5, Number("drawn, k", 2, MAX_CHICO_K))
    hand: str = setting("", HAND)
    role: str = setting("both", Choice("steps of", ROLES))
    _: KW_ONLY
    step: int = setting(1, Number("step", 1, 99))
    deal_number: int = memory(0)
    own_hand: bool = memory(False)
    rows = [["n", "k"], ["hand", DEAL], ["role", "step", BACK, NEXT]]

    def deck(self) -> int:
        return nearest(self.n, self.k, largest_deck(self.k, 1))

    def ranges(self) -> Ranges:
        return {"n": (self.k, largest_deck(self.k, 1)), "step": (1, _count_chico_steps(self.k, self.role))}

    def deck_and_hand_size(self) -> tuple[int, int]:
        return self.deck(), self.k

    def is_typed(self) -> bool:
        return self.own_hand

    def on_open(self, given: Collection[str]) -> Self:
        cards, k = cards_in(self.hand), self.k
        if "k" not in given and cards:
            k = nearest(len(cards), 2, MAX_CHICO_K)
        elif "k" not in given:
            k = next(k for k in range(min(k, self.n), MAX_CHICO_K + 1) if self.n <= largest_deck(k, 1))
        n = self.n if "n" in given else max(self.n, max(cards, default=0) + 1)
        model = replace(self, n=n, k=k)
        if not cards:
            return replace(model, hand=as_text(dealt(model.deck(), k, 0)))
        read_hand(self.hand, model.deck(), k)
        return model

    def on_change(self, event: Changed) -> Self:
        if event.name != "hand":
            return super().on_change(event)
        if not str(event.value).strip():
            return self.dealt_again()
        return replace(super().on_change(event), own_hand=True)

    def on_press(self, event: Pressed) -> Self:
        return self.dealt_again() if event.name == "deal" else super().on_press(event)

    def dealt_again(self) -> Self:
        hand = dealt(self.deck(), self.k, self.deal_number + 1)
        return replace(self, hand=as_text(hand), deal_number=self.deal_number + 1, own_hand=False, step=1)

    def picture(self) -> Picture:
        played = play(ChicoDico(self.n, self.k), read_hand(self.hand, self.n, self.k))
        return stepped_trick(played, self.role, self.step)


@cache
def _count_chico_steps(k: int, role: str) -> int:
    """Every hand takes the same number."""
    return len(pages_of(working(play(ChicoDico(k, k), range(k)), role)))
