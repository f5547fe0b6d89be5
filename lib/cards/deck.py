"""From a card's number to its name, and the test that some numbers are different cards of one deck."""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any, TypeVar

from lessonkit.checks import whole
from lessonkit.words import counted, spell

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "♣♦♥♠"
Card = TypeVar("Card")

FACE_DOWN = "down"


def suit(card: int) -> int:
    """From 0 for ♣ to 3 for ♠."""
    return card // 13


def rank(card: int) -> int:
    """From 0 for an ace to 12 for a king."""
    return card % 13


def card_of(rank: int, suit: int) -> int:
    return 13 * suit + rank


def clock_steps(start: int, end: int) -> int:
    """How far it is from one card's rank to another's, going up and round from king to ace.

    >>> clock_steps(card_of(rank=11, suit=0), card_of(rank=1, suit=0))
    3
    """
    return (rank(end) - rank(start)) % 13


def card_name(card: int) -> str:
    """
    >>> card_name(0), card_name(35), card_name(51)
    ('A♣', '10♥', 'K♠')
    """
    card = whole(card, "a card of a real deck", 0, 51)
    return RANKS[rank(card)] + SUITS[suit(card)]


def card_names(cards: Iterable[int]) -> str:
    """
    >>> card_names([0, 35])
    'A♣ 10♥'
    """
    if isinstance(cards, str | bytes) or not isinstance(cards, Iterable):
        raise TypeError(f"card_names takes a list of card numbers, not {type(cards).__name__}.")
    return " ".join(map(card_name, cards))


def card_label(card: int, n: int) -> str:
    """What to call a card of an n-card deck: its name if the deck is part of a real one, or else its number."""
    return card_name(card) if whole(n, "the deck size n") <= 52 else spell(whole(card, "a card"))


def checked_cards(cards: Iterable[int], count: int, n: int, what: str = "hand") -> list[int]:
    """A new list of exactly `count` different cards from a deck of n, or an error that names the fault."""
    count, n = whole(count, "the number of cards", 0, sys.maxsize - 1), whole(n, "the deck size n")
    found = _exactly(count, cards, what)
    found = [card if type(card) is int and 0 <= card < n else whole(card, "a card", 0, n - 1) for card in found]
    if len(set(found)) < count:
        [(twice, _)] = Counter(found).most_common(1)
        name = f" ({card_name(twice)})" if n == 52 else ""
        raise ValueError(f"Card {spell(twice)}{name} is in the {what} twice, and a deck has only one of each card.")
    return found


def checked_row(cards: Iterable[int], count: int, n: int, what: str = "row") -> list[int]:
    """Like checked_cards, for cards whose order matters."""
    _refuse_a_set(cards, what)
    return checked_cards(cards, count, n, what)


def listed_cards(cards: Iterable[Card], what: str) -> list[Card]:
    if not isinstance(cards, Iterable):
        raise TypeError(f"The {what} must be a list of cards, not {type(cards).__name__}.")
    return list(cards)


def in_order(cards: Iterable[Card], what: str) -> list[Card]:
    """Like listed_cards, for cards whose order matters."""
    _refuse_a_set(cards, what)
    return listed_cards(cards, what)


def _refuse_a_set(cards: object, what: str) -> None:
    if isinstance(cards, set | frozenset) and len(cards) > 1:
        raise TypeError(f"The {what} must be in order, and a set has no order. Give a list or a tuple.")


def _exactly(count: int, cards: Iterable[int], what: str) -> list[int]:
    if isinstance(cards, str | bytes):
        raise TypeError(f"The {what} must be card numbers, not text. parse_cards turns text into card numbers.")
    if not isinstance(cards, Iterable):
        raise TypeError(f"The {what} must be a list of cards, not {type(cards).__name__}.")
    found = list(islice(cards, count + 1))  # one too many is enough to know, even of an endless supply
    if len(found) != count:
        has = "more" if len(found) > count else len(found)
        raise ValueError(f"The {what} needs {counted(count, 'card')}, but has {has}.")
    return found


def face_up(layout: Iterable[Any]) -> list[int]:
    """
    >>> face_up([7, None, 3]), face_up([(7, 0), (3, 2)])
    ([7, 3], [7, 3])
    """
    return [place[0] if isinstance(place, tuple) else place for place in layout if place is not None]


def layout_text(layout: Iterable[Any], n: int = 52) -> str:
    """The text that parse_layout reads back.

    >>> layout_text([None, 1, None]), layout_text([(55, 0), (2, 2)], n=56)
    ('down 2♣ down', '55/0 2/2')
    """
    return " ".join(_place_text(place, n) for place in layout)


def _place_text(place: Any, n: int) -> str:
    if isinstance(place, tuple):
        card, turn = place
        return f"{_place_text(card, n)}/{turn}"
    return FACE_DOWN if place is None else card_label(place, n).replace(",", "")
