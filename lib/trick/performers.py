"""An assistant and a magician who cannot talk to each other, playing a strategy that may do anything at all."""

import random
from collections.abc import Iterator
from copy import deepcopy
from itertools import combinations, islice, permutations
from typing import Any

from lib.cards import checked_row
from lib.integers import whole
from lib.trick.dealing import Cards
from lib.trick.report import listed


class Failure(Exception):
    """The trick went wrong with this hand."""

    def __init__(self, hand: Cards, problem: str) -> None:
        self.hand, self.problem = hand, problem


def hidden_cards(hand: Cards, row: Cards) -> Cards:
    return tuple(sorted(set(hand) - set(row)))


class Performers:
    """Each has a copy of the strategy, so nothing that one notes in its attributes reaches the other."""

    def __init__(self, strategy: Any, n: int, m: int) -> None:
        self.assistant, self.magician = deepcopy(strategy), deepcopy(strategy)
        self.n, self.m = n, m

    def layout(self, hand: Cards) -> Cards:
        """The row that the assistant shows. A Failure if it is not m of the hand's cards."""
        try:
            shown = self.assistant.encode(hand)
        except Exception as error:
            raise Failure(hand, f"encode raised {type(error).__name__}: {error}") from None
        try:
            row = tuple(checked_row(shown, self.m, self.n, "layout"))  # plain ints, which can carry nothing else
        except (TypeError, ValueError) as error:
            raise Failure(hand, f"encode gave no layout. {str(error).rstrip('.')}") from None
        if not set(row) <= set(hand):
            raise Failure(hand, f"encode shows {listed(row)}, which has a card from outside the hand")
        return row

    def guess(self, row: Cards) -> Cards | str:
        """The cards that the magician names, or in words what happened instead."""
        try:
            named = self.magician.decode(row)
        except Exception as error:
            return f"raised {type(error).__name__}: {str(error).rstrip('.')}"
        try:
            return tuple(sorted(whole(card, "a card") for card in named))
        except (TypeError, ValueError):
            return f"gave {named!r}, which is not a tuple of cards"

    def play(self, hands: list[Cards], rng: random.Random) -> None:
        """Lay out every hand, and then ask for the hidden cards in a shuffled order. A Failure if any is wrong."""
        rows = {hand: self.layout(hand) for hand in hands}
        guesses = {hand: self.guess(rows[hand]) for hand in rng.sample(list(rows), len(rows))}
        for hand, row in rows.items():
            guess, hidden = guesses[hand], hidden_cards(hand, row)
            if guess != hidden:
                said = guess if isinstance(guess, str) else f"gave {listed(guess)}"
                raise Failure(hand, f"it shows {listed(row)} and hides {listed(hidden)}, but decode {said}")

    def catch_peeking(self, hand: Cards) -> None:
        """Copies still share global variables. A Failure if the magician knows more once this hand is laid out."""
        guesses_before = {row: self.guess(row) for row in _likely_layouts(hand, self.m)}
        try:
            row = self.layout(hand)
        except Failure:
            return  # playing will show this fault too
        if row not in guesses_before:
            return
        hidden = hidden_cards(hand, row)
        if guesses_before[row] != hidden and self.guess(row) == hidden:
            raise Failure(hand, f"it peeks, for decode could not read {listed(row)} before encode saw the hand")


def _likely_layouts(hand: Cards, m: int) -> Iterator[Cards]:
    """Every layout of a small hand. Of a large one, a few from each end."""
    most = 120 if len(hand) <= 25 else max(2, 3_000 // len(hand))
    for choose in (permutations, combinations):
        for cards in (hand, hand[::-1]):
            yield from islice(choose(cards, m), most)
