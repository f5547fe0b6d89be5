"""Whatever a lecturer does, in any order, the gradebook gets what the key, the counted work and the decisions give."""

import os
import shutil
from contextlib import suppress
from copy import deepcopy
from decimal import Decimal
from itertools import count
from tempfile import mkdtemp
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from cardmaths.homework.batch import read_batch
from tests.homework.week import Week

QUESTIONS = """
@question(points=2)
def keyed(rng):
    return Question("Which?", answer={key})

@question(points=1)
def always_seven(rng):
    return Question("Seven?", answer=7)

@question(points=3)
def proof(rng):
    return Question("Why?")
"""
MARKS, ALL = ("q1", "q2", "q3"), (1, 2, 3)
SHEETS, KEYS = st.sampled_from(ALL), st.sampled_from(["11", "22"])
WORK = st.tuples(KEYS, st.sampled_from(["7", "8"]), st.sampled_from(["Because.", "Since.", None]))
EDITS = st.one_of(
    st.tuples(SHEETS, st.sampled_from(["q3", "q1", "q2", "comment", "late"]), st.sampled_from(["1", "0", "0.5", ""])),
    st.tuples(SHEETS, st.just("total"), st.sampled_from([-1, 0, 1, ""])),  # a number is added to the row's marks
)


class Killed(BaseException):
    pass


def number(cell):
    return Decimal(cell.replace(",", ".")) if cell else None


class Student:
    """The model of one student's facts. It knows nothing of files, stamps or the sentences in the notes."""

    def __init__(self):
        self.work, self.cells, self.marks, self.accepted = {}, {}, [], set()
        self.adjustment = None  # its amount, the work that it was about, and the columns that it took for 0

    def by_key(self, column, key):
        answer = self.work.get(column)
        if column == "q3" or not self.work:
            return "0" if self.work and answer is None else ""
        return {"q1": "2" if answer == key else "0", "q2": "1" if answer.lstrip("0") == "7" else "0"}[column]

    def mark(self, column, key):
        """The mark; and the decision that is open again, if there is one."""
        typed = [(cell, answer) for each, cell, answer in self.marks if each == column]
        answer, by_key = self.work.get(column, "no work"), self.by_key(column, key)
        if for_this := [cell for cell, its_answer in typed if its_answer == answer]:
            return for_this[-1] or by_key, None
        earlier = typed[-1][0] if typed else ""
        return by_key or earlier, (column, earlier, answer) if earlier not in ("", by_key) else None

    def total(self, key):
        amount, work, as_0 = self.adjustment or (0, None, ())
        marks = {column: self.mark(column, key)[0] for column in MARKS}
        if all(mark or (column in as_0 and work == self.work) for column, mark in marks.items()):
            return sum(number(mark) or 0 for mark in marks.values()) + amount
        return None

    def reopened(self, key):
        decisions = {self.mark(column, key)[1] for column in MARKS} - {None}
        if self.adjustment and self.adjustment[1] != self.work:
            decisions.add((self.adjustment[0], *self.work.values()))
        return decisions

    def type_in(self, column, cell, row, work):
        """`row` and `work` are what the lecturer had before them."""
        if column in MARKS:
            self.marks.append((column, cell, work.get(column, "no work")))
        elif column != "total":
            self.cells[column] = cell
        elif not cell:
            self.adjustment = None
        else:
            amount = number(cell) - sum(number(row[each]) or 0 for each in MARKS)
            empty = [each for each in MARKS if not row[each]]
            if not work or amount != (self.adjustment or [0])[0]:
                self.adjustment = (amount, work, empty) if amount or (empty and not work) else None


class Window:
    """The table, open in a spreadsheet."""

    def __init__(self, lecturer):
        self.rows = lecturer.week.marks()
        self.opened, self.work = deepcopy(self.rows), {sheet: each.work for sheet, each in lecturer.students.items()}


class Lecturer(RuleBasedStateMachine):
    def __init__(self, template):
        super().__init__()
        self.week = Week(shutil.copytree(template, mkdtemp(), dirs_exist_ok=True))
        self.week.batch = read_batch(self.week.folder)
        self.students, self.key = {sheet: Student() for sheet in ALL}, "11"
        self.uploads, self.window, self.is_unread = [], None, False
        self.mark(None)

    def teardown(self):
        """Whatever has happened, two rounds of marking and accepting settle everyone."""
        for _ in range(2):
            self.mark(None)
            window = Window(self)
            self.save(window, [(sheet, each, "1") for sheet in ALL for each in MARKS if not window.rows[sheet][each]])
            self.mark(None)
            self.accept(ALL)
        assert all(self.mark(None))
        shutil.rmtree(self.week.root)

    def mark(self, source):
        rows, sent, self.is_unread = self.week.mark(source), self.week.sent(), False
        for sheet, student in self.students.items():
            row, total = rows[sheet], student.total(self.key)
            assert [number(row[each]) for each in MARKS] == [number(student.mark(each, self.key)[0]) for each in MARKS]
            assert {column: row.get(column, "") for column in student.cells} == student.cells
            assert (number(row["total"]), row["id"]) == (total, ["00123", "00456", "00789"][sheet - 1])
            assert (f"<b>{row['total']} out of 6" in self.week.feedback(sheet)) == (total is not None)
            if sent[sheet - 1]:
                assert number(sent[sheet - 1]) == total and student.reopened(self.key) <= student.accepted
            else:
                assert f"(sheet {sheet})" in self.week.to_check() and row["notes"]
                assert total is None or student.marks or student.adjustment  # only a decision can hold a total back
        return sent

    @initialize(work=WORK)
    def start_with_a_paper(self, work):
        self.mark_a_new_upload({1: work}, kill=99)

    @rule(files=st.dictionaries(SHEETS, WORK, min_size=1), kill=st.integers(0, 14))
    def mark_a_new_upload(self, files, kill):
        """Every try has the same file name. Each has its own count of zeros before q2, and so is new work."""
        folder = str(len(self.uploads))
        works = {sheet: {"q1": q1, "q2": "0" * int(folder) + q2, "q3": q3} for sheet, (q1, q2, q3) in files.items()}
        self.uploads.append(works)
        for sheet, work in works.items():
            self.week.hand_in(sheet, f"{folder}/{sheet}.ipynb", **work)
            self.students[sheet].work = work
        renames, replace = count(), os.replace

        def replace_or_die(*paths):
            if next(renames) == kill:
                raise Killed
            replace(*paths)

        with suppress(Killed), patch("os.replace", replace_or_die):
            self.week.mark(folder)
        self.mark(folder)

    @rule(data=st.data(), alone=st.booleans())
    def mark_an_old_upload(self, data, alone):
        upload = data.draw(st.sampled_from(range(len(self.uploads))))
        sheet = min(self.uploads[upload])
        if alone:
            self.students[sheet].work = self.uploads[upload][sheet]
        self.mark(f"{upload}/{sheet}.ipynb" if alone else str(upload))

    @rule(key=KEYS)
    def correct_the_key(self, key):
        self.week.ask(QUESTIONS.format(key=key))
        self.key, self.is_unread = key, True

    def save(self, window, edits, separator=","):
        """Typing what a cell holds, or first held, leaves no trace in a file. test_marks.py has the second case."""
        for sheet, column, cell in sorted(edits, key=lambda edit: edit[1] == "total"):
            row = window.rows[sheet]
            if isinstance(cell, int):
                cell = str(sum(number(row[each]) or 0 for each in MARKS) + cell)
            if number(cell) not in (number(row.get(column, "")), number(window.opened[sheet].get(column, ""))):
                row[column] = cell
                self.students[sheet].type_in(column, cell, row, window.work[sheet])
        # A spreadsheet drops the IDs' zeros.
        self.week.edit([row | {"id": row["id"].lstrip("0")} for row in reversed(window.rows.values())], separator)
        self.is_unread = True

    @rule(edit=EDITS, separator=st.sampled_from(",;"))
    def edit_and_close(self, edit, separator):
        self.mark(None)
        self.save(Window(self), [edit], separator)

    @rule(sheet=SHEETS)
    def type_an_adjustment(self, sheet):
        self.mark(None)
        student = self.students[sheet]
        if student.adjustment is None:
            self.week.change({sheet: {"adjustment": "-0.25"}})
            student.adjustment, self.is_unread = (Decimal("-0.25"), student.work, []), True

    @rule(sheets=st.sets(SHEETS, min_size=1))
    def accept(self, sheets):
        self.mark(None)
        self.week.change({sheet: {"notes": ""} for sheet in sheets})
        for student in (self.students[sheet] for sheet in sheets):
            student.accepted |= student.reopened(self.key)
        self.is_unread = True

    @rule()
    def leave_the_table_open(self):
        self.mark(None)
        self.window = Window(self)

    @precondition(lambda self: self.window)
    @rule(edits=st.lists(EDITS, max_size=2, unique_by=lambda edit: edit[:2]))
    def save_the_open_table(self, edits):
        self.mark(None)  # no window saves over another's unread edits
        self.save(self.window, edits)

    @precondition(lambda self: not self.is_unread)
    @rule(name=st.sampled_from(["marks.csv", "to-check.txt", "feedback"]))
    def move_away(self, name):
        if (self.week.folder / name).exists():
            shutil.move(self.week.folder / name, mkdtemp(dir=self.week.root))


def test_any_order_of_marking_editing_and_saving(tmp_path, effort):
    Week(tmp_path).ask(QUESTIONS.format(key=11))
    runs = settings(max_examples=effort(8, 500), stateful_step_count=20)
    run_state_machine_as_test(lambda: Lecturer(tmp_path), settings=runs)
