"""Three shuffles that move one card at a time. Each gives a new deck of the same type, like perfect_shuffle."""

from collections import deque

from lib.shuffles.decks import Deck, deck_size, pick


def monge(items: Deck) -> Deck:
    """Gaspard Monge's shuffle: start a pile with the top card, and put the rest on top of it and under it by turns.

    >>> monge("ABCDEF")
    'FDBACE'
    """
    positions = range(deck_size(items))
    on_top, underneath = positions[1::2], positions[::2]
    return pick(items, [*reversed(on_top), *underneath])


def milk(items: Deck) -> Deck:
    """The first card, the last, the second, the last but one, and so on.

    >>> milk("ABCDEF")
    'AFBECD'
    """
    n = deck_size(items)
    positions = [place // 2 if place % 2 == 0 else n - 1 - place // 2 for place in range(n)]
    return pick(items, positions)


def down_under(items: Deck) -> Deck:
    """Deal one card face down, put the next under the deck, and repeat. Then pick up the pile.

    >>> down_under("ABCDEF")
    'DFBECA'
    """
    in_hand, dealt = deque(range(deck_size(items))), []
    while in_hand:
        dealt.append(in_hand.popleft())
        in_hand.rotate(-1)
    return pick(items, dealt[::-1])
