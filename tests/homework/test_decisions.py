"""Totals follow the marks, marks follow the key, and a decision belongs to the work that it was about."""

import json
import re

import pytest

from tests.commands import cardmaths, contents
from tests.homework.week import TWO_THREE_AND_A_PROOF, WEI_ADA_AND_BO, Week

WRONG_KEY = TWO_THREE_AND_A_PROOF.replace("2 * n", "2 * n + 1")


@pytest.fixture
def marked(ten):
    """Wei and Ada have q1 and q2 right, and proofs that are still to be read. Bo has handed nothing in."""
    ten.hand_in(1, "first/1.ipynb"), ten.hand_in(2, "first/2.ipynb")
    ten.mark("first")
    return ten


@pytest.mark.parametrize("penalty", [{"total": "4"}, {"adjustment": "-2"}, {"adjustment": "−2", "total": "4"}])
def test_a_late_penalty_follows_an_appeal(marked, penalty):
    marked.change({1: {"q3": "1", **penalty}})
    assert marked.sent()[0] == "4" and marked.marks()[1]["adjustment"] == "-2"
    marked.change({1: {"q3": "5"}})
    assert marked.sent()[0] == "8" and "8 out of 10" in marked.feedback(1) and "adjustment of −2" in marked.feedback(1)


@pytest.mark.parametrize("column", ["total", "adjustment"])
def test_emptying_either_cell_lifts_a_penalty(marked, column):
    marked.change({1: {"q3": "1", "total": "4"}})
    marked.mark(None), marked.change({1: {column: ""}})
    assert marked.sent()[0] == "6" and "adjustment" not in marked.feedback(1)


def test_a_penalty_can_be_typed_before_the_proof_is_read(marked):
    marked.change({1: {"adjustment": "-2"}})
    assert marked.sent()[0] == marked.marks()[1]["total"] == ""
    marked.change({1: {"q3": "4"}})
    assert marked.sent()[0] == "7"


def test_a_sum_filled_down_before_the_proofs_are_read(marked):
    marked.change({1: {"total": "5"}, 2: {"total": "5"}})
    assert marked.sent() == ["", "", ""]
    marked.change({1: {"q3": "4"}, 2: {"q3": "2"}})
    assert marked.sent() == ["9", "7", ""]


def test_a_sum_in_a_table_left_open_does_not_undo_an_adjustment(marked):
    row = marked.marks()[1]
    for mark, total in ((1, "4"), (5, "8")):
        marked.edit([row | {"q3": str(mark), "total": str(5 + mark), "adjustment": "-2"}])
        assert marked.sent()[0] == total


def test_a_total_typed_beside_an_empty_mark_is_asked_about_twice(marked):
    marked.change({1: {"total": "3"}})
    assert marked.sent()[0] == "" and "counts q3 as 0" in marked.to_check()
    marked.change({1: {"notes": ""}})
    assert marked.sent()[0] == "3"
    marked.change({1: {"q3": "4"}})
    assert marked.sent()[0] == "" and "when q3 had no mark, which made an adjustment of -2" in marked.to_check()
    marked.change({1: {"notes": ""}})
    assert marked.sent()[0] == "7"


def test_a_total_and_an_adjustment_that_disagree(marked):
    marked.change({1: {"q3": "5", "total": "7", "adjustment": "-1"}})
    assert marked.sent()[0] == "" and "disagree" in marked.to_check()


@pytest.mark.parametrize("column", ["total", "adjustment", "q1"])
@pytest.mark.parametrize("cell", ["7/10", "07-Oct", "=SUM(F2:H2)", "70%", "NaN"])
def test_a_cell_that_is_no_number_cannot_be_accepted(marked, column, cell):
    marked.change({1: {"q3": "2", column: cell}})
    marked.mark(None), marked.change({1: {"notes": ""}})
    assert marked.sent()[0] == "" and f"{cell!r} is not a number" in marked.to_check()
    assert "no total yet" in marked.feedback(1)
    marked.change({1: {column: ""}})
    assert marked.sent()[0] == "7"


@pytest.mark.parametrize("zeros", [["total"], ["q1", "q2", "q3"]])
def test_an_absentees_zero_does_not_outlast_their_work(marked, zeros):
    marked.change({3: dict.fromkeys(zeros, "0")})
    assert marked.sent()[2] == "0"
    marked.hand_in(3, "late/3.ipynb"), marked.mark("late"), marked.change({3: {"q3": "5"}})
    assert marked.sent()[2] == "" and re.search("Sheet 3.*(New work|work changed)", marked.to_check())
    assert marked.marks()[3]["total"] == "10" and "10 out of 10" in marked.feedback(3)
    marked.change({3: {"notes": ""}})
    assert marked.sent()[2] == "10"


def test_each_new_proof_is_asked_about_and_each_keeps_its_own_mark(marked):
    marked.change({1: {"q3": "0"}})
    for number, proof in ((2, "No better."), (3, "A full proof.")):
        marked.hand_in(1, f"try {number}/1.ipynb", q3=proof), marked.mark(f"try {number}")
        assert marked.sent()[0] == "" and "q3: you gave '0' before the work changed" in marked.to_check()
        assert "before the work changed" in (marked.folder / "answers-q3.html").read_text(encoding="utf-8")
        marked.change({1: {"notes": ""} if number == 2 else {"q3": "5"}})
        assert marked.sent()[0] == ("5" if number == 2 else "10")
    marked.mark("first/1.ipynb")
    assert marked.sent()[0] == "5"


def test_a_mark_stands_while_its_answer_does(marked):
    marked.change({1: {"q3": "4"}})
    marked.hand_in(1, "again/renamed.ipynb", q1="1"), marked.mark("again")
    assert marked.sent()[0] == "7"


def test_notes_emptied_in_an_old_table_settle_nothing_newer(marked):
    marked.change({1: {"q3": "0"}})
    marked.hand_in(1, "2/1.ipynb", q3="Second."), marked.hand_in(1, "3/1.ipynb", q3="Third.")
    left_open = marked.mark("2")
    marked.mark("3"), marked.edit([left_open[1] | {"notes": ""}])
    assert marked.sent()[0] == ""


def test_the_lecturers_own_note_hides_none_of_ours(marked):
    marked.change({1: {"q3": "0", "notes": "Spoke to Wei."}})
    marked.hand_in(1, "2/1.ipynb", q3="Second.")
    assert re.match("Spoke to Wei.*work changed", marked.mark("2")[1]["notes"])


@pytest.mark.parametrize("columns", [slice(1, -2), slice(2, -2), slice(3, 8)])
def test_columns_sorted_alone_are_refused(ten, columns):
    ten.hand_in(1), ten.hand_in(2, q1="1"), ten.hand_in(3, q2="[1, 2, 3]")
    rows = [list(row.items()) for row in ten.mark().values()]
    ten.edit(dict(row + other[columns]) for row, other in zip(rows, rows[1:] + rows[:1]))
    before = contents(ten.folder)
    with pytest.raises(SystemExit, match="only some columns sorted"):
        ten.mark()
    assert contents(ten.folder) == before


@pytest.fixture
def wrongly_keyed(tmp_path):
    """Wei is right, and Ada matches the wrong key. Bo is right, and was given half marks by hand."""
    week = Week(tmp_path).ask(WRONG_KEY)
    week.right = [int(each.questions[0].right[0]) - 1 for each in week.batch.students]
    week.hand_in(1, q1=str(week.right[0])), week.hand_in(2), week.hand_in(3, q1=str(week.right[2]))
    week.mark()
    week.change({1: {"q3": "4", "comment": "Late.", "total": "6"}, 2: {"q3": "5"}, 3: {"q1": "1", "q3": "0"}})
    assert week.sent() == ["6", "10", "4"]
    return week


def test_a_corrected_key_marks_everyone_again(wrongly_keyed, capsys):
    week, handout = wrongly_keyed, contents(wrongly_keyed.folder / "handout")
    week.ask(TWO_THREE_AND_A_PROOF)
    assert "question 1 (twice) is corrected on 3 sheets" in capsys.readouterr().out
    assert contents(week.folder / "handout") == handout
    assert f"Answer: {week.right[0]}." in (week.folder / "answer-key.html").read_text(encoding="utf-8")
    assert week.totals(None) == ["8", "8", "4"] and not (week.folder / "gradebook.csv").exists()
    assert re.findall(r"Sheet (\d).*: (The key changes .*|q1: you gave .*?\.)", week.to_check()) == [
        ("3", "q1: you gave '1', but the key now gives 2."),
        ("1", "The key changes q1 from 0 to 2. The total was 6, and is 8, with your adjustment of -1."),
        ("2", "The key changes q1 from 2 to 0. The total was 10, and is 8."),
    ]
    assert "The key to q1 has changed. Your mark of 1 stands" in week.to_check()
    assert week.sent() == ["8", "8", ""] and "Late." in week.feedback(1) and "Wrong" not in week.feedback(1)
    week.change({3: {"q1": ""}})
    assert week.sent() == ["8", "8", "5"]
    capsys.readouterr(), week.ask(TWO_THREE_AND_A_PROOF)
    assert "is corrected" not in capsys.readouterr().out


@pytest.mark.parametrize("total", ["0", "9"])
def test_a_bonus_or_a_cancelled_total_is_asked_about_when_the_key_changes(wrongly_keyed, total):
    week = wrongly_keyed
    week.change({1: {"total": total}}), week.mark(None), week.ask(TWO_THREE_AND_A_PROOF)
    assert week.sent()[0] == "" and "since you adjusted the total" in week.to_check()
    week.change({1: {"total": total}})
    assert week.sent()[0] == total


def test_a_total_typed_beside_outdated_marks_is_asked_about(wrongly_keyed):
    week, left_open = wrongly_keyed, wrongly_keyed.marks()
    week.ask(TWO_THREE_AND_A_PROOF).mark(None), week.edit([left_open[2] | {"total": "7"}])
    assert week.sent()[1] == "" and "marks that were out of date" in week.to_check()


def test_a_key_corrected_in_batch_json(wrongly_keyed):
    week, path = wrongly_keyed, wrongly_keyed.folder / "batch.json"
    stored = json.loads(path.read_bytes())
    stored["students"][0]["questions"][0]["right"] = [week.right[0]]
    path.write_text(json.dumps(stored), encoding="utf-8")
    assert week.sent()[0] == "8" and "Wrong" not in week.feedback(1)
    stored["students"][0]["questions"][0]["right"] = ["about 7"]
    path.write_text(json.dumps(stored), encoding="utf-8")
    with pytest.raises(SystemExit, match="the key to question 1 of sheet 1 .* not a whole number"):
        cardmaths("mark", week.folder)


def one_question(*arguments):
    return "@question()\ndef mine(rng):\n    return " + ", ".join(f"Question('What?', {each})" for each in arguments)


@pytest.mark.parametrize(
    ("old", "new", "typed"),
    [
        ("answer=3", "answers=[3, 4]", "4"),
        ("answer=Fraction(1, 2)", "answer=2", "4/2"),
        ("answer=0.334, within=0.001", "answer=0.334, within=0.01", "0.33"),
        ("answer=True", "answer=False", "no"),
        ("answer='a', choices=['a', 'b']", "answer='b', choices=['a', 'b']", "B"),
    ],
)
def test_corrections_that_are_accepted(tmp_path, old, new, typed):
    week = Week(tmp_path).ask(one_question(old))
    told = week.batch.questions()[0].instruction
    week.hand_in(1, q1=typed)
    assert week.totals()[0] == "0"
    assert week.ask(one_question(new)).totals(None)[0] == "1" and week.batch.questions()[0].instruction == told


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (["answer=3"], ["answer=Fraction(7, 2)"]),
        (["answer=3"], ["answer=[3, 1]"]),
        (["answer=3"], ["working='By hand.'"]),
        (["answer=3"], ["answer=3, instruction='Give it in tens.'"]),
        (["answer=3"], ["answer=3, cards=[0]"]),
        (["answer={3, 1}"], ["answer=[3, 1]"]),
        (["answer='QH'"], ["answer='QH KH'"]),
        (["answer=0.3, within=0.1"], ["answer=0.3, within=0.01"]),
        (["answer='a', choices=['a', 'b']"], ["answer='c', choices=['a', 'b', 'c']"]),
        (["1"], ["1", "2"]),
        (["1", "2"], ["1", "2", "3"]),
        (["1", "2", "3"], ["1", "2"]),
    ],
)
def test_a_change_to_what_was_asked_is_refused(tmp_path, old, new):
    week = Week(tmp_path).ask(one_question(*old))
    before = contents(week.folder)
    with pytest.raises(SystemExit, match="this has changed since the batch was set: mine"):
        week.ask(one_question(*new), roster=WEI_ADA_AND_BO + "Al Day,1\n")
    assert contents(week.folder) == before
