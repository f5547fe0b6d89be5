"""Set homework for a roster. What students get goes in one folder, and the key and the seed stay outside it."""

from collections import defaultdict
from pathlib import Path

from cardmaths.folders import Refusal, earlier_output, write_output
from cardmaths.homework.batch import BATCH, Batch, Student, empty_batch, read_batch, with_sheets_for
from cardmaths.homework.identities import hints, sheets_of
from cardmaths.homework.limits import MAX_SHEETS, TITLE
from cardmaths.homework.notebook import homework_notebook
from cardmaths.homework.questions import KINDS
from cardmaths.homework.roster import Person, Roster
from cardmaths.homework.sheets import KEY, KEY_CSV, given_or_secret, key_page, printable, sheet_html
from cardmaths.homework.spreadsheets import as_csv
from cardmaths.homework.table import MARKS
from cardmaths.writing import alone_in
from lessonkit.words import brief, counted

HANDOUT = "handout"


def set_homework(folder: Path, roster: Roster, lessons: list[int] | None, seed: int | None, title: str) -> None:
    """In a folder that has a batch already, every sheet stays as it is, and only newcomers are added."""
    earlier_output(folder, "sheets")
    with alone_in(folder):
        earlier = _batch_in(folder, roster, lessons, seed, title)
        matches = list(zip(roster.people, sheets_of(roster.people, earlier.students)))
        new = [person for person, student in matches if student is None]
        if len(earlier.students) + len(new) > MAX_SHEETS:
            raise Refusal(
                f"With {len(new):,} more, this batch would have over {MAX_SHEETS:,} students. Name a new folder."
            )
        listed = {student.sheet: person for person, student in matches if student}
        students = [_with_ids_of(listed.get(student.sheet), student) for student in earlier.students]
        batch = with_sheets_for(earlier._replace(students=students), new)
        write_output(folder, "sheets", {**_kept_back(batch), **_handout(batch, folder)}, read_back=[BATCH])

    if kept := len(students):
        print(f"Batch {batch.code} keeps its {counted(kept, 'sheet')}, and gains {len(new) or 'none'}{_who(new)}.")
    else:
        print(f"Set batch {batch.code} for {counted(len(new), 'student')}{_who(new)}.")
    for student in students:
        if (name := listed.get(student.sheet, student).name) != student.name:
            print(f"Sheet {student.sheet} keeps the name {brief(student.name)}. Put {brief(name)} in {MARKS} by hand.")
    for group in _namesakes(batch):
        sheets = " and ".join(f"{each.sheet} ({each.id})" if each.id else str(each.sheet) for each in group)
        print(f"Sheets {sheets} are for students called {brief(group[0].name)}. Tell them which is whose.")
    print(f"Hand out {folder / HANDOUT}, and keep the rest of {folder} for yourself.")


def _batch_in(folder: Path, roster: Roster, lessons: list[int] | None, seed: int | None, title: str) -> Batch:
    if (folder / BATCH).exists():
        batch = read_batch(folder)
        _require_the_same(folder, batch, lessons, seed, title)
        return batch
    if (folder / KEY).exists():
        raise Refusal(f"{folder} holds other sheets and their key. Name a new folder for this homework.")
    return empty_batch(given_or_secret(seed), title, lessons or list(KINDS), roster)


def _with_ids_of(person: Person | None, student: Student) -> Student:
    """A later roster may give an ID that the first one lacked."""
    if person is None or student.id:
        return student
    return student._replace(id=person.id, other_ids=person.other_ids)


def _who(people: list[Person]) -> str:
    if len(people) > 1:
        return f", from {brief(people[0].name)} to {brief(people[-1].name)}"
    return f": {brief(people[0].name)}" if people else ""


def _require_the_same(folder: Path, batch: Batch, lessons: list[int] | None, seed: int | None, title: str) -> None:
    differs = {
        "lessons": lessons not in (None, batch.lessons),
        "seed": seed not in (None, batch.seed),
        "title": title not in (TITLE, batch.title),
    }
    for flag in filter(differs.get, differs):
        raise Refusal(
            f"{folder} holds batch {batch.code}, which was set with another --{flag}. "
            "Leave that out to add latecomers, or name a new folder for new homework."
        )


def _namesakes(batch: Batch) -> list[list[Student]]:
    by_name = defaultdict(list)
    for student in batch.students:
        by_name[student.name].append(student)
    return [group for group in by_name.values() if len(group) > 1]


def _kept_back(batch: Batch) -> dict[str, str | bytes]:
    """The batch comes first, so that no sheet is ever on the disk without it."""
    sheets = {
        f"Sheet {batch.label(student)}: {student.name}": [question.on_paper() for question in student.questions]
        for student in batch.students
    }
    rows = [
        (student.sheet, student.name, student.id, number, each.lesson, each.text, " or ".join(each.right), each.working)
        for student in batch.students
        for number, each in enumerate(student.questions, 1)
    ]
    table = as_csv([("sheet", "name", "id", "question", "lesson", "text", "answer", "working"), *rows], batch.separator)
    return {BATCH: batch.stored(), KEY: key_page(batch.title, batch.seed, sheets), KEY_CSV: table}


def _handout(batch: Batch, folder: Path) -> dict[str, str | bytes]:
    """The whole class may see these, so they hold only so much of an ID as tells namesakes apart."""
    hint_for = {
        student.sheet: hint
        for group in _namesakes(batch)
        for student, hint in zip(group, hints([each.id for each in group]))
    }
    files, sheets = dict[str, str | bytes](), []
    for student in batch.students:
        name = f"{student.name} ({hint})" if (hint := hint_for.get(student.sheet)) else student.name
        label, problems = batch.label(student), [question.on_paper() for question in student.questions]
        sheets.append(sheet_html(batch.title, f"Sheet {label}", problems, name))
        files[f"{HANDOUT}/{student.stem}.html"] = printable(batch.title, sheets[-1])
        there = folder / HANDOUT / student.notebook  # it may have been filled in where it lies
        notebook = (
            there.read_bytes() if there.is_file() else homework_notebook(batch.title, name, label, student.questions)
        )
        files[f"{HANDOUT}/{student.notebook}"] = notebook
    return {**files, f"{HANDOUT}/all-sheets.html": printable(batch.title, "".join(sheets))}
