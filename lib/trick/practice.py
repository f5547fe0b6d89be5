"""Practice questions on a real deck, and the marking of their answers."""

import random
from collections.abc import Sequence

from lib.cards import card_name, checked_cards, checked_row
from lib.trick.dealing import deal
from lib.trick.worked import named_strategy

ROLES = ("assistant", "magician")


def question(method: str, role: str, deal_number: int) -> tuple[int, ...]:
    """What the player sees: the hand in no order, or the row on the table."""
    strategy, rng = named_strategy(method), random.Random(deal_number)
    hand = deal(52, strategy.k, rng)
    return tuple(rng.sample(hand, strategy.k)) if role == "assistant" else strategy.encode(hand)


def uses_numbers(method: str) -> bool:
    """Cheney's method goes by rank and suit, and the others by the cards' numbers."""
    return not method.startswith("Cheney")


def answer_size(method: str, role: str) -> int:
    strategy = named_strategy(method)
    return strategy.m if role == "assistant" else strategy.j


def is_right(method: str, role: str, deal_number: int, answer: Sequence[int]) -> bool:
    """Any layout from which the magician names the rest is right. An answer of the wrong shape is a ValueError."""
    strategy, seen = named_strategy(method), question(method, role, deal_number)
    check = checked_row if role == "assistant" else checked_cards
    answer = check(answer, answer_size(method, role), 52, "answer")
    if role == "magician":
        return set(strategy.decode(seen)) == set(answer)
    if strangers := [card for card in answer if card not in seen]:
        raise ValueError(f"{card_name(strangers[0])} is not in this hand.")
    try:
        return {*answer, *strategy.decode(answer)} == set(seen)
    except ValueError:  # no hand gives that layout
        return False
