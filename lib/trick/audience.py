"""When the audience chooses the hidden cards, all that the assistant can do is spell out which they are."""

from collections.abc import Iterable

from lib.cards.deck import Layout, Place, checked_cards, face_up
from lib.trick.numbering import count_lower, layout_number, numbered_layout, numbered_set, set_number, skip_past
from lib.trick.strategy import Strategy


class AudienceChooses(Strategy):
    """The layout's number is that of the hidden set, among all sets of cards not shown.

    >>> AudienceChooses(28, 5, 1).encode([3, 8, 13, 20, 27], hidden=[13])
    (8, 27, 20, 3)
    >>> AudienceChooses(28, 5, 1).decode([8, 27, 20, 3])
    (13,)
    """

    one_layout_each = False  # the audience may choose any of the cards

    def __init__(self, n: int, k: int, j: int, turns: int = 1) -> None:
        super().__init__(n, k, j, turns=turns, chooser="audience")

    def encode(self, hand: Iterable[int], hidden: Iterable[int] | None = None) -> tuple[Place, ...]:
        """The cards to show, in order. If `hidden` is left out, the audience chose the last j cards of the hand."""
        cards = checked_cards(hand, self.k, self.n)
        if hidden is None:
            return tuple(self._lay_out(cards))
        chosen = checked_cards(hidden, self.j, self.n, "audience's choice")
        if strangers := set(chosen) - set(cards):
            raise ValueError(f"The audience cannot hide card {min(strangers)}, which is not in the hand.")
        return tuple(self._lay_out([*(set(cards) - set(chosen)), *chosen]))

    def _lay_out(self, hand: list[int]) -> Layout:
        shown, hidden = hand[: self.m], hand[self.m :]
        indices = [card - count_lower(shown, card) for card in hidden]
        return numbered_layout(shown, set_number(indices), self.turns)

    def _recover(self, row: Layout) -> Iterable[int]:
        return [skip_past(index, face_up(row)) for index in numbered_set(layout_number(row, self.turns), self.j)]
