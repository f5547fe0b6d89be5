"""What every strategy shares: the two public methods, and their checks on what comes in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from inspect import signature
from typing import Any, NamedTuple

from lessonkit.words import spell
from lib.cards import checked_cards, face_up
from lib.trick.counting import checked_variant, feasible_sizes
from lib.trick.rules import Rules


class Recovery(NamedTuple):
    """One step of decoding: how it is done, the cards it gives back, and the number x before and after."""

    move: str
    cards: tuple[int, ...]
    before: int = 0
    after: int = 0


class Strategy(ABC):
    """An agreement between assistant and magician. It keeps nothing from one call to the next."""

    turns, chooser, face_down = 1, "assistant", False

    def __init__(self, n: int, k: int, j: int, *, turns: int = 1, chooser: str = "assistant") -> None:
        self.n, self.k, self.j = feasible_sizes(n, k, j, turns, chooser)
        self.turns, self.chooser = checked_variant(turns, chooser)
        self.m = self.k - self.j

    @property
    def rules(self) -> Rules:
        return Rules(self.n, self.k, self.j, self.turns, self.chooser, self.face_down)

    def __repr__(self) -> str:
        names = [name for name in signature(type(self)).parameters if name in ("n", "k", "j")]
        if self.turns > 1:
            names.append("turns")
        sizes = (f"{name}={spell(getattr(self, name)).replace(',', '')}" for name in names)
        return f"{type(self).__name__}({', '.join(sizes)})"

    def encode(self, hand: Iterable[int]) -> tuple[Any, ...]:
        """The assistant's part: the cards to show, in order."""
        return tuple(self._lay_out(sorted(checked_cards(hand, self.k, self.n))))

    def decode(self, shown: Iterable[Any]) -> tuple[int, ...]:
        """The magician's part: the hidden cards, sorted."""
        return tuple(sorted(card for step in self.recoveries(shown) for card in step.cards))

    def recoveries(self, shown: Iterable[Any]) -> list[Recovery]:
        """The magician's part, step by step."""
        row = self.rules.checked_layout(shown)
        steps, on_view = list(self._recover(row)), face_up(row)
        hand = sorted({*on_view, *(card for step in steps for card in step.cards)})
        is_a_hand = len(hand) == len(on_view) + self.j and max(hand, default=-1) < self.n
        if not (is_a_hand and self._allows(hand, row)):
            raise ValueError(
                f"No hand gives this layout under {self!r}. Check the cards and their order, "
                "and that both of you are using the same method."
            )
        return steps

    def _allows(self, hand: list[int], row: list[Any]) -> bool:
        return self._lay_out(hand) == row

    @abstractmethod
    def _lay_out(self, hand: list[int]) -> list[Any]:
        """The layout for a sorted hand. May use up the list."""

    @abstractmethod
    def _recover(self, row: list[Any]) -> Iterator[Recovery]:
        """The steps back from a layout. For one that no hand gives, it may stop short or go astray."""
