"""A reader's own sliders, answers and verdicts last, in JupyterLab and on the site alike."""

import re
from uuid import uuid4

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from cardmaths.cli import main
from cardmaths.live.jupyterlite import notebook_link
from tests.browser.person import expect, save
from tools.browser import PATIENCE, choose, hosting, open_in_jupyterlite, open_notebook
from tools.refresh import METADATA

pytestmark = pytest.mark.browser
SOURCES = [
    "from ipywidgets import interact\nfrom lib import figures\nfrom lib.exercises import check, progress",
    "@interact(n=(1, 9), kind=['in', 'out'])\ndef mine(n=2, kind='in'):\n    return figures.row(range(n))",
    'check("1.1", 28)',
    "first = ",
    "second = ",
]
CELLS = [new_markdown_cell("# Mine"), *map(new_code_cell, SOURCES)]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, site = tmp_path_factory.mktemp("lessons"), tmp_path_factory.mktemp("site")
    nbformat.write(new_notebook(cells=CELLS, metadata=METADATA), folder / "mine.ipynb")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDMATHS_BROWSER", "none")  # these pages are never read, so they need no checking
        main(["export", "--live", "--no-pdf", "--lessons", str(folder), str(site)])
    with hosting(site) as address:
        yield address


class InTheLab:
    def __init__(self, address, folder):
        self.address, self.path = address, folder / str(uuid4()) / "mine.ipynb"
        self.path.parent.mkdir()
        nbformat.write(new_notebook(cells=CELLS, metadata=METADATA), self.path)

    def open(self, page):
        page.goto("about:blank")
        open_notebook(page, self.address, f"{self.path.parent.name}/mine")

    def store(self, page, text=""):
        save(page, text)


class OnTheSite:
    """It saves by itself."""

    def __init__(self, address):
        self.address = address

    def open(self, page):
        open_in_jupyterlite(page, self.address + notebook_link("mine"))

    def store(self, page, text=""):
        page.wait_for_function(IS_STORED, arg=text)


IS_STORED = """text => {
    const result = request => new Promise(done => request.onsuccess = () => done(request.result));
    (async () => {
        const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith("JupyterLite"));
        const storage = await result(indexedDB.open(name));
        const files = storage.transaction("files").objectStore("files");
        window.stored = JSON.stringify(await result(files.get("mine.ipynb")));
        storage.close();
    })();
    return window.stored?.includes(text);
}"""


@pytest.fixture(params=["lab", "site"])
def place(request, page):
    page.on("dialog", lambda leaving: leaving.accept())
    kind = InTheLab if request.param == "lab" else OnTheSite
    found = request.getfixturevalue(request.param)
    return kind(*found) if request.param == "lab" else kind(found)


def editor(page, number):
    return page.locator(".jp-CodeCell .cm-content").nth(number)


def type_at_the_end(page, number, text, delay=0):
    editor(page, number).click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type(text, delay=delay)


def test_a_readers_own_slider_reopens_as_its_last_picture(page, place, screenshots):
    place.open(page)
    for number in (0, 1):
        editor(page, number).press("ControlOrMeta+Enter")
    expect(page.get_by_alt_text("A row of cards: A♣, 2♣.")).to_be_visible(timeout=PATIENCE)
    page.locator(".widget-interact .noUi-handle").press("ArrowRight")
    expect(moved := page.get_by_alt_text("A row of cards: A♣, 2♣, 3♣.")).to_be_visible()
    place.store(page, "2♣, 3♣")
    place.open(page)
    expect(moved).to_be_visible()
    expect(page.locator(".jp-Notebook")).to_contain_text(re.compile("n = 3, kind = in.*To wake the controls"))
    assert not re.search("Loading widget|model not found", page.inner_text(".jp-Notebook"))
    page.screenshot(path=screenshots / "own-slider.png")


def test_two_tabs_lose_nothing_and_no_dialog_opens(page, place):
    place.open(page), place.open(other := page.context.new_page())
    type_at_the_end(other, 3, "'from B'")
    type_at_the_end(other, 4, "'B has this'")
    other.keyboard.press("Shift+Enter")
    other.keyboard.type("new_in_b")
    place.store(other, "new_in_b")

    type_at_the_end(page, 4, "'a whole sentence, ", delay=60)
    page.keyboard.press("ControlOrMeta+s")
    page.keyboard.type("typed slowly in A'", delay=60)
    place.store(page, "slowly in A")
    type_at_the_end(other, 2, "  # and B again")
    place.store(other, "B again")
    for tab in (page, other):
        expect(tab.locator(".jp-Dialog")).to_have_count(0)
    other.close(), place.open(page)
    expect(editor(page, 6)).to_be_attached()
    assert sorted(page.locator(".jp-CodeCell .cm-content").all_inner_texts()[2:]) == [
        'check("1.1", 28)  # and B again',
        "first = 'from B'",
        "new_in_b",
        "second = 'B has this'",
        "second = 'a whole sentence, typed slowly in A'",
    ]


def test_a_verdict_outlasts_its_output_and_not_its_text(page, place):
    def progress_says(words):
        editor(page, 4).press("ControlOrMeta+a")
        page.keyboard.insert_text("from lib.exercises import progress\nprint(progress().verdicts['1.1'])")
        page.keyboard.press("ControlOrMeta+Enter")
        expect(page.locator(".jp-CodeCell .jp-Cell-outputArea").nth(4)).to_have_text(words, timeout=PATIENCE)

    place.open(page)
    for number in (0, 2):
        editor(page, number).press("ControlOrMeta+Enter")
    expect(page.locator(".cm-verdict")).to_contain_text("right", timeout=PATIENCE)
    type_at_the_end(page, 3, "0; del check")
    for number in (3, 2):
        editor(page, number).press("ControlOrMeta+Enter")
    expect(page.locator(".jp-Notebook")).to_contain_text("NameError")
    place.store(page, "NameError"), progress_says("right")
    type_at_the_end(page, 2, " * 0")
    place.store(page, ") * 0"), progress_says("needs running again")


def test_a_dialog_waits_for_a_pause_in_the_typing(page, lab):
    InTheLab(*lab).open(page)
    type_at_the_end(page, 3, "'some ", delay=30)
    page.evaluate("void jupyterapp.commands.execute('notebook:restart-kernel')")
    page.keyboard.type("more words, with spaces'", delay=30)
    expect(page.locator(".jp-Dialog")).to_be_visible()
    page.locator(".jp-Dialog .jp-mod-reject").click()
    expect(editor(page, 3)).to_have_text("first = 'some more words, with spaces'")
    choose(page, "Kernel", "Restart Kernel…")
    expect(page.locator(".jp-Dialog .jp-mod-accept")).to_be_focused()
