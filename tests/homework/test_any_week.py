"""Whatever order a lecturer does things in, each student has their latest paper's marks and the latest decisions."""

import os
import shutil
from contextlib import suppress
from copy import deepcopy
from itertools import count
from tempfile import mkdtemp
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from cardmaths.homework.batch import read_batch
from tests.homework.week import WEI_ADA_AND_BO, Week

SHEETS, COLUMNS = st.integers(1, 3), st.sampled_from(["q1", "q2", "comment", "late"])
CELLS = st.sampled_from(["0", "1", "0.5", ""])


class Killed(BaseException):
    pass


class Window:
    """The table, open in a spreadsheet."""

    def __init__(self, rows):
        self.rows, self.opened, self.typed = rows, deepcopy(rows), {}


class Lecturer(RuleBasedStateMachine):
    """The model is `papers` and `decisions`. It knows nothing of stamps, and is told each edit as it is typed."""

    def __init__(self, template):
        super().__init__()
        self.week = Week(shutil.copytree(template, mkdtemp(), dirs_exist_ok=True))
        self.week.batch = read_batch(self.week.folder)
        self.uploads, self.seen, self.window = [], set(), None
        self.papers, self.decisions, self.unread = {}, {}, {}
        self.mark(None)

    def teardown(self):
        self.mark(None)
        shutil.rmtree(self.week.root)

    def mark(self, upload, alone=False):
        files = {} if upload is None else self.uploads[upload]
        source = "nothing" if upload is None else f"{upload}/{min(files)}.ipynb" if alone else str(upload)
        (self.week.returned / "nothing").mkdir(exist_ok=True)
        rows = self.week.mark(source)
        for sheet in [min(files)] if alone else files:
            if alone or (upload, sheet) not in self.seen:
                self.papers[sheet] = files[sheet]
            self.seen.add((upload, sheet))
        self.decisions, self.unread = self.decisions | self.unread, {}
        for sheet, row in rows.items():
            self.compare(sheet, row)

    def compare(self, sheet, row):
        ours = dict(zip(["q1", "q2"], self.papers.get(sheet, ["", ""])), comment="", late="")
        wanted = {column: self.decisions.get((sheet, column)) or cell for column, cell in ours.items()}
        assert {column: row.get(column, "") for column in wanted} == wanted
        total = f"{float(wanted['q1']) + float(wanted['q2']):g}" if wanted["q1"] and wanted["q2"] else ""
        assert (row["total"].replace(",", "."), row["id"]) == (total, ["00123", "00456", "00789"][sheet - 1])
        assert (f"{row['total']} out of 2" in self.week.feedback(sheet)) == bool(total)
        by_hand = sum(bool(self.decisions.get((sheet, column))) for column in ("q1", "q2"))
        assert self.week.feedback(sheet).count("Your lecturer gave") == by_hand * (sheet in self.papers)

    @rule(files=st.dictionaries(SHEETS, st.tuples(*[st.sampled_from("01")] * 2), min_size=1), kill=st.integers(0, 12))
    def mark_a_new_upload(self, files, kill):
        """Each paper has an answer that no other has: a wrong number of its own, or its own count of zeros."""
        number = len(self.uploads)
        self.uploads.append(files)
        for sheet, marks in files.items():
            right = [question.right[0] for question in self.week.batch.students[sheet - 1].questions]
            answers = ["0" * number + (answer if mark == "1" else "999") for answer, mark in zip(right, marks)]
            self.week.hand_in(sheet, f"{number}/{sheet}.ipynb", q1=answers[0], q2=answers[1])
        renames, replace = count(), os.replace

        def replace_or_die(*paths):
            if next(renames) == kill:
                raise Killed
            replace(*paths)

        with suppress(Killed), patch("os.replace", replace_or_die):
            self.week.mark(str(number))
        self.mark(number)

    @precondition(lambda self: self.uploads)
    @rule(data=st.data(), alone=st.booleans())
    def mark_an_old_upload(self, data, alone):
        self.mark(data.draw(st.sampled_from(range(len(self.uploads)))), alone)

    @rule()
    def mark_nothing_new(self):
        self.mark(None)

    def type_in(self, window, sheet, column, cell):
        """Typing what a cell holds, or first held, leaves no trace in a file. test_marks.py has the second case."""
        if cell not in (window.rows[sheet].get(column, ""), window.opened[sheet].get(column, "")):
            window.rows[sheet][column] = window.typed[sheet, column] = cell

    def save(self, window, separator):
        """A spreadsheet drops the IDs' zeros. No window saves over another's unread edits."""
        self.week.edit([row | {"id": row["id"].lstrip("0")} for row in reversed(window.rows.values())], separator)
        self.unread, window.typed = window.typed, {}

    @precondition(lambda self: not self.unread)
    @rule(sheet=SHEETS, column=COLUMNS, cell=CELLS, separator=st.sampled_from(",;"))
    def edit_and_close(self, sheet, column, cell, separator):
        self.mark(None)
        self.type_in(window := Window(self.week.marks()), sheet, column, cell)
        self.save(window, separator)

    @precondition(lambda self: not self.unread)
    @rule()
    def leave_the_table_open(self):
        self.mark(None)
        self.window = Window(self.week.marks())

    @precondition(lambda self: self.window and not self.unread)
    @rule(edits=st.lists(st.tuples(SHEETS, COLUMNS, CELLS), max_size=2, unique_by=lambda edit: edit[:2]))
    def save_the_open_table(self, edits):
        for edit in edits:
            self.type_in(self.window, *edit)
        self.save(self.window, ",")

    @precondition(lambda self: not self.unread)
    @rule(name=st.sampled_from(["marks.csv", "to-check.txt", "feedback"]))
    def move_away(self, name):
        if (self.week.folder / name).exists():
            shutil.move(self.week.folder / name, mkdtemp(dir=self.week.root))


def test_any_order_of_marking_editing_and_saving(tmp_path, effort):
    Week(tmp_path).set(WEI_ADA_AND_BO, "--lessons", "01", "--seed", 1)
    runs = settings(max_examples=effort(8, 500), stateful_step_count=20)
    run_state_machine_as_test(lambda: Lecturer(tmp_path), settings=runs)
