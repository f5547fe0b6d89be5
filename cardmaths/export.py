"""Build the book, the slides and the handouts from the saved notebooks."""

from pathlib import Path

from cardmaths import book, slides
from cardmaths.folders import Refusal, earlier_output, write_output
from cardmaths.html import page
from cardmaths.lessons import lessons_in, source_folder
from cardmaths.printing import find_browser, to_pdf
from cardmaths.rendering import read_lesson
from lib.figures import crib_sheet


def export(folder: Path, source: Path | None, pdfs: bool) -> None:
    """Nothing is written until everything is built, so a failure leaves an earlier export whole."""
    earlier_output(folder, "export")
    paths = lessons_in(source or source_folder())
    if not paths:
        raise Refusal(f"There are no notebooks in {source}. Name the folder that `cardmaths init` made.")
    browser = find_browser() if pdfs else ""
    crib = page("Crib sheet", f'<div class="crib">{crib_sheet().html()}</div>')
    files: dict[str, str | bytes] = {"handouts/crib_sheet.html": crib}
    lessons = []
    for number, path in enumerate(paths, 1):
        print(f"[{number}/{len(paths)}] {path.name}", flush=True)
        lessons.append(lesson := read_lesson(path))
        files[f"book/{lesson.name}.html"] = book.chapter(lesson)
        if slides.has_slides(lesson):
            files[f"slides/{lesson.name}.html"] = slides.deck(lesson)
        if browser and lesson.name != "playground":
            files[f"handouts/{lesson.name}.pdf"] = to_pdf(book.handout(lesson), browser)
    if browser:
        files["handouts/crib_sheet.pdf"] = to_pdf(crib, browser)
    write_output(folder, "export", {**files, "index.html": book.contents(lessons, files)})
    print(f"Done. Open {folder / 'index.html'}")
