"""Read an exported page."""

FOLDS = "[...document.querySelectorAll('main details')]"
SMALLEST_TYPE = """content => Math.min(...[...content.querySelectorAll('p, li, td, pre')]
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""


def visit(page, path):
    """Gives the faults that the page finds in itself."""
    if "slides" in path.parts:
        page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(path.as_uri())
    page.evaluate("window.ready ?? window.typeset")
    return page.evaluate("window.faults ?? []")


def words_on(page):
    return page.inner_text(".current .content")


def read_every_fold(reader):
    assert reader.run("return typeset.then(() => faults)") == []
    assert reader.run(f"return {FOLDS}.filter(fold => fold.open).length") == 0
    reader.run(f"{FOLDS}.forEach(fold => fold.querySelector('summary').click())")
    formulas = "[...document.querySelectorAll('main script[type^=math]')].map(each => each.previousSibling)"
    reader.wait_for(0, f"return {formulas}.filter(each => !each?.offsetHeight && each?.textContent !== '').length")
    assert "$" not in reader.run("return document.querySelector('main').innerText")


def check_every_slide(page):
    """Go through the deck by key. Gives each slide's number and opening words, once all of it is on view."""
    for number in range(1, page.locator("body > section").count() + 1):
        assert page.evaluate("location.hash") == f"#{number}"
        opening = words_on(page)
        while page.locator(".current .waiting").count():
            page.keyboard.press("ArrowRight")
        content = page.locator(".current .content")
        assert content.evaluate("e => e.scrollHeight <= e.clientHeight + 1"), number
        assert content.evaluate(SMALLEST_TYPE) >= 18, number
        assert content.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 22, number
        yield number, opening
        page.keyboard.press("ArrowRight")
