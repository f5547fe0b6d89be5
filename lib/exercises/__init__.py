"""Marking for the lessons' exercises. The questions, hints and solutions are in the notebooks."""

from lib.exercises import (
    lesson_01,
    lesson_02,
    lesson_03,
    lesson_04,
    lesson_05,
    lesson_06,
    lesson_07,
    lesson_08,
    lesson_09,
    lesson_10,
)
from lib.exercises.verdict import Verdict, mark

LESSONS = (lesson_01, lesson_02, lesson_03, lesson_04, lesson_05, lesson_06, lesson_07, lesson_08, lesson_09, lesson_10)
EXERCISES = [exercise for lesson in LESSONS for exercise in lesson.EXERCISES]
CHECKERS = {exercise.number: exercise.checker for exercise in EXERCISES if exercise.checker}


def check(exercise: str, *answer: object) -> Verdict:
    """Mark an answer as "not attempted", "wrong" or "right".

    >>> check("3.1", ...)
    Exercise 3.1, not attempted. Replace the ... with your answer, and run the cell again.
    >>> check("3.1", 36).status
    'right'
    """
    if not isinstance(exercise, str) or exercise not in CHECKERS:
        advice = 'Give its number in quotes, such as "3.1". A proof has no checker: compare it with the solution.'
        raise ValueError(f"There is no checker for exercise {exercise!r}. {advice}")
    return mark(exercise, CHECKERS[exercise], answer)


__all__ = ["Verdict", "check"]
