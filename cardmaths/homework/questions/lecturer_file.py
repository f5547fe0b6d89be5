"""A lecturer's file of questions: running it, and refusing any question that could not be set and marked."""

import ast
import re
import runpy
import traceback
from collections import Counter
from copy import copy
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from cardmaths.folders import Refusal
from cardmaths.homework.questions.asked import Asked
from cardmaths.homework.questions.course import unlike_others
from cardmaths.homework.questions.formulas import as_html
from cardmaths.homework.questions.question import Kind
from lib.cards.deck import checked_cards, face_up

EATEN_BACKSLASH = re.compile(r"[\a\b\f\r\v]|\$[^$]*[\t\n][a-z][^$]*\$")  # as in "\frac", "\times" and "\ne"


class OwnQuestions(NamedTuple):
    path: Path
    kinds: list[Kind]

    def names(self) -> list[str]:
        return [kind.name for kind in self.kinds]

    def for_sheet(self, seed: int, sheet: int, taken: set[str]) -> list[Asked]:
        return [
            unlike_others(partial(self._ask, kind), Random(f"{seed}/{sheet}/{kind.name}"), taken) for kind in self.kinds
        ]

    def _ask(self, kind: Kind, rng: Random) -> Asked:
        twin = copy(rng)
        try:
            asked = kind.ask(rng)
            if kind.ask(twin) != asked:
                raise ValueError("It differs between two calls with one seed. Take all its randomness from rng.")
            _require_printable(asked)
        except (Exception, SystemExit) as error:
            line = _line_of(error, self.path) or kind.make.__code__.co_firstlineno
            raise Refusal(f"{self.path}, line {line}, question {kind.name}: {_in_words(error)}") from None
        return asked


NONE = OwnQuestions(Path(), [])


def read_questions(path: Path) -> OwnQuestions:
    """In the order in which the file has them."""
    source = path.read_bytes()
    try:
        functions = [each for each in ast.parse(source, path).body if isinstance(each, ast.FunctionDef)]
        found = runpy.run_path(str(path))
    except SyntaxError as error:
        if not error.lineno:
            raise Refusal(f"{path} is not UTF-8 text. Save it again, as UTF-8.") from None
        raise Refusal(f"{path}, line {error.lineno}, is not Python: {error.msg}.") from None
    except (Exception, SystemExit) as error:
        raise Refusal(f"{path}, line {_line_of(error, path) or 1}: {_in_words(error)}") from None
    kinds = list(dict.fromkeys(each for each in found.values() if isinstance(each, Kind)))
    if not kinds:
        raise Refusal(f"{path} has no function marked @question(points=…).")
    times = Counter(each.name for each in functions) | Counter(kind.name for kind in kinds)
    for kind in (kind for kind in kinds if times[kind.name] > 1):
        line = kind.make.__code__.co_firstlineno
        raise Refusal(f"{path}, line {line}: two questions are called {kind.name}. Give each a name of its own.")
    return OwnQuestions(path, kinds)


def _require_printable(asked: Asked) -> None:
    for words in (asked.text, asked.working):
        if EATEN_BACKSLASH.search(words):
            raise ValueError('Python has taken a backslash in its text. Start the string with r, as in rf"…".')
        as_html(words)
    checked_cards(face_up(asked.cards), len(face_up(asked.cards)), 52, "cards to draw")


def _line_of(error: BaseException, path: Path) -> int | None:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    return lines[-1] if lines else None


def _in_words(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
