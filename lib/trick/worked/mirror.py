"""The mirror in words."""

from lib.integers import counted
from lib.trick.mirror import Mirror, as_brackets, mirror, pair_off, unmirror
from lib.trick.worked.words import Step


def hiding(strategy: Mirror, hand: list[int]) -> Step:
    count, n = strategy.k - strategy.then.k, strategy.n
    return Step(f"Mirror. {mirror_reasoning(hand, count, n)}", hand, mirror(hand, count, n))


def naming(strategy: Mirror, rest: list[int]) -> Step:
    count, n = strategy.k - strategy.then.k, strategy.n
    found = unmirror(rest, count, n)
    return Step(f"Undo the mirror. {unmirror_reasoning(rest, count, n)}", sorted([*rest, *found]), found)


def mirror_reasoning(cards: list[int], count: int, n: int) -> str:
    _, closers, _ = pair_off(cards, n)
    return f"{_pairing(cards, n)} That leaves {counted(len(closers), 'unpaired card')} held. Hide the last {count}."


def unmirror_reasoning(rest: list[int], count: int, n: int) -> str:
    _, _, openers = pair_off(rest, n)
    return f"{_pairing(rest, n)} That leaves {counted(len(openers), 'unpaired card')} absent. Add the first {count}."


def _pairing(cards: list[int], n: int) -> str:
    return f"Write “)” for a card held and “(” for one absent, and pair them off: “{as_brackets(cards, n)}”."
