"""The types that an answer can have. Each reads what a student typed as text, so nothing of theirs is ever run."""

from collections.abc import Callable
from typing import Any

from cardmaths.homework.questions.answer_types.base import AnswerType
from cardmaths.homework.questions.answer_types.of_cards import Cards, Hand, Route
from cardmaths.homework.questions.answer_types.of_lists import List, Multiset, Ratios, Set
from cardmaths.homework.questions.answer_types.of_numbers import Ratio, Whole
from cardmaths.homework.questions.answer_types.of_permutations import Cycles
from cardmaths.homework.questions.answer_types.of_words import Choice, Truth

# A stored batch holds a type's name and its fields, so none may be renamed.
TYPES: dict[str, Callable[..., AnswerType]] = {
    each.__name__: each
    for each in (Whole, Ratio, List, Set, Multiset, Ratios, Cycles, Truth, Choice, Cards, Hand, Route)
}


def to_store(answer_type: AnswerType) -> dict[str, Any]:
    return {"name": type(answer_type).__name__, **vars(answer_type)}


def from_store(name: str, **fields: Any) -> AnswerType:
    return TYPES[name](**{field: tuple(value) if isinstance(value, list) else value for field, value in fields.items()})
