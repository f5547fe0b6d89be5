"""How a question is written, by us or by a lecturer: a function marked @question, which returns a Question."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import Any

from cardmaths.homework.questions.answer_types import FORMS, read_answer
from cardmaths.homework.questions.asked import BY_HAND, Asked, written
from lessonkit.marking.answers import plain
from lessonkit.words import brief

MOST_POINTS = 1000
NO_ANSWER: Any = object()  # not None, which is what a function with no return gives


@dataclass(frozen=True)
class Question:
    """Give one `answer`, or several right `answers`. With neither, it is marked by hand."""

    text: str
    answer: Any = NO_ANSWER
    working: str = ""
    _: KW_ONLY
    answers: Iterable[Any] | None = None
    cards: Sequence[int | None] = ()  # drawn beside it, on paper
    form: str = ""  # one of FORMS, where the answer does not show it


@dataclass(frozen=True)
class Kind:
    """What @question makes of a function. It can still be called."""

    make: Callable[[Random], Question]
    points: str

    @property
    def name(self) -> str:
        return self.make.__name__

    def __call__(self, rng: Random) -> Question:
        return self.make(rng)

    def ask(self, rng: Random, lesson: int = 0) -> Asked:
        """A ValueError or a TypeError says why it could not be marked."""
        made = self.make(rng)
        if not isinstance(made, Question):
            raise TypeError(f"It must return a Question, not {brief(made)}.")
        if not (isinstance(made.text, str) and made.text.strip() and isinstance(made.working, str)):
            raise TypeError("Its text must be some words, and so must any working.")
        return Asked(lesson, made.text, *_key_of(made), made.working, plain(list(made.cards)), self.points)


def question(points: float = 1) -> Callable[[Callable[[Random], Question]], Kind]:
    """Mark a function that takes a seeded random.Random and returns a Question."""
    if callable(points):
        raise TypeError("Say what it is worth, as in @question(points=2).")
    if type(points) not in (int, float) or not 0 < points <= MOST_POINTS or round(points, 2) != points:
        raise ValueError(
            f"Points go from 0.01 to {MOST_POINTS:,}, with two decimals at most. {brief(points)} will not do."
        )
    return lambda make: Kind(make, written(Decimal(str(points))))


def _key_of(made: Question) -> tuple[str, list[str]]:
    """The form, and each right answer as a student's would be read."""
    if made.answers is None and made.answer is NO_ANSWER:
        return BY_HAND, []
    if made.answers is not None and (made.answer is not NO_ANSWER or isinstance(made.answers, str)):
        raise TypeError("Give either one answer, or a list of them as answers=[…].")
    typed = [_as_typed(each) for each in ([made.answer] if made.answers is None else made.answers)]
    forms = {made.form or form for form, _ in typed}
    forms = {"fraction"} if forms == {"number", "fraction"} else forms
    if len(forms) != 1 or not forms <= FORMS.keys():
        raise ValueError(f"Its answers must be of one kind, and they are of {brief(sorted(forms))}.")
    [form] = forms
    try:
        return form, list(dict.fromkeys(read_answer(form, text) for _, text in typed))
    except ValueError as error:
        raise ValueError(f"The answer {brief([text for _, text in typed])[1:-1]} cannot be marked. {error}") from None


def _as_typed(answer: Any) -> tuple[str, str]:
    """Its form, and what a student might type for it."""
    in_any_order = isinstance(answer, set | frozenset)
    value = plain(list(answer) if in_any_order else answer)
    if type(value) in (int, Fraction):
        is_a_fraction = isinstance(answer, Fraction) or isinstance(value, Fraction)  # even if it comes out whole
        return "fraction" if is_a_fraction else "number", str(value)
    if isinstance(value, list | tuple) and value and all(type(each) is int for each in value):
        return "set" if in_any_order else "list", str(list(value))
    if isinstance(value, list | tuple) and value and all(isinstance(each, str) for each in value):
        value = " ".join(value)
    if isinstance(value, str) and value and not value.strip("IO"):
        return "route", value
    if isinstance(value, str) and not all(word.isdecimal() for word in value.split()):
        return "hand" if in_any_order else {1: "card", 4: "row"}.get(len(value.split()), "cards"), value
    raise TypeError(
        f"The answer {brief(answer)} cannot be marked. Ask for something exact: a whole number, a Fraction, a list "
        'or set of whole numbers, or cards such as "QH 10S". To mark it by hand, give no answer.'
    )
