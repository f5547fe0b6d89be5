"""Homework for a class: set from a roster, and marked from the notebooks that come back.

A *batch* is one homework, as it was set. Each student in it has a *sheet*, which has a number and its own questions.
The *key* is the right answers. A *paper* is a notebook that came back, and a *decision* is what the lecturer typed
about one. The key, the papers and the decisions are the only facts. Marks, totals, notes, feedback and the gradebook
are worked out from them afresh on every run.
"""

from cardmaths.homework.questions.question import Question, question

__all__ = ["Question", "question"]
