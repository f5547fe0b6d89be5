"""What counts as a deck: a list, tuple, string or numpy array (whose rows are the cards)."""

from collections.abc import Sequence
from typing import Any

from lessonkit.checks import is_array


def deck_size(items: Any) -> int:
    if is_array(items) and items.ndim == 0:
        raise TypeError("A deck needs a length, and this array is a single value.")
    if not (isinstance(items, Sequence) or is_array(items)):
        raise TypeError(f"A deck must be a list, tuple, string or numpy array, not {type(items).__name__}.")
    return len(items)


def same_type(items: Any, cards: list[Any]) -> Any:
    """The list `cards` as the type of `items`, if that is a string, bytes or a tuple."""
    if isinstance(items, str):
        return "".join(cards)
    if isinstance(items, bytes):
        return bytes(cards)
    return tuple(cards) if isinstance(items, tuple) else cards


def blank_deck(items: Any) -> Any:
    """Room for as many cards as there are `items`."""
    if is_array(items):
        import numpy

        return numpy.empty_like(items)
    return [None] * len(items)


def pick(items: Any, positions: list[int]) -> Any:
    """A new deck, of the same type, with the cards at these positions."""
    if is_array(items):
        return items[positions]
    return same_type(items, [items[position] for position in positions])
