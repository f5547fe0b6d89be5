"""Mark an answer, and say the result."""

import dis
import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from lib.exercises.exercise import Checker, Mistake
from lib.exercises.time_limit import stopped, time_limit

SIGNS = {"right": "✓", "wrong": "✗", "not attempted": "○"}
CSS = Path(__file__).with_name("verdict.css").read_text(encoding="utf-8")


@dataclass(frozen=True, repr=False)
class Verdict:
    exercise: str
    status: str
    message: str = ""

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        return f"Exercise {self.exercise}, {self.status}. {self.message}".strip()

    def _repr_html_(self) -> str:
        sign, look = SIGNS[self.status], self.status.replace(" ", "-")
        words = f"<b>{sign} Exercise {self.exercise}, {self.status}.</b> {escape(self.message)}"
        return f'<div class="mathjax_ignore cm-verdict cm-{look}">{words}</div><style>{CSS}</style>'


def mark(exercise: str, checker: Checker, answer: Sequence[object]) -> Verdict:
    if not answer or any(map(_is_blank, answer)):
        return Verdict(exercise, "not attempted", "Replace the ... with your answer, and run the cell again.")
    parts = inspect.signature(checker).parameters
    if len(answer) != len(parts):
        raise TypeError(f'Check this exercise with check("{exercise}", {", ".join(parts)}).')
    try:
        with time_limit():
            note = checker(*answer)
    except Mistake as mistake:
        return Verdict(exercise, "wrong", str(mistake))
    except KeyboardInterrupt:  # it came between two calls of the reader's function
        return Verdict(exercise, "wrong", stopped("your answer"))
    return Verdict(exercise, "right", note or "")


def _is_blank(answer: object) -> bool:
    """Is this `...`, or a function with nothing in it?"""
    if not inspect.isfunction(answer):
        return answer is ...
    return all(map(_does_nothing, dis.get_instructions(answer)))


def _does_nothing(step: dis.Instruction) -> bool:
    if step.opname in ("RESUME", "NOP", "RETURN_VALUE"):
        return True
    return "CONST" in step.opname and (step.argval in (None, ...) or step.argrepr == "None")
