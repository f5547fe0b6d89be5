"""One hand played through: its outcome, and its working a step at a time."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from lessonkit.checks import one_of, whole, yes_or_no
from lessonkit.drawing.canvas import MARGIN, WIDTH, Canvas, segment
from lessonkit.drawing.picture import Picture
from lessonkit.drawing.style import FAINT
from lessonkit.words import counted, spell
from lib.cards import checked_cards
from lib.figures.faces import as_laid
from lib.figures.of_cards import different_cards, draw_hand, spoken
from lib.figures.working import assistant_steps, magician_steps
from lib.figures.working.steps import Step
from lib.trick import Cheney, Mulcahy
from lib.trick.rules import declared_rules

ROLES = ("assistant", "magician", "both")
COLUMN = 420  # the width of each of two


class Play(NamedTuple):
    """A hand from a deck of n, what the assistant shows of it, and what the magician names."""

    n: int
    hand: Sequence[int]
    row: Sequence[Any]
    named: Sequence[int]

    def told(self) -> str:
        shown, named = spoken(self.row, self.n), spoken(self.named, self.n)
        return f"assistant shows {shown or 'nothing'}, and the magician names {named or 'nothing'}."

    def told_in_full(self) -> str:
        return f"From {spoken(self.hand, self.n)} the {self.told()}"


def play(strategy: Any, hand: Sequence[int]) -> Play:
    row = tuple(declared_rules(strategy).lay_out(strategy, hand))
    return Play(strategy.n, sorted(hand), row, tuple(strategy.decode(row)))


def working(strategy: Any, hand: Sequence[int], role: str) -> dict[str, list[Step]]:
    """The steps of each performer that `role` takes in."""
    role = one_of(role, ROLES, "the role")
    parts = {}
    if role != "magician":
        parts["The assistant"] = assistant_steps(strategy, hand)
    if role != "assistant":
        parts["The magician"] = magician_steps(strategy, declared_rules(strategy).lay_out(strategy, hand))
    return parts


def one_at_a_time(parts: dict[str, list[Step]]) -> list[tuple[str, Step]]:
    """Each step with a heading. One that has no cards of its own keeps those of the step before in view."""
    total = sum(map(len, parts.values()))
    pages: list[tuple[str, Step]] = []
    for who, steps in parts.items():
        for step in steps:
            if pages and not step.cards:
                _, before = pages[-1]
                step = before._replace(said=step.said)
            pages.append((f"{who}: step {len(pages) + 1} of {total}", step))
    return pages


def draw_outcome(canvas: Canvas, x: float, room: float, played: Play, numbered: bool = False, top: float = 0) -> float:
    """Gives its foot."""
    y = top + 4
    for heading, cards, marked in (
        (f"The audience draws, from {counted(played.n, 'card')}", played.hand, ()),
        ("The assistant shows", as_laid(played.row), ()),
        ("The magician names", played.named, played.named),
    ):
        canvas.heading(x, y + 26, heading if cards else f"{heading} nothing")
        y = draw_hand(canvas, x, y + 38, room, cards, played.n, marked, numbered)
    return y


def draw_step(
    canvas: Canvas, x: float, room: float, heading: str, step: Step, n: int, numbered: bool, top: float = 0
) -> float:
    """Gives its foot."""
    canvas.heading(x, top + 30, heading)
    foot = draw_hand(canvas, x, top + 46, room, as_laid(step.cards), n, step.marked, numbered, width=62)
    size = 17 if len(step.said) + 10 * len(step.cards) < 560 else 14
    return canvas.paragraph(x, foot + size + 10, step.said, room, size) - size


def beside_a_step(canvas: Canvas, foot: float, heading: str, step: Step, n: int, numbered: bool) -> float:
    """Put a step in the right-hand column of a page whose left-hand one ends at `foot`. Gives the page's height."""
    foot = max(foot, draw_step(canvas, WIDTH - MARGIN - COLUMN, COLUMN, heading, step, n, numbered))
    canvas.path(segment(WIDTH / 2 - 5, 14, WIDTH / 2 - 5, foot), FAINT, 2)
    return foot + 14


def stepped_trick(strategy: Any, hand: Sequence[int], role: str, step: int) -> Picture:
    """The outcome, beside one step of the working. Steps count from 1."""
    canvas, played = Canvas(), play(strategy, hand)
    heading, shown = one_at_a_time(working(strategy, hand, role))[step - 1]
    foot = draw_outcome(canvas, MARGIN, COLUMN - 10, played, numbered=True)
    height = beside_a_step(canvas, foot, heading, shown, strategy.n, numbered=True)
    return canvas.picture(height, f"{played.told_in_full()} {heading}. {shown.said}", played.told_in_full())


def worked(parts: Mapping[str, Sequence[Step]], n: int = 52, numbered: bool = True, summary: str = "") -> Picture:
    """Each part's steps under its heading. A real deck's cards get their numbers beneath them, if `numbered`."""
    if not (isinstance(parts, Mapping) and all(map(_is_steps, parts.values()))):
        raise TypeError("worked takes a dict from each heading to a list of Steps. For a strategy, use worked_trick.")
    n, numbered = whole(n, "the deck size n"), yes_or_no(numbered, "numbered")
    canvas, y = Canvas(), 0.0
    most_cards = max((len(step.cards) for steps in parts.values() for step in steps), default=0)
    room = min(480, most_cards * (48 if n <= 1000 else 96))
    words_left = 2 * MARGIN + room
    for heading, steps in parts.items():
        canvas.heading(MARGIN, y + 28, heading)
        y += 38
        for step in steps:
            canvas.path(segment(MARGIN, y, WIDTH - MARGIN, y), FAINT)
            foot = canvas.paragraph(words_left, y + 28, step.said, WIDTH - MARGIN - words_left, 17) - 12
            if step.cards:
                cards = as_laid(step.cards)
                foot = max(foot, draw_hand(canvas, MARGIN, y + 10, room, cards, n, step.marked, numbered, 44))
            y = foot + 5
    told = " ".join(f"{heading}: {' '.join(step.said for step in steps)}" for heading, steps in parts.items())
    return canvas.picture(y + 10, summary or told)


def _is_steps(steps: object) -> bool:
    return isinstance(steps, Sequence) and all(isinstance(step, Step) for step in steps)


def worked_trick(strategy: Any, hand: Iterable[int], role: str = "both") -> Picture:
    """Any strategy on this hand, from one side of the table or both. One of your own needs encode, decode and n."""
    if not all(hasattr(strategy, name) for name in ("encode", "decode", "n")):
        raise TypeError("A worked example needs a strategy: an object with encode, decode and the deck size n.")
    n = whole(strategy.n, "the deck size n")
    cards = different_cards(hand, n)
    size = whole(getattr(strategy, "k", len(cards)), "the hand size of a worked example", 1, 52)
    cards = checked_cards(cards, size, n)
    parts = {f"{who}, with a deck of {spell(n)}": steps for who, steps in working(strategy, cards, role).items()}
    return worked(parts, n, not isinstance(strategy, Cheney | Mulcahy), play(strategy, cards).told_in_full())
