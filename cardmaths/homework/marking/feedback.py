"""Pages of marked work: one for each student, and one for each question that the lecturer marks by hand."""

from html import escape

from cardmaths.homework.batch import Batch, Student
from cardmaths.homework.handout.pages import printable
from cardmaths.homework.marking.record import BLANK, Result
from cardmaths.homework.marking.rows import FILE, Entry
from cardmaths.homework.questions.asked import BY_HAND, Asked
from cardmaths.homework.questions.formulas import as_html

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


def _item(question: Asked, result: Result, by_hand: str | None) -> str:
    verdict = "○ Left blank." if result == BLANK else VERDICTS[result.mark]
    if question.points != "1" and result.mark:
        verdict += f" {question.points if result.mark == '1' else 0} out of {question.points}."
    if by_hand:
        verdict = f"Your lecturer gave this {by_hand}{'' if question.points == '1' else f' out of {question.points}'}."
    answer = f"<br>Answer: {as_html(question.answered())}" if by_hand or result.mark == "0" else ""
    if question.form == BY_HAND:
        typed, answer = _writing(result.typed), answer and as_html(question.working)
        return f"<li><p>{as_html(question.text)}</p>{typed}<p><b>{escape(verdict)}</b> {answer}</p></li>"
    typed = f" You wrote <code>{escape(result.typed)}</code>." if result.typed else ""
    doubt = "" if by_hand else f" {escape(result.doubt)}"
    return f"<li><p>{as_html(question.text)}<br><b>{escape(verdict)}</b>{typed}{doubt}{answer}</p></li>"


def _writing(typed: str) -> str:
    """Nothing in it acts as Markdown, HTML or a formula."""
    return f'<blockquote style="white-space: pre-wrap">{escape(typed)}</blockquote>' if typed else ""


def answers_page(batch: Batch, number: int, entries: dict[int, Entry]) -> str:
    """Every student's answer to one question, in the order of marks.csv."""
    column, sections = f"q{number}", []
    is_the_same = len({_question_and_working(student.questions[number - 1]) for student in batch.students}) == 1
    for student in batch.students:
        results, row, *_ = entries[student.sheet]
        heading = f"Sheet {student.sheet}, {row['name']}: {row[column] or 'no mark yet'}"
        asked = "" if is_the_same else _question_and_working(student.questions[number - 1])
        result = results[number - 1] if results else Result("", "", "No notebook counts yet.")
        answer = _writing(result.typed) or f"<p>{escape(result.doubt or 'Left blank.')}</p>"
        file = f"<small>{escape(row[FILE])}</small>"
        sections.append(f'<section class="key"><h2>{escape(heading)}</h2>{asked}{answer}{file}</section>')
    first = batch.questions()[number - 1]
    top = (
        f"<h1>{escape(batch.title)}: question {number}</h1>{_question_and_working(first) if is_the_same else ''}"
        f"<p>Put each mark, out of {first.points}, under {column} in marks.csv, and run <code>mark</code> again.</p>"
    )
    return printable(batch.title, top + "".join(sections))


def _question_and_working(question: Asked) -> str:
    working = f"<p><small>Working: {as_html(question.working)}</small></p>" if question.working else ""
    return f"<p>{as_html(question.text)}</p>{working}"
