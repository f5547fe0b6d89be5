"""The record of a batch's marking: every paper seen, the lecturer's decisions, and each row that was ever shown.

It is the only truth. marks.csv, the feedback and to-check.txt are made from it and the batch, and can be made again.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardmaths.folders import Refusal
from cardmaths.homework.batch import Batch
from cardmaths.writing import write_whole

RECORD, FORMAT = ".cardmaths-marks.json", 2
Row = dict[str, str]


class Result(NamedTuple):
    mark: str  # "1" if right, "0" if wrong, or "" if the lecturer must decide
    typed: str = ""
    doubt: str = ""  # why that is


BLANK, TO_READ = Result("0"), "It is to be marked by hand."


class Paper(NamedTuple):
    """A notebook that came back."""

    file: str
    digest: str
    results: list[Result]  # one for each question
    right: int
    named_for: str = ""  # a classmate, if the file bears their name and not the owner's
    remark: str = ""

    def answers(self) -> tuple[str, ...]:
        return tuple(result.typed or result.doubt for result in self.results)


class Decision(NamedTuple):
    cell: str
    paper: int | None  # the one whose marks the lecturer had before them


class Version(NamedTuple):
    """A student's row as marks.csv showed it. The row carries the `stamp`, so we know what an edit was made to."""

    stamp: str
    paper: int | None
    cells: Row
    taken: Row  # the edits that have been read from it, since a table that is left open brings them again


@dataclass
class History:
    """Of one sheet. A paper is known by its place in `papers`, which are in the order in which they were first seen."""

    papers: list[Paper] = field(default_factory=list)
    counted: list[int] = field(default_factory=list)  # in turn; the last counts now
    weighed: int = 0  # so many papers have been either counted or passed over
    decisions: dict[str, Decision] = field(default_factory=dict)  # by column
    dismissed: list[str] = field(default_factory=list)  # the notes that the lecturer has deleted
    versions: list[Version] = field(default_factory=list)

    def counting(self) -> int | None:
        return self.counted[-1] if self.counted else None

    def results(self, paper: int | None) -> list[Result]:
        return [] if paper is None else self.papers[paper].results


@dataclass
class Record:
    sheets: dict[int, History]
    separator: str
    added_columns: list[str] = field(default_factory=list)
    added_rows: list[Row] = field(default_factory=list)  # such as an average


def write_record(folder: Path, batch: Batch, record: Record) -> None:
    stored = {"format": FORMAT, "batch": batch.code, **vars(record)}
    write_whole({folder / RECORD: json.dumps(stored, default=vars).encode()})


def read_record(folder: Path, batch: Batch) -> Record:
    """With a history for every student, however new."""
    path = folder / RECORD
    try:
        record = _record(json.loads(path.read_bytes()), batch) if path.exists() else Record({}, batch.separator)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Refusal(
            f"{path} holds this batch's marks, and is damaged, another batch's, or from a newer release. "
            "Put back a copy of it. Or move it and marks.csv elsewhere, and mark each upload again, the oldest first."
        ) from None
    for student in batch.students:
        record.sheets.setdefault(student.sheet, History())
    return record


def _record(stored: dict[str, Any], batch: Batch) -> Record:
    written_in = stored.pop("format")
    if stored.pop("batch") != batch.code or written_in not in (1, FORMAT):
        raise ValueError
    if written_in == 1:
        sheets = {int(sheet): _from_format_1(*entry) for sheet, entry in stored["entries"].items()}
        return Record(sheets, batch.separator)
    sheets = {int(sheet): _history(**each) for sheet, each in stored.pop("sheets").items()}
    return Record(sheets, **stored)


def _history(papers: list[Any], decisions: dict[str, Any], versions: list[Any], **rest: Any) -> History:
    return History(
        papers=[Paper(file, digest, _results(results), *more) for file, digest, results, *more in papers],
        decisions={column: Decision(*each) for column, each in decisions.items()},
        versions=[Version(*each) for each in versions],
        **rest,
    )


def _results(stored: list[Any]) -> list[Result]:
    return [Result(*each) for each in stored]


def _from_format_1(paper: list[Any], row: Row, by_hand: Row, outdated: list[str]) -> History:
    """It kept one paper, and of the one that this replaced only its name and score. It took no digests."""
    stored, files, trouble, replaced = paper
    history, results = History(), _results(stored)
    if replaced:
        file, _, score = replaced.rpartition(", which had ")
        history.papers.append(Paper(file, "", [], int(score.split()[0])))
    if files:
        history.papers.append(Paper(files[0], "", results, sum(each.mark == "1" for each in results), remark=trouble))
    history.weighed = len(history.papers)
    history.counted = list(range(history.weighed)) if results else []
    for column, cell in by_hand.items():
        history.decisions[column] = Decision(cell, None if column in outdated else history.counting())
    history.versions = [Version("", history.counting(), dict(row), {})]
    return history
