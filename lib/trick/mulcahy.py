"""Colm Mulcahy's four-card trick: like Cheney's, but with three long suits, and cards that may lie face down."""

from collections.abc import Iterable
from itertools import permutations

from lib.cards.deck import Layout, face_up
from lib.trick.cheney import height
from lib.trick.rules import Rules
from lib.trick.strategy import Strategy

APART = 13  # A♦ is in no long suit
# Clubs, hearts and spades each run from ace to king, and then on through four of the other diamonds.
LONG_SUITS = ((*range(13), *range(14, 18)), (*range(26, 39), *range(18, 22)), (*range(39, 52), *range(22, 26)))
HOURS, MOST_STEPS = 17, 8


def long_suit(card: int) -> tuple[int, ...]:
    """The 17 cards of this card's clock; or none, for the card set apart."""
    return next((cards for cards in LONG_SUITS if card in cards), ())


def steps_between(base: int, hidden: int) -> int:
    """How far on it is, round the clock of their long suit; or 0 if they share none."""
    clock = long_suit(base)
    return (clock.index(hidden) - clock.index(base)) % HOURS if hidden in clock else 0


def steps_said(row: Layout) -> int:
    """The row in binary, with 1 for face up. With all three up, the last two say 7 if they rise and 8 if they fall."""
    steps, up = sum(worth for worth, place in zip((4, 2, 1), row) if place is not None), face_up(row)
    return MOST_STEPS if steps == 7 and height(up[1]) > height(up[2]) else steps


class Mulcahy(Strategy):
    """Four cards are drawn from 52, and one is hidden. In a layout, None is a card face down.

    >>> from lib.cards import card_names, layout_text, parse_cards, parse_layout
    >>> layout_text(Mulcahy().encode(parse_cards("4C 9C 2H KS")))
    '4♣ down 2♥'
    >>> card_names(Mulcahy().decode(parse_layout("4C down 2H")))
    '9♣'
    """

    uses_numbers = one_layout_each = False

    def __init__(self) -> None:
        self._play_by(Rules(52, 4, 1, face_down=True))  # with no counting, which is for cards that lie face up

    def _lay_out(self, hand: list[int]) -> Layout:
        if APART in hand:
            return [None] * 3
        base, hidden = next(pair for pair in permutations(hand, 2) if 1 <= steps_between(*pair) <= MOST_STEPS)
        steps = steps_between(base, hidden)
        low, high = sorted(set(hand) - {base, hidden}, key=height)
        if steps == MOST_STEPS:
            return [base, high, low]
        cards = iter([base, low, high])
        return [next(cards) if bit == "1" else None for bit in f"{steps:03b}"]

    def _recover(self, row: Layout) -> Iterable[int]:
        if not face_up(row):
            yield APART
        elif APART not in row:
            base = face_up(row)[0]
            clock = long_suit(base)
            yield clock[(clock.index(base) + steps_said(row)) % HOURS]
