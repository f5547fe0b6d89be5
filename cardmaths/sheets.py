"""Problem sheets and their answer key, as pages to print from a browser."""

import hashlib
import secrets
from html import escape
from pathlib import Path

from tqdm import tqdm

from cardmaths.folders import earlier_output, write_output
from cardmaths.html import page
from cardmaths.problems import Problem, problems
from lib.figures import row


def _sheet(title: str, label: str, questions: list[Problem]) -> str:
    items = "".join(
        f"<li>{row(problem.cards).html() if problem.cards else ''}{escape(problem.question)} "
        f"<small>(Lesson {problem.lesson:02})</small></li>"
        for problem in questions
    )
    opening = f"<h1>{escape(title)}</h1><p>{label}. Cards and positions count from 0. Name: {'_' * 24}</p>"
    return f'<section class="sheet">{opening}<ol>{items}</ol></section>'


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
    bodies = {**sheets, "all-sheets.html": "".join(sheets.values()), "answer-key.html": key}
    write_output(
        folder, "sheets", {name: page(title, f"<main>{body}</main>", "sheets.css") for name, body in bodies.items()}
    )
    instead = ", in place of the sheets that were here" if replacing else ""
    print(f"Wrote batch {batch}, with seed {seed}{instead}.")
    print(f"Print {folder / 'all-sheets.html'} for the class, and keep {folder / 'answer-key.html'} for yourself.")
