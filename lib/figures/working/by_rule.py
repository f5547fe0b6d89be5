"""In words: piles by rule. Each step is a peel or a mirror within one pile, or a shift of x."""

from collections.abc import Iterator

from lib.cards.deck import Cards
from lib.figures.working.by_number import mirror_reasoning, peel_arithmetic, unmirror_reasoning, unpeel_arithmetic
from lib.figures.working.steps import Step, reading_the_number, spelling_the_number
from lib.trick.piles import Done
from lib.trick.piles_by_rule import PilesByRule

THE_PLAN = "Both performers work out the same plan. It cuts small piles off the deck, and peels there first."


def rule_hides(strategy: PilesByRule, hand: list[int], row: Cards) -> Iterator[Step]:
    cards = list(hand)
    yield Step(f"{THE_PLAN} Start with x = 0.", hand)
    for done in strategy.going_down(hand).done:
        yield Step(_doing(done), cards, done.hidden)
        cards = [card for card in cards if card not in done.hidden]
    yield spelling_the_number(row)


def rule_names(strategy: PilesByRule, row: Cards, found: list[int]) -> Iterator[Step]:
    cards = sorted(row)
    yield reading_the_number(row)
    yield Step(f"{THE_PLAN} The cards in each pile, and x, say which step came last.", cards)
    for done in reversed(strategy.going_down([*row, *found]).done):
        yield Step(_undoing(done), cards := sorted([*cards, *done.hidden]), done.hidden)


def _doing(done: Done) -> str:
    what, pile, held, hidden, old_x, new_x = done
    if what == "shift":
        moved = "into its parcel's place in the column" if new_x > old_x else "to count from the start of its parcel"
        return f"Shift x {moved}: {_sum(old_x, new_x)}."
    if what == "mirror":
        return f"Mirror {_within(pile)}. {mirror_reasoning(held, len(hidden), len(pile))}"
    return f"Peel {_within(pile)}, with x = {old_x}. {peel_arithmetic(held, old_x, len(pile))}{_in_the_deck(done)}"


def _undoing(done: Done) -> str:
    what, pile, held, hidden, old_x, new_x = done
    rest = [card for card in held if pile.start + card not in hidden]
    if what == "shift":
        return f"Undo the shift of x's parcel: {_sum(new_x, old_x)}."
    if what == "mirror":
        return f"Undo a mirror {_within(pile)}. {unmirror_reasoning(rest, len(hidden), len(pile))}"
    arithmetic = unpeel_arithmetic(rest, new_x, len(pile))
    return f"Undo a peel {_within(pile)}, with x = {new_x}. {arithmetic}{_in_the_deck(done)}"


def _sum(before: int, after: int) -> str:
    return f"{before} {'+' if after > before else '−'} {abs(after - before)} = {after}"


def _within(pile: range) -> str:
    return f"within cards {pile[0]} to {pile[-1]}" + (", numbered from 0 again" if pile.start else "")


def _in_the_deck(done: Done) -> str:
    [card], start = done.hidden, done.pile.start
    return f" In the deck, that card is {start} + {card - start} = {card}." if start else ""
