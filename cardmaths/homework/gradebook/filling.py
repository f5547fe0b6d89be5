"""Fill one column of a platform's gradebook with the totals that are settled, and say who is left out."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from cardmaths.folders import Refusal
from cardmaths.homework.batch import Batch, Student
from cardmaths.homework.gradebook.platforms import Export, add_column, column_for, read_export, require_points
from cardmaths.homework.marking.rows import Entry
from cardmaths.homework.questions.asked import points_in, written
from cardmaths.homework.roster.columns import IDS, Named, letters, name_columns
from cardmaths.homework.roster.reading import STAND_INS
from cardmaths.homework.spreadsheets import NUMBER, same_cell, value_of

GRADEBOOK = "gradebook.csv"
EXCUSED = ("ex", "exempt", "excused")
Row = list[str]


class Gradebook(NamedTuple):
    export: Export
    column: int
    remark: str


def open_gradebook(path: Path, folder: Path, batch: Batch, column: str) -> Gradebook:
    """Every refusal comes here, before anything is marked."""
    if (folder / GRADEBOOK).exists() and path.samefile(folder / GRADEBOOK):
        raise Refusal(f"{path} is where the result goes. Give the platform's export, under another name.")
    export, out_of = read_export(path), points_in(batch.questions())
    found = column_for(export, column or batch.title, is_named=bool(column))
    if found is None:
        remark = add_column(export, column or batch.title, out_of)
        return Gradebook(export, len(export.rows[0]) - 1, remark)
    require_points(export, found, out_of)
    return Gradebook(export, found, "")


def fill(gradebook: Gradebook, batch: Batch, entries: dict[int, Entry]) -> tuple[int, list[str]]:
    """Gives how many cells were filled, and a line for each thing that the lecturer should know."""
    export, column, remark = gradebook
    rows = [row for row in export.rows[1:] if _is_a_student(export, row)]
    candidates = _rows_by_id(export, rows, {each.sheet: _ids(each, entries) for each in batch.students})
    claims = defaultdict(list)
    for sheet, places in candidates.items():
        for place in places:
            claims[place].append(sheet)

    listed, filled = defaultdict(list), 0
    for sheet, places in candidates.items():
        entry = entries[sheet]
        who, total = f"{entry.row['name']} (sheet {sheet})", entry.row["total"]
        if not places:
            listed["Not in the gradebook, by their ID"].append(who)
        elif len(places) > 1 or len(claims[places[0]]) > 1:
            listed["Left as they were, since their ID is ambiguous"].append(who)
        elif entry.to_check or not NUMBER.fullmatch(total):
            listed["Left as they were, since their total is not settled"].append(who)
        elif (earlier := rows[places[0]][column].strip()).casefold() in EXCUSED:
            listed["Left as they were, since they are excused"].append(who)
        else:
            if NUMBER.fullmatch(earlier) and not same_cell(earlier, total):
                listed["Changed from the gradebook's mark"].append(f"{who} from {earlier} to {total}")
            rows[places[0]][column] = written(value_of(total)).replace(".", "," if export.separator == ";" else ".")
            filled += 1
    for row in (row for place, row in enumerate(rows) if place not in claims):
        listed["Left as they were, since no sheet has their ID"].append(_name_in(export, row))
    return filled, [*filter(None, [remark]), *(f"{why}: {'; '.join(names)}." for why, names in listed.items())]


def _name_in(export: Export, row: Row) -> str:
    return " ".join(row[column].strip() for column in name_columns(export.rows[0], Named()) or [0]).strip()


def _is_a_student(export: Export, row: Row) -> bool:
    return bool(any(row) and (name := _name_in(export, row)) and not STAND_INS.fullmatch(name))


def _ids(student: Student, entries: dict[int, Entry]) -> set[str]:
    """With any that the lecturer has typed in marks.csv, for a student whom the roster gave none."""
    return {each.casefold() for each in (entries[student.sheet].row["id"], *student.other_ids) if each}


def _rows_by_id(export: Export, rows: list[Row], ids: dict[int, set[str]]) -> dict[int, list[int]]:
    """For each sheet, the places of the rows that may be theirs.

    One student's number may be another's number of a different kind. So we go by the column that knows the class best,
    and let the others only break ties. A spreadsheet may have dropped an ID's zeros, but exact matches count more.
    """
    columns = [column for column, heading in enumerate(export.rows[0]) if letters(heading) in IDS]
    cells = [{column: row[column].strip().casefold() for column in columns} for row in rows]
    exact, owners = set[str]().union(*ids.values()), defaultdict[str, set[int]](set)
    for sheet, theirs in ids.items():
        for each in theirs:
            owners[_less_zeros(each)].add(sheet)
    scores = {
        column: sum((row[column] in exact) + (_less_zeros(row[column]) in owners) for row in cells)
        for column in columns
    }
    best = [column for column in columns if scores[column] == max(scores.values())]

    found: dict[int, list[int]] = {sheet: [] for sheet in ids}
    for place, row in enumerate(cells):
        sheets = {sheet for column in best for sheet in owners.get(_less_zeros(row[column]), ())}
        shared = {sheet: len(ids[sheet] & {*row.values()}) for sheet in sheets}
        for sheet in (sheet for sheet in sheets if shared[sheet] == max(shared.values())):
            found[sheet].append(place)
    return found


def _less_zeros(number: str) -> str:
    return number.lstrip("0") or number
