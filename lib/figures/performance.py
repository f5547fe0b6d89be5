"""Any trick at all: where it lies on the map of methods, and one hand played through."""

import random
from collections.abc import Iterable

from lib.cards import checked_cards
from lib.figures.canvas import RED, Canvas
from lib.figures.method_map import MAX_K, draw_map
from lib.figures.picture import Picture
from lib.figures.play import draw_outcome, draw_step, one_at_a_time, play, working
from lib.integers import whole
from lib.trick import Impossible, NoRecipe, method_for, strategy_for
from lib.trick.counting import checked_sizes
from lib.trick.dealing import deal

MAX_N = 10**6
LEFT, ROOM, HEIGHT = 410, 470, 426


def dealt(n: int, k: int, deal_number: int) -> tuple[int, ...]:
    return deal(n, k, random.Random(whole(deal_number, "the deal number")))


def performance(
    n: int = 52, k: int = 13, j: int = 6, deal_number: int = 0, *, hand: Iterable[int] | None = None, step: int = 0
) -> Picture:
    """The map for n, with your `hand` or one that `deal_number` fixes: its outcome at step 0, then its working."""
    n, k, j = checked_sizes(whole(n, "the deck size n", 1, MAX_N), whole(k, "the hand size k", 1, MAX_K), j)
    canvas = Canvas()
    draw_map(canvas, n, k, j)
    try:
        strategy = strategy_for(n, k, j)
    except (Impossible, NoRecipe) as refusal:
        verdict = "Impossible" if isinstance(refusal, Impossible) else "Possible, but no recipe"
        canvas.text(LEFT, 50, verdict, 32, fill=RED, font_weight="bold")
        canvas.paragraph(LEFT, 90, str(refusal), ROOM, 18)
        return canvas.picture(HEIGHT, str(refusal))
    played = play(strategy, dealt(n, k, deal_number) if hand is None else checked_cards(hand, k, n))
    method = f"With n = {n:,}, k = {k}, j = {j} the method is {method_for(n, k, j)}."
    outcome = f"{method} The {played.told()}"
    if whole(step, "the step") == 0:
        foot = draw_outcome(canvas, LEFT, ROOM, played, numbered=k <= 13)
        return canvas.picture(max(HEIGHT, foot + 14), outcome, method if len(outcome) > 240 else "")
    steps = one_at_a_time(working(strategy, played.hand, "both"))
    heading, shown = steps[whole(step, "the step", 0, len(steps)) - 1]
    foot = draw_step(canvas, LEFT, ROOM, heading, shown, n, numbered=True)
    return canvas.picture(max(HEIGHT, foot + 14), f"{outcome} {heading}. {shown.said}", method)
