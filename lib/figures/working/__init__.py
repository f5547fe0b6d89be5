"""Either role of any strategy, in words, a step at a time for one hand."""

from collections.abc import Callable, Iterator

from lib import trick
from lib.cards.deck import Layout, face_up
from lib.figures.working import by_head, by_number, by_piles
from lib.figures.working.steps import Step, labels
from lib.trick.mirror import mirror, unmirror
from lib.trick.performers import Guest, rules_for
from lib.trick.practice import CLASSIC, Play

Story = Callable[..., Iterator[Step]]


def assistant_steps(played: Play) -> list[Step]:
    """From the hand to the row."""
    strategy, hand, row, named = played
    hidden = named if None in row else sorted(set(hand) - set(face_up(row)))
    ending = "and lay down this row" if row else "and show nothing"
    last = Step(f"Keep {labels(hidden, strategy.n)} back, {ending}.", row)
    hides, _ = STORIES[type(strategy)]
    return [*hides(strategy, sorted(hand), row), last]


def magician_steps(played: Play) -> list[Step]:
    """From the row to the hidden cards."""
    strategy, _, row, named = played
    _, names = STORIES[type(strategy)]
    steps = list(names(strategy, row, sorted(named)))
    if list(steps[-1].marked) != sorted(named):  # they came one at a time, so gather them
        steps.append(Step(f"Name {labels(named, strategy.n)}.", sorted([*face_up(row), *named]), named))
    return steps


def welcomed(strategy: object, otherwise: trick.Rules = CLASSIC) -> trick.Strategy:
    """A strategy that has a story, as it is; or any other object as a Guest, which plays `otherwise` if need be."""
    if isinstance(strategy, trick.Strategy) and type(strategy) in STORIES:  # a subclass may do something else
        return strategy
    return Guest(strategy, rules_for(strategy, {}, otherwise))


def guest_hides(strategy: Guest, hand: list[int], row: Layout) -> Iterator[Step]:
    hidden = [card for card in hand if card not in face_up(row)]
    yield Step("This strategy gives no working. Its encode leaves out the marked cards.", hand, hidden)


def guest_names(strategy: Guest, row: Layout, found: list[int]) -> Iterator[Step]:
    yield Step("This strategy gives no working. Its decode is shown this row.", row)
    yield Step(f"It names {labels(found, strategy.n)}.", found, found)


def mirror_hides(strategy: trick.Mirror, hand: list[int], row: Layout) -> Iterator[Step]:
    count, n, then = strategy.k - strategy.then.k, strategy.n, welcomed(strategy.then)
    hidden = mirror(hand, count, n)
    then_hides, _ = STORIES[type(then)]
    yield Step(f"Mirror. {by_number.mirror_reasoning(hand, count, n)}", hand, hidden)
    yield from then_hides(then, [card for card in hand if card not in hidden], row)


def mirror_names(strategy: trick.Mirror, row: Layout, found: list[int]) -> Iterator[Step]:
    count, n, then = strategy.k - strategy.then.k, strategy.n, welcomed(strategy.then)
    found_first = list(then.decode(row))
    rest = [*face_up(row), *found_first]
    _, then_names = STORIES[type(then)]
    yield from then_names(then, row, found_first)
    said = f"Undo the mirror. {by_number.unmirror_reasoning(rest, count, n)}"
    yield Step(said, sorted([*face_up(row), *found]), unmirror(rest, count, n))


# The assistant's story takes (strategy, sorted hand, row), and the magician's (strategy, row, cards named).
STORIES: dict[type, tuple[Story, Story]] = {
    trick.Cheney: (by_head.cheney_hides, by_head.cheney_names),
    trick.Mulcahy: (by_head.mulcahy_hides, by_head.mulcahy_names),
    trick.TwoOfEight: (by_head.eight_hides, by_head.eight_names),
    trick.TwoOfSeven: (by_head.seven_hides, by_head.seven_names),
    trick.ChicoDico: (by_number.chico_dico_hides, by_number.chico_dico_names),
    trick.Berlekamp: (by_number.peel_hides, by_number.peel_names),
    trick.Peel: (by_number.peel_hides, by_number.peel_names),
    trick.Matching: (by_number.matching_hides, by_number.matching_names),
    trick.AudienceChooses: (by_number.audience_hides, by_number.audience_names),
    trick.Piles: (by_piles.piles_hides, by_piles.piles_names),
    trick.PilesByRule: (by_piles.rule_hides, by_piles.rule_names),
    trick.Mirror: (mirror_hides, mirror_names),
    Guest: (guest_hides, guest_names),
}
