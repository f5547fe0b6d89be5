"""What the trainer and the performing partner show. A `method` is a strategy, or the name of one."""

from collections.abc import Sequence
from typing import Any

from lessonkit.drawing.canvas import MARGIN, Canvas
from lessonkit.drawing.picture import Picture
from lessonkit.words import counted
from lib.cards import checked_cards, face_up, layout_text
from lib.figures.faces import Face, as_laid
from lib.figures.of_a_play import COLUMN, beside_a_step, one_at_a_time
from lib.figures.of_cards import draw_hand, rows
from lib.figures.working import assistant_steps, magician_steps
from lib.figures.working.steps import Step
from lib.trick.practice import is_right, question, read_places, strategy_of, typed_layout, uses_numbers

IN_WORDS = dict(enumerate(("one", "two", "three", "four", "five", "six", "seven"), 1))
LAST_CARD = {3: "third", 4: "fourth", 5: "fifth"}


def _in_words(count: int) -> str:
    return IN_WORDS.get(count, str(count))


def hidden_in_words(strategy: Any) -> str:
    return f"the {LAST_CARD.get(strategy.k, 'last')} card" if strategy.j == 1 else f"the other {_in_words(strategy.j)}"


def practice_steps(method: Any, role: str, deal_number: int) -> list[Step]:
    steps_of = assistant_steps if role == "assistant" else magician_steps
    return steps_of(strategy_of(method), question(method, role, deal_number))


def practice_view(method: Any, role: str, deal_number: int, answer: str, step: int = 1) -> Picture:
    """The question; or, once it is answered, the verdict, with one step of the working if it was wrong."""
    strategy, seen = strategy_of(method), question(method, role, deal_number)
    n, numbered = strategy.n, uses_numbers(method) and strategy.n <= 52
    if not answer:
        return _question(strategy, role, seen, numbered)
    cards = read_places(strategy, answer, role, uses_numbers(method))
    if is_right(method, role, deal_number, cards):
        row = cards if role == "assistant" else seen
        hidden = strategy.decode(row)
        return rows({"Right": [*as_laid(row), *hidden]}, n, marked=hidden, numbered=numbered)
    row = strategy.rules.lay_out(strategy, seen) if role == "assistant" else seen
    return _correction(cards, row, strategy, practice_steps(method, role, deal_number), step, numbered)


def _question(strategy: Any, role: str, seen: Sequence[Any], numbered: bool) -> Picture:
    rules = strategy.rules
    if role == "magician":
        task = f"Name {hidden_in_words(strategy)}"
        if rules.face_down:  # one more back would read as part of the layout
            return rows({f"{task} (not in this row)": as_laid(seen)}, rules.n, numbered=numbered)
        return rows({task: [*seen, *[None] * rules.j]}, rules.n, numbered=numbered)
    task = f"Choose {_in_words(rules.m)}, in order"
    if rules.face_down:
        task = f"Lay {_in_words(rules.m)} in a row, each face up or down"
    if rules.turns > 1:
        task += ", with a turn for each, as in 7S/1"
    if chosen := rules.audiences_choice(seen):
        task = f"The audience hides what is marked. {task}"
    return rows({task: seen}, rules.n, marked=chosen, numbered=numbered)


def _correction(
    answer: list[Any], row: Sequence[Any], strategy: Any, steps: list[Step], step: int, numbered: bool
) -> Picture:
    n, hidden = strategy.n, strategy.decode(row)
    canvas, wrong = Canvas(), f"Not {layout_text(answer, n)}"
    right = f"The row {layout_text(row, n)} names {layout_text(hidden, n)}."
    canvas.text(MARGIN, 40, f"✗ {wrong}" if len(wrong) < 28 else "✗ Not that", 26, font_weight="bold")
    canvas.text(MARGIN, 72, "The row, and what it names:", 16)
    foot = draw_hand(canvas, MARGIN, 88, COLUMN - 10, [*as_laid(row), *hidden], n, hidden, numbered, width=62)
    heading, shown = one_at_a_time({"The working": steps})[step - 1]
    height = beside_a_step(canvas, foot, heading, shown, n, numbered)
    told = " ".join(each.said for each in steps)
    return canvas.picture(height, f"{wrong}. Here is the working: {told}", f"{wrong}. {right}")


def partner_view(method: Any, cards: str, n: int, revealed: bool) -> Picture:
    """The layout for a whole hand; or, for a layout, the hidden cards, face down until `revealed`."""
    strategy = strategy_of(method, n)
    n = strategy.n
    typed, numbered = read_places(strategy, cards, "assistant", numbers=True), uses_numbers(method) and n <= 52
    if not uses_numbers(method) and all(1 <= card <= 13 for card in face_up(typed)):
        read_places(strategy, cards, "assistant", numbers=False)  # as numbers, these may be ranks that lost their suits
    if len(typed) == strategy.k and face_up(typed) == typed:
        return _as_assistant(strategy, checked_cards(typed, strategy.k, n), numbered)
    if len(typed) != strategy.m:
        raise ValueError(
            f"Type the {_in_words(strategy.k)} cards drawn, or the {_in_words(strategy.m)} on the table. "
            f"That is {counted(len(typed), 'card')}."
        )
    hidden = strategy.decode(typed_layout(strategy, typed, "layout"))
    ends: Sequence[Face] = hidden if revealed else [None] * strategy.j
    shown = {"On the table": [*typed, *ends]}
    if None in typed:
        shown = {"On the table": as_laid(typed), "Kept back": list(ends)}
    return rows(shown, n, marked=hidden, numbered=numbered)


def _as_assistant(strategy: Any, hand: list[int], numbered: bool) -> Picture:
    layout = strategy.rules.lay_out(strategy, hand)
    shown = {"Lay these down, left to right": as_laid(layout)}
    if None in layout or strategy.rules.chooser == "audience":  # the row alone does not say which
        shown["Keep back"] = strategy.decode(layout)
    return rows(shown, strategy.n, numbered=numbered)
