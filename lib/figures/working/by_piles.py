"""A pile plan in words. Each move is a peel or a mirror within one pile, in that pile's own numbering."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from lib.cards.deck import Cards
from lib.figures.working.by_number import mirror_reasoning, peel_arithmetic, unmirror_reasoning, unpeel_arithmetic
from lib.figures.working.steps import Step, reading_the_number, spelling_the_number
from lib.trick.piles import Made, Move, Piles, after, state_of


def piles_hides(strategy: Piles, hand: list[int], row: Cards) -> Iterator[Step]:
    cards = list(hand)
    yield Step(f"{_the_piles(strategy, cards)} Start with x = 0.", hand)
    for made in strategy.moves_made(hand):
        yield Step(_making(strategy, made, cards), cards, made.hidden)
        cards = [card for card in cards if card not in made.hidden]
    yield spelling_the_number(row)


def piles_names(strategy: Piles, row: Cards, found: list[int]) -> Iterator[Step]:
    cards = sorted(row)
    yield reading_the_number(row)
    yield Step(f"{_the_piles(strategy, cards)} Start with x equal to the order number.", cards)
    for made in reversed(list(strategy.moves_made(sorted([*row, *found])))):
        yield Step(_undoing(strategy, made, cards), cards := sorted([*cards, *made.hidden]), made.hidden)


def _the_piles(strategy: Piles, cards: list[int]) -> str:
    piles = " and ".join(f"{start} to {stop - 1}" for start, stop in pairwise(strategy.starts))
    return f"Think of the deck as piles: cards {piles}. From them we hold {state_of(strategy.cut(cards))}."


def _making(strategy: Piles, made: Made, cards: list[int]) -> str:
    move, hidden, old_x, new_x = made
    held, size = strategy.cut(cards)[move.pile], strategy.plan.sizes[move.pile]
    sentences = [f"Holding {move.state} with x = {old_x}, the plan says to {move.name}."]
    sentences.append(_the_pile(strategy, move, held))
    if move.old.start:
        sentences.append(f"This move's values start at {move.old.start}, so use x = {old_x - move.old.start}.")
    if move.drop == 1:
        sentences.append(peel_arithmetic(held, old_x - move.old.start, size))
        sentences += _in_the_deck(strategy, move, hidden)
    else:
        sentences.append(mirror_reasoning(held, move.drop, size))
    if move.new.start:
        sentences.append(f"Shift x into this move's range: {new_x - move.new.start} + {move.new.start} = {new_x}.")
    return " ".join(sentences)


def _undoing(strategy: Piles, made: Made, cards: list[int]) -> str:
    move, hidden, old_x, new_x = made
    held, size = strategy.cut(cards)[move.pile], strategy.plan.sizes[move.pile]
    state = after(move.state, move.pile, move.drop)
    sentences = [f"Holding {state} with x = {new_x}, the last move was a {move.name}."]
    sentences.append(_the_pile(strategy, move, held))
    if move.new.start:
        sentences.append(f"This move's range starts at {move.new.start}, so use x = {new_x - move.new.start}.")
    if move.drop == 1:
        sentences.append(unpeel_arithmetic(held, new_x - move.new.start, size))
        sentences += _in_the_deck(strategy, move, hidden)
    else:
        sentences.append(unmirror_reasoning(held, move.drop, size))
    if move.old.start:
        sentences.append(f"Shift x back to where it was: {old_x - move.old.start} + {move.old.start} = {old_x}.")
    return " ".join(sentences)


def _the_pile(strategy: Piles, move: Move, held: list[int]) -> str:
    start = strategy.starts[move.pile]
    if start and held:
        return f"Counted from that pile's start, card {start}, its cards held are {', '.join(map(str, held))}."
    return "Use only that pile."


def _in_the_deck(strategy: Piles, move: Move, cards: Sequence[int]) -> list[str]:
    """A peel names a card of the pile. Past the first pile, that is another number in the deck."""
    start = strategy.starts[move.pile]
    return [f"In the deck, that card is {start} + {cards[0] - start} = {cards[0]}."] if start else []
