"""A batch as files: a sheet to print and a notebook for each student, and the key."""

from collections import defaultdict
from html import escape
from pathlib import Path

from cardmaths.homework.batch import BATCH, Batch, Student
from cardmaths.homework.handout.notebook import homework_notebook
from cardmaths.homework.questions.asked import Asked, scoring
from cardmaths.homework.questions.formulas import as_html
from cardmaths.homework.roster.matching import hints
from cardmaths.homework.spreadsheets import as_csv
from cardmaths.html import page
from lib.cards import card_names
from lib.cards.deck import face_up
from lib.figures import row

KEY, KEY_CSV, HANDOUT, ALL_SHEETS = "answer-key.html", "answer-key.csv", "handout", "all-sheets.html"


def files_of(batch: Batch, folder: Path) -> dict[str, str | bytes]:
    """The batch and the key come first, so that no sheet is ever on the disk without them."""
    files: dict[str, str | bytes] = {BATCH: batch.stored()} if batch.has_names() else {}
    files |= {KEY: _key_page(batch), KEY_CSV: _key_table(batch)}
    place, names = f"{HANDOUT}/" if batch.has_names() else "", _names_on_sheets(batch)
    sheets = [_sheet(batch, student, names[student.sheet]) for student in batch.students]
    for student, sheet in zip(batch.students, sheets):
        files[f"{place}{student.stem}.html"] = printable(batch.title, sheet)
        if student.notebook:
            there = folder / place / student.notebook  # it may have been filled in where it lies
            about = batch.title, names[student.sheet], batch.label(student), student.questions
            files[place + student.notebook] = there.read_bytes() if there.is_file() else homework_notebook(*about)
    return {**files, place + ALL_SHEETS: printable(batch.title, "".join(sheets))}


def printable(title: str, body: str) -> str:
    return page(title, f"<main>{body}</main>", "sheets.css")


def namesakes(batch: Batch) -> list[list[Student]]:
    by_name = defaultdict(list)
    for student in batch.students:
        by_name[student.name].append(student)
    return [group for group in by_name.values() if len(group) > 1 and batch.has_names()]


def _names_on_sheets(batch: Batch) -> dict[int, str]:
    """The whole class may see these, so they hold only so much of an ID as tells namesakes apart."""
    names = {student.sheet: student.name or "_" * 24 for student in batch.students}
    for group in namesakes(batch):
        for student, hint in zip(group, hints([each.id for each in group])):
            names[student.sheet] += f" ({hint})" if hint else ""
    return names


def _sheet(batch: Batch, student: Student, name: str) -> str:
    items = "".join(map(_item, student.questions))
    about = f"Sheet {batch.label(student)}. Cards and positions count from 0.{scoring(student.questions)}"
    top = f"<h1>{escape(batch.title)}</h1><p>{about} Name: {escape(name)}</p>"
    return f'<section class="sheet">{top}<ol>{items}</ol></section>'


def _item(question: Asked) -> str:
    """A lecturer's own question says what to give, as the notebook will, so that a trial sheet shows any clash."""
    cards = row(question.cards).html() if question.cards else ""
    text = as_html(question.text) + ("" if question.lesson else escape(question.instruction()))
    return f"<li>{cards}{text} <small>({question.label().capitalize()})</small></li>"


def _key_page(batch: Batch) -> str:
    keys = []
    for student in batch.students:
        label = f"Sheet {batch.label(student)}" + (f": {student.name}" if student.name else "")
        answers = "".join(f"<li>{as_html(question.answered())}</li>" for question in student.questions)
        keys.append(f'<section class="key"><h2>{escape(label)}</h2><ol>{answers}</ol></section>')
    return printable(batch.title, f"<h1>{escape(batch.title)}: answer key</h1><p>Seed {batch.seed}.</p>{''.join(keys)}")


def _key_table(batch: Batch) -> bytes:
    asked = [(student, *each) for student in batch.students for each in enumerate(student.questions, 1)]
    if batch.has_names():
        headings = ["sheet", "name", "id", "question", "lesson", "text", "answer", "working"]
        rows = [[*who[:3], number, q.lesson or "", q.text, " or ".join(q.right), q.working] for who, number, q in asked]
    else:
        headings = ["sheet", "question", "lesson", "text", "answer"]
        rows = [
            [f"Sheet {batch.label(who)}", number, q.lesson or "", _in_words(q), q.answered()]
            for who, number, q in asked
        ]
    return as_csv([headings, *rows], batch.separator)


def _in_words(question: Asked) -> str:
    """The question, with any cards that only its picture shows."""
    cards = card_names(face_up(question.cards))
    return question.text if cards in question.text else f"{question.text} {cards}"
