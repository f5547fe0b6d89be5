"""Card names and numbers. The suits run ♣ ♦ ♥ ♠, ace to king: 0 is A♣, 13 is A♦ and 51 is K♠."""

from lib.cards.names import (
    RANKS,
    SUITS,
    card_label,
    card_name,
    card_names,
    card_of,
    checked_cards,
    clock_steps,
    rank,
    suit,
)
from lib.cards.parsing import MAX_TEXT, parse_cards

__all__ = [
    "MAX_TEXT",
    "RANKS",
    "SUITS",
    "card_label",
    "card_name",
    "card_names",
    "card_of",
    "checked_cards",
    "clock_steps",
    "parse_cards",
    "rank",
    "suit",
]
