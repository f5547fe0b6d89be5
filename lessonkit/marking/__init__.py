"""Exercises: checkers, their verdicts, and a reader's progress."""
