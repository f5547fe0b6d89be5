"""A question as one student was asked it. It holds all that marking needs, so a later release marks it the same."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from cardmaths.homework.questions.answer_types import FORMS

BY_HAND = "writing"


class Asked(NamedTuple):
    lesson: int  # 0 for a lecturer's own
    text: str
    form: str  # one of FORMS, or BY_HAND
    right: list[str]  # every right answer, as that form spells it
    working: str
    cards: Sequence[int | None] = ()  # drawn beside it, on paper
    points: str = "1"

    def instruction(self) -> str:
        return "" if self.form == BY_HAND else f" Give {FORMS[self.form].asked_for}."

    def answered(self) -> str:
        answer = " or ".join(self.right) or "Marked by hand"
        return answer + (f". Working: {self.working}" if self.working else "")

    def label(self) -> str:
        return f"lesson {self.lesson:02}" if self.lesson else f"{self.points} point{'' if self.points == '1' else 's'}"


def written(number: Decimal) -> str:
    return f"{number.normalize():f}"


def points_in(questions: Iterable[Asked]) -> str:
    return written(sum((Decimal(question.points) for question in questions), Decimal()))


def scoring(questions: Sequence[Asked]) -> str:
    """A sentence for the top of a sheet, unless every question is worth 1."""
    if all(question.lesson for question in questions):
        return ""
    ours = ", with 1 for each question from a lesson" if any(question.lesson for question in questions) else ""
    return f" It is marked out of {points_in(questions)}{ours}."
