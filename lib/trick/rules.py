"""The rules of a trick: what the assistant may lay on the table. A strategy is one way to play within them."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from lessonkit.checks import whole, yes_or_no
from lessonkit.words import brief, counted
from lib.cards import checked_row, face_up, in_order
from lib.trick.counting import checked_sizes, checked_variant


class Rules(NamedTuple):
    """From n cards, k are drawn, and the `chooser` hides j. The rest are laid in a row, which is the layout.

    With several `turns`, each place in the layout is a pair (card, turn). With `face_down`, a place may be None.
    """

    n: int
    k: int
    j: int
    turns: int = 1
    chooser: str = "assistant"  # or "audience"
    face_down: bool = False

    @property
    def m(self) -> int:
        return self.k - self.j

    def checked_layout(self, shown: Iterable[Any], what: str = "layout") -> list[Any]:
        """A new list of plain values, which can carry nothing else, or an error that names the fault."""
        if self.turns == 1 and not self.face_down:
            return checked_row(shown, self.m, self.n, what)
        if isinstance(shown, str):
            raise TypeError(f"The {what} must be a list, not text. parse_layout turns text into a layout.")
        layout = [self._checked_place(place) for place in in_order(shown, what)]
        if len(layout) != self.m:
            raise ValueError(f"The {what} needs {counted(self.m, 'card')}, but has {len(layout)}.")
        checked_row(face_up(layout), len(face_up(layout)), self.n, what)
        return layout

    def _checked_place(self, place: Any) -> Any:
        if place is None and self.face_down:
            return None
        if self.turns == 1:
            return whole(place, "a card", 0, self.n - 1)
        if not isinstance(place, tuple | list) or len(place) != 2:
            raise TypeError(f"With turns, each card is shown as a pair (card, turn), and {brief(place)} is not one.")
        return whole(place[0], "a card", 0, self.n - 1), whole(place[1], "a turn", 0, self.turns - 1)

    def ways_to_lay(self, card: int) -> list[Any]:
        ways: list[Any] = [card] if self.turns == 1 else [(card, turn) for turn in range(self.turns)]
        return [*ways, None] if self.face_down else ways

    def audiences_choice(self, hand: Sequence[int]) -> tuple[int, ...]:
        """Wherever one list must say both, the audience's choice is the last j cards of the hand."""
        return tuple(sorted(hand[len(hand) - self.j :])) if self.chooser == "audience" else ()

    def lay_out(self, strategy: Any, hand: Sequence[int]) -> Any:
        """Ask a strategy for its layout. If the audience chooses, encode is told their choice."""
        if self.chooser == "audience":
            return strategy.encode(tuple(sorted(hand)), self.audiences_choice(hand))
        return strategy.encode(tuple(sorted(hand)))

    def may_be_hidden(self, hand: Sequence[int], layout: Sequence[Any]) -> tuple[int, ...]:
        """Just j cards, unless some lie face down. Those can be any that the magician is not going to name."""
        return self.audiences_choice(hand) or tuple(sorted(set(hand) - set(face_up(layout))))

    def names_the_hidden(self, hand: Sequence[int], layout: Sequence[Any], named: Sequence[int]) -> bool:
        return len(set(named)) == len(named) == self.j and set(named) <= set(self.may_be_hidden(hand, layout))


CLASSIC = Rules(52, 5, 1)


def declared_rules(strategy: Any) -> Rules:
    """A strategy's `rules`. With none, it plays the classic trick, whatever its sizes."""
    rules = getattr(strategy, "rules", None)
    return rules if isinstance(rules, Rules) else CLASSIC


def rules_for(strategy: Any, otherwise: Rules | None = None, **given: Any) -> Rules:
    """Each rule as given; or else from the strategy's n, k and j; or its `rules`; or `otherwise`."""
    has_methods = all(callable(getattr(strategy, name, None)) for name in ("encode", "decode"))
    if isinstance(strategy, type) or not has_methods:
        raise TypeError("This needs a strategy: an object (not a class) with the methods encode and decode.")
    known = otherwise if declared_rules(strategy) is CLASSIC else strategy.rules
    sizes = {name: getattr(strategy, name, None) for name in "nkj"}
    found = known._asdict() if known else {}
    found |= {name: value for name, value in (*sizes.items(), *given.items()) if value is not None}
    if not found.keys() >= sizes.keys():
        raise TypeError("Give the strategy the attributes n, k and j, or call verify(strategy, n, k, j).")
    n, k, j, turns, chooser, face_down = Rules(**found)
    return Rules(*checked_sizes(n, k, j), *checked_variant(turns, chooser), yes_or_no(face_down, "face_down"))
