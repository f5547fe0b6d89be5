"""What the checkers share: reading a reader's number or cards, and running a reader's function."""

import traceback
import tracemalloc
from collections.abc import Iterable
from copy import deepcopy
from fractions import Fraction
from math import floor, isclose
from numbers import Integral, Real
from types import SimpleNamespace
from typing import Any

from lib.cards import checked_cards, parse_cards
from lib.exercises.exercise import Mistake
from lib.exercises.time_limit import stopped
from lib.integers import brief, spell
from lib.shuffles.decks import is_array
from lib.trick import verify


def read_number(answer: Any, low: int = 0, high: int = 10**12) -> int:
    if isinstance(answer, bool) or not isinstance(answer, Real) or answer % 1 != 0:
        raise Mistake(f"The answer is a whole number, and {brief(answer)} is not one.")
    guess = int(floor(answer))
    if not low <= guess <= high:
        raise Mistake(f"The answer is between {low:,} and {high:,}, and {spell(guess)} is not.")
    return guess


def read_cards(answer: Any, size: int, n: int) -> list[int]:
    """Cards given as text, as one number, or as a list of numbers or of names."""
    if isinstance(answer, Integral):
        answer = [answer]
    if isinstance(answer, list | tuple) and all(isinstance(name, str) for name in answer):
        answer = ", ".join(answer)
    try:
        return checked_cards(parse_cards(answer, n) if isinstance(answer, str) else answer, size, n, "answer")
    except (TypeError, ValueError) as error:
        raise Mistake(str(error)) from None


def read_row(answer: Any, size: int, n: int) -> list[int]:
    """Like read_cards, for cards whose order matters."""
    if isinstance(answer, set | frozenset):
        raise Mistake("The order matters here, and a set has no order. Give a list, or the cards' names in quotes.")
    return read_cards(answer, size, n)


def gave(result: object) -> str:
    return "gave None (is a return missing?)" if result is None else f"gave {brief(result)}"


def call_text(function: Any, *args: object, then: str = "") -> str:
    """The call as the reader would write it. `then` names a last argument that has no useful repr."""
    written = [*map(brief, args), then] if then else map(brief, args)
    return f"{getattr(function, '__name__', 'your function')}({', '.join(written)})"


def run(function: Any, *args: object, shown_as: str = "") -> Any:
    """Call the reader's function. Anything that goes wrong becomes a Mistake that names the input."""
    if not callable(function):
        raise Mistake(f"This exercise wants a function, not {brief(function)}. Give its name, with no brackets.")
    call = shown_as or call_text(function, *args)
    try:
        return function(*args)
    except Mistake:
        raise
    except KeyboardInterrupt:
        raise Mistake(stopped(call)) from None
    except (Exception, SystemExit) as error:
        raise Mistake(f"{call} raised {_explained(error)}") from None


def _explained(error: BaseException) -> str:
    """The error, and the line that raised it."""
    what = traceback.format_exception_only(error)[-1].strip().rstrip(".")
    lines = [frame.line for frame in traceback.extract_tb(error.__traceback__)[1:] if frame.line]
    return f"{what}. The line was: {lines[-1]}" if lines else f"{what}."


def peak_bytes(function: Any, *args: object) -> int:
    """The most memory that the reader's function takes."""
    call = call_text(function, *args)
    tracemalloc.start()
    try:
        run(function, *args, shown_as=call)
        _, peak = tracemalloc.get_traced_memory()
        return peak
    finally:
        tracemalloc.stop()


def same(got: Any, wanted: object) -> bool:
    """Equal, with lists, tuples and arrays treated alike, and a float allowed to stand for a fraction."""
    if is_array(got):
        got = got.tolist()
    if isinstance(wanted, list | tuple):
        return isinstance(got, list | tuple) and len(got) == len(wanted) and all(map(same, got, wanted))
    if isinstance(got, float) and isinstance(wanted, Fraction):
        return isclose(got, wanted, abs_tol=1e-12)
    return bool(got == wanted)


def expect(function: Any, args: Iterable[object], wanted: object) -> None:
    """The reader's function must give `wanted`. Try the smallest cases first, so that a failure is easy to follow."""
    got = run(function, *deepcopy(args))
    if not same(got, wanted):
        raise Mistake(f"{call_text(function, *args)} {gave(got)}, but should give {brief(wanted)}.")


def expect_a_trick(encode: Any, decode: Any, n: int, k: int, j: int) -> None:
    """Any pair of functions that performs the trick is right."""
    if not (callable(encode) and callable(decode)):
        raise Mistake(f"This exercise wants two functions, not {brief(encode)} and {brief(decode)}.")
    report = run(verify, SimpleNamespace(encode=encode, decode=decode), n, k, j, shown_as="your strategy")
    if not report:
        raise Mistake(repr(report))
