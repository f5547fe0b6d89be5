"""In words: piles, by a stored plan or by rule. Each peel or mirror is within one pile, in its own numbering."""

from collections.abc import Iterator

from lib.cards.deck import Cards
from lib.figures.working.by_number import mirror_reasoning, peel_arithmetic, unmirror_reasoning, unpeel_arithmetic
from lib.figures.working.steps import Step, reading_the_number, spelling_the_number
from lib.trick import Piles, PilesByRule
from lib.trick.piles import Done, after, numbered_within

THE_RULE = "Both performers work out the same plan. It cuts small piles off the deck, and peels there first."


def piles_hides(strategy: Piles, hand: list[int], row: Cards) -> Iterator[Step]:
    holding, moves = strategy.going_down(hand)
    yield Step(f"{_the_piles(strategy)} From them we hold {moves[0].state}. Start with x = 0.", hand)
    for move, done in zip(moves, holding.done):
        said = f"Holding {move.state} with x = {move.old.start + done.old_x}, the plan says to {move.name}."
        if move.old.start:
            said += f" This move's values start at {move.old.start}, so use x = {done.old_x}."
        said += f" {_doing(done)}"
        if move.new.start:
            said += f" Shift x into this move's range: {_sum(done.new_x, done.new_x + move.new.start)}."
        yield Step(said, done.cards, done.hidden)
    yield spelling_the_number(row)


def piles_names(strategy: Piles, row: Cards, found: list[int]) -> Iterator[Step]:
    holding, moves = strategy.going_down([*row, *found])
    start = f"From them we hold {strategy.state_of(holding)}. Start with x equal to the order number."
    yield reading_the_number(row)
    yield Step(f"{_the_piles(strategy)} {start}", sorted(row))
    for move, done in zip(reversed(moves), reversed(holding.done)):
        said = f"Holding {after(*move[:3])} with x = {move.new.start + done.new_x}, the last move was a {move.name}."
        if move.new.start:
            said += f" This move's range starts at {move.new.start}, so use x = {done.new_x}."
        said += f" {_undoing(done)}"
        if move.old.start:
            said += f" Shift x back to where it was: {_sum(done.old_x, done.old_x + move.old.start)}."
        yield Step(said, done.cards, done.hidden)


def _the_piles(strategy: Piles) -> str:
    return f"Think of the deck as piles: cards {' and '.join(f'{pile[0]} to {pile[-1]}' for pile in strategy.piles)}."


def rule_hides(strategy: PilesByRule, hand: list[int], row: Cards) -> Iterator[Step]:
    yield Step(f"{THE_RULE} Start with x = 0.", hand)
    for done in strategy.going_down(hand).done:
        if done.what == "shift":
            rises = done.new_x > done.old_x
            moved = "into its parcel's place in the column" if rises else "to count from the start of its parcel"
            said = f"Shift x {moved}: {_sum(done.old_x, done.new_x)}."
        else:
            said = f"{done.what.capitalize()} {_within(done.pile)}, with x = {done.old_x}. {_doing(done)}"
        yield Step(said, done.cards, done.hidden)
    yield spelling_the_number(row)


def rule_names(strategy: PilesByRule, row: Cards, found: list[int]) -> Iterator[Step]:
    yield reading_the_number(row)
    yield Step(f"{THE_RULE} The cards in each pile, and x, say which step came last.", sorted(row))
    for done in reversed(strategy.going_down([*row, *found]).done):
        if done.what == "shift":
            said = f"Undo the shift of x's parcel: {_sum(done.new_x, done.old_x)}."
        else:
            said = f"Undo a {done.what} {_within(done.pile)}, with x = {done.new_x}. {_undoing(done)}"
        yield Step(said, done.cards, done.hidden)


def _doing(done: Done) -> str:
    what, pile, cards, hidden, old_x, _ = done
    held = numbered_within(pile, cards)
    if what == "mirror":
        return f"{_the_pile(pile, held)} {mirror_reasoning(held, len(hidden), len(pile))}"
    return f"{_the_pile(pile, held)} {peel_arithmetic(held, old_x, len(pile))}{_in_the_deck(pile, *hidden)}"


def _undoing(done: Done) -> str:
    what, pile, cards, hidden, _, new_x = done
    rest = numbered_within(pile, [card for card in cards if card not in hidden])
    if what == "mirror":
        return f"{_the_pile(pile, rest)} {unmirror_reasoning(rest, len(hidden), len(pile))}"
    return f"{_the_pile(pile, rest)} {unpeel_arithmetic(rest, new_x, len(pile))}{_in_the_deck(pile, *hidden)}"


def _the_pile(pile: range, held: list[int]) -> str:
    if pile.start and held:
        return f"Counted from that pile's start, card {pile.start}, its cards held are {', '.join(map(str, held))}."
    return "Use only that pile."


def _in_the_deck(pile: range, card: int) -> str:
    return f" In the deck, that card is {pile.start} + {card - pile.start} = {card}." if pile.start else ""


def _within(pile: range) -> str:
    return f"in the pile of cards {pile[0]} to {pile[-1]}"


def _sum(old: int, new: int) -> str:
    return f"{old} {'+' if new > old else '−'} {abs(new - old)} = {new}"
