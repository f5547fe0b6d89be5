"""Folders that releases 1.0.0 (5d387da) and 2.0.0 (3ed97d4) set and marked, zipped just as they left them."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from cardmaths.homework.batch import read_batch
from tests.commands import cardmaths, contents
from tests.homework.week import Week


def unzipped(commit, folder):
    shutil.unpack_archive(Path(__file__).with_name(f"made-by-{commit}.zip"), folder)
    for path in folder.rglob("*"):
        os.utime(path, (10**9, 10**9))
    week = Week(folder)
    week.batch = read_batch(week.folder)
    return week


@pytest.fixture
def released(tmp_path):
    """That commit marked `first`, then an edit, then `late`; and Bo's q2 has been edited since."""
    return unzipped("5d387da", tmp_path)


def test_a_released_folder_opens_whole(released, capsys):
    week = released
    for upload in ("unmarked", "first", "late", "first"):
        assert week.totals(week.root / upload) == ["2", "1.5", "2", "2"]
    wei, ada, bo, _ = week.marks().values()
    assert (wei["late"], wei["id"], ada["comment"], bo["q2"]) == ("2 days", "00123", "Give the number.", "1")
    assert week.to_check() == "" and "You have edited" not in capsys.readouterr().out
    assert len(list((week.folder / "feedback").iterdir())) == 4 and "Your lecturer" not in week.feedback(1)


def test_a_released_folder_with_no_table_keeps_its_marks(released):
    released.table.unlink()
    assert released.totals() == ["2", "1.5", "1", ""] and released.marks()[1]["late"] == "2 days"


def test_a_released_table_that_was_left_open(released):
    left_open, notebook = released.marks(), json.loads((released.root / "first/ada.ipynb").read_bytes())
    notebook["cells"][-1]["source"] = "answer_2 = 999"
    released.hand_in(2, notebook=notebook)
    released.mark()
    released.edit([left_open[2] | {"comment": "Again?"}])
    row = released.mark()[2]
    assert (row["q1"], row["q2"], row["comment"]) == ("0.5", "0", "Again?")


def test_a_released_folder_takes_latecomers_and_keeps_edits(released):
    week, before = released, contents(released.folder / "handout")
    for path in (week.folder / "answer-key.csv", week.page(3)):
        path.write_text("Mine", encoding="utf-8")
    week.set(week.roster.read_text(encoding="utf-8") + "Al Day,1\n").mark()
    after = contents(week.folder / "handout")
    for each in week.batch.students[:4]:
        assert before[each.notebook] == after[each.notebook]
        pages = before[f"{each.stem}.html"], after[f"{each.stem}.html"]
        assert all(question.text.encode() in page for question in each.questions for page in pages)
    assert len(week.marks()) == 5
    assert contents(week.folder)["answer-key.csv"] == week.page(3).read_bytes() == b"Mine"
    assert all(b"Al Day" in contents(week.folder)[name] for name in ("answer-key (new).csv", "answer-key.html"))


def test_a_seed_gives_the_released_batch(released, tmp_path):
    cardmaths("sheets", "--lessons", "01", "--seed", 19, "--roster", released.roster, tmp_path / "again")
    again = read_batch(tmp_path / "again")
    assert again.code == json.loads((released.folder / "batch.json").read_bytes())["code"]
    assert [each.questions for each in again.students] == [each.questions for each in released.batch.students]


@pytest.fixture
def second(tmp_path):
    """Each student's name says what happened to them. Unread Edit's total of 7 has been typed since the last run."""
    return unzipped("3ed97d4", tmp_path)


def listed(week):
    return {int(sheet) for sheet in re.findall(r"^Sheet (\d+)", week.to_check(), re.MULTILINE)}


@pytest.mark.parametrize("uploads", [[], ["first", "second", "third"], ["third", "first"]])
def test_every_total_is_as_it_was(second, uploads):
    before = second.marks()
    second.mark(None)
    for upload in [*uploads, None]:
        after = second.mark(upload)
        for column in ("name", "total", "q1", "q2", "q3", "marked file"):
            assert [row[column] for row in after.values()] == [row[column] for row in before.values()]
    assert [after[sheet]["adjustment"] for sheet in (1, 4, 8, 11)] == ["-2", "", "3", "-1"]
    assert after[1]["adjustment (yours)"] == before[1]["adjustment"] == "two days late"


def test_a_total_that_may_have_been_wrong_is_asked_about_and_not_sent(second):
    assert second.sent() == ["4", "", "", "5", "", "", "", "8", "0", "5.5", "7", "11", "", ""]
    assert listed(second) == {2, 3, 5, 6, 7, 13, 14} and "own proof" not in second.feedback(7)
    second.change({2: {"total": ""}, 3: {"total": "", "q3": "5"}, 5: {"notes": ""}, 6: {"q2": ""}, 13: {"total": "7"}})
    assert second.sent() == ["4", "9", "10", "5", "5", "10", "", "8", "0", "5.5", "7", "11", "7", ""]


def test_an_old_penalty_follows_the_marks_even_from_the_old_table(second):
    left_open = second.marks()
    second.mark(None)
    second.edit([left_open[1] | {"q3": "5", "adjustment": "three days late"}, left_open[7] | {"notes": ""}])
    assert [second.sent()[sheet - 1] for sheet in (1, 7)] == ["8", "9"]
    assert second.marks()[1]["adjustment (yours)"] == "three days late"


def test_an_old_key_can_be_corrected_before_the_folder_is_marked_again(second):
    file = second.root / "mine.py"
    file.write_text(file.read_text(encoding="utf-8").replace("2 * n", "3 * n"), encoding="utf-8")
    second.set(second.roster.read_text(encoding="utf-8") + "Al Day,s015\n", "--questions", file)
    marks = second.mark(None)
    assert [marks[sheet]["total"] for sheet in (1, 4, 9, 15)] == ["2", "3", "0", ""]
    assert "The key changes q1 from 2 to 0. The total was 4, and is 2" in second.to_check()


def test_an_old_notebook_has_no_writing_of_ours_in_its_answers(second):
    second.hand_in(9, "new/a.ipynb", q1="...", q3=None)
    assert [second.mark("new")[9][column] for column in ("q1", "q2", "q3")] == ["0", "3", "0"]
