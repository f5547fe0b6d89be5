"""Build the book, the slides and the handouts from the saved notebooks."""

import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Browser, Error, sync_playwright

from cardmaths import book, slides
from cardmaths.folders import Refusal, earlier_output, write_output
from cardmaths.handouts import handout
from cardmaths.html import page
from cardmaths.lessons import lessons_in, source_folder
from cardmaths.mathjax import mathjax_files
from cardmaths.printing import NoBrowser, faults_in, launch, to_pdf
from cardmaths.rendering import Lesson, read_lesson
from lib.figures import crib_sheet

Files = dict[str, str | bytes]
CRIB = "handouts/crib_sheet"


def export(folder: Path, source: Path | None, pdfs: bool, paper: str = "letter") -> None:
    """Nothing is written until everything is built, so a failure leaves an earlier export whole."""
    earlier_output(folder, "export")
    paths = lessons_in(source or source_folder())
    if not paths:
        raise Refusal(f"There are no notebooks in {source}. Name the folder that `cardmaths init` made.")
    lessons = [read_lesson(path) for path in paths]
    files = _pages(lessons)
    with ThreadPoolExecutor(1) as thread:  # Playwright will not share a thread with an event loop, such as a kernel's
        files |= thread.submit(_in_a_browser, lessons, files, paper if pdfs else "").result()
    write_output(folder, "export", {**files, "index.html": book.contents(lessons, files)})
    print(f"Done. Open {folder / 'index.html'}")


def _pages(lessons: list[Lesson]) -> Files:
    files: Files = {f"{CRIB}.html": page("Crib sheet", f'<div class="crib">{crib_sheet().html()}</div>')}
    files |= mathjax_files()
    for lesson in lessons:
        files |= lesson.files
        files[f"book/{lesson.name}.html"] = book.chapter(lesson)
        if slides.has_slides(lesson):
            files[f"slides/{lesson.name}.html"] = slides.deck(lesson)
    return files


def _in_a_browser(lessons: list[Lesson], files: Files, paper: str) -> Files:
    """Look for faults in the pages; and give the PDFs, if there is `paper`."""
    try:
        with sync_playwright() as playwright:
            return _check_and_print(launch(playwright), lessons, files, paper)
    except (NoBrowser, Error) as error:
        cause = str(error).splitlines()[0]
        if paper:
            advice = "Install one, set CARDMATHS_BROWSER to its path, or add --no-pdf."
            raise Refusal(f"PDFs need Chrome, Chromium or Edge. {cause} {advice}") from None
        for lesson in lessons:
            _warn(lesson, [])
        print(f"Formulas and slides were not checked, which needs Chrome, Chromium or Edge. {cause}")
        return {}


def _check_and_print(browser: Browser, lessons: list[Lesson], files: Files, paper: str) -> Files:
    pdfs: Files = {f"{CRIB}.pdf": to_pdf(browser, files, f"{CRIB}.html", paper)} if paper else {}
    for number, lesson in enumerate(lessons, 1):
        print(f"[{number}/{len(lessons)}] {lesson.name}.ipynb", flush=True)
        pages = [name for name in (f"book/{lesson.name}.html", f"slides/{lesson.name}.html") if name in files]
        _warn(lesson, (fault for name in pages for fault in faults_in(browser, files, name)))
        if paper and lesson.name != "playground":
            name = f"handouts/{lesson.name}"
            pdfs[f"{name}.pdf"] = to_pdf(browser, {**files, f"{name}.html": handout(lesson)}, f"{name}.html", paper)
    return pdfs


def _warn(lesson: Lesson, faults: Iterable[tuple[int, str]]) -> None:
    for cell, words in sorted({*lesson.warnings, *faults}):
        print(f"Warning: {lesson.name}.ipynb, cell {cell}: {words}", file=sys.stderr, flush=True)
