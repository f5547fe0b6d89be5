"""The book, the slides and the PDFs, opened from disk."""

import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlparse
from urllib.request import url2pathname

import pytest

from cardmaths import main
from cardmaths.lessons import lessons_in, source_folder
from cardmaths.printing import find_browser, to_pdf

pytestmark = pytest.mark.browser
LESSONS = [path.stem for path in lessons_in(source_folder())[:-1]]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    main(["export", str(folder := tmp_path_factory.mktemp("the course"))])
    return folder


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


@pytest.mark.parametrize("name", ["index", "book/playground", *(f"book/{name}" for name in LESSONS)])
def test_formulas_render_and_links_resolve(page, site, name):
    page.goto((site / f"{name}.html").as_uri())
    assert page.evaluate("[...document.images].filter(image => !image.naturalWidth || !image.alt).length") == 0
    assert not re.search(r"\$|\\frac|\\times", page.text_content("main"))
    assert page.locator("details[open]").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for link in map(urlparse, page.evaluate("[...document.links].map(link => link.href)")):
        if link.scheme == "file":
            target = Path(url2pathname(link.path))
            assert target.exists()
            assert not link.fragment or f'id="{unquote(link.fragment)}"' in unescape(target.read_text("utf-8"))


def test_search(page, site):
    page.goto((site / "index.html").as_uri())
    page.locator("#search").press_sequentially("<b>zzz")
    assert "<b>zzz" in page.inner_text("#results")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("augmenting PATH")
    page.locator("#results a").first.click()
    page.wait_for_url("**/08_hiding_more_cards.html#Matching*")
    assert page.locator("img.formula").count() > 50 and page.locator("h2:target").count() == 1


@pytest.mark.parametrize("name", LESSONS)
def test_no_slide_overflows_or_shrinks_far(page, site, name, screenshots):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto((site / "slides" / f"{name}.html").as_uri())
    assert page.locator("aside:not(:empty)").count() >= 3
    for number in range(1, page.locator("section").count() + 1):
        assert page.evaluate("location.hash") == f"#{number}"
        page.screenshot(path=screenshots / f"slide-{name[:2]}-{number:02}.png")
        boxes = page.eval_on_selector_all(".current .content *", "all => all.map(e => e.getBoundingClientRect())")
        assert all(box["top"] >= 0 and box["bottom"] <= 720 and box["right"] <= 1280 for box in boxes), number
        assert page.eval_on_selector(".current .content", "e => parseFloat(getComputedStyle(e).fontSize)") >= 22, number
        page.keyboard.press("ArrowRight")


def test_the_speakers_notes(page, site):
    page.goto((site / "slides" / "03_cycles.html").as_uri())
    assert not page.is_visible(".current aside")
    page.keyboard.press("n")
    assert "You will learn" in page.inner_text(".current aside") and page.is_visible(".current aside")


def test_the_pdfs(site, tmp_path):
    assert all(pages_in((site / "handouts" / f"{name}.pdf").read_bytes()) > 1 for name in LESSONS)
    assert pages_in((site / "handouts" / "crib_sheet.pdf").read_bytes()) == 1
    main(["sheets", "--count", "5", str(tmp_path)])
    assert pages_in(to_pdf((tmp_path / "all-sheets.html").read_text(encoding="utf-8"), find_browser())) == 5
