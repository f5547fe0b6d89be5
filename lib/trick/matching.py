"""Matching: Hall's theorem as an algorithm. Seat every hand at a set of m of its cards, m! hands to a set.

Every choice below is made in a fixed order with whole numbers, so each computer builds the same table.
Changing any of those orders would change the layouts.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from math import comb, factorial

from lib.cards.deck import Cards, Layout, face_up
from lib.trick.numbering import arrange, layout_number
from lib.trick.strategy import Strategy

Pairs = dict[Cards, Cards]
Seated = dict[Cards, list[Cards]]
MAX_HANDS = 100_000
MAX_LINKS = 12_000_000  # hands, times the sets of m cards in each


def matching_fits(n: int, k: int, j: int) -> bool:
    """Is the table small enough to build?"""
    return n <= 52 and comb(n, k) <= MAX_HANDS and comb(n, k) * comb(k, j) <= MAX_LINKS


@lru_cache(maxsize=8)
def _tables(n: int, k: int, m: int) -> tuple[Pairs, Seated]:
    """The set at which each hand is seated, and the hands seated at each set."""
    seats = factorial(m)
    seat_of: Pairs = {}
    seated: Seated = defaultdict(list)
    taken: dict[Cards, int] = defaultdict(int)
    for hand in _scattered_hands(n, k):
        emptiest = min(combinations(hand, m), key=taken.__getitem__)
        path = [(hand, emptiest)] if taken[emptiest] < seats else _augmenting_path(hand, m, seated, seat_of)
        _, free_seat = path[0]
        taken[free_seat] += 1
        for mover, cards in path:
            if mover in seat_of:
                seated[seat_of[mover]].remove(mover)
            seat_of[mover] = cards
            seated[cards].append(mover)
    return seat_of, {cards: sorted(hands) for cards, hands in seated.items()}


def _scattered_hands(n: int, k: int) -> list[Cards]:
    """In dictionary order the first hands would crowd out the last. Scattered, nearly all find a seat at once."""
    golden_step, circle = 2654435761, 2**32
    placed = [(i * golden_step % circle, hand) for i, hand in enumerate(combinations(range(n), k))]
    return [hand for _, hand in sorted(placed)]


def _augmenting_path(hand: Cards, m: int, seated: Seated, seat_of: Pairs) -> list[tuple[Cards, Cards]]:
    """A shortest chain of (hand, new set) that makes room for `hand`, from the free seat backwards."""
    wanted_by: Pairs = {}
    queue, seats = deque([hand]), factorial(m)
    while True:  # Hall's theorem says that a free seat turns up before the queue runs out
        mover = queue.popleft()
        for cards in combinations(mover, m):
            if cards in wanted_by:
                continue
            wanted_by[cards] = mover
            if len(seated[cards]) < seats:
                return list(_chain_back(cards, wanted_by, seat_of))
            queue.extend(seated[cards])


def _chain_back(seat: Cards | None, wanted_by: Pairs, seat_of: Pairs) -> Iterator[tuple[Cards, Cards]]:
    """The hand that wants the free seat, the hand that wants its old one, and so on to the hand that has none."""
    while seat is not None:
        yield wanted_by[seat], seat
        seat = seat_of.get(wanted_by[seat])


class Matching(Strategy):
    """A table with a layout for every hand. It is built once, and shared by every copy."""

    def __init__(self, n: int, k: int, j: int) -> None:
        super().__init__(n, k, j)
        if not matching_fits(self.n, self.k, self.j):
            raise ValueError(
                f"{self!r} is too large. The limits are 52 cards, {MAX_HANDS:,} hands, "
                f"and {MAX_LINKS:,} pairs of a hand and a set of cards to show."
            )
        _tables(self.n, self.k, self.m)

    def hands_showing(self, cards: Iterable[int]) -> list[Cards]:
        """The hands seated at this set of cards. A hand's place in the list is its row's order number."""
        _, seated = _tables(self.n, self.k, self.m)
        return list(seated.get(tuple(sorted(cards)), []))

    def _lay_out(self, hand: list[int]) -> Layout:
        seat_of, _ = _tables(self.n, self.k, self.m)
        cards = seat_of[tuple(hand)]
        return arrange(cards, self.hands_showing(cards).index(tuple(hand)))

    def _recover(self, row: Layout) -> Iterable[int]:
        hands, x = self.hands_showing(face_up(row)), layout_number(row)
        return [card for card in hands[x] if card not in row] if x < len(hands) else []
