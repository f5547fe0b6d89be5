"""Card names and numbers. The suits run ♣ ♦ ♥ ♠, ace to king: 0 is A♣, 13 is A♦ and 51 is K♠."""

from lib.cards.deck import (
    RANKS,
    SUITS,
    card_label,
    card_name,
    card_names,
    card_of,
    checked_cards,
    checked_row,
    clock_steps,
    face_up,
    in_order,
    layout_text,
    listed_cards,
    rank,
    suit,
)
from lib.cards.parsing import parse_cards, parse_layout

__all__ = [
    "RANKS",
    "SUITS",
    "card_label",
    "card_name",
    "card_names",
    "card_of",
    "checked_cards",
    "checked_row",
    "clock_steps",
    "face_up",
    "in_order",
    "layout_text",
    "listed_cards",
    "parse_cards",
    "parse_layout",
    "rank",
    "suit",
]
