import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cardmaths.homework.questions.formulas import as_html, as_markdown
from tests.commands import cardmaths, contents
from tests.homework.week import WEI_ADA_AND_BO, Week

PAGE = (Path(__file__).parents[2] / "docs/teaching.md").read_text(encoding="utf-8")
[MINE] = [code for code in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL) if "@question" in code]
START = "import random\nfrom cardmaths.homework import Question, question\n\n@question(points=1)\ndef mine(rng):\n"


@pytest.fixture
def own(tmp_path):
    """Lesson 01's two, and then questions worth 2, 1.5 and 5, the last of them a proof."""
    (file := tmp_path / "mine.py").write_text(MINE, encoding="utf-8")
    return Week(tmp_path).set(WEI_ADA_AND_BO, "--lessons", "01", "--questions", file, "--seed", 3)


def test_points_go_through_to_the_totals_and_the_feedback(own):
    (own.root / "mine.py").unlink()
    own.hand_in(1, q5="If <script>alert(1)</script> & $x$\n# then *so*")
    own.hand_in(2, q3="1", q5="Because.")
    own.hand_in(3, notebook=own.notebook(3, q5=None))
    marks = own.mark()
    assert [[row[column] for column in ("q3", "q4", "q5", "total", "out of")] for row in marks.values()] == [
        ["2", "1.5", "", "", "10.5"],
        ["0", "1.5", "", "", "10.5"],
        ["2", "1.5", "0", "5.5", "10.5"],
    ]
    assert own.to_check() == "q5: 2 answers to read in answers-q5.html, and to mark in marks.csv.\n"
    page = (own.folder / "answers-q5.html").read_text(encoding="utf-8")
    assert "If &lt;script&gt;alert(1)&lt;/script&gt; &amp; <math" in page and "<script" not in page
    assert "Because." in page and page.count("Prove that") == 1 and "Left blank" in page
    assert "top half" not in own.feedback(1)  # the model answer waits for the mark
    marks[1]["q5"], marks[2]["q5"] = "4.5", "6"
    own.edit(marks.values())
    assert own.totals() == ["10", "9.5", "5.5"] and "you gave '6', out of 5" in own.to_check()
    assert all(
        words in own.feedback(1) for words in ("10 out of 10.5", "gave this 4.5 out of 5", "2 out of 2", "top half")
    )
    own.hand_in(1, q5="A better proof.")
    assert own.totals()[0] == "10" and "q5: you gave '4.5' before the work changed" in own.to_check()
    assert "empty its notes" in own.to_check()
    own.edit([own.marks()[1] | {"notes": ""}])
    assert own.totals()[0] == "10" and "Sheet 1" not in own.to_check()


def test_the_sheet_and_the_notebook(own):
    student = own.batch.students[0]
    sheet = (own.folder / "handout" / f"{student.stem}.html").read_text(encoding="utf-8")
    assert all(words in sheet for words in ("<math", "(2 points)", "(1.5 points)", "out of 10.5")) and "$" not in sheet
    assert sheet.count("Give a") == 4  # as the notebook will say
    cells = json.loads((own.folder / "handout" / student.notebook).read_bytes())["cells"]
    assert [cell["cell_type"] for cell in cells[2::2]] == ["code"] * 4 + ["markdown"] and "$" in cells[7]["source"]
    assert b"top half" not in b"".join(contents(own.folder / "handout").values())
    assert len({each.questions[2].text for each in own.batch.students}) == 3


def test_writing_is_found_wherever_it_was_put(own):
    first, second, third = (own.notebook(sheet, q5=None) for sheet in (1, 2, 3))
    first["cells"][-2]["source"] += "\n\nIn the question's cell."
    second["cells"].append({"cell_type": "markdown", "source": ["In a ", "new cell."], "attachments": {"a.png": {}}})
    del third["cells"][-2:]
    for sheet, notebook in enumerate((first, second, third), 1):
        own.hand_in(sheet, notebook=notebook)
    assert own.totals() == ["", "", ""] and "cell are gone" in own.to_check()
    assert "In the question's cell." in own.feedback(1) and "See the notebook for picture" in own.feedback(2)


def test_alone_and_on_nameless_sheets(tmp_path):
    (file := tmp_path / "mine.py").write_text(MINE, encoding="utf-8")
    assert len(Week(tmp_path).set(WEI_ADA_AND_BO, "--questions", file).batch.questions()) == 3
    cardmaths("sheets", "--count", 2, "--questions", file, tmp_path / "paper")
    assert contents(tmp_path / "paper")["sheet-002.html"].count(b"<li ") == 3


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("points=2", "points=3", "was set: back_again"),
        ("randrange(10, 200)", "randrange(10, 20)", "was set: back_again"),
        ("Prove that", "Show that", "was set: a_proof"),
        ("def a_proof", "def the_proof", "the_proof, and the batch has .*a_proof"),
    ],
)
def test_latecomers_get_the_same_questions_or_none(own, old, new, said):
    file, before, longer = own.root / "mine.py", contents(own.folder), WEI_ADA_AND_BO + "Al Day,1\n"
    file.write_text(MINE.replace(old, new), encoding="utf-8")
    with pytest.raises(SystemExit, match=said):
        own.set(longer, "--questions", file)
    with pytest.raises(SystemExit, match="Give --questions again"):
        own.set(longer)
    assert contents(own.folder) == before
    file.write_text("# A comment changes nothing.\n" + MINE, encoding="utf-8")
    earlier = own.batch.students
    *same, late = own.set(longer, "--questions", file).batch.students
    assert same == earlier and [each.points for each in late.questions] == ["1", "1", "2", "1.5", "5"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("    x = 1\n    return 1 / (rng.random() < 0.8)", "line [47], question mine: (ZeroDivisionError|TypeError)"),
        ("    return Question('a', 1 // 0)", "line 6, question mine: ZeroDivisionError"),
        ("    return Question(f'{random.random()}', 1)", "line 4, question mine: .*differs between two calls"),
        *(
            (f"    return Question('a', {bad})", "line 4, question mine: .*cannot be marked")
            for bad in ("0.5", "None", "[]", "'seven'", "'12'", "[[1]]", "10**4000")
        ),
        ("    return Question('a', answers=[1, [2]])", "of one kind"),
        ("    return Question('a', answers=[])", "of one kind"),
        ("    return Question('$\\frac12$', 1)", "backslash"),
        ("    return Question('$2 \\times 3$', 1)", "backslash"),
        ("    return Question(r'$\\nonesuch$', 1)", "do not know"),
        ("    return Question('$x^$', 1)", "cannot be set"),
        ("    return Question('a', 1, cards=[99])", "question mine"),
        ("    pass", "must return a Question"),
        ("    return (", "line 6, is not Python"),
        ("    p\0a\0s\0s\0", "not UTF-8 text"),
        ("    pass\n@question\ndef other(rng): pass", "line 7: TypeError: Say what it is worth"),
        ("    pass\n@question(points=-1)\ndef other(rng): pass", "line 7: ValueError: Points"),
        ("    pass\n@question(points=1)\ndef mine(rng): pass", "two questions are called mine"),
        ("    pass\ndel mine", "no function marked"),
    ],
)
def test_a_faulty_question_is_refused_before_anything_is_written(tmp_path, body, said):
    (file := tmp_path / "mine.py").write_text(START + body, encoding="utf-8")
    with pytest.raises(SystemExit, match=said):
        Week(tmp_path).set(WEI_ADA_AND_BO, "--questions", file)
    assert not (tmp_path / "week").exists()


def test_words_stay_words_and_formulas_are_set():
    text = r"Is 2*3*4 <b>\$5</b> [a](b), if $a<b \text{<i>}$?"
    assert as_markdown(text) == r"Is 2\*3\*4 \<b>\$5\</b> [a\](b), if $a<b \text{<i>}$?"
    html = as_html(text)
    assert html.startswith("Is 2*3*4 &lt;b&gt;$5") and "<mo>&lt;</mo>" in html and "<i>" not in html


PROBLEM = """
from sympy.combinatorics import Permutation

@question()
def a_problem(rng):
    n = rng.randrange(3, 300)
    return [
        Question(f"Write the swap of 0 and {n}.", answer=Permutation(0, n), points=2),
        Question("What does it move 0 to?", answer=n),
        Question("Prove that it is odd.", points=4, working="It is one swap."),
    ]

@question(points=0.5)
def last(rng):
    return Question("Which of these cards is lower?", answer="AC", cards=[1, 0])
"""


def test_the_manuals_problem_can_be_set_and_marked(tmp_path):
    page = (Path(__file__).parents[2] / "docs/homework.md").read_text(encoding="utf-8")
    week = Week(tmp_path).ask(*re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    week.hand_in(1), week.mark(), week.change({1: {"q2c": "4"}})
    assert week.sent()[0] == week.marks()[1]["out of"] == "9"


def test_a_problem_in_parts(tmp_path):
    week = Week(tmp_path).ask(PROBLEM, "--lessons", "01")
    week.hand_in(1), week.hand_in(2, q3a="Answer_3_A = (0 1)", q3b="...", q3c=None)
    marks = week.mark()
    assert [[marks[sheet][each] for each in ("q2", "q3a", "q3b", "q3c", "q4", "out of")] for sheet in (1, 2)] == [
        ["1", "2", "1", "", "0.5", "9.5"],
        ["1", "0", "0", "0", "0.5", "9.5"],
    ]
    assert (week.folder / "answers-q3c.html").read_text(encoding="utf-8").count("(a) Write the swap") == 3
    week.change({1: {"q3c": "3"}})
    assert week.sent() == ["8.5", "2.5", ""]
    notebook = json.dumps(week.notebook(1), ensure_ascii=False)
    assert "### Question 3b (1 point)" in notebook and "lower? The cards are 2♣ A♣. Give one card" in notebook


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("n = rng.randrange(99)\n    return Question('Twice {n}?', 2 * n)", r"would read \{n\}.*lack its f"),
        ("n = rng.randrange(99)\n    return Question('Prove it for {n}.')", r"would read \{n\}.*lack its f"),
        ("n = rng.randrange(99)\n    return Question('Twice ${n}$?', 2 * n)", "different keys.*lack its f"),
        ("n = rng.randrange(99)\n    return Question('Twice {n + 1}?', 2 * n)", "different keys.*lack its f"),
        ("return [Question('a', 1), Question('b', 2)]", "worth 1, but what it returns is worth 2"),
        ("return Question('a', 1, points=3)", "worth 1, but what it returns is worth 3"),
        ("return [Question('a', 1, points=0.5)] * 2 if rng.random() < 0.5 else Question('b', 1)", "same for everyone"),
        ("return []", "or a list"),
    ],
)
def test_an_unfair_question_is_refused_even_for_one_student(tmp_path, body, said):
    with pytest.raises(SystemExit, match=said):
        Week(tmp_path).ask(f"{START}    {body}", roster="Al Day\n")


def test_a_set_of_answers_is_the_same_question_in_another_process(tmp_path):
    (tmp_path / "suits.py").write_text('ACES = {"AS", "AC", "QH", "QD"}', encoding="utf-8")
    body = "    from suits import ACES\n    return Question('Which?', answers=ACES)"
    (tmp_path / "mine.py").write_text(f"import suits\n{START}{body}", encoding="utf-8")
    for seed, names in enumerate(["Al Day\n", "Al Day\nBo Li\n"], 1):
        (tmp_path / "class.txt").write_text(names, encoding="utf-8")
        line = ["-P", "-m", "cardmaths", "sheets", "--roster", "class.txt", "--questions", "mine.py", "week"]
        environment = os.environ | {"PYTHONHASHSEED": str(seed)}
        said = subprocess.check_output([sys.executable, *line], cwd=tmp_path, env=environment, text=True)
    assert "gains 1" in said and "corrected" not in said
