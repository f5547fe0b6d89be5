"""Playing a hand, with one of our methods or the reader's own; and practice questions, with their marking."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from lib.cards import parse_cards, parse_layout
from lib.cards.deck import Cards, Layout, Place, card_label, checked_cards, face_up
from lib.trick.cheney import Cheney
from lib.trick.chico_dico import ChicoDico
from lib.trick.mulcahy import Mulcahy
from lib.trick.numbering import deal
from lib.trick.peel import Berlekamp, Peel
from lib.trick.rules import Rules
from lib.trick.strategy import Strategy
from lib.trick.two_by_head import TwoOfEight, TwoOfSeven, case_of

ROLES = ("assistant", "magician")
CLASSIC = Rules(52, 5, 1)
ANY_HAND = "any"
# The methods that a person can learn. Each takes the size of the deck, which only two of them can change.
NAMED: dict[str, Callable[[int], Strategy]] = {
    "Cheney": lambda n: Cheney(),
    "Cheney, suit first": lambda n: Cheney(suit_first=True),
    "Berlekamp": lambda n: Berlekamp(n, 5),
    "Chico and Dico": lambda n: ChicoDico(n, 5),
    "Peel, two of seven": lambda n: Peel(52, 7, 2),
    "Mulcahy": lambda n: Mulcahy(),
    "Two of eight": lambda n: TwoOfEight(),
    "Two of seven": lambda n: TwoOfSeven(),
}


class Play(NamedTuple):
    """A hand, what the assistant shows of it, and what the magician names."""

    strategy: Strategy
    hand: list[int]
    row: Layout
    named: Cards

    def has_worked(self) -> bool:
        return self.strategy.rules.names_the_hidden(self.hand, self.row, self.named)


def play(strategy: Strategy, hand: Sequence[int]) -> Play:
    """Perform the trick once. If the audience chooses, they hide the last cards of the hand."""
    row = strategy.rules.lay_out(strategy, hand)
    return Play(strategy, list(hand), row, strategy.decode(row))


def dealt(n: int, k: int, deal_number: int) -> Cards:
    """The same hand on every computer."""
    return deal(n, k, random.Random(deal_number))


def practice_hand(strategy: Strategy, deal_number: int, case: str = ANY_HAND) -> Play:
    """A hand in no order, as the audience would give it, played through. A case is one of two of seven's."""
    rng = random.Random(deal_number)
    return play(strategy, rng.sample(deal_of_case(strategy.n, strategy.k, case, rng), strategy.k))


def deal_of_case(n: int, k: int, case: str, rng: random.Random) -> Cards:
    """Deal until the hand is of this case."""
    while True:
        hand = deal(n, k, rng)
        if case == ANY_HAND or case == case_of(hand):
            return hand


def is_right(played: Play, role: str, answer: Layout) -> bool:
    """Any layout from which the magician names the rest is right. An answer of the wrong shape is a ValueError."""
    strategy = played.strategy
    if role == "magician":
        return set(checked_cards(face_up(answer), strategy.j, strategy.n, "answer")) == set(played.named)
    layout = typed_layout(strategy.rules, answer, "answer")
    if strangers := [card for card in face_up(layout) if card not in played.hand]:
        raise ValueError(f"{card_label(strangers[0], strategy.n)} is not in this hand.")
    if not set(face_up(layout)).isdisjoint(strategy.rules.audiences_choice(played.hand)):
        return False
    try:
        return strategy.rules.names_the_hidden(played.hand, layout, strategy.decode(layout))
    except ValueError:  # no hand gives that layout
        return False


def read_places(rules: Rules, text: str, role: str, numbers: bool) -> list[Place]:
    """What a performer typed. Only an assistant's cards may be turned or face down, and only if the rules allow."""
    has_marks = role == "assistant" and (rules.turns > 1 or rules.face_down)
    return list((parse_layout if has_marks else parse_cards)(text, rules.n, numbers=numbers))


def typed_layout(rules: Rules, places: Layout, what: str) -> Layout:
    """Like checked_layout, but its errors speak of typing, and not of Python."""
    try:
        return rules.checked_layout(places, what)
    except TypeError:
        if rules.turns == 1:
            raise ValueError("Give each card's name, or “down” for a card face down. They have no turns.") from None
        raise ValueError(f"Give each card a turn from 0 to {rules.turns - 1}, as in 7S/1.") from None
