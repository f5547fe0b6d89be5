"""The record of one exercise."""

from collections.abc import Callable
from typing import NamedTuple

# A checker takes the reader's answer. It raises Mistake if that is wrong, and may give a note if it is right.
Checker = Callable[..., str | None]


class Exercise(NamedTuple):
    number: str
    title: str
    checker: Checker | None = None  # a proof has none


class Mistake(Exception):
    """Its message tells the reader what is wrong."""
