"""Each type of answer: right ones as students spell them, near misses, and what is left to the lecturer."""

import json
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from random import Random

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy.combinatorics import Permutation

from cardmaths.homework import Question, question
from cardmaths.homework.marking.grading import RIGHT, UNDECIDED, WRONG, grade
from cardmaths.homework.marking.record import Answer
from cardmaths.homework.questions.answer_types import TYPES, from_store, to_store

TWO_CYCLES, ONE_CYCLE = Permutation([[0, 1, 3], [2, 5, 4]]), Permutation([1, 3, 0, 2])
# How it is asked; and then answers that are right, wrong and in doubt, with | between them.
CASES = [
    (
        {"answer": 1995},
        "1995|1,995|1_995|'1995'|1995.0|“1 995”|01995|[1995]|１９９５;",
        "1996|-1995|199",
        f"2 * 14|x|True|1,5|1.000|2.5|1e3|28 or 29|2²|{'9' * 2001}|__import__('os')",
    ),
    ({"answer": np.int64(-3)}, "-3|−3|–3|—3|‑3", "3", "- 3 -"),
    (
        {"answer": Fraction(3, 8)},
        "3/8|'6 / 16'|Fraction(3, 8)|Rational(6, 16)|⅜|0.375|.3750|3.75e-1",
        "8/3|3/1,000|-3/8|0",
        "0.38|0,375|1,375|1/0|1e999999999|3/8/2|37.5%",
    ),
    ({"answer": Fraction(3, 2)}, "1½|1 ½|1 1/2|1.5", "11/2|½", "1+1/2|1¹⁄₂"),
    ({"answer": Fraction(11, 2)}, "5½|11/2", "1½|1 1/2", "5,5"),
    ({"answer": Fraction(-3, 2)}, "–1½|-1 1/2", "-1/2", "1 -1/2"),
    ({"answer": Fraction(233, 128)}, "1 105/128", "1105/128", "1.82"),
    ({"answer": Fraction(1105, 128)}, "1,105/128|8 81/128", "233/128", "1 105/128"),
    ({"answer": Fraction(4, 2)}, "4/2|2", "1/2", "2.01"),
    ({"answer": sympy.Rational(2, 6)}, "2/6", "1/2", "0.333"),
    ({"answers": [2, Fraction(1, 2)]}, "1/2|2", "3", "2 or 1/2"),
    (
        {"answer": 0.334, "within": 0.001},
        "0.334|.3345|0.333|0.335|1/3|0,334|33.4%|33.4 %|≈ 0.334|about 0.334|0.334…|3.34e-1|167/500",
        "0.33|0.3329999|0.3350001|-0.334|0.666|3%",
        "33.4|0.334%|1 - 0.666|nan|inf|1,334|0.3 to 0.4",
    ),
    ({"answer": Fraction(1, 3), "within": Fraction(1, 100)}, "0.33|0.34", "0.35", "third"),
    ({"answer": Decimal("2.5"), "within": 1}, "2|3½|2,5", "4", "2.5.1"),
    ({"answer": sympy.sqrt(2), "within": 0.01}, "1.41", "1.4", "sqrt(2)"),
    (
        {"answer": (3, 1, 2)},
        "[3,1,2]|(3, 1, 2,)|3 1 2|'3, 1, 2'|3 → 1 → 2|['3', '1', '2']",
        "[1, 2, 3]|[3, 1]|[3, 1, 2, 2]",
        "[312]|312|'312'|{3, 1, 2}|sorted([3, 1])|[3, 1.5]|[]|3 + 1",
    ),
    ({"answer": [3, -1]}, "[3, –1]", "[-1, 3]", "3-1"),
    ({"answer": {1, 2, 3}}, "[3, 1, 2]|{2,3,1}|1 2 3", "{1, 2}|{1,2,4,4}", "{1,2,3,3}|[123]|{123}|15|2 * 8"),
    ({"answer": {242, 2186}}, "[242,2186]", "[2, 186, 242]", "[2,186, 242]|[2,186,242]|2 186, 242"),
    ({"answer": {80, 242}}, "[80,242]", "[26,242]", "80242"),
    (
        {"answer": Counter([1, 1, 2, 8])},
        "[8, 1, 2, 1]|1 1 2 8|8 + 2 + 1 + 1|{1, 1, 2, 8}|Counter([1, 1, 2, 8])",
        "[1, 2, 8]|[1, 1, 2, 2, 8]",
        "1² 2 8|1^2 2 8|{1: 2, 2: 1, 8: 1}|[1128]",
    ),
    (
        {"answer": [Fraction(1, 2), Fraction(3, 2), 0]},
        "[1/2, 3/2, 0]|1/2 3/2 0|2 / 4, 1½, 0|[Fraction(1, 2), Fraction(3, 2), 0]|(0.5; '1.5'; 0/3)",
        "[3/2, 1/2, 0]|[1/2, 3/2]|[0.51, 5/2, 0]",
        "[0.5, 1.49, 0]|1/2 1 1/2 0|0,5, 1,5, 0|{1/2, 3/2, 0}|[1/2, x, 0]|[]",
    ),
    ({"answer": [0.5, 0.334], "within": 0.001}, "[1/2, 1/3]|0,5; 0,334|50%, 33.4%", "[0.5, 0.33]", "[50, 33.4]"),
    ({"answer": True}, "True|true|yes|'Yes.'|Y", "False|no|N", "1|maybe|yes and no|not true"),
    ({"answer": np.False_}, "False|NO", "yes", "0"),
    ({"answer": "yes"}, "yes|True", "no", "yes, since"),
    ({"answer": "odd", "choices": ["odd", "even"]}, "odd|'ODD'|Odd.|“odd”", "even", "od|not even|odd or even|1"),
    ({"answers": ["I", 2], "choices": ["I", "O", 2]}, "i|2", "O", "IO"),
    (
        {"answer": TWO_CYCLES},
        "(0 1 3)(2 5 4)|(5 4 2) (3 0 1)|'(0,1,3), (2,5,4)'|(0 1 3)(2 5 4)(6)|(013)(254)|[[0, 1, 3], [2, 5, 4]]"
        "|[(0, 1, 3), (2, 5, 4)]|((0, 1, 3), (2, 5, 4))|Permutation(0, 1, 3)(2, 5, 4)|(0 → 1 → 3)( 2 5 4 )",
        "(0 3 1)(2 4 5)|(0 1 3)|(0 1 3)(2 4 5)|()|identity",
        "(1 2 4)(3 6 5)|(0 1)(1 3)(2 5 4)|[1, 3, 5, 0, 2, 4]|(1, 3, 5, 0, 2, 4)|(0 1 3)(2 5 4|0 1 3|(a b)|(0 1 3) x",
    ),
    ({"answer": ONE_CYCLE}, "(0 1 3 2)|(3, 2, 0, 1)|[[0, 1, 3, 2]]", "(0 2 3 1)", "[0, 1, 3, 2]|(0 1 3 2 0)"),
    ({"answer": Permutation(11)(1, 2)}, "(1 2)|(11)(2 1)(10)", "(1 3)|(11)", "(12)"),
    ({"answer": Permutation(1, 2)(10, 11)}, "(11 10)(1 2)", "(1 2)", "(12)(10 11)"),
    ({"answer": 33.4, "within": 0.1}, "33.4", "34", "0.334|33.4%"),
    ({"answer": Permutation(3)}, "()|id|e|(0)(1)(2)(3)", "(0 1)", "none"),
    ({"answer": "qh"}, "\"QH\"|qh|queen of hearts|['Q♥️']|37", "QS", "11|J|QH KH|1H"),
    ({"answer": "ace of spades, 2H"}, "AS 2H", "2H AS", "AS"),
    (
        {"answer": ["QH", "10S", "2C", "AD"]},
        '"QH TS 2C AD"|QH, 10S, 2C, AD|"QH", "10S", "2C", "AD"|[37, 48, 1, 13]',
        '"Q H 10 S A D 2 C"',
        'QH 10S 2C|{"QH", "10S", "2C", "AD"}|2 3 4 5|QH QH 2C AD',
    ),
    ({"answer": "down JH 10C"}, '[None, "JH", "10C"]|face down, jh, tc|[None, 36, 9]', "down 10C JH", '"D 36 9"'),
    ({"answer": {"QH", "10S"}}, "10S, QH", "10S QS", "10S|down QH"),
    ({"answer": "IOO"}, "\"IOO\"|i o o|in, out, out|['I', 'O', 'O']", "OOI|IO", "101|''"),
]


def asked(**how):
    [part] = question()(lambda rng: Question("What?", **how)).ask(Random(0))
    return part


@pytest.mark.parametrize(("how", "right", "wrong", "in_doubt"), CASES, ids=[right[:30] for _, right, _, _ in CASES])
def test_right_wrong_and_in_doubt(how, right, wrong, in_doubt):
    wanted = {
        typed: verdict
        for verdict, ways in ((RIGHT, right), (WRONG, wrong), (UNDECIDED, in_doubt))
        for typed in ways.split("|")
    }
    part = asked(**how)
    results = {typed: grade(part, Answer((typed,))) for typed in wanted}
    assert {typed: result.verdict for typed, result in results.items()} == wanted
    assert all(results[typed].doubt for typed in in_doubt.split("|"))


def test_every_type_is_tried_and_can_be_stored():
    parts = [asked(**how) for how, *_ in CASES]
    assert {type(part.answer_type) for part in parts} == set(TYPES.values())
    for part in parts:
        assert from_store(**json.loads(json.dumps(to_store(part.answer_type)))) == part.answer_type
        assert [part.answer_type.read(each) for each in part.right] == part.right


@given(st.text("0123456789 ,./-()[]{}%e;½'QHIO", max_size=12))
def test_no_text_stops_the_marking(typed):
    for part in EVERY_KIND:
        assert grade(part, Answer((typed,), typed)).verdict in (RIGHT, WRONG, UNDECIDED)


EVERY_KIND = [asked(**how) for how, *_ in CASES]


@given(st.permutations(range(12)), st.permutations(range(12)), st.randoms(use_true_random=False))
def test_cycles_agree_with_sympy_however_they_are_arranged(images, others, rng):
    part = asked(answer=Permutation(images))
    for each in (images, others):
        cycles = [
            cycle[turn:] + cycle[:turn]
            for cycle in Permutation(each).full_cyclic_form
            for turn in [rng.randrange(len(cycle))]
        ]
        rng.shuffle(cycles)
        typed = "".join(f"({rng.choice([' ', ', ']).join(map(str, cycle))})" for cycle in cycles)
        assert (grade(part, Answer((typed,))).verdict == RIGHT) == (each == images)


def test_the_key_shows_a_decimal_as_a_decimal():
    assert asked(answer=Fraction(1, 3), within=0.001).answer() == "0.3333"
    assert asked(answer=[0.5, 100], within=0.1).answer() == "[0.5, 100]"


@pytest.mark.parametrize(
    ("how", "advice"),
    [
        ({"answer": 0.334}, "within=0.001"),
        ({"answer": [0.5, 1]}, "within=0.001"),
        ({"answer": "2/7"}, r"Fraction\(2, 7\)"),
        ({"answer": "(0 1 3)"}, "sympy Permutation"),
        ({"answer": "odd"}, "choices="),
        ({"answer": "prime", "choices": ["odd", "even"]}, "not just one of"),
        ({"answer": "a", "choices": ["a", "A"]}, "two choices or more"),
        ({"answer": "a", "choices": {"a", "b"}}, "as a list"),
        ({"answer": "a", "choices": ["a", "$b$"]}, "no formula"),
        ({"choices": ["a", "b"]}, "no answer"),
        ({"answer": 1, "within": 0}, "above 0"),
        ({"answer": "QH", "within": 1}, "goes with a number"),
        ({"answer": float("nan"), "within": 1}, "cannot be marked"),
        ({"answer": {Fraction(1, 2)}}, "Ask for a list"),
        ({"answer": Counter("aab")}, "not a list of whole numbers"),
    ],
)
def test_a_lecturer_is_told_how_to_write_it(how, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        asked(**how)
