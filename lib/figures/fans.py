"""The covered cards of a fanned row, all at once. A browser draws a few long paths far faster than many short ones."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from lib.cards import suit
from lib.figures.canvas import INK, element
from lib.figures.faces import (
    CARD_HEIGHT,
    EDGE_PIP,
    EDGE_PIP_Y,
    EDGE_X,
    SUIT_INKS,
    SUIT_SHAPES,
    Face,
    edge_strokes,
    index_strokes,
    paper_of,
    penned,
)
from lib.figures.lettering import can_letter

CORNER = 3


def can_fan(faces: Sequence[Face]) -> bool:
    return all(can_letter(str(face)) for face in faces)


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
