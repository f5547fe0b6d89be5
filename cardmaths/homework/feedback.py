"""A page for one student: each question, their answer, its mark, and the working."""

from html import escape

from cardmaths.homework.batch import Batch, Student
from cardmaths.homework.entries import Entry
from cardmaths.homework.question import Question
from cardmaths.homework.record import BLANK, Result
from cardmaths.homework.sheets import printable

VERDICTS = {"1": "✓ Right.", "0": "✗ Wrong.", "": "? Not marked yet."}


def feedback_page(batch: Batch, student: Student, entry: Entry) -> str:
    """With nothing to mark it shows no answers, since the homework may still come in."""
    row, results = entry.row, entry.results
    score = f"{row['total']} out of {row['out of']}." if row["total"] else "There is no total yet."
    opening = f"<h1>{escape(batch.title)}</h1><p>{escape(row['name'])}, sheet {batch.label(student)}.</p>"
    comment = f"<blockquote>{escape(row['comment'])}</blockquote>" if row["comment"] else ""
    items = "".join(
        _item(question, result, entry.by_hand.get(f"q{number}"))
        for number, (question, result) in enumerate(zip(student.questions, results), 1)
    )
    rest = f"<ol>{items}</ol>" if results else "<p>No notebook of yours could be marked by computer.</p>"
    return printable(batch.title, f"{opening}<p><b>{escape(score)}</b></p>{comment}{rest}")


def _item(question: Question, result: Result, by_hand: str | None) -> str:
    verdict = "○ Left blank." if result == BLANK else VERDICTS[result.mark]
    verdict = f"Your lecturer gave this {by_hand}." if by_hand else verdict
    typed = f" You wrote <code>{escape(result.typed)}</code>." if result.typed else ""
    doubt = "" if by_hand else f" {escape(result.doubt)}"
    answer = f"<br>Answer: {escape(question.answered())}" if by_hand or result.mark == "0" else ""
    return f"<li><p>{escape(question.text)}<br><b>{escape(verdict)}</b>{typed}{doubt}{answer}</p></li>"
