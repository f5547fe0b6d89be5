"""Practise the trick against the computer, or perform it with the computer as your partner."""

import random
import time
from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from itertools import product
from statistics import median
from typing import Self

from lib.cards import card_name, card_names, parse_cards
from lib.explorers.hands import in_names
from lib.explorers.model import BACK, NEXT, Layout, Model, Ranges
from lib.explorers.opening import opener
from lib.explorers.parts import Button, Changed, Choice, Keys, Note, Number, Pressed, Text, Unseen
from lib.explorers.settings import memory, setting
from lib.figures import Picture
from lib.figures.practice import hidden_in_words, partner_view, practice_steps, practice_view
from lib.integers import counted
from lib.trick.practice import ROLES, answer_size, is_right, question, uses_numbers
from lib.trick.worked import NAMED, named_strategy

METHOD = Choice("method", NAMED)
DEALS = 2**20
EXERCISES = list(product(NAMED, ROLES))
LARGE_DECK_METHODS = ("Berlekamp", "Chico and Dico")


def score_line(streak: int, best: int, seconds: Sequence[float]) -> str:
    """
    >>> score_line(2, 3, [30.0, 12.34, 20.0])
    'Streak 2 (best 3). Right answers: last 20.0 s, fastest 12.3 s, median 20.0 s.'
    """
    line = f"Streak {streak} (best {best})."
    if seconds:
        line += (
            f" Right answers: last {seconds[-1]:.1f} s, fastest {min(seconds):.1f} s, median {median(seconds):.1f} s."
        )
    return line


@dataclass(frozen=True)
class Trainer(Model):
    """Practise either role. A mistake gets the working for that hand. With no `deal_number`, it deals afresh."""

    name = "trainer"
    title = "Trainer"
    method: str = setting("Cheney", METHOD)
    role: str = setting("magician", Choice("you are the", ROLES))
    deal_number: int = setting(0, Unseen("deal number"))
    answer: str = setting("", Unseen("answer"))  # empty until the hand is marked
    _: KW_ONLY
    step: int = setting(1, Number("working", 1, 99))
    draft: str = setting("", Text("your answer", "type or click, then Enter", enter="enter"), argument=False)
    started: float = memory(0.0)
    streak: int = memory(0)
    best: int = memory(0)
    seconds: Sequence[float] = memory(())

    def layout(self) -> Layout:
        chosen = tuple(map(card_name, self.chosen()))
        deck = tuple(map(card_name, range(52))) if self.role == "magician" else ()
        hand = tuple(map(card_name, self.seen())) if self.role == "assistant" else ()
        return [
            ["method", "role", Note("score", score_line(self.streak, self.best, self.seconds))],
            ["draft", Button("check", "Check"), Button("deal", "Next hand"), "deal_number", "answer"],
            [Keys("deck", deck, chosen), Keys("hand", hand, chosen)],
            ["step", BACK._replace(label="Step back"), NEXT._replace(label="Next step")],
        ]

    def seen(self) -> tuple[int, ...]:
        return question(self.method, self.role, self.deal_number)

    def read(self, text: str) -> list[int]:
        return parse_cards(text, 52, numbers=uses_numbers(self.method))

    def chosen(self) -> list[int]:
        try:
            return self.read(self.draft)
        except ValueError:  # checking will say what is wrong with it
            return []

    def is_right(self, text: str) -> bool:
        return is_right(self.method, self.role, self.deal_number, self.read(text))

    def shows_working(self) -> bool:
        return bool(self.answer) and not self.is_right(self.answer)

    def ranges(self) -> Ranges:
        steps = practice_steps(self.method, self.role, self.deal_number) if self.shows_working() else [None]
        return {"step": (1, len(steps))}

    def disabled(self) -> Collection[str]:
        return () if self.shows_working() else ["step"]

    def adapted(self, given: Collection[str]) -> Self:
        fresh = "deal_number" not in given and not self.answer
        deal_number = random.SystemRandom().randrange(DEALS) if fresh else self.deal_number
        answer = in_names(self.answer)
        return replace(self, deal_number=deal_number, answer=answer, draft=answer, started=time.time())

    def changed(self, event: Changed) -> Self:
        if event.name == "draft" and self.answer:
            return self  # a marked answer stands
        model = super().changed(event)
        if event.name == "answer" and model.answer:
            model.is_right(model.answer)  # refuses one that cannot be marked
            return replace(model, draft=model.answer)
        if event.name == "deal_number":
            return model.asking(model.deal_number, event.time)
        if (model.method, model.role) == (self.method, self.role):
            return model
        if self.answer:
            return model.next_hand(event.time)
        # The other role would see this hand's answer, so each exercise has a hand of its own, and keeps it.
        return model.asking(self.deal_number ^ self.exercise_bits() ^ model.exercise_bits(), event.time)

    def exercise_bits(self) -> int:
        return DEALS * EXERCISES.index((self.method, self.role))

    def pressed(self, event: Pressed) -> Self:
        if event.name in ("back", "next"):
            return super().pressed(event)
        if event.name == "deal" or (event.name == "enter" and self.answer):
            return self.next_hand(event.time)
        if self.answer:
            return self
        if event.name in ("check", "enter"):
            return self.marked(event.time)
        [card] = parse_cards(event.key)
        if answer_size(self.method, self.role) == 1:
            return replace(self, draft=card_name(card)).marked(event.time)
        return self.picking(card)

    def picking(self, card: int) -> Self:
        """Add a card to the answer, or take it back."""
        cards = self.read(self.draft)
        if card in cards:
            cards.remove(card)
        elif len(cards) < answer_size(self.method, self.role):
            cards.append(card)
        else:
            raise ValueError(
                f"You have chosen {counted(len(cards), 'card')}. Check them, or click one to take it back."
            )
        return replace(self, draft=card_names(cards))

    def marked(self, now: float) -> Self:
        """An answer that cannot be read is a ValueError, so a slip of the fingers costs no streak."""
        if not self.is_right(self.draft):
            return replace(self, answer=self.draft, streak=0, step=1)
        streak, seconds = self.streak + 1, (*self.seconds, now - self.started)
        return replace(self, answer=self.draft, streak=streak, best=max(self.best, streak), seconds=seconds)

    def next_hand(self, now: float) -> Self:
        jump = random.Random(f"{self.deal_number} at {now}").randrange(1, DEALS)
        return self.asking((self.deal_number + jump) % DEALS, now)

    def asking(self, deal_number: int, now: float) -> Self:
        return replace(self, deal_number=deal_number, answer="", draft="", step=1, started=now)

    def picture(self) -> Picture:
        return practice_view(self.method, self.role, self.deal_number, self.answer, self.step)


@dataclass(frozen=True)
class Partner(Model):
    """Type the cards drawn to be told what to lay down, or those on the table to have the rest named."""

    name = "partner"
    title = "Performing partner"
    method: str = setting("Cheney", METHOD)
    cards: str = setting("7S QH 8C 3D", Text("cards", "those drawn, or those shown in order; then Enter"))
    n: int = setting(52, Choice("deck", (52, 124)))
    revealed: bool = setting(False, Unseen("revealed"))
    own_cards: bool = memory(False)

    def layout(self) -> Layout:
        reveal = Button("reveal", f"Name {hidden_in_words(named_strategy(self.method))}")
        return [["method", "n"], ["cards", reveal, "revealed"]]

    def ranges(self) -> Ranges:
        return {"n": (52, 124 if self.method in LARGE_DECK_METHODS else 52)}

    def disabled(self) -> Collection[str]:
        return () if self.method in LARGE_DECK_METHODS else ["n"]

    def fitted(self) -> Self:
        """One method's row may mean nothing to another. Unless the reader typed it, a row that does stands in."""
        drawn = super().fitted()
        if self.own_cards:
            return drawn
        try:
            drawn.picture()
        except ValueError:
            return replace(drawn, cards=drawn.sample_row())
        return drawn

    def sample_row(self) -> str:
        strategy = named_strategy(self.method, self.n)
        row = strategy.encode(parse_cards("7S QH 8C 3D KS 2H 10C")[: strategy.k])
        return card_names(row) if self.n == 52 else " ".join(map(str, row))

    def adapted(self, given: Collection[str]) -> Self:
        model = self if "method" in given or self.n == 52 else replace(self, method="Berlekamp")
        if not uses_numbers(model.method):
            model = replace(model, cards=in_names(self.cards))
        if "cards" in given:
            partner_view(model.method, model.cards, model.n, False)  # given cards are refused, and never replaced
        return model

    def changed(self, event: Changed) -> Self:
        model = replace(super().changed(event), own_cards=self.own_cards or event.name == "cards")
        return model if event.name == "revealed" else replace(model, revealed=False)

    def pressed(self, event: Pressed) -> Self:
        return replace(self, revealed=True)

    def picture(self) -> Picture:
        return partner_view(self.method, self.cards, self.n, self.revealed)


trainer = opener(Trainer)
partner = opener(Partner)
