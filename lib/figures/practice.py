"""What the trainer and the performing partner show."""

from collections.abc import Sequence

from lib.cards import card_names, parse_cards
from lib.figures.canvas import MARGIN, Canvas
from lib.figures.cards import draw_hand, rows
from lib.figures.faces import Face
from lib.figures.picture import Picture
from lib.figures.play import COLUMN, beside_a_step, one_at_a_time
from lib.integers import counted
from lib.trick import Strategy
from lib.trick.practice import is_right, question, uses_numbers
from lib.trick.worked import Step, assistant_steps, magician_steps, named_strategy

IN_WORDS = {4: "four", 5: "five", 7: "seven"}


def hidden_in_words(strategy: Strategy) -> str:
    return "the fifth card" if strategy.j == 1 else "the other two"


def practice_steps(method: str, role: str, deal_number: int) -> list[Step]:
    steps_of = assistant_steps if role == "assistant" else magician_steps
    return steps_of(named_strategy(method), question(method, role, deal_number))


def practice_view(method: str, role: str, deal_number: int, answer: str, step: int = 1) -> Picture:
    """The question; or, once it is answered, the verdict, with one step of the working if it was wrong."""
    strategy, seen = named_strategy(method), question(method, role, deal_number)
    numbered = uses_numbers(method)
    if not answer and role == "assistant":
        return rows({f"Choose {IN_WORDS[strategy.m]}, in order": seen}, numbered=numbered)
    if not answer:
        return rows({f"Name {hidden_in_words(strategy)}": [*seen, *[None] * strategy.j]}, numbered=numbered)
    cards = parse_cards(answer, 52, numbers=numbered)
    if is_right(method, role, deal_number, cards):
        row = cards if role == "assistant" else seen
        hidden = strategy.decode(row)
        return rows({"Right": [*row, *hidden]}, marked=hidden, numbered=numbered)
    row = strategy.encode(seen) if role == "assistant" else seen
    return _correction(cards, row, strategy.decode(row), practice_steps(method, role, deal_number), step, numbered)


def _correction(
    answer: list[int], row: Sequence[int], hidden: Sequence[int], steps: list[Step], step: int, numbered: bool
) -> Picture:
    canvas, wrong = Canvas(), f"Not {card_names(answer)}"
    right = f"The row {card_names(row)} names {card_names(hidden)}."
    canvas.text(MARGIN, 40, f"✗ {wrong}", 26, font_weight="bold")
    canvas.text(MARGIN, 72, "The row, and what it names:", 16)
    foot = draw_hand(canvas, MARGIN, 88, COLUMN - 10, [*row, *hidden], 52, hidden, numbered, width=62)
    heading, shown = one_at_a_time({"The working": steps})[step - 1]
    height = beside_a_step(canvas, foot, heading, shown, 52, numbered)
    told = " ".join(each.said for each in steps)
    return canvas.picture(height, f"{wrong}. Here is the working: {told}", f"{wrong}. {right}")


def partner_view(method: str, cards: str, n: int, revealed: bool) -> Picture:
    """The layout for a whole hand; or, for a layout, the hidden cards, face down until `revealed`."""
    strategy = named_strategy(method, n)
    typed, numbered = parse_cards(cards, n), uses_numbers(method) and n == 52
    if not uses_numbers(method) and all(1 <= card <= 13 for card in typed):
        parse_cards(cards, n, numbers=False)  # as numbers, these may be ranks that lost their suits
    if len(typed) == strategy.k:
        return rows({"Lay these down, left to right": strategy.encode(typed)}, n, numbered=numbered)
    if len(typed) != strategy.m:
        raise ValueError(
            f"Type the {IN_WORDS[strategy.k]} cards drawn, or the {IN_WORDS[strategy.m]} on the table. "
            f"That is {counted(len(typed), 'card')}."
        )
    hidden = strategy.decode(typed)
    ends: Sequence[Face] = hidden if revealed else [None] * strategy.j
    return rows({"On the table": [*typed, *ends]}, n, marked=hidden, numbered=numbered)
