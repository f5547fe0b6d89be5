"""Homework for a class: set from a roster, and marked from the notebooks that come back."""

from cardmaths.homework.questions.question import Question, question

__all__ = ["Question", "question"]
