"""In words: the methods that go by the cards' numbers. Peeling has the letters of lesson 08."""

from collections.abc import Iterator
from math import factorial

from lessonkit.words import counted
from lib.cards.deck import Cards, Layout, face_up
from lib.figures.working.steps import Step, counting_to, labels, reading_the_number, spelling_the_number
from lib.trick.audience import AudienceChooses
from lib.trick.chico_dico import ChicoDico, lower_to_the_left, quotient
from lib.trick.matching import Matching
from lib.trick.mirror import as_brackets, pair_off
from lib.trick.numbering import count_lower, layout_number, order_number, set_number
from lib.trick.peel import Peel, peel, unpeel


def chico_dico_hides(strategy: ChicoDico, hand: list[int], row: Cards) -> Iterator[Step]:
    cards, orders = list(hand), factorial(strategy.k)
    x = sum(hand) % orders
    yield Step(f"Sort the hand. It adds up to {sum(hand)}, so x = {sum(hand)} mod {orders} = {x}.", hand)
    for _ in range(max(1, strategy.m)):  # the last card needs no choosing, unless it is the one to hide
        new_x, index = divmod(x, len(cards))
        fate = "hide it" if cards == hand else "put it at the left end of the row"
        said = f"{x} = {len(cards)}×{new_x} + {index}. Take the card at index {index} and {fate}. Now x = {new_x}."
        yield Step(said, tuple(cards), [cards[index]])
        del cards[index]
        x = new_x


def chico_dico_names(strategy: ChicoDico, row: Cards, found: list[int]) -> Iterator[Step]:
    k, q, total = strategy.k, quotient(row), sum(row)
    index = (k * q - total) % factorial(k)
    yield Step(_reading_q(row), row)
    yield Step(f"The shown cards add up to {total}, and ({k}×{q} − {total}) mod {factorial(k)} = {index}.")
    yield counting_to(index, found[0], row, strategy.n)


def _reading_q(row: Cards) -> str:
    if len(row) < 2:
        return "Fewer than two cards have only one order, so q = 0."
    digits = lower_to_the_left(row)
    weights = [factorial(len(row)) // factorial(place + 1) for place in range(len(row))]
    terms = " + ".join(f"{digit}×{weight}" for digit, weight in zip(digits[1:], weights[1:]))  # the first digit is 0
    counts = ", ".join(map(str, digits))
    return f"For each card, count the lower cards to its left: {counts}. So q = {terms} = {quotient(row)}."


def peel_hides(strategy: Peel, hand: list[int], row: Layout) -> Iterator[Step]:
    cards, x = list(hand), 0
    if strategy.j == 1:  # Berlekamp's trick, in the plainer words of lesson 07
        card, x = peel(hand, 0, strategy.n)
        k, total, index = len(hand), sum(hand), hand.index(card)
        said = f"Sort the hand. It adds up to {total}, and {total} mod {k} = {index}. Hide the card at that index."
        yield Step(said, hand, [card])
        yield Step(f"Take the index from the hidden card and divide by {k}: ({card} − {index}) div {k} = {x}.")
    else:
        for _ in range(strategy.j):
            said = f"Peel, with x = {x}. {peel_arithmetic(cards, x, strategy.n)}"
            card, x = peel(cards, x, strategy.n)
            yield Step(said, tuple(cards), [card])
            cards.remove(card)
    yield spelling_the_number(row, strategy.turns)


def peel_names(strategy: Peel, row: Layout, found: list[int]) -> Iterator[Step]:
    yield reading_the_number(row, strategy.turns)
    cards, x = sorted(face_up(row)), layout_number(row, strategy.turns)
    if strategy.j == 1:
        k, short = strategy.k, -sum(cards) % strategy.k
        said = f"The shown cards add up to {sum(cards)}, which is {short} short of a multiple of {k}."
        yield Step(f"{said} Then {k}×{x} + {short} = {k * x + short}.")
        yield counting_to(k * x + short, found[0], cards, strategy.n)
        return
    for _ in range(strategy.j):
        said = f"Undo a peel, with x = {x}. {unpeel_arithmetic(cards, x, strategy.n)}"
        card, x = unpeel(cards, x, strategy.n)
        cards = sorted([*cards, card])
        yield Step(said, cards, [card])


def peel_arithmetic(cards: list[int], x: int, n: int) -> str:
    h, w, total = len(cards), n - len(cards) + 1, sum(cards)
    card, new_x = peel(cards, x, n)
    index = cards.index(card)
    return (
        f"The sum of the cards is {total}, and w = {n} − {h} + 1 = {w}. "
        f"Hide the card at index ({total} + {x}×{w}) mod {h} = {index}, which is {card}. "
        f"Now x = ({x}×{w} + {card} − {index}) div {h} = {new_x}."
    )


def unpeel_arithmetic(rest: list[int], x: int, n: int) -> str:
    h, w, total = len(rest) + 1, n - len(rest), sum(rest)
    short = -total % h
    old_x, index = divmod(h * x + short, w)
    card, _ = unpeel(rest, x, n)
    return (
        f"The sum of the cards so far is {total}, which is {short} short of a multiple of {h}. "
        f"With w = {n} − {len(rest)} = {w}, we have {h}×{x} + {short} = {old_x}×{w} + {index}. "
        f"So x was {old_x}, and the card has index {index} among those absent: it is {card}."
    )


def mirror_reasoning(cards: list[int], count: int, n: int) -> str:
    _, closers, _ = pair_off(cards, n)
    return f"{_pairing(cards, n)} That leaves {counted(len(closers), 'unpaired card')} held. Hide the last {count}."


def unmirror_reasoning(rest: list[int], count: int, n: int) -> str:
    _, _, openers = pair_off(rest, n)
    return f"{_pairing(rest, n)} That leaves {counted(len(openers), 'unpaired card')} absent. Add the first {count}."


def _pairing(cards: list[int], n: int) -> str:
    return f"Write “)” for a card held and “(” for one absent, and pair them off: “{as_brackets(cards, n)}”."


def matching_hides(strategy: Matching, hand: list[int], row: Cards) -> Iterator[Step]:
    hidden = [card for card in hand if card not in row]
    said = f"Look the hand up in the table that both performers hold. It says to hide {labels(hidden, strategy.n)}."
    yield Step(said, hand, hidden)
    yield Step(f"{_listing(strategy, row)} Counting from 0, ours is number {order_number(row)}.", sorted(row))
    yield spelling_the_number(row)


def matching_names(strategy: Matching, row: Cards, found: list[int]) -> Iterator[Step]:
    yield reading_the_number(row)
    said = f"{_listing(strategy, row)} Counting from 0, number {order_number(row)} adds {labels(found, strategy.n)}."
    yield Step(said, sorted([*row, *found]), found)


def _listing(strategy: Matching, row: Cards) -> str:
    return f"The table lists {counted(len(strategy.hands_showing(row)), 'hand')} under the cards shown."


def audience_hides(strategy: AudienceChooses, hand: list[int], row: Layout) -> Iterator[Step]:
    hidden = [card for card in hand if card not in face_up(row)]
    yield Step(f"The audience chooses what to hide. {_numbering(hidden, row)}", hand, hidden)
    yield spelling_the_number(row, strategy.turns)


def audience_names(strategy: AudienceChooses, row: Layout, found: list[int]) -> Iterator[Step]:
    yield reading_the_number(row, strategy.turns)
    yield Step(f"Only one choice has that number. {_numbering(found, row)}", sorted([*face_up(row), *found]), found)


def _numbering(hidden: list[int], row: Layout) -> str:
    indices = [card - count_lower(face_up(row), card) for card in hidden]
    if len(indices) == 1:
        return f"Among the cards not shown, the hidden one has index {indices[0]}."
    terms = " + ".join(f"C({index}, {size})" for size, index in enumerate(indices, 1)) or "nothing"
    return f"Among the cards not shown, the hidden ones have indices {indices}, and {terms} = {set_number(indices)}."
