"""What every strategy shares: the two public methods, and their checks on what comes in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from inspect import signature

from lessonkit.words import brief
from lib.cards.deck import Layout, Place, checked_cards, face_up
from lib.trick.counting import require_feasible
from lib.trick.rules import Rules


class Strategy(ABC):
    """An agreement between assistant and magician. It keeps nothing from one call to the next."""

    uses_numbers = True  # or else it goes by rank and suit
    one_layout_each = True  # or else a hand has several right layouts, and _recover itself must refuse any other

    def __init__(self, n: int, k: int, j: int, turns: int = 1, chooser: str = "assistant") -> None:
        self._play_by(require_feasible(Rules(n, k, j, turns, chooser)))

    def _play_by(self, rules: Rules) -> None:
        self.rules, self.n, self.k, self.j, self.m, self.turns = rules, rules.n, rules.k, rules.j, rules.m, rules.turns

    def __repr__(self) -> str:
        names = [name for name in signature(type(self)).parameters if name in ("n", "k", "j")]
        if self.turns > 1:
            names.append("turns")
        sizes = (f"{name}={brief(getattr(self, name))}" for name in names)
        return f"{type(self).__name__}({', '.join(sizes)})"

    def encode(self, hand: Iterable[int]) -> tuple[Place, ...]:
        """The assistant's part: the cards to show, in order."""
        return tuple(self._lay_out(sorted(checked_cards(hand, self.k, self.n))))

    def decode(self, shown: Iterable[Place]) -> tuple[int, ...]:
        """The magician's part: the hidden cards, sorted."""
        row = self.rules.checked_layout(shown)
        hidden, on_view = sorted(self._recover(row)), face_up(row)
        hand = sorted({*on_view, *hidden})
        is_a_hand = len(hand) == len(on_view) + self.j and max(hand, default=-1) < self.n
        if not is_a_hand or (self.one_layout_each and list(self._lay_out(hand)) != row):
            raise self._no_hand()
        return tuple(hidden)

    def _no_hand(self, why: str = "") -> ValueError:
        advice = "Check the cards and their order, and that both of you are using the same method."
        return ValueError(" ".join(filter(None, [f"No hand gives this layout under {self!r}.", why, advice])))

    @abstractmethod
    def _lay_out(self, hand: list[int]) -> Layout:
        """The layout for a sorted hand. May use up the list."""

    @abstractmethod
    def _recover(self, row: Layout) -> Iterable[int]:
        """The cards that a layout names. For one that no hand gives, it may stop short or go astray."""
