"""What is printed on a card. It is drawn 60 wide and 84 high, and scaled by whoever lays it down."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from html import escape

from lessonkit.drawing.canvas import Attribute, can_letter, element, lettering
from lessonkit.drawing.style import BLUE, GOLD, GREY, INK, PALE_BLUE, PALE_ORANGE, RED
from lib.cards.deck import RANKS, Place, rank, suit

Face = Place | str  # or a label, such as "A1"
PLAIN_BACK = "\N{PLAYING CARD BACK}"  # face down, but with no question mark: the magician need not name it
CARD_WIDTH, CARD_HEIGHT = 60, 84
MIDDLE_X, MIDDLE_Y = CARD_WIDTH // 2, CARD_HEIGHT // 2
EDGE_X, EDGE_PIP_Y, EDGE_PIP = 9, 26, 0.6  # the place and scale of the pip on a covered card

# Suits are outlines, because some systems would turn the characters into emoji.
# Each is about 20 high, and starts from its centre.
SUIT_SHAPES = (
    "m-2.5-1a4.9 4.9 0 1 1 5 0a4.9 4.9 0 1 1-1.9 4.4q.4 4.6 3.4 6.6h-8q3-2 3.4-6.6a4.9 4.9 0 1 1-1.9-4.4z",
    "m0-10q3 6 8 10q-5 4-8 10q-3-6-8-10q5-4 8-10z",
    "m0 10c-3-6-9-9-9-14c0-6 8-7 9-1c1-6 9-5 9 1c0 5-6 8-9 14z",
    "m0-10c-3 5-9 8-9 12.5c0 4.5 7 5.5 8.6 1q-.6 4.5-3.6 6.5h8q-3-2-3.6-6.5c1.6 4.5 8.6 3.5 8.6-1c0-4.5-6-7.5-9-12.5z",
)
SUIT_INKS = (INK, RED, RED, INK)
CROWNS = {
    "J": "M22 40V35Q30 25 38 35L41 29L39 40Z",
    "Q": "M22 40L20 31L25 35L26 28L30 34L34 28L35 35L40 31L38 40Z",
    "K": "M21 40V28L26 34L30 25L34 34L39 28V40Z",
}
# For each number of pips: how many go down each side, and where the rest go down the middle, from −1 to 1.
PIPS: dict[int, tuple[int, tuple[float, ...]]] = {
    1: (0, (0,)),
    2: (0, (-1, 1)),
    3: (0, (-1, 0, 1)),
    4: (2, ()),
    5: (2, (0,)),
    6: (3, ()),
    7: (3, (-0.5,)),
    8: (3, (-0.5, 0.5)),
    9: (4, (0,)),
    10: (4, (-2 / 3, 2 / 3)),
}
HALF_COLOURS = {"A": PALE_BLUE, "B": PALE_ORANGE}  # lesson 02 calls the deck's halves A1, A2 … and B1, B2 …
CORNER = 3


def as_laid(layout: Iterable[Face]) -> list[Face]:
    """A card that lies face down in a layout is part of the message, so it must not look like a hidden card."""
    return [PLAIN_BACK if place is None else place for place in layout]


@lru_cache(maxsize=1024)
def card_face(face: Face, real: bool, marked: bool, covered: bool, small: bool) -> str:
    """A `real` card has a rank and a suit. Of one `covered` by its neighbour, only the left edge will show."""
    back = element("rect", x=5, y=5, width=50, height=74, rx=3, fill=BLUE)
    if face is None:
        printing = back + _words("?", MIDDLE_X, 54, 34, fill="white")
    elif face == PLAIN_BACK:
        printing = back + penned("M30 14L49 42L30 70L11 42ZM30 28L39.5 42L30 56L20.5 42Z", PALE_BLUE)
    elif isinstance(face, int) and real:
        printing = _real_face(face, covered, small)
    elif covered:
        printing = _down_the_edge(str(face))
    else:
        printing = _words(str(face), MIDDLE_X, 51, min(26, 72 // max(1, len(str(face)))))
    fill, edge, thickness = paper_of(face, marked)
    paper = element("rect", width=CARD_WIDTH, height=CARD_HEIGHT, rx=5, fill=fill, stroke=edge, stroke_width=thickness)
    return paper + printing


def paper_of(face: Face, marked: bool) -> tuple[str, str, int]:
    """The card's colour, and its edge's colour and thickness."""
    if marked:
        return GOLD, INK, 3
    return HALF_COLOURS.get(face[:1], "white") if isinstance(face, str) else "white", GREY, 1


def _words(words: str, x: float, y: float, size: float, **style: Attribute) -> str:
    style = {"text_anchor": "middle", "font_weight": "bold", **style}
    return element("text", escape(words), x=x, y=y, font_size=size, **style)


def _pip(card: int, x: float, y: float, scale: float) -> str:
    """A negative scale turns it upside down."""
    place = f"translate({x:.1f} {y:.1f})scale({scale})"
    return element("path", d=f"M0 0{SUIT_SHAPES[suit(card)]}", fill=SUIT_INKS[suit(card)], transform=place)


def penned(strokes: str, ink: str, **style: Attribute) -> str:
    return element("path", "", d=strokes, fill="none", stroke=ink, stroke_width=2, **style)


def edge_strokes(label: str, left: float = 0, top: float = 0) -> str:
    """A label down the edge of a card that has this top left, once it is given a quarter turn."""
    return lettering(label, top + 6, -left - 14)


def _down_the_edge(label: str) -> str:
    if can_letter(label):
        return penned(edge_strokes(label), INK, transform="rotate(90)")
    return _words(label, 5, -4, 15, text_anchor="start", transform="rotate(90)")


def index_strokes(card: int, left: float = 0, top: float = 0) -> str:
    """The rank, in the corner of a card that has this top left."""
    name = RANKS[rank(card)]
    if name == "10":
        return lettering(name, left + 0.6, top + 5.5, step=7.2)
    return lettering(name, left + 6, top + 5.5)


def _index(card: int, **style: Attribute) -> str:
    return penned(index_strokes(card), SUIT_INKS[suit(card)], **style)


def _real_face(card: int, covered: bool, small: bool) -> str:
    if covered:
        return _index(card) + _pip(card, EDGE_X, EDGE_PIP_Y, EDGE_PIP)
    if small:  # ten pips would be specks, so it has one, and a larger index
        return _index(card, transform="translate(4 -4)scale(2.2)") + _pip(card, MIDDLE_X + 4, 58, 1.9)
    corner = _index(card) + _pip(card, 9, 24, 0.42)
    opposite_corner = element("g", corner, transform=f"rotate(180 {MIDDLE_X} {MIDDLE_Y})")
    middle = _court(card) if RANKS[rank(card)] in CROWNS else _pips(card)
    return corner + opposite_corner + middle


def _court(card: int) -> str:
    ink = SUIT_INKS[suit(card)]
    frame = element("rect", x=17, y=18, width=26, height=48, rx=2, fill=PALE_BLUE, stroke=ink, stroke_width=0.7)
    crown = element("path", d=CROWNS[RANKS[rank(card)]], fill=GOLD, stroke=ink, stroke_width=0.8)
    return frame + crown + _pip(card, MIDDLE_X, 53, 0.85)


def _pips(card: int) -> str:
    count, half_width, half_height = rank(card) + 1, 8.5, 23
    each_side, middle = PIPS[count]
    places = [(across, 2 * i / (each_side - 1) - 1) for across in (-1, 1) for i in range(each_side)]
    scale = {1: 1.4, 9: 0.5, 10: 0.5}.get(count, 0.56)
    return "".join(
        _pip(card, MIDDLE_X + half_width * across, MIDDLE_Y + half_height * down, -scale if down > 0 else scale)
        for across, down in places + [(0, down) for down in middle]
    )


def fan(faces: Sequence[Face], step: float, real: bool, marked: Collection[Face], lift: float) -> str:
    """The visible strip of each card, `step` apart. Lengths are in the units of one card's face."""
    strips, indices, pips, labels = defaultdict(list), defaultdict(list), defaultdict(list), []
    for place, face in enumerate(faces):
        left, top = place * step, -lift if face in marked else 0
        strips[paper_of(face, face in marked)].append(_strip(left, top, step))
        if real and isinstance(face, int):
            ink, x, y = SUIT_INKS[suit(face)], (left + EDGE_X) / EDGE_PIP, (top + EDGE_PIP_Y) / EDGE_PIP
            indices[ink].append(index_strokes(face, left, top))
            pips[ink].append(f"M{x:.1f} {y:.1f}{SUIT_SHAPES[suit(face)]}")
        else:
            labels.append(edge_strokes(str(face), left, top))
    paths = []
    for fill, edge, thickness in sorted(strips, key=lambda paper: paper[-1]):  # thick edges go on top
        outline = "".join(strips[fill, edge, thickness])
        paths.append(element("path", d=outline, fill=fill, stroke=edge, stroke_width=thickness))
    for ink in indices:
        paths.append(penned("".join(indices[ink]), ink))
        paths.append(element("path", d="".join(pips[ink]), fill=ink, transform=f"scale({EDGE_PIP})"))
    if labels:
        paths.append(penned("".join(labels), INK, transform="rotate(90)"))
    return "".join(paths)


def _strip(left: float, top: float, width: float) -> str:
    """From the top right, round the two left corners."""
    across, down, c = round(width - CORNER, 1), CARD_HEIGHT - 2 * CORNER, CORNER
    return f"M{left + width:.1f} {top:.1f}h-{across}q-{c} 0-{c} {c}v{down}q0 {c} {c} {c}h{across}z"
