"""A sweep that is too long for every run: a seeded sample is ordinary, and the rest is among the slow tests."""

import random

import pytest


def sampled(cases, size, seed):
    """Parameters for a test. The `some` fixture does the same for a loop."""
    chosen = random.Random(seed).sample(cases, size)
    return [pytest.param(case, marks=() if case in chosen else pytest.mark.slow) for case in cases]
