"""Either role of any strategy, in words, a step at a time for one hand."""

from lib.figures.working import by_head, by_number, by_piles, by_rule, two_by_head  # noqa: F401 - each adds its stories
from lib.figures.working.steps import Step, assistant_steps, magician_steps

__all__ = ["Step", "assistant_steps", "magician_steps"]
