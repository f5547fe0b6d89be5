"""The methods to learn by heart: the crib sheet, and Cheney's clock."""

from itertools import permutations

from lessonkit.drawing.canvas import MARGIN, WIDTH, Canvas, Point, arrowhead, clockwise_arc, on_circle, outline, segment
from lessonkit.drawing.picture import Picture
from lessonkit.drawing.style import FAINT, GOLD, GREY, ORANGE
from lessonkit.words import counted
from lib.cards import card_name, card_of, clock_steps, parse_cards, rank, suit
from lib.cards.deck import RANKS, checked_cards
from lib.figures.faces import SUIT_INKS
from lib.figures.of_cards import ASPECT, Row, Space, draw_card, draw_row
from lib.trick.cheney import short_trip
from lib.trick.numbering import arrange

HEIGHT, ROOM, TYPE_SIZE = 1556, WIDTH - 2 * MARGIN, 15
CHENEY_TOP, EXAMPLE_TOP, NUMBERS_TOP, BERLEKAMP_TOP, ORDERS_TOP, CHICO_TOP = 84, 262, 385, 585, 730, 865
MULCAHY_TOP, EIGHT_TOP, SEVEN_TOP = 1012, 1195, 1335
CLOCK_X, CLOCK_Y, CLOCK_RADIUS = 745, 195, 105
# Each recipe is a title, and then a paragraph for each role.
CHENEY = (
    "Cheney (52 cards)",
    "Assistant. Find two cards of one suit. On the clock, one is 1 to 6 steps on from the other: hide it, and lay "
    "the other first. Lay the last three low (L), middle (M) and high (H) to say the steps. Compare by rank, ace "
    "low; break ties by suit, ♣ ♦ ♥ ♠.",
    "Magician. The first card gives the suit. Read the steps from the other three, and count on.",
)
BERLEKAMP = (
    "Berlekamp (up to 124 cards)",
    "Assistant. Sort the hand. Let i be its sum mod 5, and hide the card c at index i (from 0). Lay the other four "
    "in order number (c − i) div 5.",
    "Magician. Read the order number x. Let r (0 to 4) be what the row's sum lacks of a multiple of 5. The card is "
    "at index 5x + r among the cards not shown.",
)
CHICO_AND_DICO = (
    "Chico and Dico (up to 124 cards)",
    "Assistant. Sort the hand. Let x be its sum mod 120. Hide the card at index x mod 5, and replace x by x div 5. "
    "Take cards out in the same way with 4, 3, 2 and 1, laying them from right to left.",
    "Magician. For the 2nd, 3rd and 4th cards, count the lower cards to the left: a, b, c. Let q = 12a + 4b + c. "
    "The card is at index (5q − the four cards' sum) mod 120 among the cards not shown.",
)
MULCAHY = (
    "Mulcahy (four cards of 52)",
    "Clocks of 17: ♣ A to K, then 2♦ to 5♦; ♥ A to K, then 6♦ to 9♦; ♠ A to K, then 10♦ to K♦. All face down is A♦.",
    "Assistant. Hide A♦ if you hold it. If not, find two cards of one clock, and hide the one that is 1 to 8 steps on. "
    "Lay three cards to say the steps in binary (face up is 1, worth 4, 2, 1), with the other of the pair as the first "
    "face up. With all three up, the last two rise for 7, and fall for 8.",
    "Magician. The first card face up gives the clock. Read the steps, and count on.",
)
TWO_OF_EIGHT = (
    "Two of eight (52 cards)",
    "Assistant. Set the highest card aside as the marker. Find two pairs, and hide one card of each, as Cheney would. "
    "Lay the two starts, then three cards to say the second trip. Put the marker in at place 1 to 6 for the first.",
    "Magician. The highest card's place is one trip. The rest are two starts and the other trip.",
)
TWO_OF_SEVEN = (
    "Two of seven (52 cards)",
    "x is the second card's standing among the last four, and y is the last three's order.",
    "Assistant. With three of a suit, take its lowest three. Lead at the shortest trip, or one card earlier if the "
    "next is 7 or more. Two trips are x and y; say 5, 1 as 4, 6. Otherwise hide the single: A–4, 5–8 or 9–Q breaks "
    "the first, second or third pair (♣ ♦ ♥ ♠), x is its place in its four, and y is that pair's trip. Lead the higher "
    "card of the first whole pair. Play a king as a queen, but lead from the second.",
    "Magician. No lower card of the lead's suit? Count on x, then y. If there is one: y on from the lone card, and the "
    "single is of the missing suit, with its four given by the lone suit's place among those on the table.",
)
COUNTING_PAST = (
    "To find index t among the cards not shown: go through the shown cards from lowest to highest, and add 1 to "
    "t for each that is t or less, using the new t each time."
)

SIDE, CENTRE = 440, 220
CARDS_RADIUS, ARROW_RADIUS, CARD_WIDTH = 170, 112, 46


def crib_sheet() -> Picture:
    """All six methods, to print on one page."""
    canvas = Canvas()
    canvas.text(MARGIN, 42, "The five-card trick: crib sheet", 26, font_weight="bold")
    _draw_recipe(canvas, CHENEY, CHENEY_TOP, room=570)
    _draw_clock(canvas)
    _draw_cheneys_example(canvas, EXAMPLE_TOP)
    _draw_card_numbers(canvas, NUMBERS_TOP)
    _draw_recipe(canvas, BERLEKAMP, BERLEKAMP_TOP)
    _draw_order_numbers(canvas, ORDERS_TOP)
    _draw_recipe(canvas, CHICO_AND_DICO, CHICO_TOP)
    _draw_recipe(canvas, MULCAHY, MULCAHY_TOP)
    _draw_recipe(canvas, TWO_OF_EIGHT, EIGHT_TOP)
    _draw_recipe(canvas, TWO_OF_SEVEN, SEVEN_TOP)
    methods = "Cheney's, Berlekamp's, Chico and Dico's, Mulcahy's, Two of eight, and Two of seven"
    return canvas.picture(HEIGHT, f"A crib sheet with both roles of six methods: {methods}.")


def _draw_recipe(canvas: Canvas, recipe: tuple[str, ...], top: float, room: float = ROOM) -> None:
    title, *roles = recipe
    rule_y, y = top - 24, top + 26
    canvas.path(segment(MARGIN, rule_y, WIDTH - MARGIN, rule_y), FAINT, 2)
    canvas.heading(MARGIN, top, title)
    for role in roles:
        y = canvas.paragraph(MARGIN, y, role, room, TYPE_SIZE) + 6


def _draw_clock(canvas: Canvas) -> None:
    for hour, name in enumerate(RANKS):
        x, y = on_circle(CLOCK_X, CLOCK_Y, CLOCK_RADIUS, hour / 13)
        canvas.dot(x, y, 17, GOLD if name in ("7", "K") else "white", stroke=GREY)
        canvas.text(x, y + 6, name, 16, "middle", font_weight="bold")
    draw_clock_arrow(canvas, (CLOCK_X, CLOCK_Y), CLOCK_RADIUS - 33, start=RANKS.index("7"), steps=6)


def _draw_cheneys_example(canvas: Canvas, top: float) -> None:
    column, cards_room = 96, 210
    for i, order in enumerate(permutations("LMH")):
        canvas.text(MARGIN + column * i, top, f"{''.join(order)} = {i + 1}", TYPE_SIZE, font_weight="bold")
    draw_row(canvas, Row(parse_cards("7S QH 8C 3D")), Space(MARGIN, top + 20, cards_room, 44))
    canvas.text(MARGIN + cards_room, top + 56, "Spades; HML = 6; six on from 7 is K♠.", TYPE_SIZE)


def _draw_card_numbers(canvas: Canvas, top: float) -> None:
    column, line, first_line = 66, 24, top + 27
    canvas.heading(MARGIN, top, "Card numbers, for the next two methods")
    for card in range(52):
        name_end, y = MARGIN + column * rank(card) + 30, first_line + line * suit(card)
        canvas.text(name_end, y, card_name(card), 13, "end", fill=SUIT_INKS[suit(card)])
        canvas.text(name_end + 4, y, card, 14, font_weight="bold")
    canvas.paragraph(MARGIN, first_line + 4 * line + 10, COUNTING_PAST, ROOM, TYPE_SIZE)


def _draw_order_numbers(canvas: Canvas, top: float) -> None:
    column, line, first_line = 142, 22, top + 25
    canvas.text(MARGIN, top, "Order numbers (1 is the lowest of the four cards, 4 the highest):", TYPE_SIZE)
    for number in range(24):
        down, across = divmod(number, 6)
        number_end, y = MARGIN + column * across + 24, first_line + line * down
        canvas.text(number_end, y, f"{number}:", TYPE_SIZE, "end", font_weight="bold")
        canvas.text(number_end + 10, y, "".join(map(str, arrange([1, 2, 3, 4], number))), TYPE_SIZE)


def clock(first: int, second: int) -> Picture:
    """Two cards of one suit on the clock, with the short way round from one to the other."""
    first, second = checked_cards([first, second], 2, 52, "pair")
    if suit(first) != suit(second):
        raise ValueError(f"{card_name(first)} and {card_name(second)} are of different suits.")
    base, hidden = short_trip(first, second)
    canvas = Canvas(SIDE)
    steps = clock_steps(base, hidden)
    pair = Row((), marked=(base, hidden))
    for hour in range(13):
        card = card_of(hour, suit(base))
        x, y = on_circle(CENTRE, CENTRE, CARDS_RADIUS, hour / 13)
        draw_card(canvas, (x - CARD_WIDTH / 2, y - ASPECT * CARD_WIDTH / 2), CARD_WIDTH, card, pair)
    draw_clock_arrow(canvas, (CENTRE, CENTRE), ARROW_RADIUS, rank(base), steps)
    canvas.text(CENTRE, CENTRE - 2, counted(steps, "step"), 24, "middle", font_weight="bold")
    canvas.text(CENTRE, CENTRE + 24, f"from {RANKS[rank(base)]} to {RANKS[rank(hidden)]}", 16, "middle")
    said = f"The 13 ranks on a clock. Going clockwise, {card_name(hidden)} is {counted(steps, 'step')} on from"
    return canvas.picture(SIDE, f"{said} {card_name(base)}.")


def draw_clock_arrow(canvas: Canvas, centre: Point, radius: float, start: int, steps: int) -> None:
    tail, neck, tip = (on_circle(*centre, radius, (start + hours) / 13) for hours in (0, steps - 0.25, steps))
    canvas.path(outline("M", *tail) + clockwise_arc(radius, radius, *neck), ORANGE, 4)
    canvas.path(arrowhead(*tip, tip[0] - neck[0], tip[1] - neck[1], 16), fill=ORANGE)
