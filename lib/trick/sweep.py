"""Chico and Dico's strategy, played on every hand."""

from math import comb

from lessonkit.checks import whole
from lessonkit.progress_bar import progress_bar
from lib.trick.rules import Rules
from lib.trick.verifying import Report

MAX_HANDS = 3 * 10**9


def sweep_chico_dico(n: int = 52, k: int = 5) -> Report:
    """Encode and decode every hand, for k from 2 to 7. A deck that is too large gives a counterexample.

    This does the work of verify(ChicoDico(n, k), limit=comb(n, k)), thousands of hands at a time.

    >>> sweep_chico_dico(27, 4)
    Works on every hand: all 17,550 were played.
    """
    from lib.trick.columns import all_hands, decode_columns, encode_columns  # here, because they load numpy

    n, k, *_ = Rules(whole(n, "the deck size n", 0, 4_000), whole(k, "the hand size k", 2, 7), 1).checked()
    played = 0
    with progress_bar(whole(comb(n, k), "the number of hands", 0, MAX_HANDS)) as bar:
        for hands in all_hands(n, k):
            hidden, shown = encode_columns(hands)
            named = decode_columns(shown)
            wrong = named != hidden
            if wrong.any():
                first = int(wrong.argmax())
                hand = tuple(int(column[first]) for column in hands)
                problem = f"it hides {hidden[first]}, but the magician names {named[first]}"
                return Report(played + first, True, hand, problem)
            played += len(hidden)
            bar.update(len(hidden))
    return Report(played, True)
