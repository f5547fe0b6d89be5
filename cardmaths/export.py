"""Build the book, the slides and the handouts from the saved notebooks."""

import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Browser, Error

from cardmaths import book, slides
from cardmaths.fetching import fetch_parts
from cardmaths.folders import Refusal, earlier_output, write_output
from cardmaths.handouts import handout
from cardmaths.html import page
from cardmaths.jupyterlite import jupyterlite_files
from cardmaths.lessons import lessons_in, source_folder
from cardmaths.mathjax import mathjax_files
from cardmaths.printing import NoBrowser, chromium, faults_in, to_pdf
from cardmaths.rendering import Lesson, read_lesson
from cardmaths.runtime import runtime_files
from cardmaths.solutions import student_folder
from cardmaths.writing import alone_in
from lib.figures import crib_sheet

Files = dict[str, str | bytes]
CRIB = "handouts/crib_sheet"
NO_PDFS = "PDFs need Chrome, Chromium or Edge. {} Install one, set CARDMATHS_BROWSER to its path, or add --no-pdf."


def export(
    folder: Path, source: Path | None, pdfs: bool, paper: str = "letter", live: bool = False, solutions: bool = True
) -> None:
    """Nothing is written until everything is built, so a failure leaves an earlier export whole."""
    earlier_output(folder, "export")
    paths = lessons_in(source or source_folder())
    if not paths:
        raise Refusal(f"There are no notebooks in {source}. Name the folder that `cardmaths init` made.")
    if not solutions:
        with student_folder(source or source_folder()) as copy:
            return export(folder, copy, pdfs, paper, live)
    if live:
        fetch_parts()
    if pdfs:
        with ThreadPoolExecutor(1) as thread:
            thread.submit(_require_a_browser).result()
    stills = [read_lesson(path) for path in paths]
    lessons = [read_lesson(path, live=True) for path in paths] if live else stills
    python = _python_in_a_browser(source or source_folder()) if live else {}
    files = _pages(lessons)
    printed = {lesson.name: handout(lesson) for lesson in stills if pdfs and lesson.name != "playground"}
    with ThreadPoolExecutor(1) as thread:  # Playwright will not share a thread with an event loop, such as a kernel's
        files |= thread.submit(_in_a_browser, lessons, files, printed, paper if pdfs else "").result()
    with alone_in(folder):
        write_output(folder, "export", {**files, **python, "index.html": book.contents(lessons, files)})
    print(f"Done. Open {folder / 'index.html'}")
    if live:
        print("Upload the whole folder to any web host. The notebooks need that; the book and the slides do not.")


def _require_a_browser() -> None:
    try:
        with chromium():
            pass
    except NoBrowser as error:
        raise Refusal(NO_PDFS.format(error)) from None


def _python_in_a_browser(lessons: Path) -> Files:
    print("Building Python and the notebooks for the browser", flush=True)
    runtime = runtime_files()
    files: Files = {f"python/{name}": content for name, content in runtime.items()}
    return files | {f"jupyter/{name}": content for name, content in jupyterlite_files(lessons, runtime).items()}


def _pages(lessons: list[Lesson]) -> Files:
    files: Files = {f"{CRIB}.html": page("Crib sheet", f'<div class="crib">{crib_sheet().html()}</div>')}
    files |= mathjax_files()
    for lesson in lessons:
        files |= lesson.files
        files[f"book/{lesson.name}.html"] = book.chapter(lesson)
        if slides.has_slides(lesson):
            files[f"slides/{lesson.name}.html"] = slides.deck(lesson)
    return files


def _in_a_browser(lessons: list[Lesson], files: Files, handouts: dict[str, str], paper: str) -> Files:
    """Look for faults in the pages; and give the PDFs, if there is `paper`."""
    try:
        with chromium() as browser:
            return _check_and_print(browser, lessons, files, handouts, paper)
    except (NoBrowser, Error) as error:
        cause = str(error).splitlines()[0]
        if paper:
            raise Refusal(NO_PDFS.format(cause)) from None
        for lesson in lessons:
            _warn(lesson, [])
        print(f"Formulas and slides were not checked, which needs Chrome, Chromium or Edge. {cause}")
        return {}


def _check_and_print(
    browser: Browser, lessons: list[Lesson], files: Files, handouts: dict[str, str], paper: str
) -> Files:
    pdfs: Files = {f"{CRIB}.pdf": to_pdf(browser, files, f"{CRIB}.html", paper)} if paper else {}
    for number, lesson in enumerate(lessons, 1):
        print(f"[{number}/{len(lessons)}] {lesson.name}.ipynb", flush=True)
        pages = [name for name in (f"book/{lesson.name}.html", f"slides/{lesson.name}.html") if name in files]
        _warn(lesson, (fault for name in pages for fault in faults_in(browser, files, name)))
        if lesson.name in handouts:
            name = f"handouts/{lesson.name}"
            pdfs[f"{name}.pdf"] = to_pdf(
                browser, {**files, f"{name}.html": handouts[lesson.name]}, f"{name}.html", paper
            )
    return pdfs


def _warn(lesson: Lesson, faults: Iterable[tuple[int, str]]) -> None:
    for cell, words in sorted({*lesson.warnings, *faults}):
        print(f"Warning: {lesson.name}.ipynb, cell {cell}: {words}", file=sys.stderr, flush=True)
