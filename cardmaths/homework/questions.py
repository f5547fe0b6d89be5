"""Which questions each lesson has, and a different set of them for each student."""

from collections.abc import Iterable
from random import Random

from cardmaths.homework import on_shuffles as shuffles
from cardmaths.homework import on_the_trick as trick
from cardmaths.homework.question import Question

KINDS = {
    1: (shuffles.landing, shuffles.source),
    2: (shuffles.pieces, shuffles.reversals),
    3: (shuffles.one_cycle, shuffles.order),
    4: (shuffles.fisher_yates_by_hand, shuffles.modulo_bias),
    5: (trick.messages_to_spare, trick.boldest),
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


def fresh_questions(seed: int, sheet: int, lessons: Iterable[int], taken: set[str]) -> list[Question]:
    """One of each kind. Where it can, each avoids the texts that other students have `taken`, and is added to them."""
    questions = []
    for lesson in lessons:
        for number, make in enumerate(KINDS[lesson]):
            rng = Random(f"{seed}/{sheet}/{lesson}/{number}")
            for _ in range(TRIES):
                question = make(rng)
                if question.text not in taken:
                    break
            taken.add(question.text)
            questions.append(question)
    return questions
