"""One browser, whose profile is kept while the site is exported again: first by a release, and then by this."""

import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from cardmaths.live.jupyterlite import notebook_link
from tests.browser.person import expect
from tests.commands import cardmaths
from tools.browser import PATIENCE, hosting, offline_page
from tools.refresh import METADATA
from tools.release import the_release

pytestmark = pytest.mark.browser
STORED = """async path => {
    const result = request => new Promise(done => request.onsuccess = () => done(request.result));
    const storage = await result(indexedDB.open((await indexedDB.databases())[0].name));
    const file = await result(storage.transaction("files").objectStore("files").get(path));
    storage.close();
    return JSON.stringify(file ?? "");
}"""


def write(folder, words):
    folder.mkdir(exist_ok=True)
    for name in ("opened", "edited"):
        cells = [new_markdown_cell(f"The {words} édition."), new_code_cell("answer = ")]
        nbformat.write(new_notebook(cells=cells, metadata=METADATA), folder / f"{name}.ipynb")


@pytest.mark.parametrize("version", ["1.0.0", "2.0.0"])
def test_an_opened_lesson_follows_the_site_and_an_edited_one_is_kept(browser, tmp_path, screenshots, version):
    lessons, site, page = tmp_path / "mine", tmp_path / "site", offline_page(browser, [])
    export = ["export", "--live", "--no-pdf", "--lessons", lessons, site]
    notebook, offer = page.locator(".jp-Notebook"), page.locator(".cm-correction")
    page.context.route("**/pyodide.asm.wasm", lambda route: None)  # no cell is run, so Python may wait for ever
    write(lessons, "first")
    with the_release(version) as release:
        subprocess.run([sys.executable, "-m", "cardmaths", *export], cwd=release, check=True, capture_output=True)

    with hosting(site) as host, page.context:
        for name, typed in (("opened", ""), ("edited", "28")):
            page.goto(host + notebook_link(name))  # that release's kernel may never start, and none is needed
            expect(notebook).to_contain_text("The first édition.", timeout=PATIENCE)
            page.locator(".jp-CodeCell .cm-content").press("End")
            page.keyboard.type(typed)
            for _ in range(60):  # nothing on the page says when a save is possible, or done
                page.keyboard.press("ControlOrMeta+s")
                page.wait_for_timeout(1000)
                if is_saved := f"answer = {typed}" in page.evaluate(STORED, f"{name}.ipynb"):
                    break
            assert is_saved

        for words in ("second", "third"):
            write(lessons, words)
            if words == "third":
                site.rename(tmp_path / "last week")  # as on GitHub Pages, where each export starts afresh
            cardmaths(*export)
            page.goto(host + notebook_link("opened"))
            expect(notebook).to_contain_text(f"The {words} édition.", timeout=PATIENCE)
            expect(offer).to_be_hidden()

            page.goto(host + notebook_link("edited"))
            expect(notebook).to_contain_text("answer = 28", timeout=PATIENCE)
            expect(notebook).to_contain_text("The first édition.")
            with page.context.expect_page() as tab:
                offer.get_by_role("button").click()
            expect(tab.value.locator(".jp-Notebook")).to_contain_text(f"The {words} édition.", timeout=PATIENCE)
            assert tab.value.url.count("new") == 1  # the first correction was only opened, so it followed the site
            tab.value.close()
        page.screenshot(path=screenshots / "correction.png")
