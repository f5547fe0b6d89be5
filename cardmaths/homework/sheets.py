"""Problem sheets and their answer key, as pages to print from a browser."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from html import escape
from itertools import count as counting
from pathlib import Path

from tqdm import tqdm

from cardmaths.folders import Refusal, as_bytes, earlier_output, write_output
from cardmaths.homework.batch import BATCH
from cardmaths.homework.problems import Problem, problems
from cardmaths.homework.questions import fresh_questions
from cardmaths.homework.spreadsheets import as_csv
from cardmaths.html import page
from cardmaths.writing import alone_in, write_whole
from lib.cards import card_names, face_up
from lib.figures import row

KEY, KEY_CSV = "answer-key.html", "answer-key.csv"


def given_or_secret(seed: int | None) -> int:
    """Whoever guesses the seed can print the key."""
    return secrets.randbelow(10**12) if seed is None else seed


def printable(title: str, body: str) -> str:
    return page(title, f"<main>{body}</main>", "sheets.css")


def sheet_html(title: str, label: str, questions: list[Problem], name: str = "_" * 24) -> str:
    items = "".join(
        f"<li>{row(problem.cards).html() if problem.cards else ''}{escape(problem.question)} "
        f"<small>(Lesson {problem.lesson:02})</small></li>"
        for problem in questions
    )
    opening = f"<h1>{escape(title)}</h1><p>{label}. Cards and positions count from 0. Name: {escape(name)}</p>"
    return f'<section class="sheet">{opening}<ol>{items}</ol></section>'


def key_page(title: str, seed: int, sheets: dict[str, list[Problem]]) -> str:
    keys = []
    for label, questions in sheets.items():
        answers = "".join(f"<li>{escape(problem.answer)}</li>" for problem in questions)
        keys.append(f'<section class="key"><h2>{escape(label)}</h2><ol>{answers}</ol></section>')
    return printable(title, f"<h1>{escape(title)}: answer key</h1><p>Seed {seed}.</p>{''.join(keys)}")


def _keep_key(folder: Path, new_key: bytes) -> Path | None:
    """Copy the key that is about to be replaced. The copy is not listed as our output, so no later run removes it."""
    old_key = (folder / KEY).read_bytes() if (folder / KEY).is_file() else new_key
    if old_key == new_key:
        return None
    label = re.search(rb"Sheet ([0-9A-F]{4})-", old_key)
    stem = f"answer-key-{label[1].decode() if label else 'earlier'}"
    names = (f"{stem}.html" if number == 1 else f"{stem}-{number}.html" for number in counting(1))
    copy = next(folder / name for name in names if _free_for(folder / name, old_key))
    write_whole({copy: old_key})
    return copy


def _free_for(path: Path, content: bytes) -> bool:
    return not path.exists() or (path.is_file() and path.read_bytes() == content)


def _problems(seed: int, count: int, lessons: list[int] | None) -> Iterator[list[Problem]]:
    taken = set[str]()
    for number in tqdm(range(1, count + 1), unit=" sheets", delay=1, leave=False):
        if lessons:
            yield [question.on_paper() for question in fresh_questions(seed, number, lessons, taken)]
        else:
            yield problems(seed, number)


def _in_words(problem: Problem) -> str:
    """The question, with any cards that only its picture shows."""
    cards = card_names(face_up(problem.cards))
    return problem.question if cards in problem.question else f"{problem.question} {cards}"


def _key_table(sheets: dict[str, list[Problem]]) -> bytes:
    rows = [
        (label, number, problem.lesson, _in_words(problem), problem.answer)
        for label, questions in sheets.items()
        for number, problem in enumerate(questions, 1)
    ]
    return as_csv([("sheet", "question", "lesson", "text", "answer"), *rows])


def write_sheets(folder: Path, count: int, seed: int | None, title: str, lessons: list[int] | None = None) -> None:
    earlier_output(folder, "sheets")
    with alone_in(folder):
        _write_sheets(folder, count, given_or_secret(seed), title, lessons)


def _write_sheets(folder: Path, count: int, seed: int, title: str, lessons: list[int] | None) -> None:
    replacing = earlier_output(folder, "sheets")
    if (folder / BATCH).exists() and BATCH in replacing:
        raise Refusal(f"{folder} holds homework for a roster. Give --roster to add latecomers, or name a new folder.")
    batch = hashlib.sha256(f"{seed}{lessons or ''}".encode()).hexdigest()[:4].upper()  # pairs paper with its key
    sheets = {f"Sheet {batch}-{number}": each for number, each in enumerate(_problems(seed, count, lessons), 1)}
    bodies = [sheet_html(title, label, questions) for label, questions in sheets.items()]
    key = as_bytes(key_page(title, seed, sheets))
    files: dict[str, str | bytes] = {KEY: key, KEY_CSV: _key_table(sheets)}  # the key first: no sheet lacks one
    files |= {f"sheet-{number:03}.html": printable(title, body) for number, body in enumerate(bodies, 1)}
    files["all-sheets.html"] = printable(title, "".join(bodies))
    if KEY in replacing and (kept := _keep_key(folder, key)):
        print(f"The key to the sheets that were here, with their seed, is kept as {kept}.")
    write_output(folder, "sheets", files)
    instead = ", in place of the sheets that were here" if replacing else ""
    print(f"Wrote batch {batch}, with seed {seed}{instead}.")
    print(f"Print {folder / 'all-sheets.html'} for the class, and keep {folder / KEY} for yourself.")
