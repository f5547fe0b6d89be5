"""Problem sheets and their answer key, as pages to print from a browser."""

import hashlib
import re
import secrets
from html import escape
from itertools import count as counting
from pathlib import Path

from tqdm import tqdm

from cardmaths.folders import as_bytes, earlier_output, write_output
from cardmaths.html import page
from cardmaths.problems import Problem, problems
from cardmaths.writing import write_whole
from lib.figures import row

KEY = "answer-key.html"


def _sheet(title: str, label: str, questions: list[Problem]) -> str:
    items = "".join(
        f"<li>{row(problem.cards).html() if problem.cards else ''}{escape(problem.question)} "
        f"<small>(Lesson {problem.lesson:02})</small></li>"
        for problem in questions
    )
    opening = f"<h1>{escape(title)}</h1><p>{label}. Cards and positions count from 0. Name: {'_' * 24}</p>"
    return f'<section class="sheet">{opening}<ol>{items}</ol></section>'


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


def write_sheets(folder: Path, count: int, seed: int | None, title: str) -> None:
    replacing = earlier_output(folder, "sheets")
    seed = secrets.randbelow(10**12) if seed is None else seed
    batch = hashlib.sha256(str(seed).encode()).hexdigest()[:4].upper()  # pairs paper with its key, and hides the seed
    sheets, keys = {}, []
    for number in tqdm(range(1, count + 1), unit=" sheets", delay=1, leave=False):
        questions, label = problems(seed, number), f"Sheet {batch}-{number}"
        sheets[f"sheet-{number:03}.html"] = _sheet(title, label, questions)
        answers = "".join(f"<li>{escape(problem.answer)}</li>" for problem in questions)
        keys.append(f'<section class="key"><h2>{label}</h2><ol>{answers}</ol></section>')
    key = f"<h1>{escape(title)}: answer key</h1><p>Seed {seed}.</p>{''.join(keys)}"
    bodies = {KEY: key, **sheets, "all-sheets.html": "".join(sheets.values())}  # the key first: no sheet lacks one
    pages = {name: as_bytes(page(title, f"<main>{body}</main>", "sheets.css")) for name, body in bodies.items()}
    if KEY in replacing and (kept := _keep_key(folder, pages[KEY])):
        print(f"The key to the sheets that were here, with their seed, is kept as {kept}.")
    write_output(folder, "sheets", pages)
    instead = ", in place of the sheets that were here" if replacing else ""
    print(f"Wrote batch {batch}, with seed {seed}{instead}.")
    print(f"Print {folder / 'all-sheets.html'} for the class, and keep {folder / KEY} for yourself.")
