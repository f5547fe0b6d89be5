"""A typed hand, which outlasts the sliders: while it does not fit n and k, the nearest hand that does stands in."""

import random
import re
from collections.abc import Iterable
from typing import Self

from lessonkit.controls.model import Model
from lessonkit.controls.parts import Button, Changed, Setting, Text
from lib.cards import card_names, parse_cards
from lib.cards.deck import checked_cards
from lib.trick.rules import MAX_DECK

HAND, DEAL = Text("hand", "card names or numbers, then Enter"), Button("deal", "Deal again")
NUMBERS = re.compile(r"[\d\s,;()\[\]{}+-]*")
SPARE_CARDS = random.Random(0).sample(range(52), 52)


def cards_in(text: str) -> list[int]:
    """Card numbers, or the names of real cards, which keep their numbers in a deck of any size."""
    return parse_cards(text, MAX_DECK if NUMBERS.fullmatch(text) else 52)


def read_hand(text: str, n: int, k: int) -> list[int]:
    cards = cards_in(text)
    if strangers := [card for card in cards if card >= n]:
        raise ValueError(f"Card {strangers[0]} is not in this deck, whose cards are numbered 0 to {n - 1:,}.")
    return checked_cards(cards, k, n)


def misfit(text: str, n: int, k: int) -> str:
    """Why this is no hand of k cards from n, or "" if it is one."""
    try:
        read_hand(text, n, k)
    except ValueError as error:
        return str(error)
    return ""


def nearest_hand(text: str, n: int, k: int) -> str:
    """The text itself if it will do, or is nonsense. Otherwise, those of its cards that fit, and spare ones.

    >>> nearest_hand("13 19 28 44 49", 52, 5), nearest_hand("13 19 28 44 49", 27, 3)
    ('13 19 28 44 49', '13 19 24')
    """
    if not misfit(text, n, k):
        return text
    try:
        wanted = cards_in(text)
    except ValueError:
        return text
    candidates = dict.fromkeys(card for card in (*wanted, *SPARE_CARDS) if card < n)
    return as_text(list(candidates)[:k])


def in_names(text: str) -> str:
    """Code may give a real deck's cards by number, where a typed 7 would be a rank that lost its suit.

    >>> in_names("0 51"), in_names("ac KS")
    ('A♣ K♠', 'ac KS')
    """
    return card_names(parse_cards(text, 52)) if NUMBERS.fullmatch(text) else text


def as_text(cards: Iterable[int]) -> str:
    return " ".join(map(str, sorted(cards)))


class WithHand(Model):
    """For a model that has the settings `hand` and `step`."""

    hand: str

    def deck_and_hand_size(self) -> tuple[int, int]:
        raise NotImplementedError

    def is_typed(self) -> bool:
        """A hand that the reader typed stays in its box, even while it does not fit."""
        return bool(self.hand.strip())

    def hand_drawn(self) -> str:
        as_it_is = self.typed_in == "hand" or not self.hand.strip()
        return self.hand if as_it_is else nearest_hand(self.hand, *self.deck_and_hand_size())

    def in_range(self) -> Self:
        return super().in_range().but("hand", self.hand_drawn())

    def on_change(self, event: Changed) -> Self:
        """A new hand is worked from its start."""
        model = super().on_change(event)
        return model.but("step", type(self)().arguments()["step"]) if event.name == "hand" else model

    def shown(self, name: str, drawn: Self) -> Setting:
        return super().shown(name, self if name == "hand" and self.is_typed() else drawn)

    def remark(self) -> str:
        problem = misfit(self.hand, *self.deck_and_hand_size()) if self.is_typed() else ""
        return problem and f"{problem} Until yours fits, a hand like it is shown."
