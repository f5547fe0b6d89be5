"""`cardmaths mark`: from the returned notebooks to marks.csv, a page of feedback each, and a list of what to check."""

import errno
from pathlib import Path, PurePath

from cardmaths.folders import Digests, Refusal, digests_by_age, read_marker, replace_ours
from cardmaths.homework.batch import Batch, read_batch
from cardmaths.homework.gradebook.filling import GRADEBOOK, fill, open_gradebook
from cardmaths.homework.marking.attempts import HOW_TO_CHOOSE, hand_in, replacement
from cardmaths.homework.marking.edits import note_version, take_edits, version_of
from cardmaths.homework.marking.feedback import answers_page, feedback_page
from cardmaths.homework.marking.grading import Strays, collect
from cardmaths.homework.marking.record import RECORD, TO_READ, History, Paper, Record, Row, read_record, write_record
from cardmaths.homework.marking.rows import FILE, Entry, entry_for
from cardmaths.homework.marking.table import MARKS, as_table, read_table
from cardmaths.homework.marking.uploads import is_a_notebook, scripts_in
from cardmaths.homework.questions.asked import BY_HAND
from cardmaths.writing import alone_in, write_whole
from lessonkit.words import counted

FEEDBACK, TO_CHECK, PAGES_MARKER, MOST_PRINTED = "feedback", "to-check.txt", ".cardmaths-feedback.json", 20
GRADEBOOK_MARKER = ".cardmaths-gradebook.json"
News = dict[int, list[str]]  # by sheet: what is said in this run only


def mark(folder: Path, returned: Path | None, exported: Path | None = None, column: str = "") -> None:
    """The record is written first and the table last. Wherever a run is stopped, the next one can finish it."""
    read_batch(folder)  # so that no lock is left in some other folder
    with alone_in(folder):
        batch = read_batch(folder)
        gradebook = open_gradebook(exported, folder, batch, column) if exported else None
        papers, strays = collect(batch, scripts_in(returned) if returned else [])
        record, table = read_record(folder, batch), _content(folder / MARKS)
        chosen = returned is not None and returned.is_file() and is_a_notebook(returned)
        news = _update(record, batch, folder / MARKS, table, papers, chosen)
        entries = _entries(batch, record)
        to_check = _to_check(batch, entries, news, strays)
        filled, left_out = fill(gradebook, batch, entries) if gradebook else (0, [])
        left_out = [_printable(f"Gradebook. {line}") for line in left_out]
        pages = _pages(batch, entries, to_check + left_out)
        earlier_pages = _earlier_pages(folder, list(pages))

        write_record(folder, batch, record)
        replace_ours(folder / PAGES_MARKER, "mark", earlier_pages, pages)
        if _content(folder / MARKS) != table:
            raise Refusal(f"{folder / MARKS} was saved while this was running, and is left so. Run this again.")
        write_whole({folder / MARKS: as_table(batch, record)})
        if gradebook:
            earlier = read_marker(folder / GRADEBOOK_MARKER, "mark") or {}
            replace_ours(folder / GRADEBOOK_MARKER, "mark", earlier, {GRADEBOOK: gradebook.export.saved()})
    _report(folder, record, entries, papers, to_check)
    if gradebook:
        heading = gradebook.export.rows[0][gradebook.column]
        print(f"{folder / GRADEBOOK} has {counted(filled, 'total')} under {heading!r}.", *left_out, sep="\n  ")
    elif (folder / GRADEBOOK).exists():
        print(f"{folder / GRADEBOOK} is from an earlier run. To bring it up to date, add --gradebook.")


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.exists() else None
    except PermissionError:
        raise OSError(errno.EBUSY, "Another program has it open, or you may not read it", str(path)) from None


def _update(
    record: Record, batch: Batch, path: Path, content: bytes | None, papers: dict[int, list[Paper]], chosen: bool
) -> News:
    """Take in the lecturer's edits, and then the new papers."""
    table = read_table(path, content, batch) if content else None
    news = take_edits(path, table, batch, record) if table else {}
    for sheet, history in record.sheets.items():
        shown = _paper_last_shown(history, table.rows.get(sheet, {}) if table else {})
        said = hand_in(history, papers.get(sheet, []), chosen)
        if history.results(shown) != history.results(history.counting()):
            said.append(replacement(history))
        news.setdefault(sheet, []).extend(filter(None, said))
    return news


def _paper_last_shown(history: History, row: Row) -> int | None:
    version = version_of(history, row)
    return version.paper if version else history.counting()


def _entries(batch: Batch, record: Record) -> dict[int, Entry]:
    entries = {}
    for student in batch.students:
        history = record.sheets[student.sheet]
        entries[student.sheet] = entry_for(batch, student, history, "," if record.separator == ";" else ".")
        note_version(history, batch.label(student), entries[student.sheet].row)
    return entries


def _to_check(batch: Batch, entries: dict[int, Entry], news: News, strays: Strays) -> list[str]:
    """Answers that wait to be read come first, then the students, and then stray files."""
    lines = []
    for number, page in _answer_pages(batch).items():
        results = [(each.results[number - 1], each.row[f"q{number}"]) for each in entries.values() if each.results]
        if unread := sum(result.doubt == TO_READ and not mark for result, mark in results):
            lines.append(f"q{number}: {counted(unread, 'answer')} to read in {page}, and to mark in {MARKS}.")
    for student in batch.students:
        entry = entries[student.sheet]
        file = f" ({entry.row[FILE]})" if entry.row[FILE] else ""
        said = news[student.sheet] + entry.to_check
        lines += [f"Sheet {student.sheet}, {entry.row['name']}{file}: {each}" for each in said]
    lines += [f"The file {file} {fault}." for file, fault in strays if is_a_notebook(PurePath(file))]
    if others := [file for file, _ in strays if not is_a_notebook(PurePath(file))]:
        lines.append(_not_notebooks(others))
    return list(map(_printable, lines))


def _printable(line: str) -> str:
    """With no codes for a terminal."""
    return "".join(sign if sign.isprintable() else "?" for sign in line)


def _answer_pages(batch: Batch) -> dict[int, str]:
    """The questions that are marked by hand, for any student."""
    asked = (each for student in batch.students for each in enumerate(student.questions, 1))
    return {number: f"answers-q{number}.html" for number, question in asked if question.form == BY_HAND}


def _not_notebooks(files: list[str]) -> str:
    """A platform may add a .txt receipt for each student. Anything else, such as a photo, may be their work."""
    receipts = [file for file in files if file.lower().endswith(".txt")]
    named = [file for file in files if not file.lower().endswith(".txt")]
    named += [f"{len(receipts)} .txt files"] if len(receipts) > 3 else receipts
    return f"Not marked, since only notebooks are: {', '.join(named)}."


def _pages(batch: Batch, entries: dict[int, Entry], to_check: list[str]) -> dict[str, str]:
    pages = {TO_CHECK: "".join(f"{line}\n" for line in to_check)}
    for student in batch.students:
        pages[f"{FEEDBACK}/{student.stem}.html"] = feedback_page(batch, student, entries[student.sheet])
    return pages | {page: answers_page(batch, number, entries) for number, page in _answer_pages(batch).items()}


def _earlier_pages(folder: Path, names: list[str]) -> Digests:
    """Beside a record of format 1 there is no marker."""
    earlier = read_marker(folder / PAGES_MARKER, "mark")
    if earlier is None and (folder / RECORD).exists():
        return digests_by_age(folder, names, (folder / RECORD).stat().st_mtime)
    return earlier or {}


def _report(
    folder: Path, record: Record, entries: dict[int, Entry], papers: dict[int, list[Paper]], to_check: list[str]
) -> None:
    done = sum(bool(entry.row["total"]) for entry in entries.values())
    print(
        f"{done} of {len(entries)} students have a total in {folder / MARKS}. Their pages are in {folder / FEEDBACK}."
    )
    older = [sheet for sheet in papers if _has_only_older_tries(record.sheets[sheet], papers[sheet])]
    if older:
        sheets = f"{'sheet' if len(older) == 1 else 'sheets'} {', '.join(map(str, sorted(older)))}"
        print(f"A later try stands for {sheets}. To go back to an earlier one, {HOW_TO_CHOOSE}.")
    if by_hand := sum(len(entry.by_hand) for entry in entries.values()):
        print(f"Kept: {counted(by_hand, 'cell')} that you changed by hand.")
    if to_check:
        print(f"{counted(len(to_check), 'thing')} to check, listed in {folder / TO_CHECK}:")
        print(*(f"  {line}" for line in to_check[:MOST_PRINTED]), sep="\n")
    if len(to_check) > MOST_PRINTED:
        print(f"  and {len(to_check) - MOST_PRINTED} more.")


def _has_only_older_tries(history: History, papers: list[Paper]) -> bool:
    tries, here = [history.papers[place].answers() for place in history.counted], {paper.answers() for paper in papers}
    return not here.isdisjoint(tries) and tries[-1] not in here
