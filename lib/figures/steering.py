"""One card's journey through a route of in- and out-shuffles."""

from lib.cards import card_name
from lib.figures.canvas import BLUE, GOLD, GREY, INK, MARGIN, ORANGE, WIDTH, Canvas, outline, segment
from lib.figures.cards import draw_row, middles_of
from lib.figures.picture import Picture
from lib.integers import whole
from lib.shuffles import destination, follow
from lib.shuffles.steering import KINDS

DECK_LEFT, DECK_ROOM, CARD_WIDTH = 88, 724, 62
POSITION_RIGHT, BINARY_RIGHT = 808, WIDTH - MARGIN
FIRST_TRACK, TRACK_GAP, TRACKS_SHOWN = 56, 26, 8


def steered(n: int = 52, route: str = "IIO", card: int = 0, target: int | None = None) -> Picture:
    """One card's position after each of the last few shuffles of a route, above the deck as it is at the end."""
    n = whole(n, "the deck size n", 2, 52)
    card, deck = whole(card, "the card", 0, n - 1), follow(list(range(n)), route)
    positions = [card]
    for letter in route:
        positions.append(destination(positions[-1], n, KINDS[letter]))
    canvas, columns = Canvas(), middles_of(n, DECK_LEFT, DECK_ROOM, CARD_WIDTH)
    canvas.heading(MARGIN, 30, f"Where {card_name(card)} has been")
    canvas.text(BINARY_RIGHT, 30, "position, and in binary", 14, "end", fill=GREY)
    deck_top = _draw_tracks(canvas, route, positions, columns) + 26
    _, foot = draw_row(canvas, DECK_LEFT, deck_top, DECK_ROOM, deck, marked=[card], width=CARD_WIDTH)
    for position in range(0, n, 1 if n <= 26 else 5):
        canvas.text(columns[position], foot + 16, position, 14, "middle", fill=GREY)
    foot += 20
    if target is not None:
        x = columns[whole(target, "the target", 0, n - 1)]
        canvas.path(segment(x, FIRST_TRACK - 12, x, deck_top), ORANGE, 2, stroke_dasharray="5 4")
        canvas.path(outline("M", x, foot, x - 6, foot + 9, x + 6, foot + 9) + "Z", fill=ORANGE)
        foot += 24
        canvas.text(x, foot, f"target: {target}", 14, "middle", fill=ORANGE)
    done = f"After the route {route}" if route else "Before any shuffle"
    return canvas.picture(foot + 12, f"{done}, {card_name(card)} is at position {positions[-1]} of {n} cards.")


def _draw_tracks(canvas: Canvas, route: str, positions: list[int], columns: list[float]) -> float:
    """A line for each of the last few shuffles, with a dot above the card's place. Gives the last line's height."""
    shown = range(len(positions))[-TRACKS_SHOWN:]
    dots = [(columns[positions[step]], FIRST_TRACK + TRACK_GAP * line) for line, step in enumerate(shown)]
    bits = (len(columns) - 1).bit_length()
    canvas.path("".join(segment(columns[0], y, columns[-1], y) for _, y in dots), GREY, 0.5)
    canvas.path(outline("M", *(coordinate for dot in dots for coordinate in dot)), BLUE, 2)
    for step, (x, y) in zip(shown, dots):
        baseline = y + 5
        canvas.text(MARGIN, baseline, f"{step}: {KINDS[route[step - 1]]}" if step else "start", 15)
        canvas.dot(x, y, 7, GOLD, stroke=INK, stroke_width=2)
        canvas.text(POSITION_RIGHT, baseline, positions[step], 15, "end", font_weight="bold")
        canvas.text(BINARY_RIGHT, baseline, f"{positions[step]:0{bits}b}", 15, "end")
    return dots[-1][1]
