"""The mirror: a hand written as brackets."""

from collections.abc import Collection

from lib.cards import checked_cards
from lib.figures.canvas import BLUE, GOLD, GREY, INK, MARGIN, Canvas, outline
from lib.figures.picture import Picture
from lib.integers import whole
from lib.trick.mirror import as_brackets, pair_off


def brackets(hand: Collection[int], n: int, marked: Collection[int] = ()) -> Picture:
    """A ")" for each card held and a "(" for each other, with arcs for the pairs and a box round `marked` cards."""
    n = whole(n, "the deck size n", 1, 26)
    held = checked_cards(hand, len(hand), n)
    pairs, closers, openers = pair_off(held, n)
    step = min(52, 860 // n)
    canvas, base = Canvas(2 * MARGIN + step * n), 30 + 8 * max((b - a for a, b in pairs), default=0)
    xs = [MARGIN + (card + 0.5) * step for card in range(n)]
    for a, b in pairs:
        canvas.path(
            outline("M", xs[a], base) + outline("A", (xs[b] - xs[a]) / 2, 8 * (b - a) + 8, 0, 0, 1, xs[b], base),
            BLUE,
            2,
        )
    for card, x in enumerate(xs):
        if card in held or card in marked:
            fill, edge = (GOLD, 3) if card in marked else ("white", 1)
            canvas.box(x - step / 2 + 4, base + 4, step - 8, 56, fill, stroke=INK, stroke_width=edge, rx=4)
        canvas.text(x, base + 42, ")" if card in held else "(", 32, "middle", font_weight="bold")
        canvas.text(x, base + 80, card, 15, "middle", fill=GREY)
    written = as_brackets(held, n)
    said = f"The cards {sorted(held)} as brackets: {written}. Unpaired: {closers} held, {openers} absent."
    return canvas.picture(base + 94, said)
