"""A step of working, and the sentences that several stories share."""

from collections.abc import Sequence
from math import factorial
from typing import NamedTuple

from lessonkit.words import counted
from lib.cards.deck import Layout, card_label, card_name, face_up
from lib.trick.numbering import count_lower, layout_number, order_number, turns_in

LONGEST_SUM = 7  # the order number of more cards than this is given as a rule, not term by term


class Step(NamedTuple):
    """A sentence, the cards it is about, and those of them to point at."""

    said: str
    cards: Layout = ()
    marked: Sequence[int] = ()


def labels(cards: Sequence[int], n: int) -> str:
    """Cards, in a sentence.

    >>> labels([0, 1, 2], 52), labels([70], 124), labels([], 52)
    ('A♣, 2♣ and 3♣', '70', 'nothing')
    """
    *others, last = [card_label(card, n) for card in cards] or ["nothing"]
    return f"{', '.join(others)} and {last}" if others else last


def spelling_the_number(row: Layout, turns: int = 1) -> Step:
    if turns > 1:
        return Step(f"Lay the rest to spell {layout_number(row, turns)}. {_order_and_turns(row, turns)}", row)
    return Step(f"Put the rest in order number {layout_number(row)}. {_dictionary_digits(face_up(row))}", row)


def reading_the_number(row: Layout, turns: int = 1) -> Step:
    if turns > 1:
        return Step(f"This layout spells {layout_number(row, turns)}. {_order_and_turns(row, turns)}", row)
    return Step(f"This is order number {layout_number(row)}. {_dictionary_digits(face_up(row))}", row)


def _order_and_turns(row: Layout, turns: int) -> str:
    digits = [order_number(face_up(row)), *turns_in(row)]
    terms = " + ".join(f"{digit}×{turns ** (len(row) - place)}" for place, digit in enumerate(digits))
    return f"Its order number is {digits[0]}, and its turns are further digits in base {turns}: {terms}."


def _dictionary_digits(row: Sequence[int]) -> str:
    if len(row) < 2:
        return "With fewer than two cards, that is the only order."
    digits = [count_lower(row[place:], card) for place, card in enumerate(row)]
    counts = f"The cards have {', '.join(map(str, digits))} lower cards to their right"
    if len(row) > LONGEST_SUM:
        return f"{counts}. Multiply those by {len(row) - 1}!, {len(row) - 2}! and so on, and add."
    terms = " + ".join(f"{digit}×{factorial(len(row) - 1 - place)}" for place, digit in enumerate(digits[:-1]))
    return f"{counts}, and {terms} = {order_number(row)}."


def counting_to(index: int, hidden: int, row: Sequence[int], n: int) -> Step:
    """The last step of a one-card method, once the card's index among the absent cards is known."""
    passed = counted(hidden - index, "shown card")
    reached = f"{hidden}, which is {card_name(hidden)}" if n <= 52 else str(hidden)
    said = f"Count to index {index} among the cards not shown. That steps over {passed}, and reaches {reached}."
    return Step(said, sorted([*row, hidden]), [hidden])
