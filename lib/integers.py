"""Whole numbers: searching them by halves, and their prime factors."""

from collections import Counter
from collections.abc import Callable

from lessonkit.words import spell

__all__ = ["last_true", "prime_factors", "spell"]


def last_true(holds: Callable[[int], bool], low: int, high: int) -> int:
    """The last number that passes a test which is true at `low`, false at `high`, and changes once."""
    while high - low > 1:  # the bisect module stops at 2**63
        middle = (low + high) // 2
        if holds(middle):
            low = middle
        else:
            high = middle
    return low


SMALL = 10**6  # up to here, trial division takes at most a thousand steps


def prime_factors(number: int) -> dict[int, int]:
    """Each prime factor, with its exponent.

    >>> prime_factors(360)
    {2: 3, 3: 2, 5: 1}
    """
    if number > SMALL:
        from sympy import factorint  # slow to import, and most lessons never need it

        return {int(prime): int(exponent) for prime, exponent in factorint(number).items()}
    factors: Counter[int] = Counter()
    divisor = 2
    while divisor * divisor <= number:
        if number % divisor == 0:
            factors[divisor] += 1
            number //= divisor
        else:
            divisor += 1
    if number > 1:  # what is left has no factor up to its square root
        factors[number] += 1
    return dict(factors)
