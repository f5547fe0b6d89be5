"""A question as one student was asked it. It holds all that marking needs, so a later release marks it the same."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from cardmaths.homework.questions.answer_types.base import AnswerType
from lib.cards import card_names
from lib.cards.deck import face_up


class Asked(NamedTuple):
    """A whole question, or one part of a problem."""

    number: str  # on the sheet, such as "3", or "3a" for a part
    text: str
    instruction: str  # on how to write the answer. It stays as it was handed out, even if the key is corrected.
    answer_type: AnswerType | None  # there is none if the lecturer marks it by hand
    right: list[str]  # every right answer, as that type spells it
    working: str = ""
    cards: Sequence[int | None] = ()  # drawn beside it, on paper
    points: str = "1"
    lesson: int = 0  # that it practises, if it says

    def problem(self) -> int:
        """Give its number, less the letter of any part."""
        return int(self.number.removesuffix(self.part()))

    def part(self) -> str:
        return self.number.lstrip("0123456789")

    def column(self) -> str:
        """Give its heading in marks.csv."""
        return f"q{self.number}"

    def in_words(self) -> str:
        """Give the text, with the names of any cards that only the picture shows."""
        cards = card_names(face_up(self.cards))
        return self.text if cards in self.text else f"{self.text} The cards are {cards}."

    def answer(self) -> str:
        return " or ".join(map(self.answer_type.shown, self.right)) if self.answer_type else ""

    def label(self) -> str:
        worth = f"{self.points} point{'' if self.points == '1' else 's'}"
        return f"lesson {self.lesson:02}, {worth}" if self.lesson else worth


def written(number: Decimal) -> str:
    return f"{number.normalize() + 0:f}"  # adding 0 turns -0 into 0


def points_in(questions: Iterable[Asked]) -> str:
    return written(sum((Decimal(question.points) for question in questions), Decimal()))
