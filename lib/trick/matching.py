"""Matching: Hall's theorem as an algorithm. Seat every hand at a set of m of its cards, m! hands to a set.

Every choice below is made in a fixed order with whole numbers, so each computer builds the same table.
Changing any of those orders would change the layouts.
"""

from collections import defaultdict, deque
from collections.abc import Iterable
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
        is_free = taken[emptiest] < seats
        seat, wanted_by = (emptiest, {emptiest: hand}) if is_free else _nearest_free_seat(hand, m, seated)
        taken[seat] += 1
        while (mover := wanted_by[seat]) != hand:  # back along the chain, each leaves its seat to the one before
            seated[seat].append(mover)
            seat_of[mover], seat = seat, seat_of[mover]
            seated[seat].remove(mover)
        seated[seat].append(hand)
        seat_of[hand] = seat
    return seat_of, {cards: sorted(hands) for cards, hands in seated.items()}


def _scattered_hands(n: int, k: int) -> list[Cards]:
    """In dictionary order the first hands would crowd out the last. Scattered, nearly all find a seat at once."""
    golden_step, circle = 2654435761, 2**32
    placed = [(i * golden_step % circle, hand) for i, hand in enumerate(combinations(range(n), k))]
    return [hand for _, hand in sorted(placed)]


def _nearest_free_seat(hand: Cards, m: int, seated: Seated) -> tuple[Cards, Pairs]:
    """The end of a shortest augmenting path from `hand`, and the hand that wants each set on the way."""
    wanted_by: Pairs = {}
    queue, seats = deque([hand]), factorial(m)
    while True:  # Hall's theorem says that a free seat turns up before the queue runs out
        mover = queue.popleft()
        for cards in combinations(mover, m):
            if cards in wanted_by:
                continue
            wanted_by[cards] = mover
            if len(seated[cards]) < seats:
                return cards, wanted_by
            queue.extend(seated[cards])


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
