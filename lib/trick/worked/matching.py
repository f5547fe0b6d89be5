"""Matching in words. There is no arithmetic but the order number: the rest is looked up."""

from collections.abc import Iterator

from lib.integers import counted
from lib.trick.matching import Matching
from lib.trick.numbering import order_number
from lib.trick.worked.words import Step, labels, reading_the_number, spelling_the_number


def hiding(strategy: Matching, hand: list[int], row: list[int]) -> Iterator[Step]:
    hidden = [card for card in hand if card not in row]
    said = f"Look the hand up in the table that both performers hold. It says to hide {labels(hidden, strategy.n)}."
    yield Step(said, hand, hidden)
    yield Step(f"{_listing(strategy, row)} Counting from 0, ours is number {order_number(row)}.", sorted(row))
    yield spelling_the_number(row)


def naming(strategy: Matching, row: list[int], found: list[int]) -> Iterator[Step]:
    yield reading_the_number(row)
    said = f"{_listing(strategy, row)} Counting from 0, number {order_number(row)} adds {labels(found, strategy.n)}."
    yield Step(said, sorted([*row, *found]), found)


def _listing(strategy: Matching, row: list[int]) -> str:
    return f"The table lists {counted(len(strategy.hands_showing(row)), 'hand')} under the cards shown."
