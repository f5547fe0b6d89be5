"""One homework as it was set: the students, and each one's questions and answers. It is stored in batch.json."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from cardmaths.folders import Refusal
from cardmaths.homework.questions.answer_types import FORMS
from cardmaths.homework.questions.asked import BY_HAND, Asked
from cardmaths.homework.questions.course import KINDS, fresh_questions
from cardmaths.homework.questions.lecturer_file import OwnQuestions
from cardmaths.homework.questions.problems import problems
from cardmaths.homework.roster.reading import Person, Roster

BATCH, FORMAT = "batch.json", 2


class Student(NamedTuple):
    sheet: int
    name: str
    id: str
    other_ids: Sequence[str]
    stem: str  # of their pages' names
    notebook: str  # its name has the batch's code too, so that next week's does not replace it
    questions: list[Asked]


class Batch(NamedTuple):
    code: str  # pairs a notebook with its batch, and hides the seed
    seed: int
    title: str
    lessons: list[int]
    separator: str
    students: list[Student]
    own: Sequence[str] = ()  # the names of the lecturer's questions, which come last on each sheet

    def label(self, student: Student) -> str:
        return f"{self.code}-{student.sheet}"

    def questions(self) -> list[Asked]:
        """The first student's. Everyone's have the same points, in the same order."""
        return self.students[0].questions

    def has_names(self) -> bool:
        return bool(self.students[0].name)

    def stored(self) -> str:
        students = [
            {**student._asdict(), "questions": [question._asdict() for question in student.questions]}
            for student in self.students
        ]
        return json.dumps({"format": FORMAT, **self._asdict(), "students": students})


def empty_batch(seed: int, title: str, lessons: list[int], own: OwnQuestions, roster: Roster) -> Batch:
    """The code depends on the class and the questions too, so that no batch can be marked by another's key."""
    people = [(person.name, person.id) for person in roster.people]
    basis: list[Any] = [seed, lessons, people, *own.for_sheet(seed, 1, set())]
    if 5 in lessons:
        basis.append(KINDS[5][0].name)  # release 1.0.0 had another question here
    code = hashlib.sha256(json.dumps(basis).encode()).hexdigest()[:6].upper()
    return Batch(code, seed, title, lessons, roster.separator, [], own.names())


def nameless_batch(seed: int, title: str, lessons: list[int], own: OwnQuestions, count: int) -> Batch:
    """For marking by hand, so it has no notebooks, and is not stored."""
    code = hashlib.sha256(f"{seed}{lessons or ''}{own.names() or ''}".encode()).hexdigest()[:4].upper()
    taken, students = set[str](), []
    for sheet in tqdm(range(1, count + 1), unit=" sheets", delay=1, leave=False):
        questions = fresh_questions(seed, sheet, lessons, taken) + own.for_sheet(seed, sheet, taken)
        students.append(Student(sheet, "", "", (), f"sheet-{sheet:03}", "", questions or problems(seed, sheet)))
    return Batch(code, seed, title, lessons, ",", students, own.names())


def file_stem(sheet: int, name: str) -> str:
    """Letters and digits stay, and so do marks, such as the vowel signs of Devanagari.

    >>> file_stem(5, "O'Neil, Zoë"), file_stem(6, "प्रिया शर्मा")
    ('005-O-Neil-Zoë', '006-प्रिया-शर्मा')
    """
    kept = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in name)
    return f"{sheet:03}-" + "-".join(kept.split())[:40].strip("-")


def with_sheets_for(batch: Batch, own: OwnQuestions, people: list[Person]) -> Batch:
    students = list(batch.students)
    taken = {question.text for student in students for question in student.questions}
    for person in tqdm(people, unit=" sheets", delay=1, leave=False):
        sheet = len(students) + 1
        stem, questions = file_stem(sheet, person.name), fresh_questions(batch.seed, sheet, batch.lessons, taken)
        questions += own.for_sheet(batch.seed, sheet, taken)
        notebook = f"{stem}-{batch.code}.ipynb"
        students.append(Student(sheet, person.name, person.id, person.other_ids, stem, notebook, questions))
    return batch._replace(students=students)


def read_batch(folder: Path) -> Batch:
    path = folder / BATCH
    if not path.is_file():
        raise Refusal(f"{folder} has no {BATCH}. Name the folder that `cardmaths sheets --roster` made.")
    try:
        stored = json.loads(path.read_bytes())
        if (written_in := stored.pop("format")) > FORMAT:
            raise Refusal(f"{path} was made by a newer release of cardmaths. Upgrade, and run this again.")
        if written_in == 1:
            stored |= {"separator": ",", "students": list(map(_from_format_1, stored["students"]))}
        students = [
            Student(**{**each, "questions": [Asked(**question) for question in each["questions"]]})
            for each in stored["students"]
        ]
        if students and all(
            question.form in (*FORMS, BY_HAND) for student in students for question in student.questions
        ):
            return Batch(**{**stored, "students": students})
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise Refusal(f"{path} is damaged. Set the homework again in a new folder, with the roster and the key's seed.")


def _from_format_1(student: dict[str, Any]) -> dict[str, Any]:
    """Their files keep the names under which they were handed out."""
    stem = f"{student['sheet']:03}-" + re.sub(r"[\W_]+", "-", student["name"])[:40].strip("-")
    return {**student, "other_ids": [], "stem": stem, "notebook": f"{stem}.ipynb"}
