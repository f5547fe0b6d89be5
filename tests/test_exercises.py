"""The solutions and the faulty functions under test are read from the notebooks, as the reader sees them."""

import ast
import random
import re
from fractions import Fraction
from functools import cache
from itertools import product

import nbformat
import numpy as np
import pytest

from cardmaths.lessons import lessons_in, source_folder
from lib.exercises import CHECKERS, EXERCISES, check
from lib.exercises.lesson_10 import top_stays
from lib.shuffles import perfect_shuffle

LESSONS = {int(path.name[:2]): path for path in lessons_in(source_folder()) if path.name[:2].isdecimal()}


@cache
def cells(lesson):
    return nbformat.read(LESSONS[lesson], 4).cells


def exercises(lesson):
    text = "\n".join(cell.source for cell in cells(lesson) if cell.cell_type == "markdown")
    return dict(re.findall(r"^### (\d+\.\d) (.*?)(?=^##)", text, re.DOTALL | re.MULTILINE))


def run_in_lesson(name, code):
    """The value of the last line, with the lesson's imports and functions in scope."""
    scope = {}
    for cell in cells(int(name.split(".")[0])):
        if cell.cell_type == "code":
            kept = [
                s for s in ast.parse(cell.source).body if isinstance(s, ast.Import | ast.ImportFrom | ast.FunctionDef)
            ]
            exec(compile(ast.Module(kept, []), "lesson", "exec"), scope)
    *body, last = code.strip().splitlines()
    exec("\n".join(body), scope)
    return eval(last, scope)


def code_blocks(name):
    return re.findall(r"```python\n(.*?)```", exercises(int(name.split(".")[0]))[name], re.DOTALL)


def replace_with(new):
    def rearrange(deck):
        deck[:] = new(deck)

    return rearrange


def secretly_random(cards, roll):
    return random.sample(cards, len(cards))


def swap_with_any(cards, roll):
    for i in range(len(cards)):
        other = roll(len(cards))
        cards[i], cards[other] = cards[other], cards[i]
    return cards


LAST = []
WRONG = {
    "1.1": [29, 81],
    "1.2": [31, 10],
    "1.3": [lambda i, n: 2 * i % (n - 1), lambda i, n: 2 * i % n],
    "1.4": [lambda deck: deck[::2] + deck[1::2], perfect_shuffle, sorted],
    "2.1": [3, 5],
    "2.2": [16, 48],
    "2.3": [list.reverse, replace_with(lambda deck: deck[len(deck) // 2 :] + deck[: len(deck) // 2])],
    "2.4": [lambda deck: perfect_shuffle(deck, "out"), replace_with(lambda deck: perfect_shuffle(deck, "out"))],
    "3.1": [216, 9],
    "3.2": [60, 59],
    "3.3": [len, lambda moves: 1],
    "3.4": [
        lambda i, n, t: pow(2, t, n + 1) * i % (n + 1),
        lambda i, n, t: (2 * i + 1) * t % (n + 1),
        lambda i, n, t: 2**t * (i + 1) % (n + 1) - 1,
    ],
    "4.1": [72, 240],
    "4.2": [720, 6],
    "4.3": [swap_with_any, secretly_random, lambda cards, roll: sorted(cards, key=lambda _: roll(100))],
    "4.4": [lambda s, coin: sum(coin() for _ in range(s - 1)), lambda s, coin: sum(coin() << i for i in range(32)) % s],
    "5.1": [0, 6840],
    "5.2": [8, 10],
    "5.3": [16, 21],
    "5.4": [lambda n, k: k // 2, lambda n, k: 1],
    "6.1": [10, 35],
    "6.2": [[1, 5, 6], "1 6"],
    "6.3": [30, 17],
    "6.4": [lambda i, row: i + sum(card <= i for card in row), lambda i, row: i + len(row)],
    "6.5": [lambda k, x: list(range(k)), lambda k, x: [(x + i) % k for i in range(k)]],
    "7.1": ["10D", "JS", "J"],
    "7.2": ["9C 3C 5H KD", "QC 5H 3C KD", "AS 5H 3C KD", {11, 8, 25, 30}],
    "7.3": [lambda a, b: (a, (b - a) % 13), lambda a, b: (min(a, b), min((a - b) % 13, (b - a) % 13))],
    "7.4": [(lambda h: h[:2], lambda r: (r[1] + 1,)), (lambda h: LAST.append(h) or h[:2], lambda r: LAST[-1][2:])],
    "8.1": [181, 140],
    "8.2": [[4, 7, 8], [1, 5, 6]],
    "8.3": [39, 42],
    "8.4": [lambda cards, x, n: cards[0], lambda cards, x, n: cards[(sum(cards) + x) % len(cards)]],
    "8.5": [(lambda h: h[:2], lambda r: (5, 6)), (lambda h: h, lambda r: ())],
    "9.1": ["OOIIOI", "101100", "OIOIIOO"],
    "9.2": [6, 2],
    "9.3": [lambda t: f"{t:b}", lambda t: f"{t:b}".replace("1", "O").replace("0", "I")],
    "9.4": [lambda n, start: "", lambda n, start: "I" * n],
    "10.1": [5, 2],
    "10.2": [12, 14],
    "10.3": [lambda c, n: 1 - len(c) / n, lambda c, n: sum(abs(p - 1 / n) for p in c.values())],
    "10.4": [lambda n, t: 1 / n, lambda n, t: 0.5**t],
}


@pytest.mark.parametrize("lesson", range(1, 11))
def test_every_exercise_has_hints_a_solution_and_a_checker(lesson):
    assert len(exercises(lesson)) >= 4
    for name, text in exercises(lesson).items():
        assert "<summary>Hint 2" in text and f"<summary>Solution to {name}" in text
        assert (name in CHECKERS) != ("(prove it)" in text)


def test_there_is_one_record_for_each_exercise():
    headings = [(name, text.split(" (")[0]) for lesson in range(1, 11) for name, text in exercises(lesson).items()]
    assert [(exercise.number, exercise.title) for exercise in EXERCISES] == headings


@pytest.mark.parametrize("name", CHECKERS)
def test_the_blank_the_solution_and_the_mistakes(name):
    [blank] = [
        c.source for c in cells(int(name.split(".")[0])) if c.cell_type == "code" and f'check("{name}"' in c.source
    ]
    *faulty, solution = code_blocks(name)
    assert run_in_lesson(name, blank).status == "not attempted"
    assert run_in_lesson(name, solution).status == "right"
    for code in faulty if blank.startswith("def") else []:
        assert run_in_lesson(name, code + blank.splitlines()[-1]).status == "wrong"
    assert len(WRONG[name]) >= 2
    for answer in WRONG[name]:
        verdict = check(name, *(answer if isinstance(answer, tuple) else [answer]))
        assert verdict.status == "wrong" and verdict.message


@pytest.mark.parametrize("name", CHECKERS)
@pytest.mark.parametrize("junk", ["<b>", -1, 2.5, float("nan"), 10**5000, [], {1: 2}, np.arange(3), print], ids=type)
def test_junk_is_marked_wrong_without_a_traceback(name, junk):
    verdict = check(name, *[junk] * (2 if name in ("7.4", "8.5") else 1))
    assert verdict.status == "wrong" and "<b>" not in verdict._repr_html_().split("</b>", 1)[1]


def test_a_wrong_function_gets_the_smallest_failing_input():
    def out_destination(i, n):
        return 2 * i % n

    assert check("1.3", out_destination).message == "out_destination(1, 2) gave 0, but should give 1."


def test_exceptions_and_interrupts_are_explained():
    def broken(i, n):
        return [][i]

    def endless(i, n):
        raise KeyboardInterrupt

    def documented(i, n):
        """Nothing here yet."""

    assert re.match(r"broken\(0, 2\) raised IndexError.*return \[\]\[i\]", check("1.3", broken).message)
    assert "stopped endless(0, 2)" in check("1.3", endless).message
    assert check("1.3", documented).status == "not attempted"


def test_unusual_right_answers_pass():
    def retry_until_different(cards, roll):
        while len(set(order := [roll(len(cards)) for _ in cards])) < len(cards):
            pass
        return tuple(cards[i] for i in order)

    def pull_at_random(cards, roll):
        return [cards.pop(roll(len(cards))) for _ in range(len(cards))]

    def knockout(sides, coin):
        left = list(range(sides))
        while len(left) > 1:
            left = [face for face in left if coin()] or left
        return left[0]

    def rarely_retry(sides, coin):
        while (number := sum(coin() << i for i in range(16))) >= 2**16 - 2**16 % sides:
            pass
        return number % sides

    def top_stays_by_counting(n, t):
        labels = list(product(range(2**t), repeat=n))
        return Fraction(sum(row[0] == min(row) for row in labels), len(labels))

    assert all(top_stays(n, t) == top_stays_by_counting(n, t) for n in range(1, 5) for t in range(4))
    assert "No bias was found" in check("4.4", rarely_retry).message
    assert check("4.3", retry_until_different) and check("4.3", pull_at_random) and check("4.4", knockout)
    assert check("7.2", "3♣ K♦ Q♣ 5♥") and check("7.2", "QC 9C KD 5H") and check("1.1", np.int64(28))


def test_an_unknown_exercise():
    with pytest.raises(ValueError, match="in quotes"):
        check(1.1, 28)
