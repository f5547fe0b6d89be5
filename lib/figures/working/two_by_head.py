"""In words: two of eight, and two of seven."""

from collections.abc import Iterator

from lessonkit.words import counted
from lib.cards.deck import RANKS, SUITS, Cards, card_name, clock_steps, rank, suit
from lib.figures.working.by_head import counting_on, pattern
from lib.figures.working.steps import Step, labels
from lib.trick.cheney import height, steps_on, steps_said_by
from lib.trick.two_by_head import (
    AWKWARD_TRIPS,
    KING,
    QUEEN,
    THEIR_SIGNAL,
    TwoOfEight,
    TwoOfSeven,
    by_suit,
    has_a_lower_card,
    signal_in,
    two_trips,
)

ORDINALS = ("first", "second", "third", "fourth")
STANDINGS = ("lowest", "second lowest", "second highest", "highest")
GROUPS = ("A 2 3 4", "5 6 7 8", "9 10 J Q")
COMPARED = "by rank (ace low) and then by suit (♣ ♦ ♥ ♠)"


def _trip(start: int, steps: int) -> str:
    end = steps_on(start, steps)
    return f"{card_name(end)} is {counted(steps, 'step')} on from {card_name(start)}, so hide {card_name(end)}."


def eight_hides(strategy: TwoOfEight, hand: list[int], row: Cards) -> Iterator[Step]:
    marker = max(row, key=height)
    first, second, *three = five = [card for card in row if card != marker]
    place, steps, seven = row.index(marker) + 1, steps_said_by(three), [card for card in hand if card != marker]
    pair, other_pair = [first, steps_on(first, place)], [second, steps_on(second, steps)]
    yield Step(f"Compared {COMPARED}, {card_name(marker)} is highest. Set it aside as the marker.", hand, [marker])
    yield Step(f"Find two cards of one suit. {_trip(first, place)}", seven, pair)
    yield Step(f"Find two more. {_trip(second, steps)}", [card for card in seven if card not in pair], other_pair)
    yield Step(f"Lay the two starts. For the second trip, {steps}, lay the other three {pattern(three)}.", five, three)
    yield Step(f"For the first trip, put the marker in at place {place}.", row, [marker])


def eight_names(strategy: TwoOfEight, row: Cards, found: list[int]) -> Iterator[Step]:
    marker = max(row, key=height)
    first, second, *three = five = [card for card in row if card != marker]
    place, steps = row.index(marker) + 1, steps_said_by(three)
    yield Step(f"The highest card, {card_name(marker)}, is the marker. It is at place {place}.", row, [marker])
    yield Step(f"Without it, the first card is {card_name(first)}. {counting_on(first, place)}", five, [first])
    yield Step(f"Compared {COMPARED}, the last three go {pattern(three)}. That says {steps}.", five, three)
    yield Step(f"The second card is {card_name(second)}. {counting_on(second, steps)}", five, [second])


def seven_hides(strategy: TwoOfSeven, hand: list[int], row: Cards) -> Iterator[Step]:
    yield from _hides_the_single(hand, row) if has_a_lower_card(row) else _hides_a_long_suit(hand, row)
    _, x, y = signal_in(row)
    said = f"Sort the other four {COMPARED}. To say x = {x}, lay the {STANDINGS[x - 1]} next."
    yield Step(said, sorted(row[1:], key=height), [row[1]])
    yield Step(f"To say y = {y}, lay the last three {pattern(row[2:])}.", row[2:])


def _hides_a_long_suit(hand: list[int], row: Cards) -> Iterator[Step]:
    three = by_suit(hand)[suit(row[0])][:3]
    lead, x, y = two_trips(three)
    trips = ", ".join(
        f"{RANKS[rank(start)]} to {RANKS[rank(end)]} is {clock_steps(start, end)}"
        for start, end in zip(three, [*three[1:], three[0]])
    )
    yield Step(f"There are three or more of {SUITS[suit(lead)]}. Take the three lowest.", hand, three)
    start = "Start with the shortest" if x <= y else "The shortest is followed by 7 or more, so start one card earlier"
    yield Step(f"Round the clock, {trips}. {start}.", three)
    yield Step(f"Lead {card_name(lead)}, with trips of {x} and {y}, and hide the other two.", three, [lead])
    if (x, y) == AWKWARD_TRIPS:
        yield Step("Trips of 5 and 1 are the exception: signal them as x = 4 and y = 6.", three, [lead])


def _hides_the_single(hand: list[int], row: Cards) -> Iterator[Step]:
    (lead, x, y), [single], lone = signal_in(row), min(by_suit(hand), key=len), _lone_card(row)
    group, is_king = min(rank(single), QUEEN) // 4, rank(single) == KING
    yield Step(f"There are three pairs and a single. Hide the single, {card_name(single)}.", hand, [single])
    said = f"Its rank is {ORDINALS[x - 1]} of {GROUPS[group]}, so x = {x}, and we break the {ORDINALS[group]} pair."
    pairs, broken = [card for card in hand if card != single], [lone, steps_on(lone, y)]
    yield Step(f"A king is played as a queen. {said}" if is_king else said, pairs, broken)
    yield Step(f"{_trip(lone, y)} That makes y = {y}.", broken, broken[1:])
    which = "second unbroken pair, to say king" if is_king else "first unbroken pair"
    yield Step(f"Lead the higher card of the {which}.", [card for card in pairs if card not in broken], [lead])


def _lone_card(row: Cards) -> int:
    return next(cards[0] for cards in by_suit(row) if len(cards) == 1)


def seven_names(strategy: TwoOfSeven, row: Cards, found: list[int]) -> Iterator[Step]:
    _, x, y = signal_in(row)
    yield Step(
        f"Compared {COMPARED}, the second card is {STANDINGS[x - 1]} of the last four. So x = {x}.", row, [row[1]]
    )
    yield Step(f"The last three go {pattern(row[2:])}. So y = {y}.", row, row[2:])
    yield from _names_the_single(row, found) if has_a_lower_card(row) else _names_a_long_suit(row)


def _names_a_long_suit(row: Cards) -> Iterator[Step]:
    lead, x, y = signal_in(row)
    said = f"No lower {SUITS[suit(lead)]} than the lead is on the table, so both hidden cards are {SUITS[suit(lead)]}."
    yield Step(said, row, [lead])
    if (x, y) == THEIR_SIGNAL:
        x, y = AWKWARD_TRIPS
        yield Step("4 and 6 is the exception: it stands for trips of 5 and 1.", row, [lead])
    yield Step(counting_on(lead, x), [lead, middle := steps_on(lead, x)], [middle])
    yield Step(counting_on(middle, y), [lead, middle, last := steps_on(middle, y)], [last])


def _names_the_single(row: Cards, found: list[int]) -> Iterator[Step]:
    (lead, x, y), lone = signal_in(row), _lone_card(row)
    partner, pair = steps_on(lone, y), by_suit(row)[suit(lead)]
    [single] = set(found) - {partner}
    group = min(rank(single), QUEEN) // 4
    yield Step(
        f"{labels(pair, 52)} are both there, and the higher leads. So it was three pairs and a single.", row, pair
    )
    yield Step(f"The lone card, {card_name(lone)}, is from the broken pair. {counting_on(lone, y)}", row, [lone])
    said = (
        f"Its suit is {ORDINALS[group]} of the three on the table, so the single is {ORDINALS[x - 1]} of "
        f"{GROUPS[group]}. The missing suit is {SUITS[suit(single)]}."
    )
    if rank(single) == KING:
        said += " But the lead is from the second whole pair, which makes the queen a king."
    yield Step(f"{said} It is {card_name(single)}.", [single], [single])
