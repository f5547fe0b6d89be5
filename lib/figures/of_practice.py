"""What the trainer and the performing partner show."""

from collections.abc import Sequence

from lessonkit.drawing.canvas import MARGIN, Canvas
from lessonkit.drawing.picture import Picture
from lessonkit.words import counted
from lib.cards.deck import Layout, Place, checked_cards, face_up, layout_text
from lib.figures.faces import Face, as_laid
from lib.figures.of_a_play import COLUMN, beside_a_step, pages_of
from lib.figures.of_cards import Row, Space, draw_hand, rows
from lib.figures.working.steps import Step
from lib.trick import Strategy
from lib.trick.practice import Play, play, read_places, typed_layout

IN_WORDS = dict(enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), 1))
LAST_CARD = {3: "third", 4: "fourth", 5: "fifth"}


def _in_words(count: int) -> str:
    return IN_WORDS.get(count, str(count))


def hidden_in_words(strategy: Strategy) -> str:
    return f"the {LAST_CARD.get(strategy.k, 'last')} card" if strategy.j == 1 else f"the other {_in_words(strategy.j)}"


def question_picture(played: Play, role: str) -> Picture:
    """What the player sees: the hand in no order, or the row on the table."""
    rules, numbered = played.strategy.rules, _is_numbered(played.strategy)
    if role == "magician":
        task = f"Name {hidden_in_words(played.strategy)}"
        if rules.face_down:  # one more back would read as part of the layout
            return rows({f"{task} (not in this row)": as_laid(played.row)}, rules.n, numbered=numbered)
        return rows({task: [*played.row, *[None] * rules.j]}, rules.n, numbered=numbered)
    task = f"Choose {_in_words(rules.m)}, in order"
    if rules.face_down:
        task = f"Lay {_in_words(rules.m)} in a row, each face up or down"
    if rules.turns > 1:
        task += ", with a turn for each, as in 7S/1"
    if chosen := rules.audiences_choice(played.hand):
        task = f"The audience hides what is marked. {task}"
    return rows({task: played.hand}, rules.n, marked=chosen, numbered=numbered)


def _is_numbered(strategy: Strategy) -> bool:
    return strategy.uses_numbers and strategy.n <= 52


def right_answer(strategy: Strategy, row: Layout) -> Picture:
    hidden = strategy.decode(row)
    return rows({"Right": [*as_laid(row), *hidden]}, strategy.n, marked=hidden, numbered=_is_numbered(strategy))


def correction(played: Play, answer: Layout, steps: list[Step], step: int) -> Picture:
    """A wrong answer, with the right one, and one of the steps that lead to it."""
    (_, _, row, hidden), n, numbered = played, played.strategy.n, _is_numbered(played.strategy)
    canvas, wrong = Canvas(), f"Not {layout_text(answer, n)}"
    right = f"The row {layout_text(row, n)} names {layout_text(hidden, n)}."
    canvas.text(MARGIN, 40, f"✗ {wrong}" if len(wrong) < 28 else "✗ Not that", 26, font_weight="bold")
    canvas.text(MARGIN, 72, "The row, and what it names:", 16)
    foot = draw_hand(canvas, Row([*as_laid(row), *hidden], n, hidden), Space(MARGIN, 88, COLUMN - 10, 62), numbered)
    told, page = " ".join(each.said for each in steps), pages_of({"The working": steps})[step - 1]
    return beside_a_step(canvas, foot, page, n, numbered, f"{wrong}. Here is the working: {told}", f"{wrong}. {right}")


def partner_view(strategy: Strategy, cards: str, revealed: bool) -> Picture:
    """The layout for a whole hand; or, for a layout, the hidden cards, face down until `revealed`."""
    rules, typed = strategy.rules, read_places(strategy.rules, cards, "assistant", numbers=True)
    if not strategy.uses_numbers and all(1 <= card <= 13 for card in face_up(typed)):
        read_places(rules, cards, "assistant", numbers=False)  # as numbers, these may be ranks that lost their suits
    if len(typed) == rules.k and list[Place](face_up(typed)) == typed:
        return _as_assistant(play(strategy, checked_cards(face_up(typed), rules.k, rules.n)))
    if len(typed) != rules.m:
        wanted = f"Type the {_in_words(rules.k)} cards drawn, or the {_in_words(rules.m)} on the table."
        raise ValueError(f"{wanted} That is {counted(len(typed), 'card')}.")
    hidden = strategy.decode(typed_layout(rules, typed, "layout"))
    ends: Layout = hidden if revealed else [None] * rules.j
    shown = {"On the table": as_laid(typed), "Kept back": ends} if None in typed else {"On the table": [*typed, *ends]}
    return rows(shown, rules.n, marked=hidden, numbered=_is_numbered(strategy))


def _as_assistant(played: Play) -> Picture:
    shown: dict[str, Sequence[Face]] = {"Lay these down, left to right": as_laid(played.row)}
    if None in played.row or played.strategy.rules.chooser == "audience":  # the row alone does not say which
        shown["Keep back"] = played.named
    return rows(shown, played.strategy.n, numbered=_is_numbered(played.strategy))
