"""Decks before and after a shuffle, with a thread from where each card was to where it is."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from lib.figures.canvas import BLUE, GREY, INK, MARGIN, ORANGE, WIDTH, Canvas, outline
from lib.figures.cards import draw_row, spoken
from lib.figures.faces import Face
from lib.figures.picture import Picture
from lib.integers import counted, whole
from lib.shuffles import perfect_shuffle, shuffle_order
from lib.shuffles.stages import Stage, cycle_leader_stages, divide_and_conquer_stages

ROOM = WIDTH - 2 * MARGIN
ALGORITHMS = {"divide and conquer": divide_and_conquer_stages, "cycle leader": cycle_leader_stages}


def _two_decks(
    canvas: Canvas,
    before: Sequence[Face],
    after: Sequence[Face],
    dashed: Collection[Face],
    marked: Collection[Face] = (),
    moving: bool = False,
) -> tuple[list[float], float]:
    """Both rows and their threads. Gives the middles of the cards, and the foot of the lower row."""
    middles, top = draw_row(canvas, MARGIN, 46, ROOM, before, marked=marked, width=74)
    bottom, lands = top + 90, dict(zip(after, middles))
    threads = {
        face: outline("M", x, top + 2) + outline("C", x, top + 40, lands[face], bottom - 40, lands[face], bottom - 2)
        for face, x in zip(before, middles)
    }
    canvas.path("".join(d for face, d in threads.items() if face not in dashed), BLUE, 1.6)
    canvas.path("".join(d for face, d in threads.items() if face in dashed), ORANGE, 1.6, stroke_dasharray="6 4")
    canvas.path("".join(threads[face] for face in marked), INK, 4)
    first, starts = len(canvas.elements), dict(zip(before, middles))
    lower = draw_row(
        canvas, MARGIN, bottom, ROOM, after, marked=marked, under=range(len(after)), width=74, separately=moving
    )
    if moving:
        for i, face in enumerate(after, first):
            canvas.slide_in(i, starts[face] - lands[face], 46 - bottom)
    return lower


def shuffled(n: int = 10, kind: str = "in", shuffles: int = 1, moving: bool = False) -> Picture:
    """The last of several perfect shuffles of up to 52 cards, which slide into place if `moving`."""
    n, shuffles = whole(n, "the deck size n", 2, 52), whole(shuffles, "the number of shuffles")
    before = after = list(range(n))
    order = shuffle_order(n, kind)
    for _ in range(shuffles and (shuffles - 1) % order + 1):
        before, after = after, perfect_shuffle(after, kind)
    canvas = Canvas()
    canvas.heading(MARGIN, 30, f"After {counted(shuffles - 1, 'shuffle')}" if shuffles > 1 else "The deck at the start")
    canvas.text(WIDTH - MARGIN, 30, "solid: top half; dashed: bottom half", 14, "end", fill=GREY)
    foot = _two_decks(canvas, before, after, before[(n + (kind == "out")) // 2 :], [0], moving)[1]
    done = counted(shuffles, f"{kind}-shuffle")
    canvas.heading(MARGIN, foot + 24, f"After {done}")
    state = "The deck is in its original order." if after == sorted(after) else f"On top: {spoken(after[:4])}."
    return canvas.picture(foot + 40, f"After {done} of {n} cards, A♣ is at position {after.index(0)}. {state}")


@lru_cache(maxsize=8)
def stages_of(algorithm: str, n: int) -> tuple[Stage, ...]:
    if algorithm not in ALGORITHMS:
        raise ValueError(f"The algorithm must be {' or '.join(map(repr, ALGORITHMS))}, not {algorithm!r}.")
    return tuple(ALGORITHMS[algorithm](whole(n, "the deck size n", 2, 52)))


def in_place_stage(algorithm: str, n: int, step: int) -> Picture:
    """One stage of an in-place shuffle."""
    stages = stages_of(algorithm, n)
    stage = stages[whole(step, "the step", 0, len(stages) - 1)]
    names = [f"{half}{i + 1}" for half in "AB" for i in range(n // 2)]
    before, after = ([names[card] for card in deck] for deck in (stages[max(0, step - 1)].deck, stage.deck))
    canvas = Canvas()
    canvas.heading(MARGIN, 30, f"{algorithm.capitalize()}: step {step} of {len(stages) - 1}")
    canvas.text(WIDTH - MARGIN, 30, "solid: As; dashed: Bs", 14, "end", fill=GREY)
    middles, foot = _two_decks(canvas, before, after, names[n // 2 :])
    half_step = (middles[1] - middles[0]) / 2 - 2
    left, right = middles[stage.part[0]] - half_step, middles[stage.part[-1]] + half_step
    canvas.path(outline("M", left, foot, left, foot + 8, right, foot + 8, right, foot), INK, 2)
    canvas.text(min(max((left + right) / 2, 75), WIDTH - 75), foot + 26, "the part in hand", 14, "middle")
    finish = " The shuffle is complete." * (step == len(stages) - 1)
    return canvas.picture(foot + 40, f"Step {step}. {stage.said}{finish}")
