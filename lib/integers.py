"""Whole numbers: searching them by halves, and spelling them out."""

from collections.abc import Callable

from lessonkit.words import spell

__all__ = ["last_true", "spell"]


def last_true(holds: Callable[[int], bool], low: int, high: int) -> int:
    """The last number that passes a test which is true at `low`, false at `high`, and changes once."""
    while high - low > 1:  # the bisect module stops at 2**63
        middle = (low + high) // 2
        if holds(middle):
            low = middle
        else:
            high = middle
    return low
