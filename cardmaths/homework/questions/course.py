"""Which questions each lesson has, and a different set of them for each student."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from cardmaths.homework.questions import on_shuffles as shuffles
from cardmaths.homework.questions import on_the_trick as trick
from cardmaths.homework.questions.asked import Asked

KINDS = {
    1: (shuffles.landing, shuffles.source),
    2: (shuffles.pieces, shuffles.reversals),
    3: (shuffles.one_cycle, shuffles.order),
    4: (shuffles.fisher_yates_by_hand, shuffles.modulo_bias),
    5: (trick.lines_of_the_graph, trick.boldest),
    6: (trick.be_chico, trick.be_dico),
    7: (trick.cheney_lays, trick.cheney_names),
    8: (trick.two_peels, trick.mirrored),
    9: (shuffles.from_the_top, shuffles.from_anywhere),
    10: (shuffles.rising, shuffles.riffle_chance),
    11: (shuffles.two_by_hand, shuffles.more_piles),
    12: (trick.mulcahy_lays, trick.three_turns),
    13: (trick.eight_names, trick.seven_lays),
}
TRIES = 30


def fresh_questions(seed: int, sheet: int, lessons: Iterable[int], taken: set[str]) -> list[Asked]:
    """One of each kind."""
    return [
        unlike_others(partial(kind.ask, lesson=lesson), Random(f"{seed}/{sheet}/{lesson}/{number}"), taken)
        for lesson in lessons
        for number, kind in enumerate(KINDS[lesson])
    ]


def unlike_others(ask: Callable[[Random], Asked], rng: Random, taken: set[str]) -> Asked:
    """Where it can, it avoids the texts that other students have `taken`, and is added to them."""
    for _ in range(TRIES):
        before, asked = rng.getstate(), ask(rng)
        if asked.text not in taken or rng.getstate() == before:  # the second is the same for everyone
            break
    taken.add(asked.text)
    return asked
