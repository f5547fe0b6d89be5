"""Fitch Cheney's strategy for a real deck: one card gives the suit, and three count round a clock of 13 ranks."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from lessonkit.checks import whole, yes_or_no
from lib.cards.deck import Layout, card_of, checked_cards, clock_steps, face_up, in_order, rank, suit
from lib.trick.numbering import arrange, order_number
from lib.trick.strategy import Strategy

MOST_STEPS = 6  # three cards have six orders, which stand for 1 to 6 steps


def can_point_to(base: int, hidden: int) -> bool:
    """Can a row that starts with `base` name `hidden`?"""
    return suit(base) == suit(hidden) and 1 <= clock_steps(base, hidden) <= MOST_STEPS


class Cheney(Strategy):
    """The last three cards compare by rank (ace low) and then suit ♣ ♦ ♥ ♠, or by suit first if you ask.

    A hand may have several right layouts. `encode` gives one, and `decode` reads them all.

    >>> from lib.cards import card_names, parse_cards
    >>> row = parse_cards("7S QH 8C 3D")
    >>> card_names(Cheney().decode(row)), card_names(Cheney(suit_first=True).decode(row))
    ('K♠', 'Q♠')
    """

    uses_numbers = False

    def __init__(self, suit_first: bool = False) -> None:
        super().__init__(52, 5, 1)
        self.suit_first = yes_or_no(suit_first, "Cheney's deck is always 52 cards, and his one setting, suit_first,")

    def __repr__(self) -> str:
        return "Cheney(suit_first=True)" if self.suit_first else "Cheney()"

    def height(self, card: int) -> int:
        """The card's place, from 0 to 51, when cards are compared."""
        card = whole(card, "a card", 0, 51)
        return card if self.suit_first else 4 * rank(card) + suit(card)

    def card_meant(self, row: Sequence[int]) -> int:
        """The card that a row points to, even if it is one of those in the row."""
        base, *others = checked_cards(in_order(row, "layout"), 4, 52, "layout")
        steps = order_number([self.height(card) for card in others]) + 1
        return card_of((rank(base) + steps) % 13, suit(base))

    def _saying(self, steps: int, three: list[int]) -> list[int]:
        """These cards, in the order that stands for so many steps."""
        card_at_height = {self.height(card): card for card in three}
        return [card_at_height[height] for height in arrange(card_at_height.keys(), steps - 1)]

    def _lay_out(self, hand: list[int]) -> Layout:
        base, hidden = next(pair for pair in permutations(hand, 2) if can_point_to(*pair))
        others = [card for card in hand if card not in (base, hidden)]
        return [base, *self._saying(clock_steps(base, hidden), others)]

    def _recover(self, row: Layout) -> Iterable[int]:
        return [self.card_meant(face_up(row))]

    def _allows(self, hand: list[int], row: Layout) -> bool:
        return True  # any pair of one suit will do, not only the pair that encode picks
