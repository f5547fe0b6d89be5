"""In words: the methods that go by rank and suit."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lessonkit.words import counted
from lib.cards.deck import RANKS, SUITS, Cards, Layout, card_name, card_names, clock_steps, face_up, rank, suit
from lib.figures.working.steps import Step, labels
from lib.trick import two_by_head
from lib.trick.cheney import Cheney, height, steps_on, steps_said_by
from lib.trick.mulcahy import APART, HOURS, Mulcahy, long_suit, steps_between, steps_said
from lib.trick.two_by_head import KING, QUEEN, TwoOfEight, TwoOfSeven, by_suit, has_a_lower_card, signal_in, two_trips

ORDINALS = ("first", "second", "third", "fourth")
STANDINGS = ("lowest", "second lowest", "second highest", "highest")
GROUPS = ("A 2 3 4", "5 6 7 8", "9 10 J Q")
COMPARED = "by rank (ace low) and then by suit (♣ ♦ ♥ ♠)"
SUIT_FIRST = "by suit (♣ ♦ ♥ ♠) and then by rank"


def cheney_hides(strategy: Cheney, hand: list[int], row: Cards) -> Iterator[Step]:
    base, *others = row
    [hidden] = set(hand) - set(row)
    steps = clock_steps(base, hidden)
    compared = SUIT_FIRST if strategy.suit_first else COMPARED
    yield Step("Find two cards of one suit.", hand, [base, hidden])
    trip = f"Round the clock, {RANKS[rank(hidden)]} is {counted(steps, 'step')} on from {RANKS[rank(base)]}."
    yield Step(f"{trip} So {card_name(base)} goes first and {card_name(hidden)} is hidden.", [base, hidden], [hidden])
    said = f"Sort the other three {compared}. To say {steps}, lay them {pattern(others, strategy.height)}."
    yield Step(said, sorted(others, key=strategy.height))


def cheney_names(strategy: Cheney, row: Cards, found: list[int]) -> Iterator[Step]:
    base, *others = row
    [hidden] = found
    steps = clock_steps(base, hidden)
    compared = SUIT_FIRST if strategy.suit_first else COMPARED
    yield Step(f"The first card gives the suit: {SUITS[suit(base)]}.", row, [base])
    yield Step(f"Compared {compared}, the others go {pattern(others, strategy.height)}. That says {steps}.", others)
    yield Step(counting_on(base, steps), found, found)


def pattern(three: Sequence[int], compared_by: Callable[[int], Any] = height) -> str:
    names = dict(zip(sorted(three, key=compared_by), ("low", "middle", "high")))
    return ", ".join(names[card] for card in three)


def counting_on(card: int, steps: int) -> str:
    walk = ", ".join(RANKS[rank(card + step)] for step in range(1, steps + 1))
    return f"Count {steps} on from {RANKS[rank(card)]}: {walk}. It is {card_name(steps_on(card, steps))}."


def mulcahy_hides(strategy: Mulcahy, hand: list[int], row: Layout) -> Iterator[Step]:
    if APART in hand:
        yield Step("A♦ is in the hand, so hide it, and lay all the others face down.", hand, [APART])
        return
    base, [hidden] = face_up(row)[0], strategy.decode(row)
    steps = steps_between(base, hidden)
    yield Step(f"Find two cards of one long suit. {_the_suit(base)}", hand, [base, hidden])
    said = (
        f"Round its clock of {HOURS}, {card_name(hidden)} is {counted(steps, 'step')} on from {card_name(base)}. "
        f"So {card_name(base)} is the first card face up, and {card_name(hidden)} is hidden."
    )
    yield Step(said, [base, hidden], [hidden])
    yield Step(f"To say {steps}, lay them {_ups_and_downs(row)}.", row, [base])


def mulcahy_names(strategy: Mulcahy, row: Layout, found: list[int]) -> Iterator[Step]:
    if not face_up(row):
        yield Step("All three are face down, which means A♦.", found, found)
        return
    base, steps = face_up(row)[0], steps_said(row)
    clock = long_suit(base)
    yield Step(f"The first card face up gives the long suit. {_the_suit(base)}", row, [base])
    yield Step(f"The cards lie {_ups_and_downs(row)}. That says {steps}.", row)
    walk = ", ".join(card_name(clock[(clock.index(base) + step) % HOURS]) for step in range(1, steps + 1))
    yield Step(f"Count {steps} on from {card_name(base)}: {walk}. It is {card_names(found)}.", found, found)


def _the_suit(card: int) -> str:
    clock = long_suit(card)
    return f"The {SUITS[suit(clock[0])]} suit runs from ace to king, and on through {card_names(clock[13:])}."


def _ups_and_downs(row: Layout) -> str:
    if None not in row:
        return f"all face up, with the last two {'rising' if steps_said(row) == 7 else 'falling'} in rank, then suit"
    sides = ", ".join("down" if place is None else "up" for place in row)
    return f"{sides}, which is {steps_said(row):03b} in binary"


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
    if (x, y) == two_by_head.AWKWARD_TRIPS:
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
    said = f"Compared {COMPARED}, the second card is {STANDINGS[x - 1]} of the last four. So x = {x}."
    yield Step(said, row, [row[1]])
    yield Step(f"The last three go {pattern(row[2:])}. So y = {y}.", row, row[2:])
    yield from _names_the_single(row, found) if has_a_lower_card(row) else _names_a_long_suit(row)


def _names_a_long_suit(row: Cards) -> Iterator[Step]:
    lead, x, y = signal_in(row)
    said = f"No lower {SUITS[suit(lead)]} than the lead is on the table, so both hidden cards are {SUITS[suit(lead)]}."
    yield Step(said, row, [lead])
    if (x, y) == two_by_head.THEIR_SIGNAL:
        x, y = two_by_head.AWKWARD_TRIPS
        yield Step("4 and 6 is the exception: it stands for trips of 5 and 1.", row, [lead])
    yield Step(counting_on(lead, x), [lead, middle := steps_on(lead, x)], [middle])
    yield Step(counting_on(middle, y), [lead, middle, last := steps_on(middle, y)], [last])


def _names_the_single(row: Cards, found: list[int]) -> Iterator[Step]:
    (lead, x, y), lone = signal_in(row), _lone_card(row)
    partner, pair = steps_on(lone, y), by_suit(row)[suit(lead)]
    [single] = set(found) - {partner}
    group = min(rank(single), QUEEN) // 4
    said = f"{labels(pair, 52)} are both there, and the higher leads. So it was three pairs and a single."
    yield Step(said, row, pair)
    yield Step(f"The lone card, {card_name(lone)}, is from the broken pair. {counting_on(lone, y)}", row, [lone])
    said = (
        f"Its suit is {ORDINALS[group]} of the three on the table, so the single is {ORDINALS[x - 1]} of "
        f"{GROUPS[group]}. The missing suit is {SUITS[suit(single)]}."
    )
    if rank(single) == KING:
        said += " But the lead is from the second whole pair, which makes the queen a king."
    yield Step(f"{said} It is {card_name(single)}.", [single], [single])
