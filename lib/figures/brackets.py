"""The mirror: a hand written as brackets."""

from collections.abc import Collection

from lib.figures.canvas import BLUE, GOLD, GREY, INK, MARGIN, WIDTH, Canvas, clockwise_arc, outline
from lib.figures.inputs import different_cards, marked_faces
from lib.figures.picture import Picture
from lib.integers import whole
from lib.trick.mirror import as_brackets, pair_off

ARC_RISE = 8  # an arc is this much higher for each card that it spans
BOX_HEIGHT, BOX_GAP = 56, 4


def brackets(hand: Collection[int], n: int, marked: Collection[int] = ()) -> Picture:
    """A ")" for each card held and a "(" for each other, with arcs for the pairs and a box round `marked` cards."""
    n = whole(n, "the deck size n", 1, 26)
    held, picked_out = different_cards(hand, n), marked_faces(marked, n)
    pairs, closers, openers = pair_off(held, n)
    step, written = min(52, (WIDTH - 2 * MARGIN) // n), as_brackets(held, n)
    canvas, xs = Canvas(2 * MARGIN + step * n), [MARGIN + (card + 0.5) * step for card in range(n)]
    arcs_foot = 30 + ARC_RISE * max((closer - opener for opener, closer in pairs), default=0)
    box_top, bracket_y, number_y = arcs_foot + BOX_GAP, arcs_foot + 42, arcs_foot + 80
    for opener, closer in pairs:
        canvas.path(_arc(xs[opener], xs[closer], arcs_foot, rise=ARC_RISE * (closer - opener + 1)), BLUE, 2)
    for card, x in enumerate(xs):
        if card in held or card in picked_out:
            fill, edge = (GOLD, 3) if card in picked_out else ("white", 1)
            width = step - 2 * BOX_GAP
            canvas.box(x - width / 2, box_top, width, BOX_HEIGHT, fill, stroke=INK, stroke_width=edge, rx=4)
        canvas.text(x, bracket_y, written[card], 32, "middle", font_weight="bold")
        canvas.text(x, number_y, card, 15, "middle", fill=GREY)
    said = f"The cards {sorted(held)} as brackets: {written}. Unpaired: {closers} held, {openers} absent."
    return canvas.picture(number_y + 14, said)


def _arc(left: float, right: float, foot: float, rise: float) -> str:
    return outline("M", left, foot) + clockwise_arc((right - left) / 2, rise, right, foot)
