"""Practice questions, and the marking of their answers. A `method` is a strategy, or the name of one."""

import random
from collections.abc import Sequence
from typing import Any

from lessonkit.checks import one_of
from lib.cards import card_label, checked_cards, face_up, parse_cards, parse_layout
from lib.trick.cheney import Cheney
from lib.trick.chico_dico import ChicoDico
from lib.trick.mulcahy import Mulcahy
from lib.trick.numbering import deal
from lib.trick.peel import Berlekamp, Peel
from lib.trick.strategy import Strategy

ROLES = ("assistant", "magician")

METHODS = ("Cheney", "Cheney, suit first", "Berlekamp", "Chico and Dico")  # these hide one card of five
TWO_OF_SEVEN = "Peel, two of seven"
NAMED = (*METHODS, TWO_OF_SEVEN, "Mulcahy")


def strategy_of(method: Any, n: int = 52) -> Any:
    return named_strategy(method, n) if isinstance(method, str) else method


def question(method: Any, role: str, deal_number: int) -> tuple[Any, ...]:
    """What the player sees: the hand in no order, or the row on the table."""
    strategy, rng = strategy_of(method), random.Random(deal_number)
    hand = rng.sample(deal(strategy.n, strategy.k, rng), strategy.k)
    return tuple(hand if role == "assistant" else strategy.rules.lay_out(strategy, hand))


def uses_numbers(method: Any) -> bool:
    """Cheney's and Mulcahy's methods go by rank and suit, and the others by the cards' numbers."""
    return not isinstance(strategy_of(method), Cheney | Mulcahy)


def answer_size(method: Any, role: str) -> int:
    rules = strategy_of(method).rules
    return int(rules.m if role == "assistant" else rules.j)


def is_right(method: Any, role: str, deal_number: int, answer: Sequence[Any]) -> bool:
    """Any layout from which the magician names the rest is right. An answer of the wrong shape is a ValueError."""
    strategy, seen = strategy_of(method), question(method, role, deal_number)
    if role == "magician":
        return set(checked_cards(answer, strategy.j, strategy.n, "answer")) == set(strategy.decode(seen))
    layout = typed_layout(strategy, answer, "answer")
    if strangers := [card for card in face_up(layout) if card not in seen]:
        raise ValueError(f"{card_label(strangers[0], strategy.n)} is not in this hand.")
    if not set(face_up(layout)).isdisjoint(strategy.rules.audiences_choice(seen)):
        return False
    try:
        return bool(strategy.rules.names_the_hidden(seen, layout, strategy.decode(layout)))
    except ValueError:  # no hand gives that layout
        return False


def read_places(strategy: Any, text: str, role: str, numbers: bool) -> list[Any]:
    """What a performer typed. Only an assistant's cards may be turned or face down, and only if the rules allow."""
    has_marks = role == "assistant" and (strategy.rules.turns > 1 or strategy.rules.face_down)
    return (parse_layout if has_marks else parse_cards)(text, strategy.n, numbers=numbers)


def typed_layout(strategy: Any, places: Sequence[Any], what: str) -> list[Any]:
    """Like checked_layout, but its errors speak of typing, and not of Python."""
    try:
        return list(strategy.rules.checked_layout(places, what))
    except TypeError:
        if strategy.rules.turns == 1:
            raise ValueError("Give each card's name, or “down” for a card face down. They have no turns.") from None
        raise ValueError(f"Give each card a turn from 0 to {strategy.rules.turns - 1}, as in 7S/1.") from None


def named_strategy(method: str, n: int = 52) -> Strategy:
    """One of NAMED, for a deck of n."""
    method = one_of(method, NAMED, "the method")
    if method == "Berlekamp":
        return Berlekamp(n, 5)
    if method == "Chico and Dico":
        return ChicoDico(n, 5)
    if method == TWO_OF_SEVEN:
        return Peel(n, 7, 2)
    if n != 52:
        raise ValueError(f"{method.split(',')[0]}'s method needs a deck of 52, not {n}.")
    if method == "Mulcahy":
        return Mulcahy()
    return Cheney(suit_first=method == "Cheney, suit first")
