"""A week's homework, as the lecturer and the class handle it."""

import csv
import io
import json
from pathlib import Path

from cardmaths.homework.batch import read_batch
from tests.commands import cardmaths

WEI_ADA_AND_BO = "Name,Student ID\nWei Zhang,00123\nAda Quill,00456\nBo Li,00789\n"
IMPORTS = "from fractions import Fraction\nfrom cardmaths.homework import Question, question\n"
TWO_THREE_AND_A_PROOF = """
@question(points=2)
def twice(rng):
    n = rng.randrange(100, 999)
    return Question(f"What is twice {n}?", answer=2 * n)

@question(points=3)
def in_order(rng):
    return Question("What is the order?", answer=[3, 1, 2])

@question(points=5)
def a_proof(rng):
    return Question("Prove it.", working="Like $so$.")
"""


class Week:
    def __init__(self, root):
        self.root, self.roster, self.returned = Path(root), Path(root, "class.csv"), Path(root, "returned")
        self.folder = Path(root, "week")
        self.table = self.folder / "marks.csv"
        self.returned.mkdir(exist_ok=True)

    def set(self, roster, *flags):
        self.roster.write_text(roster, encoding="utf-8")
        cardmaths("sheets", "--roster", self.roster, *flags, self.folder)
        self.batch = read_batch(self.folder)
        return self

    def notebook(self, sheet, **typed):
        """Right answers, but for those `typed`, each of which is a whole cell if it has an = in it."""
        student = self.batch.students[sheet - 1]
        notebook = json.loads((self.folder / "handout" / student.notebook).read_bytes())
        for cell, question in zip(notebook["cells"][2::2], student.questions):
            number = question.number
            if not question.right:  # it is marked by hand
                cell["source"] = typed.get(f"q{number}", "A proof.") or cell["source"]
                continue
            answer = typed.get(f"q{number}", repr(question.right[-1]))
            cell["source"] = answer if "=" in answer else f"answer_{number} = {answer}"
        return notebook

    def hand_in(self, sheet, file=None, notebook=None, **typed):
        path = self.returned / (file or f"Untitled ({sheet}).ipynb")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(notebook or self.notebook(sheet, **typed), indent=1), encoding="utf-8")
        return path

    def mark(self, source=""):
        """`source` is a path, or the name of a folder among the returned files, or None for no upload."""
        cardmaths("mark", self.folder, *([] if source is None else [self.returned / source]))
        return self.marks()

    def totals(self, source=""):
        return [row["total"] for row in self.mark(source).values()]

    def rows(self):
        text = self.table.read_text(encoding="utf-8-sig")
        return list(csv.DictReader(io.StringIO(text), delimiter=text[len("sheet")]))

    def marks(self):
        return {int(row["sheet"]): row for row in self.rows() if row["sheet"]}

    def edit(self, rows, separator=","):
        rows = list(rows)
        with self.table.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, dict.fromkeys(column for row in rows for column in row), delimiter=separator)
            writer.writeheader()
            writer.writerows(rows)

    def change(self, cells):
        """Type in the table, and save it. `cells` is by sheet, and then by column."""
        self.edit(row | cells.get(sheet, {}) for sheet, row in self.marks().items())

    def sent(self):
        """What reaches an empty gradebook, for each student."""
        rows = [["Student", "ID", self.batch.title], *([each.name, each.id, ""] for each in self.batch.students)]
        with (export := self.root / "export.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        cardmaths("mark", self.folder, "--gradebook", export)
        return [row[-1] for row in csv.reader((self.folder / "gradebook.csv").read_text("utf-8").splitlines())][1:]

    def ask(self, questions, *flags, roster=WEI_ADA_AND_BO):
        """Set these questions of the lecturer's own; or set them again."""
        (file := self.root / "mine.py").write_text(IMPORTS + questions, encoding="utf-8")
        return self.set(roster, "--questions", file, "--seed", 1, *flags)

    def page(self, sheet):
        return self.folder / "feedback" / f"{self.batch.students[sheet - 1].stem}.html"

    def feedback(self, sheet):
        return self.page(sheet).read_text(encoding="utf-8")

    def to_check(self):
        return (self.folder / "to-check.txt").read_text(encoding="utf-8")


def a_class(root, names, *flags):
    csv.writer(roster := io.StringIO()).writerows(
        [("Name", "ID"), *((name, f"s{n}") for n, name in enumerate(names, 1))]
    )
    return Week(root).set(roster.getvalue().replace("\r", ""), *flags)
