"""What the lecturer has changed in marks.csv.

The table may be any that we ever wrote, since a spreadsheet can stay open for days. So each row carries a stamp, and an
edit is a difference from the row that had that stamp.
"""

import json
from pathlib import Path

from cardmaths.folders import digest
from cardmaths.homework.batch import Batch, Student
from cardmaths.homework.marking.record import RECORD, Decision, History, Record, Row, Version
from cardmaths.homework.marking.rows import STAMP, mark_columns, total
from cardmaths.homework.marking.table import Marks, unreadable
from cardmaths.homework.spreadsheets import same_cell
from lessonkit.words import brief


def note_version(history: History, label: str, row: Row) -> None:
    """Stamp the row that is about to be shown, unless it is the one that was shown last."""
    cells = {column: cell for column, cell in row.items() if cell}
    last = history.versions[-1] if history.versions else None
    if last and last.stamp and not last.taken and (last.cells, last.paper) == (cells, history.counting()):
        return
    stamp = "v" + digest(json.dumps([label, len(history.versions), cells]).encode())[:7]  # the v keeps it text
    history.versions.append(Version(stamp, history.counting(), cells, {}))


def version_of(history: History, row: Row) -> Version | None:
    """A row with no stamp can only be placed while there has been one version."""
    stamp = row.get(STAMP, "").lower()
    if not stamp:
        return history.versions[0] if len(history.versions) == 1 else None
    return next((version for version in history.versions if version.stamp == stamp), None)


def take_edits(path: Path, table: Marks, batch: Batch, record: Record) -> dict[int, list[str]]:
    """Put the table's edits in the record. Gives, by sheet, any that we could not take."""
    news, is_latest = {}, True
    for sheet, row in table.rows.items():
        student, history = batch.students[sheet - 1], record.sheets[sheet]
        version = version_of(history, row)
        if version is None and (row.get(STAMP) or not any(each.versions for each in record.sheets.values())):
            raise unreadable(
                path,
                f"sheet {sheet}'s row is not one that {RECORD} knows, so we cannot tell which marks you changed. "
                "Is the table another batch's, were only some columns sorted, or was that record left behind?",
            )
        is_latest = is_latest and [version] == history.versions[-1:]
        news[sheet] = _take_row(history, version, row, mark_columns(batch)) + _keep_the_id(student, history, row)
    record.separator, record.added_columns = table.separator, table.added_columns
    if table.added_rows or is_latest:
        record.added_rows = table.added_rows
    return news


def _take_row(history: History, version: Version | None, row: Row, marks: list[str]) -> list[str]:
    """With no `version`, a cell is an edit only if we never showed it."""
    blank = Version("", history.counting(), {}, {})
    latest = history.versions[-1] if history.versions else blank
    sources = [version] if version else history.versions
    deleted = [column for column in (version.cells if version else ()) if column in history.decisions]
    doubtful = []
    for column in dict.fromkeys([*row, *deleted]):
        cell = row.get(column, "")
        if column in ("sheet", STAMP) or (
            version and column in version.taken and same_cell(version.taken[column], cell)
        ):
            continue
        if not any(same_cell(each.cells.get(column, ""), cell) for each in sources or [blank]):
            _decide(history, version or latest, column, cell, total(row, marks))
        elif _may_be_undoing(history, version, column) and not same_cell(latest.cells.get(column, ""), cell):
            doubtful.append(f"{column} is {brief(latest.cells.get(column, ''))} and not {brief(cell)}")
    if not doubtful:
        return []
    return [f"You saved an older copy of this row, so {', and '.join(doubtful)}. If need be, change the new table."]


def _decide(history: History, version: Version, column: str, cell: str, sum_of_marks: str) -> None:
    version.taken[column] = cell
    if column == "notes" and not cell:
        history.dismissed.append(version.cells.get("notes", ""))
    only_added_up = column == "total" and same_cell(sum_of_marks, cell)
    if cell and not only_added_up:
        history.decisions[column] = Decision(cell, version.paper)
    else:
        history.decisions.pop(column, None)


def _may_be_undoing(history: History, version: Version | None, column: str) -> bool:
    """A cell that is back as we wrote it was either changed back, or is from a second copy that never had the edit."""
    if column in ("id", "notes"):
        return False
    if version is None:
        return True
    decided = history.decisions[column].cell if column in history.decisions else ""
    return version.taken.get(column) == decided


def _keep_the_id(student: Student, history: History, row: Row) -> list[str]:
    """A spreadsheet can mangle an ID in many ways, so the roster's always stands."""
    typed = history.decisions.pop("id", None) if student.id else None
    if typed is None or same_cell(student.id, typed.cell):
        return []
    return [f"The ID is the roster's {brief(student.id)}, and not {brief(typed.cell)}."]
