"""A week's homework, as the lecturer and the class handle it."""

import csv
import io
import json
from pathlib import Path

from cardmaths.homework.batch import read_batch
from tests.commands import cardmaths

WEI_ADA_AND_BO = "Name,Student ID\nWei Zhang,00123\nAda Quill,00456\nBo Li,00789\n"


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
        for number, (cell, question) in enumerate(zip(notebook["cells"][2::2], student.questions), 1):
            if not question.right:  # it is marked by hand
                cell["source"] = typed[f"q{number}"] or cell["source"]
                continue
            answer = typed.get(f"q{number}", repr(question.right[-1]))
            cell["source"] = answer if "=" in answer else f"answer_{number} = {answer}"
        return notebook

    def hand_in(self, sheet, file=None, notebook=None, **typed):
        path = self.returned / (file or f"Untitled ({sheet}).ipynb")
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(notebook or self.notebook(sheet, **typed), indent=1), encoding="utf-8")
        return path

    def mark(self, source=""):
        """`source` is a path, or the name of a folder among the returned files."""
        cardmaths("mark", self.folder, self.returned / source)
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
