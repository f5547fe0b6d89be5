"""Cheney's clock of ranks, and the one-page crib sheet for all three methods."""

from itertools import permutations

from lib.cards import RANKS, SUITS, card_name, checked_cards, parse_cards
from lib.figures.canvas import (
    FAINT,
    GOLD,
    GREY,
    INK,
    MARGIN,
    ORANGE,
    RED,
    Canvas,
    arrowhead,
    on_circle,
    outline,
    segment,
)
from lib.figures.cards import draw_card, draw_row
from lib.figures.picture import Picture
from lib.integers import counted
from lib.trick.numbering import arrange


def _arc(canvas: Canvas, x: float, y: float, radius: float, start: int, steps: int) -> None:
    first, near, last = (on_circle(x, y, radius, (start + turn) / 13) for turn in (0, steps - 0.25, steps))
    canvas.path(outline("M", *first) + outline("A", radius, radius, 0, 0, 1, *near), ORANGE, 4)
    canvas.path(arrowhead(*last, last[0] - near[0], last[1] - near[1], 16), fill=ORANGE)


def clock(first: int, second: int) -> Picture:
    """Two cards of one suit on the clock, with the short way round from one to the other."""
    first, second = checked_cards([first, second], 2, 52, "pair")
    if first // 13 != second // 13:
        raise ValueError(f"{card_name(first)} and {card_name(second)} are of different suits.")
    base, hidden = (first, second) if (second - first) % 13 <= 6 else (second, first)
    canvas, steps = Canvas(440), (hidden - base) % 13
    for rank in range(13):
        x, y, card = *on_circle(220, 220, 170, rank / 13), base - base % 13 + rank
        draw_card(canvas, x - 23, y - 32, 46, card, marked=card in (base, hidden))
    _arc(canvas, 220, 220, 112, base % 13, steps)
    canvas.text(220, 218, counted(steps, "step"), 24, "middle", font_weight="bold")
    canvas.text(220, 244, f"from {RANKS[base % 13]} to {RANKS[hidden % 13]}", 16, "middle")
    said = f"The 13 ranks on a clock. Going clockwise, {card_name(hidden)} is {counted(steps, 'step')} on from"
    return canvas.picture(440, f"{said} {card_name(base)}.")


_RECIPES = {
    "Cheney (52 cards)": (
        "Assistant. Find two cards of one suit. On the clock, one is 1 to 6 steps on from the other: hide it, and lay "
        "the other first. Lay the last three low (L), middle (M) and high (H) to say the steps. Compare by rank, ace "
        "low; break ties by suit, ♣ ♦ ♥ ♠.",
        "Magician. The first card gives the suit. Read the steps from the other three, and count on.",
    ),
    "Berlekamp (up to 124 cards)": (
        "Assistant. Sort the hand. Let i be its sum mod 5, and hide the card c at index i (from 0). Lay the other four "
        "in order number (c − i) div 5.",
        "Magician. Read the order number x. Let r (0 to 4) be what the row's sum lacks of a multiple of 5. The card is "
        "at index 5x + r among the cards not shown.",
    ),
    "Chico and Dico (up to 124 cards)": (
        "Assistant. Sort the hand. Let x be its sum mod 120. Hide the card at index x mod 5, and replace x by x div 5. "
        "Take cards out in the same way with 4, 3, 2 and 1, laying them from right to left.",
        "Magician. For the 2nd, 3rd and 4th cards, count the lower cards to the left: a, b, c. Let q = 12a + 4b + c. "
        "The card is at index (5q − the four cards' sum) mod 120 among the cards not shown.",
    ),
}


def crib_sheet() -> Picture:
    """All three methods on one page, in the proportions of A4 or Letter paper."""
    canvas = Canvas()
    canvas.text(MARGIN, 42, "The five-card trick: crib sheet", 26, font_weight="bold")
    for (name, roles), top, room in zip(_RECIPES.items(), (84, 585, 865), (570, 860, 860)):
        canvas.path(segment(MARGIN, top - 24, 880, top - 24), FAINT, 2)
        canvas.heading(MARGIN, top, name)
        y = top + 26.0
        for role in roles:
            y = canvas.paragraph(MARGIN, y, role, room, 15) + 6
    for rank in range(13):
        x, y = on_circle(745, 195, 105, rank / 13)
        canvas.dot(x, y, 17, GOLD if rank in (6, 12) else "white", stroke=GREY)
        canvas.text(x, y + 6, RANKS[rank], 16, "middle", font_weight="bold")
    _arc(canvas, 745, 195, 72, 6, 6)
    for i, order in enumerate(permutations("LMH")):
        canvas.text(MARGIN + 96 * i, 262, f"{''.join(order)} = {i + 1}", 15, font_weight="bold")
    draw_row(canvas, MARGIN, 282, 220, parse_cards("7S QH 8C 3D"), width=44)
    canvas.text(230, 318, "Spades; HML = 6; six on from 7 is K♠.", 15)
    canvas.heading(MARGIN, 385, "Card numbers, for the other two methods")
    for card in range(52):
        suit, rank = divmod(card, 13)
        x, y = MARGIN + 66 * rank, 412 + 24 * suit
        canvas.text(x + 30, y, RANKS[rank] + SUITS[suit], 13, "end", fill=RED if suit in (1, 2) else INK)
        canvas.text(x + 34, y, card, 14, font_weight="bold")
    note = "To find index t among the cards not shown: go through the shown cards from lowest to highest, and add 1 to "
    canvas.paragraph(MARGIN, 518, note + "t for each that is t or less, using the new t each time.", 860, 15)
    canvas.text(MARGIN, 730, "Order numbers (1 is the lowest of the four cards, 4 the highest):", 15)
    for number in range(24):
        x, y = MARGIN + 142 * (number % 6), 755 + 22 * (number // 6)
        canvas.text(x + 24, y, f"{number}:", 15, "end", font_weight="bold")
        canvas.text(x + 34, y, "".join(map(str, arrange([1, 2, 3, 4], number))), 15)
    return canvas.picture(1000, "A crib sheet with both roles of Cheney's, Berlekamp's and Chico and Dico's methods.")
