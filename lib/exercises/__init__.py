"""Marking for the lessons' exercises. The questions, hints and solutions are in the notebooks."""

import re
from collections.abc import Callable
from pathlib import Path

from lessonkit.marking.answers import expect, read_number
from lessonkit.marking.saved import Progress, read_progress
from lessonkit.marking.verdict import Checker, Mistake, Verdict, mark
from lib.exercises.on_fair_shuffles import EXERCISES_4, EXERCISES_10
from lib.exercises.on_perfect_shuffles import EXERCISES_1, EXERCISES_2, EXERCISES_3, EXERCISES_9, EXERCISES_11
from lib.exercises.on_the_trick import EXERCISES_5, EXERCISES_6, EXERCISES_7, EXERCISES_8, EXERCISES_12, read_cards

LESSONS = (
    EXERCISES_1,
    EXERCISES_2,
    EXERCISES_3,
    EXERCISES_4,
    EXERCISES_5,
    EXERCISES_6,
    EXERCISES_7,
    EXERCISES_8,
    EXERCISES_9,
    EXERCISES_10,
    EXERCISES_11,
    EXERCISES_12,
)
EXERCISES = [exercise for lesson in LESSONS for exercise in lesson]
CHECKERS = {exercise.number: exercise.checker for exercise in EXERCISES if exercise.checker}
ADDED: dict[str, Checker] = {}  # a lecturer's own


def check(exercise: str, *answer: object) -> Verdict:
    """Mark an answer as "not attempted", "wrong" or "right".

    >>> check("3.1", ...)
    Exercise 3.1, not attempted. Replace the ... with your answer, and run the cell again.
    >>> check("3.1", 36).status
    'right'
    """
    checkers = CHECKERS | ADDED
    if not isinstance(exercise, str) or exercise not in checkers:
        advice = 'Give its number in quotes, such as "3.1". A proof has no checker: compare it with the solution.'
        raise ValueError(f"There is no checker for exercise {exercise!r}. {advice}")
    return mark(exercise, checkers[exercise], answer)


def checker(exercise: str) -> Callable[[Checker], Checker]:
    """Add an exercise of your own. The function takes the answer, and raises Mistake or gives False if it is wrong.

    >>> @checker("A.1")
    ... def is_eight(answer):
    ...     return read_number(answer) == 8
    >>> check("A.1", 8)
    Exercise A.1, right.
    """
    if not isinstance(exercise, str) or not re.fullmatch(r"\w+(\.\w+)*", exercise):
        raise ValueError(f'An exercise needs a number in quotes, such as @checker("A.1"), not {exercise!r}.')
    if any(exercise == ours.number for ours in EXERCISES):
        raise ValueError(f'The course has an exercise {exercise}. Give yours a number of its own, such as "A.1".')

    def add(function: Checker) -> Checker:
        ADDED[exercise] = function
        return function

    return add


def progress(folder: str | Path = ".") -> Progress:
    """Which exercises are right, wrong or not attempted in the notebooks saved in a folder, and which to do next."""
    return read_progress(Path(folder), CHECKERS)


__all__ = ["Mistake", "Progress", "Verdict", "check", "checker", "expect", "progress", "read_cards", "read_number"]
