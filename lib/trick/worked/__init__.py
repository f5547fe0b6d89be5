"""Either role of the three one-card methods, worked step by step for a given hand."""

from collections.abc import Iterable, Iterator, Sequence
from math import factorial
from typing import NamedTuple

from lib.cards import RANKS, SUITS, card_label, card_name
from lib.integers import counted
from lib.trick.cheney import Cheney
from lib.trick.chico_dico import ChicoDico, quotient
from lib.trick.numbering import order_number
from lib.trick.peel import Berlekamp
from lib.trick.strategy import Strategy

METHODS = ("Cheney", "Cheney, suit first", "Berlekamp", "Chico and Dico")


class Step(NamedTuple):
    """A sentence, the cards it is about, and those of them to point at."""

    said: str
    cards: Sequence[int] = ()
    marked: Sequence[int] = ()


def named_strategy(method: str, n: int = 52) -> Strategy:
    """One of METHODS, for five cards from a deck of n."""
    if method not in METHODS:
        raise ValueError(f"The method must be one of {', '.join(map(repr, METHODS))}, not {method!r}.")
    if method.startswith("Cheney"):
        if n != 52:
            raise ValueError(f"Cheney's method needs a deck of 52, not {n}.")
        return Cheney(suit_first=method != "Cheney")
    return Berlekamp(n, 5) if method == "Berlekamp" else ChicoDico(n, 5)


def assistant_steps(strategy: Strategy, hand: Iterable[int]) -> list[Step]:
    cards = sorted(hand)
    row = strategy.encode(cards)
    [hidden] = strategy.decode(row)
    if isinstance(strategy, Cheney):
        steps = _cheney_hides(strategy, cards, row, hidden)
    else:
        steps = _chico_hides(cards) if isinstance(strategy, ChicoDico) else _berlekamp_hides(cards, row, hidden)
    return [*steps, Step(f"Keep {card_label(hidden, strategy.n)} back, and lay down this row.", row)]


def magician_steps(strategy: Strategy, shown: Iterable[int]) -> list[Step]:
    row = list(shown)
    [hidden] = strategy.decode(row)
    if isinstance(strategy, Cheney):
        return list(_cheney_names(strategy, row, hidden))
    k, total = strategy.k, sum(row)
    if isinstance(strategy, ChicoDico):
        digits = [sum(earlier < card for earlier in row[:place]) for place, card in enumerate(row)]
        q = quotient(row)
        index = (k * q - total) % factorial(k)
        terms = " + ".join(f"{d}×{factorial(k - 1) // factorial(place + 1)}" for place, d in enumerate(digits) if place)
        read = f"For each card, count the lower cards to its left: {', '.join(map(str, digits))}. "
        read += f"So q = {terms} = {q}." if terms else "So q = 0."
        work = f"The shown cards add up to {total}, and ({k}×{q} − {total}) mod {factorial(k)} = {index}."
    else:
        x = order_number(row)
        index = k * x + -total % k
        read = f"This is order number {x}. {_dictionary_digits(row)}"
        work = f"The shown cards add up to {total}, which is {-total % k} short of a multiple of {k}. "
        work += f"Then {k}×{x} + {-total % k} = {index}."
    name = f", {card_name(hidden)}" if strategy.n <= 52 else ""
    count = f"Count to index {index} among the cards not shown. That steps over {counted(hidden - index, 'shown card')}"
    return [
        Step(read, row),
        Step(work),
        Step(f"{count}, and reaches {hidden}{name}.", sorted([*row, hidden]), [hidden]),
    ]


def _chico_hides(hand: list[int]) -> Iterator[Step]:
    cards, orders = list(hand), factorial(len(hand))
    x = sum(hand) % orders
    yield Step(f"Sort the hand. It adds up to {sum(hand)}, so x = {sum(hand)} mod {orders} = {x}.", hand)
    while len(cards) > 1:
        size = len(cards)
        fate = "hide it" if size == len(hand) else "put it at the left end of the row"
        said = f"{x} = {size}×{x // size} + {x % size}. Take the card at index {x % size} and {fate}."
        yield Step(f"{said} Now x = {x // size}.", tuple(cards), [cards[x % size]])
        del cards[x % size]
        x //= size


def _berlekamp_hides(hand: list[int], row: Sequence[int], hidden: int) -> Iterator[Step]:
    k, index, x = len(hand), hand.index(hidden), order_number(row)
    said = f"Sort the hand. It adds up to {sum(hand)}, and {sum(hand)} mod {k} = {index}. Hide the card at that index."
    yield Step(said, hand, [hidden])
    yield Step(f"Take the index from the hidden card and divide by {k}: ({hidden} − {index}) div {k} = {x}.")
    yield Step(f"Put the rest in order number {x}. {_dictionary_digits(row)}", sorted(row))


def _dictionary_digits(row: Sequence[int]) -> str:
    digits = [sum(later < card for later in row[place:]) for place, card in enumerate(row)]
    terms = " + ".join(f"{digit}×{factorial(len(row) - 1 - place)}" for place, digit in enumerate(digits[:-1]))
    return (
        f"The cards have {', '.join(map(str, digits))} lower cards to their right, and {terms} = {order_number(row)}."
    )


def _pattern(strategy: Cheney, three: Sequence[int]) -> str:
    names = dict(zip(sorted(three, key=strategy.height), ("low", "middle", "high")))
    return ", ".join(names[card] for card in three)


def _rule(strategy: Cheney) -> str:
    return (
        "by suit (♣ ♦ ♥ ♠) and then by rank" if strategy.suit_first else "by rank (ace low) and then by suit (♣ ♦ ♥ ♠)"
    )


def _cheney_hides(strategy: Cheney, hand: list[int], row: Sequence[int], hidden: int) -> Iterator[Step]:
    base, step = row[0], (hidden - row[0]) % 13
    yield Step("Find two cards of one suit.", hand, [base, hidden])
    said = f"Round the clock, {RANKS[hidden % 13]} is {counted(step, 'step')} on from {RANKS[base % 13]}. "
    yield Step(said + f"So {card_name(base)} goes first and {card_name(hidden)} is hidden.", [base, hidden], [hidden])
    said = f"Sort the other three {_rule(strategy)}. To say {step}, lay them {_pattern(strategy, row[1:])}."
    yield Step(said, sorted(row[1:], key=strategy.height))


def _cheney_names(strategy: Cheney, row: list[int], hidden: int) -> Iterator[Step]:
    step = (hidden - row[0]) % 13
    yield Step(f"The first card gives the suit: {SUITS[row[0] // 13]}.", row, row[:1])
    yield Step(f"Compared {_rule(strategy)}, the others go {_pattern(strategy, row[1:])}. That says {step}.", row[1:])
    walk = ", ".join(RANKS[(row[0] + i) % 13] for i in range(1, step + 1))
    yield Step(f"Count {step} on from {RANKS[row[0] % 13]}: {walk}. It is {card_name(hidden)}.", [hidden], [hidden])
