"""A lecturer's own notebook comes out as JupyterLab shows it: in the book, on the slides and on paper."""

import io
import re
from contextlib import redirect_stderr
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from cardmaths.cli import main
from tests import every_kind
from tests.browser.reading import check_every_slide, visit, words_on

pytestmark = pytest.mark.browser
SHOWN = [
    *("Mine & <u>", "pay $5 or $10", "$\\nosuch{x}$", "item40", "line49", "unclosed tags", "shown bold", "words with"),
    *('"key": "<value>"', "tabled", "insidewidget", "reddened <script>printed</script>", "warned", "100%"),
    *("Traceback", "E: <i>", "keptoutput", "keptinput", "plain <raw>", "rawhtml", "The end."),
]
JUNK = r"removed|IPython\.core|\[31m|\b10%|50%|\\begin|\\label|\\nonumber|\\Z|\\mathbb|~~|\*\*"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    with redirect_stderr(io.StringIO()) as warnings:
        main(["export", "--paper", "a4", "--lessons", str(every_kind.write(folder / "in")), str(folder / "out")])
    book, slides = (folder / "out" / part / "♠ #1.html" for part in ("book", "slides"))
    return SimpleNamespace(folder=folder / "out", book=book, slides=slides, warnings=warnings.getvalue())


def assert_complete(text):
    assert [words for words in SHOWN if words not in text] == [] and not re.search(JUNK, text)


def test_each_warning_names_its_cell(site):
    cells = re.findall(r"^Warning: ♠ #1\.ipynb, cell (\d+): ", site.warnings, re.MULTILINE)
    assert cells == ["7", "7", "17", "18", "18", "20"] and "Undefined control sequence \\nosuch" in site.warnings


def test_the_book(page, site):
    page.set_viewport_size({"width": 390, "height": 800})
    visit(page, site.book)
    assert_complete(page.inner_text("main"))
    assert page.title() == "Mine & <u>" and page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    formulas = page.locator(".MathJax > nobr").all_inner_texts()
    assert {"ℤ", "ℙ", "a<b", "|𝑆|", "‖𝑥‖", "𝑔=ℎ"} <= {"".join(formula.split()) for formula in formulas}
    assert page.locator('[data-cell="2"]').bounding_box()["height"] < 60
    assert page.locator('[data-cell="5"] :is(h1, h2)').count() == 0 and page.locator('[data-cell="6"] td').count() == 4
    sizes = page.evaluate("[...document.querySelectorAll('img[src]')].map(image => image.naturalWidth)")
    assert sizes == [1200, 640, 33, 31, 32, 40, 400] and page.locator("img").last.bounding_box()["width"] == 100
    assert page.locator("del").inner_text() == "old" and page.locator("a[href='https://a.example']").count() == 1
    page.get_by_role("link", name="up").click()
    assert page.inner_text("h4:target") == "Deep heading"


def test_linked_files_come_along_but_no_others(site):
    assert [path.name for path in (site.folder / "files").iterdir()] == ["data.csv"]
    assert 'href="../files/data.csv"' in site.book.read_text(encoding="utf-8")


def test_the_slides(page, site):
    visit(page, site.slides)
    assert_complete(text := " ".join(words_on(page) for _ in check_every_slide(page)))
    assert re.findall(r"item(\d+)", text) == [str(number) for number in range(1, 41)]
    assert re.findall(r"line(\d+)", text) == [str(number) for number in range(50)]
    assert "ℤ" in text  # its macro is in a cell that the slides skip


def test_a_cell_with_no_type_comes_with_its_fragment(page, site):
    visit(page, site.slides)
    seen = []
    for key in ["ArrowRight"] * 5 + ["ArrowLeft"] * 2:
        page.keyboard.press(key)
        seen.append(" ".join(words_on(page).split())[:18])
    assert seen[2:4] == ["first", "first second third"] and seen[5:] == ["first second third", "first"]


def test_notes_go_beside_the_slide_and_scroll(page, site):
    visit(page, site.slides)
    page.goto(f"{site.slides.as_uri()}#4")
    assert not page.is_visible(".current aside")
    page.keyboard.press("n")
    stage, notes = (page.locator(f".current {part}").bounding_box() for part in (".stage", "aside"))
    assert stage["x"] >= 0 and stage["x"] + stage["width"] <= notes["x"] + 1
    page.locator(".current aside").hover()
    page.mouse.wheel(0, 10_000)
    page.wait_for_function("document.querySelector('.current aside .cell').getBoundingClientRect().bottom <= 720")


def test_the_pdf(site):
    pages = PdfReader(site.folder / "handouts" / "♠ #1.pdf").pages
    text = "\n".join(page.extract_text() for page in pages)
    assert_complete(text)
    assert (
        "ℤ" in text and text.index("folded") > text.index("The end.") and round(pages[0].mediabox.width) in (595, 596)
    )
