"""Card names and numbers. The suits run ♣ ♦ ♥ ♠, ace to king: 0 is A♣, 13 is A♦ and 51 is K♠."""

from lib.cards.deck import card_name, card_names, card_of, clock_steps, layout_text, rank, suit
from lib.cards.parsing import parse_cards, parse_layout

__all__ = [
    "card_name",
    "card_names",
    "card_of",
    "clock_steps",
    "layout_text",
    "parse_cards",
    "parse_layout",
    "rank",
    "suit",
]
