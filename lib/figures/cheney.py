"""Cheney's clock of ranks."""

from lib.cards import RANKS, card_name, card_of, checked_cards, clock_steps, rank, suit
from lib.figures.canvas import ORANGE, Canvas, Point, arrowhead, clockwise_arc, on_circle, outline
from lib.figures.cards import ASPECT, draw_card
from lib.figures.picture import Picture
from lib.integers import counted
from lib.trick.cheney import can_point_to

SIDE, CENTRE = 440, 220
CARDS_RADIUS, ARROW_RADIUS, CARD_WIDTH = 170, 112, 46


def clock(first: int, second: int) -> Picture:
    """Two cards of one suit on the clock, with the short way round from one to the other."""
    first, second = checked_cards([first, second], 2, 52, "pair")
    if suit(first) != suit(second):
        raise ValueError(f"{card_name(first)} and {card_name(second)} are of different suits.")
    base, hidden = (first, second) if can_point_to(first, second) else (second, first)
    canvas, steps = Canvas(SIDE), clock_steps(base, hidden)
    for hour in range(13):
        card = card_of(hour, suit(base))
        x, y = on_circle(CENTRE, CENTRE, CARDS_RADIUS, hour / 13)
        draw_card(
            canvas, x - CARD_WIDTH / 2, y - ASPECT * CARD_WIDTH / 2, CARD_WIDTH, card, marked=card in (base, hidden)
        )
    draw_clock_arrow(canvas, (CENTRE, CENTRE), ARROW_RADIUS, rank(base), steps)
    canvas.text(CENTRE, CENTRE - 2, counted(steps, "step"), 24, "middle", font_weight="bold")
    canvas.text(CENTRE, CENTRE + 24, f"from {RANKS[rank(base)]} to {RANKS[rank(hidden)]}", 16, "middle")
    said = f"The 13 ranks on a clock. Going clockwise, {card_name(hidden)} is {counted(steps, 'step')} on from"
    return canvas.picture(SIDE, f"{said} {card_name(base)}.")


def draw_clock_arrow(canvas: Canvas, centre: Point, radius: float, start: int, steps: int) -> None:
    tail, neck, tip = (on_circle(*centre, radius, (start + hours) / 13) for hours in (0, steps - 0.25, steps))
    canvas.path(outline("M", *tail) + clockwise_arc(radius, radius, *neck), ORANGE, 4)
    canvas.path(arrowhead(*tip, tip[0] - neck[0], tip[1] - neck[1], 16), fill=ORANGE)
