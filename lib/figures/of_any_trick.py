"""Any trick at all: where it lies on the map of methods, and one hand played through."""

import random
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Any

from lessonkit.checks import whole
from lessonkit.drawing.canvas import MARGIN, Canvas, element
from lessonkit.drawing.picture import Picture
from lessonkit.drawing.style import BLUE, GOLD, GREY, INK, ORANGE, RED
from lessonkit.words import counted
from lib.cards import checked_cards
from lib.figures.of_a_play import draw_outcome, draw_step, one_at_a_time, play, working
from lib.trick import Impossible, NoRecipe, Rules, method_for, strategy_for
from lib.trick.choosing import method_map
from lib.trick.counting import checked_sizes
from lib.trick.numbering import deal
from lib.trick.performers import welcomed

MAX_N = 10**6
PLAY_LEFT, ROOM, HEIGHT = 410, 470, 426

MAX_K = 52
LEFT, BOTTOM, SIDE = 55, 375, 330
KEY_LEFT, KEY_TOP, KEY_STEP = 58, 48, 20
CELL = 10  # a square's side, before the map is scaled
# Each region has a mark as well as a colour: its name in the key, its fill, and its mark's outline, ink and thickness.
REGIONS = {
    "peel": ("performed: peel", "#7fb2dc", "", "none", 0),
    "mirror": ("performed: mirror", BLUE, "M2 7L7 2", "white", 1),
    "piles": ("performed: piles", "#7be0ae", "M4.5 4.5h0", INK, 4),
    "matching": ("performed: matching", INK, "M2 4.5h5M4.5 2v5", "white", 1.8),
    "no recipe": ("possible, no recipe", GOLD, "M2 2L7 7M2 7L7 2", RED, 1.8),
    "impossible": ("impossible", "#e6e1d4", "M2 4.5h5", GREY, 0.6),
}


def dealt(n: int, k: int, deal_number: int) -> tuple[int, ...]:
    return deal(n, k, random.Random(whole(deal_number, "the deal number")))


def best_strategy(n: int, k: int, j: int) -> Any:
    """The simplest strategy; or, where there is no recipe, the one that hides a card fewer. May raise Impossible."""
    try:
        return strategy_for(n, k, j)
    except NoRecipe as refusal:
        return refusal.instead


def performance(
    n: int = 52,
    k: int = 13,
    j: int = 6,
    deal_number: int = 0,
    *,
    hand: Iterable[int] | None = None,
    step: int = 0,
    strategy: Any = None,
) -> Picture:
    """The map for n, with your `hand` or one that `deal_number` fixes: its outcome at step 0, then its working.

    The simplest strategy plays it, unless you give your own.
    """
    n, k, j = checked_sizes(whole(n, "the deck size n", 1, MAX_N), whole(k, "the hand size k", 1, MAX_K), j)
    canvas, sizes = Canvas(), f"n = {n:,}, k = {k}, j = {j}"
    draw_map(canvas, n, k, j)
    try:
        player = best_strategy(n, k, j) if strategy is None else welcomed(strategy, Rules(n, k, j))
    except Impossible as refusal:
        canvas.text(PLAY_LEFT, 50, "Impossible", 32, fill=RED, font_weight="bold")
        canvas.paragraph(PLAY_LEFT, 90, str(refusal), ROOM, 18)
        return canvas.picture(HEIGHT, str(refusal))
    cards = dealt(n, k, deal_number) if hand is None else checked_cards(hand, k, n)
    played, warning = play(player, cards), ""
    if strategy is not None:
        method = f"With {sizes} your strategy plays."
        if not player.rules.names_the_hidden(cards, played.row, played.named):
            warning = "Your strategy names the wrong cards."
    else:
        method = f"With {sizes} the method is {method_for(n, k, j)}."
        if player.j < j:
            method, warning = f"The trick is possible for {sizes}.", f"No recipe hides {j}, so this hides {player.j}."
    top = 0
    if warning:
        canvas.text(PLAY_LEFT, 30, warning, 20, fill=RED, font_weight="bold")
        method, top = f"{method} {warning}", 30
    outcome = f"{method} The {played.told()}"
    if whole(step, "the step") == 0:
        foot = draw_outcome(canvas, PLAY_LEFT, ROOM, played, numbered=k <= 13, top=top)
        return canvas.picture(max(HEIGHT, foot + 14), outcome, method if len(outcome) > 240 else "")
    steps = one_at_a_time(working(player, cards, "both"))
    heading, shown = steps[whole(step, "the step", 0, len(steps)) - 1]
    foot = draw_step(canvas, PLAY_LEFT, ROOM, heading, shown, n, numbered=True, top=top)
    return canvas.picture(max(HEIGHT, foot + 14), f"{outcome} {heading}. {shown.said}", method)


def draw_map(canvas: Canvas, n: int, k: int, j: int) -> None:
    """The map for n, with (k, j) ringed."""
    most = min(n, MAX_K)
    side = SIDE / (max(most, 13) + 1)  # larger squares would run into the key
    _draw_regions(canvas, method_map(n, most), side)
    _draw_key(canvas)
    for tick in range(0, most + 1, _tick_step(most)):
        canvas.text(LEFT - 5, BOTTOM + 5 - (tick + 0.5) * side, tick, 13, "end", fill=GREY)
        canvas.text(LEFT + (tick - 0.5) * side, BOTTOM + 17, tick or "", 13, "middle", fill=GREY)
    x, y = LEFT + (k - 0.55) * side, BOTTOM - (j + 0.55) * side
    for colour, thickness in (("white", 6), (ORANGE, 3.5)):
        canvas.dot(x, y, max(9, 0.7 * side), "none", stroke=colour, stroke_width=thickness)
    canvas.heading(MARGIN, 30, f"{'Every trick' if n == most else 'Tricks'} with {counted(n, 'card')}")
    canvas.text(LEFT + SIDE / 2, BOTTOM + 39, "cards drawn, k", 15, "middle")
    canvas.upright(24, BOTTOM - SIDE / 2, "cards hidden, j", 15)


def _tick_step(most: int) -> int:
    if most < 14:
        return 1
    return 5 if most < 40 else 10


@lru_cache
def _tile(method: str) -> str:
    _, fill, mark, ink, thickness = REGIONS[method]
    stroke = element("path", d=mark, stroke=ink, stroke_width=thickness, stroke_linecap="round", fill="none")
    return element("rect", width=CELL - 1, height=CELL - 1, fill=fill) + stroke


def _draw_regions(canvas: Canvas, methods: dict[tuple[int, int], str], side: float) -> None:
    """A browser fills a few strips with a pattern far faster than it draws a thousand separate squares."""
    strips = defaultdict(list)
    for (k, method), cells in groupby(methods, key=lambda cell: (cell[0], methods[cell])):
        hidden = [j for _, j in cells]
        strips[method].append(f"M{CELL * (k - 1)} {-CELL * hidden[0]}h{CELL}v{-CELL * len(hidden)}h-{CELL}z")
    scaled = f"translate({LEFT} {BOTTOM})scale({side / CELL:.4f})"
    for method, outlines in strips.items():
        name = method.replace(" ", "-")
        canvas.add(element("pattern", _tile(method), id=name, width=CELL, height=CELL, patternUnits="userSpaceOnUse"))
        canvas.path("".join(outlines), fill=f"url(#{name})", transform=scaled)


def _draw_key(canvas: Canvas) -> None:
    for i, (method, (name, *_)) in enumerate(REGIONS.items()):
        top = KEY_TOP + KEY_STEP * i
        canvas.add(element("g", _tile(method), transform=f"translate({KEY_LEFT} {top})scale(1.6)"))
        canvas.text(KEY_LEFT + 22, top + 13, name, 13)
