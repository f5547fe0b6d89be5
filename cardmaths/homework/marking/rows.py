"""A student's row of marks: ours, with the lecturer's laid over them, and what is left to check."""

from decimal import Decimal
from typing import NamedTuple

from cardmaths.homework.batch import Batch, Student
from cardmaths.homework.marking.attempts import borrowed, replacement, rivals, why_none_counts
from cardmaths.homework.marking.record import BLANK, TO_READ, History, Result, Row
from cardmaths.homework.questions.asked import points_in, written
from cardmaths.homework.spreadsheets import NUMBER, value_of
from lessonkit.words import brief

FILE, STAMP = "marked file", "row version"


class Entry(NamedTuple):
    results: list[Result]
    row: Row
    by_hand: Row
    to_check: list[str]


def mark_columns(batch: Batch) -> list[str]:
    return [f"q{number}" for number in range(1, len(batch.questions()) + 1)]


def columns(batch: Batch) -> list[str]:
    return ["sheet", "name", "id", "total", "out of", *mark_columns(batch), "notes", "comment", FILE, STAMP]


def total(row: Row, marks: list[str]) -> str:
    """There is none until every mark is a number, so that nothing undecided counts as zero."""
    if not all(NUMBER.fullmatch(row[column]) for column in marks):
        return ""
    return written(sum((value_of(row[column]) for column in marks), Decimal()))


def entry_for(batch: Batch, student: Student, history: History, decimal_point: str) -> Entry:
    marks, counting = mark_columns(batch), history.counting()
    results = history.results(counting)
    by_hand = {column: decision.cell for column, decision in history.decisions.items()}
    worth = {column: each.points for column, each in zip(marks, student.questions)}
    worth["total"] = points_in(student.questions)
    earned = {column: worth[column] if each.mark == "1" else each.mark for column, each in zip(marks, results)}
    ours = {
        "name": student.name,
        "out of": worth["total"].replace(".", decimal_point),
        FILE: "" if counting is None else history.papers[counting].file,
    }
    row = (
        dict.fromkeys(columns(batch), "")
        | ours
        | {column: mark.replace(".", decimal_point) for column, mark in earned.items()}
    )
    row |= by_hand
    row["total"] = total(row, marks).replace(".", decimal_point)

    settled = "total" in by_hand or (row["total"] and all(column in by_hand for column in marks))
    remarks = [
        each for each in _remarks(history, marks, worth) if not any(each in notes for notes in history.dismissed)
    ]
    to_check = remarks if settled else remarks + _undecided(history, row, marks)
    blank = [column for column, result in zip(marks, results) if result == BLANK]
    to_read = [column for column, result in zip(marks, results) if result.doubt == TO_READ and not row[column]]
    notes = [
        replacement(history),
        *to_check,
        f"To mark by hand: {', '.join(to_read)}." if to_read and not settled else "",
        f"Left blank: {', '.join(blank)}." if blank else "",
    ]
    row["notes"] = " ".join(filter(None, notes))

    fixed = {"sheet": str(student.sheet), "id": student.id or by_hand.get("id", "")}
    return Entry(results, row | by_hand | fixed, by_hand, to_check)


def _remarks(history: History, marks: list[str], worth: Row) -> list[str]:
    """What may be wrong although there is a mark. Deleting the row's notes dismisses these."""
    said, counting = borrowed(history), history.counting()
    if counting is not None:
        said += [history.papers[counting].remark, rivals(history) and f"The earlier marks stand. {rivals(history)}"]
    for column, (cell, paper) in history.decisions.items():
        if column not in (*marks, "total"):
            continue
        if _work(history, paper, marks, column) != _work(history, counting, marks, column):
            said.append(
                f"{column}: you gave {brief(cell)} before the work changed to {_file_of(history, counting)}. "
                "Change it, or empty it to start afresh. To keep it, empty the row's notes."
            )
        most = Decimal(worth[column])
        if NUMBER.fullmatch(cell) and not 0 <= value_of(cell) <= most:
            said.append(f"{column}: you gave {brief(cell)}, out of {most}.")
    return list(filter(None, said))


def _file_of(history: History, paper: int | None) -> str:
    return "nothing" if paper is None else history.papers[paper].file


def _work(history: History, paper: int | None, marks: list[str], column: str) -> list[str]:
    """The answers that a column's mark is for."""
    answers = () if paper is None else history.papers[paper].answers()
    return [answer for each, answer in zip(marks, answers) if column in (each, "total")]


def _undecided(history: History, row: Row, marks: list[str]) -> list[str]:
    said = [] if history.counted else [why_none_counts(history)]
    for column, result in zip(marks, history.results(history.counting())):
        if not row[column] and result.doubt != TO_READ:  # those are listed once for the class
            said.append(f"{column}: {brief(result.typed) + ': ' if result.typed else ''}{result.doubt}")
    words = [column for column in marks if row[column] and not NUMBER.fullmatch(row[column])]
    return said + [
        f"{column}: the mark {brief(row[column])} is not a number, so there is no total." for column in words
    ]
