"""What people call ranks and suits, and how to quote what they typed."""

import unicodedata
from typing import NamedTuple

from lib.cards.names import RANKS

RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
SUIT_WORDS = (
    ("c", "♣", "♧", "club", "clubs"),
    ("d", "♦", "♢", "diamond", "diamonds"),
    ("h", "♥", "♡", "❤", "heart", "hearts"),
    ("s", "♠", "♤", "spade", "spades"),
)
RANK_NAMED = {
    **{symbol.lower(): rank for rank, symbol in enumerate(RANKS)},
    **{word: rank for rank, word in enumerate(RANK_WORDS)},
    "t": RANKS.index("10"),
    "deuce": RANKS.index("2"),
}
SUIT_NAMED = {word: suit for suit, words in enumerate(SUIT_WORDS) for word in words}
LONGEST_QUOTE = 60


class Typed(NamedTuple):
    """A card, and the text that it was read from."""

    card: int
    text: str


def quoted(typed: str) -> str:
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in typed[:LONGEST_QUOTE])
    return f"“{shown}…”" if len(typed) > LONGEST_QUOTE else f"“{shown}”"


def odd_letter(typed: str) -> str:
    """A sentence that names the first letter from another alphabet, which may look just like one of ours; or "".

    >>> odd_letter("6\\N{CYRILLIC SMALL LETTER ES}")
    ' Its “с” is CYRILLIC SMALL LETTER ES, and not a plain Latin letter.'
    """
    for letter in typed:
        if letter.isalpha() and not unicodedata.normalize("NFKC", letter).isascii():
            return f" Its “{letter}” is {unicodedata.name(letter, 'unnamed')}, and not a plain Latin letter."
    return ""
