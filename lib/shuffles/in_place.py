"""The two in-place algorithms of lesson 02, for in-shuffles of even decks, stopping to say what each stage did."""

from collections.abc import Iterator
from typing import NamedTuple

from lessonkit.checks import whole


class Stage(NamedTuple):
    """The deck after a stage, the part of it being worked on, and a sentence."""

    deck: tuple[int, ...]
    part: range
    said: str


def _opening(n: int) -> Stage:
    n = whole(n, "the deck size n", 2, 1_000)
    if n % 2 == 1:
        raise ValueError(f"These algorithms take an even deck, and {n} is odd.")
    return Stage(tuple(range(n)), range(n), "The deck before the shuffle: all the As, then all the Bs.")


def divide_and_conquer_stages(n: int) -> Iterator[Stage]:
    """Swap the middle quarters, and then shuffle each half in the same way.

    >>> [stage.deck for stage in divide_and_conquer_stages(4)]
    [(0, 1, 2, 3), (0, 2, 1, 3), (2, 0, 1, 3), (2, 0, 3, 1)]
    """
    first = _opening(n)
    yield first
    yield from _divide_and_conquer(list(first.deck), first.part)


def _divide_and_conquer(deck: list[int], part: range) -> Iterator[Stage]:
    half, quarter = len(part) // 2, len(part) // 4
    middle = part.start + half
    if half == 1:
        _exchange(deck, part.start, middle, part.stop)
        yield Stage(tuple(deck), part, "Two cards: swap them, and they are done.")
    elif half % 2 == 1:
        _exchange(deck, middle - 1, middle, part.stop)
        said = f"Halves of {half} are odd: carry the last A to the end. The last two cards are done."
        yield Stage(tuple(deck), part, said)
        yield from _divide_and_conquer(deck, part[:-2])
    else:
        _exchange(deck, middle - quarter, middle, middle + quarter)
        said = f"Swap the second and third quarters. That leaves two separate shuffles of {half} cards."
        yield Stage(tuple(deck), part, said)
        yield from _divide_and_conquer(deck, part[:half])
        yield from _divide_and_conquer(deck, part[half:])


def cycle_leader_stages(n: int) -> Iterator[Stage]:
    """Gather a piece of 3^e − 1 cards, follow its cycles from 1, 3, 9 …, and go on to the rest.

    >>> [stage.deck for stage in cycle_leader_stages(4)]
    [(0, 1, 2, 3), (0, 2, 1, 3), (2, 0, 1, 3), (2, 0, 3, 1)]
    """
    first = _opening(n)
    yield first
    deck, rest = list(first.deck), first.part
    while rest:
        leaders = _leaders(len(rest))
        size = 3 * leaders[-1] - 1
        piece, middle = rest[:size], rest.start + len(rest) // 2
        if piece != rest:
            _exchange(deck, piece.start + size // 2, middle, middle + size // 2)
            yield Stage(tuple(deck), piece, f"Rotate the middle, to gather a piece of {size} = {size + 1} − 1 cards.")
        for leader in leaders:
            path = _follow_cycle(deck, piece, leader)
            walk = " → ".join(map(str, path if len(path) < 9 else [*path[:5], "…", *path[-2:]]))
            yield Stage(tuple(deck), piece, f"Follow leader {leader} round the piece, counting from 1: {walk}.")
        rest = rest[size:]


def _exchange(deck: list[int], start: int, middle: int, stop: int) -> None:
    """The cards from `start` to `middle` change places with those from `middle` to `stop`."""
    deck[start:stop] = deck[middle:stop] + deck[start:middle]


def _leaders(cards: int) -> list[int]:
    """1, 3, 9 …: where the cycles start, in the largest piece of 3^e − 1 that so many cards can supply."""
    leaders = [1]
    while 9 * leaders[-1] - 1 <= cards:
        leaders.append(3 * leaders[-1])
    return leaders


def _follow_cycle(deck: list[int], piece: range, leader: int) -> list[int]:
    """Move each card of one cycle to its place. Gives the places visited, counting from 1 within the piece."""
    place, held, path = leader, deck[piece[leader - 1]], [leader]
    while True:
        place = 2 * place % (len(piece) + 1)
        position = piece[place - 1]
        deck[position], held = held, deck[position]
        path.append(place)
        if place == leader:
            return path
