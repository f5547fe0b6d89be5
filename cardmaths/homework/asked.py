"""The record of one homework question. It holds all that marking needs, so a later release marks it the same."""

from collections.abc import Sequence
from typing import NamedTuple

from cardmaths.homework.forms import FORMS


class Question(NamedTuple):
    lesson: int
    text: str
    form: str  # one of FORMS
    right: list[str]  # every right answer, as that form spells it
    working: str
    cards: Sequence[int | None] = ()  # drawn beside it, on paper

    def asked(self) -> str:
        return f"{self.text} Give {FORMS[self.form].asked_for}."

    def answered(self) -> str:
        return " or ".join(self.right) + (f". Working: {self.working}" if self.working else "")
