"""Finding all that a student wrote, and showing it."""

import re
from xml.etree.ElementTree import fromstring

import pytest
from bs4 import BeautifulSoup

from cardmaths.homework.marking.typesetting import typeset
from tests.homework.week import Week

PROOF_FIRST = """
@question(points=5)
def a_proof(rng):
    return Question("Prove it.")

@question()
def in_order(rng):
    return Question("What is the order?", answer=[3, 1, 2])

@question()
def another_proof(rng):
    return Question("Prove that too.")
"""


def with_a_cell(week, source, place=99, **typed):
    (notebook := week.notebook(1, **typed))["cells"].insert(place, {"cell_type": "markdown", "source": source})
    week.hand_in(1, notebook=notebook)
    return week.mark()[1]


@pytest.mark.parametrize(
    ("source", "place"),
    [("Question 1: my proof", 99), ("**Q1** my proof", 99), ("1. my proof", 99), ("my proof", 1), ("my proof", 5)],
)
def test_a_proof_in_the_wrong_place_is_left_to_the_lecturer(tmp_path, source, place):
    week = Week(tmp_path).ask(PROOF_FIRST)
    assert with_a_cell(week, source, place, q1=None)["q1"] == "" and "q1: 1 answer to read" in week.to_check()
    assert "my proof" in (week.folder / "answers-q1.html").read_text(encoding="utf-8")


def test_a_proof_that_goes_on_at_the_end_is_shown_whole(tmp_path):
    week = Week(tmp_path).ask(PROOF_FIRST)
    with_a_cell(week, "Question 1, continued: so it is odd.", q1="It starts here.")
    assert re.search("(?s)starts here.*so it is odd", (week.folder / "answers-q1.html").read_text(encoding="utf-8"))


def test_a_pasted_photo_does_not_crowd_out_the_words(ten):
    ten.hand_in(1, q3=f"![a](data:image/png;base64,{'A' * 10**6}) So it is odd."), ten.mark()
    assert re.search(r"<p>\(See the notebook for picture \w+\.\) So it is odd", ten.feedback(1))


def test_code_is_shown_as_code(ten):
    notebook = ten.notebook(1, q1="answer_1 = 5  # oops", q3="if n:\n    print(2*3*4)  # $n$")
    notebook["cells"][-1]["cell_type"] = "code"
    ten.hand_in(1, notebook=notebook), ten.mark()
    page = BeautifulSoup(ten.feedback(1), "html.parser")
    assert [each.text for each in page("pre")] == ["if n:\n    print(2*3*4)  # $n$\n", "# oops\n"]
    assert "With question 1:" in page.text


def test_one_proof_is_not_taken_for_another(tmp_path):
    week = Week(tmp_path).ask(PROOF_FIRST)
    assert [with_a_cell(week, "And more of it.", q1=None)[column] for column in ("q1", "q3")] == ["0", ""]


def test_a_short_answer_given_at_the_end_is_left_to_the_lecturer(ten):
    assert with_a_cell(ten, "For question 1, I get 4711.", q1="...")["q1"] == "" and "4711" in ten.to_check()


@pytest.mark.parametrize(
    ("cell", "mark"),
    [
        ("answer_2 = [3, 1,\n  2]", "3"),
        ("answer_2 = 3, 1,\n2", "3"),
        ("answer_2 = 3 1 \\\n 2", "3"),
        ("answer_2 = 3, 1, 2,\nprint(answer_2)", "3"),
        ("answer_2 = [3, 1, 2]\nanswer_2", "3"),
        ("answer_2 = 3 1\n2", ""),
        ("answer_2 = 3, 1\n, 2\nprint(answer_2)", ""),
        ("answer_2 = 3 1 2\n4", ""),
        ("answer_2 = [3, 2, 1]\nI think", "0"),
    ],
)
def test_a_list_that_runs_on(ten, cell, mark):
    ten.hand_in(1, q2=cell)
    assert ten.mark()[1]["q2"] == mark


def test_proofs_comments_and_model_answers_on_the_pages(ten):
    ten.hand_in(1, q3="**Claim.** $a_1 * b_1 * c$ is odd.\n\n- one\n- two"), ten.mark()
    ten.change({1: {"q3": "4", "comment": r"Why is $\gcd(a, b) = 1$? *See* <me>."}}), ten.mark()
    page, answers = (
        BeautifulSoup(each.read_bytes(), "html.parser") for each in (ten.page(1), ten.folder / "answers-q3.html")
    )
    comment, proof = page.select(".writing")
    assert comment.math and comment.em.text == "See" and "<me>" in comment.text
    assert (proof.strong.text, len(proof("li")), len(proof("msub")), proof.em) == ("Claim.", 2, 2, None)
    assert answers.select(".writing") == [proof] and "$a_1 * b_1 * c$" in answers.pre.text
    assert "Model answer: Like" in page.text


@pytest.mark.parametrize(
    "formula",
    ["$x^2$", "$$x^2$$", "$$\nx^2\n- y\n$$", r"\(x^2\)", r"\[x^2\]", r"\begin{align*} x^2 &= 1 \\ y &= 2 \end{align*}"],
)
def test_each_way_to_write_a_formula(formula):
    assert "<msup>" in typeset(f"So {formula} holds.")


@pytest.mark.parametrize("name", ["aligned", "align", "eqnarray*", "split", "cases"])
def test_lines_of_equations_stay_lines(name):
    assert typeset(rf"$$\begin{{{name}}} a &= b \\ c &= d \end{{{name}}}$$").count("<mtr") == 2


def test_what_is_no_formula_stays_as_it_is():
    assert typeset(r"`$x$` costs \$5, or $6") == "<p><code>$x$</code> costs $5, or $6</p>"
    assert typeset(r"$\frac{1$ and $\nonesuch$") == r"<p><code>$\frac{1$</code> and <code>$\nonesuch$</code></p>"


@pytest.mark.parametrize(
    "writing",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)> </blockquote><h2>Sheet 2</h2> <!--",
        "<style>* { display: none }</style>\n\n<div>\n\n# Sheet 2, Ada: 5",
        "[a](javascript:alert(1)) ![b](https://example.org/b.png) <https://example.org> [c]\n\n[c]: https://example.org",
        '```"><script>\nnever closed',
        r"$\href{javascript:alert(1)}{x}$ $\style{position:fixed}{x}$ $\class{key}{x}$ $\rule{999em}{9e9em}$",
        r"$\text{</math><script>alert(1)</script>}$ $\text{&lt;img src=x&gt;}$ $\unicode{x3C}b$",
        r"$\def\a{\a\a}\a$ $\newcommand{\b}{\b\b}\b$ $\renewcommand{\sin}{\cos}$",
        "$" + "{" * 3000 + "$ " + "> " * 3000 + "*[" * 3000,
        "\ue0009\ue000 &#xe000;9&#xe000; [a](&#xe000;9&#xe000;)",
    ],
    ids=range(9),
)
def test_nothing_that_a_student_writes_can_act(writing):
    tree = fromstring(f"<p>{typeset(writing)}</p>")  # so every tag that is opened is closed
    tags = {each.tag for each in tree.iter() if "MathML" not in each.tag}
    assert tags <= {"p", "b", "br", "em", "pre", "code", "blockquote"}
    assert {name for each in tree.iter() for name in each.attrib} <= {"display", "alttext"}
    assert "<mi>sin</mi>" in typeset(r"$\sin x$")
