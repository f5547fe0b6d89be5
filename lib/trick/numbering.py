"""Two ways to make cards stand for a number: the order of a row, and a place among the absent cards."""

from collections.abc import Iterable, Sequence

from lib.cards import in_order, listed_cards
from lib.integers import brief, spell, whole


def order_number(row: Sequence[int]) -> int:
    """Where this row comes in the dictionary order of all its rearrangements, from 0.

    >>> order_number([120, 62, 17, 38])
    22
    """
    row = in_order(row, "row")
    left, number = _sorted(row), 0
    for card in row:
        digit = left.index(card)
        number = number * len(left) + digit
        del left[digit]
    return number


def count_lower(cards: Iterable[int], card: int) -> int:
    return len([other for other in cards if other < card])


def arrange(cards: Iterable[int], number: int) -> list[int]:
    """The row of these cards that has this order number.

    >>> arrange([17, 38, 62, 120], 22)
    [120, 62, 17, 38]
    """
    left, digits = _sorted(listed_cards(cards, "row")), []
    rest = number = whole(number, "the order number")
    for base in range(1, len(left) + 1):
        rest, digit = divmod(rest, base)
        digits.append(digit)
    if rest:
        raise ValueError(f"There is no order number {spell(number)}: {len(left)} cards have only {len(left)}! orders.")
    return [left.pop(digit) for digit in reversed(digits)]


def absent_card(index: int, present: Iterable[int]) -> int:
    """The card at this index, from 0, among those that are not present.

    >>> absent_card(2, [0, 3])
    4
    """
    index = whole(index, "the index")
    if isinstance(present, str):
        raise TypeError("The cards present must be card numbers, not text. parse_cards turns text into card numbers.")
    cards = {whole(card, "a card") for card in listed_cards(present, "cards present")}
    return skip_past(index, cards)


def skip_past(index: int, present: Iterable[int]) -> int:
    """absent_card, for cards that are already known to be different whole numbers."""
    for card in sorted(present):
        if card > index:
            break
        index += 1
    return index


def _sorted(cards: list[int]) -> list[int]:
    """Letters will do as well as numbers, but not a mixture."""
    try:
        return sorted(cards)
    except (TypeError, ValueError):
        raise TypeError(f"The cards {brief(cards)} cannot be sorted. Give all numbers, or all text.") from None
