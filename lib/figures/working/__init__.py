"""Either role of any strategy, worked step by step for a given hand. Each method tells its story in its own file."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from lib.cards import face_up, in_order
from lib.figures.working.by_head import cheney_hides, cheney_names, mulcahy_hides, mulcahy_names
from lib.figures.working.by_number import (
    audience_hides,
    audience_names,
    chico_dico_hides,
    chico_dico_names,
    matching_hides,
    matching_names,
    mirror_hides,
    mirror_names,
    peel_hides,
    peel_names,
)
from lib.figures.working.by_piles import piles_hides, piles_names
from lib.figures.working.steps import Step, labels
from lib.trick.audience import AudienceChooses
from lib.trick.cheney import Cheney
from lib.trick.chico_dico import ChicoDico
from lib.trick.matching import Matching
from lib.trick.mirror import Mirror
from lib.trick.mulcahy import Mulcahy
from lib.trick.peel import Berlekamp, Peel
from lib.trick.piles import Piles
from lib.trick.rules import declared_rules

Story = Callable[[Any, Any, Any], Iterator[Step]]
# By exact class: a reader's subclass may do something else, and must not be told with its parent's arithmetic.
STORIES: dict[type, tuple[Story, Story]] = {
    Cheney: (cheney_hides, cheney_names),
    ChicoDico: (chico_dico_hides, chico_dico_names),
    Berlekamp: (peel_hides, peel_names),
    Peel: (peel_hides, peel_names),
    Piles: (piles_hides, piles_names),
    Matching: (matching_hides, matching_names),
    Mulcahy: (mulcahy_hides, mulcahy_names),
    AudienceChooses: (audience_hides, audience_names),
}


def assistant_steps(strategy: Any, hand: Iterable[int]) -> list[Step]:
    """From the hand to the row. A strategy of the reader's own needs `encode` and `n`."""
    cards = list(hand)
    row = list(declared_rules(strategy).lay_out(strategy, cards))
    cards.sort()
    hidden = strategy.decode(tuple(row)) if None in row else [card for card in cards if card not in face_up(row)]
    ending = "and lay down this row" if row else "and show nothing"
    last = Step(f"Keep {labels(hidden, strategy.n)} back, {ending}.", tuple(row))
    return [*_hiding(strategy, cards, row), last]


def magician_steps(strategy: Any, shown: Iterable[Any]) -> list[Step]:
    """From the row to the hidden cards. A strategy of the reader's own needs `decode` and `n`."""
    row = in_order(shown, "layout")
    hidden = sorted(strategy.decode(tuple(row)))
    steps = list(_naming(strategy, row, hidden))
    if list(steps[-1].marked) != hidden:  # they came one at a time, so gather them
        steps.append(Step(f"Name {labels(hidden, strategy.n)}.", sorted([*face_up(row), *hidden]), hidden))
    return steps


def _hiding(strategy: Any, hand: list[int], row: list[Any]) -> Iterator[Step]:
    if type(strategy) is Mirror:
        step = mirror_hides(strategy, hand)
        yield step
        yield from _hiding(strategy.then, [card for card in hand if card not in step.marked], row)
    elif type(strategy) in STORIES:
        yield from STORIES[type(strategy)][0](strategy, hand, row)
    else:
        hidden = [card for card in hand if card not in face_up(row)]
        yield Step("This strategy gives no working. Its encode leaves out the marked cards.", hand, hidden)


def _naming(strategy: Any, row: list[Any], hidden: list[int]) -> Iterator[Step]:
    if type(strategy) is Mirror:
        found = list(strategy.then.decode(row))
        yield from _naming(strategy.then, row, found)
        yield mirror_names(strategy, [*face_up(row), *found])
    elif type(strategy) in STORIES:
        yield from STORIES[type(strategy)][1](strategy, row, hidden)
    else:
        yield Step("This strategy gives no working. Its decode is shown this row.", row)
        yield Step(f"It names {labels(hidden, strategy.n)}.", hidden, hidden)
