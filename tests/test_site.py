"""What a live site publishes beside the lessons, and what it keeps back."""

import json
import mimetypes
from urllib.request import urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from cardmaths.lessons.edition import edition_of
from cardmaths.live.contents import live_contents
from tests.commands import cardmaths
from tools.browser import hosting


def edition(folder, *cells, name="a.ipynb"):
    nbformat.write(new_notebook(cells=list(cells)), folder / name)
    return edition_of(folder / name, True)


def test_whatever_a_lesson_imports_is_published_and_nothing_else(tmp_path):
    files = {
        "helpers/__init__.py": "from . import cut",
        "helpers/cut.py": "",
        "helpers/deal.py": "from .more import burn\nimport os, tools2",
        "helpers/more/burn.py": "from ..deal import *",
        "tools2.py": "",
        "helpers/key.py": "",
    }
    for name, source in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source, encoding="utf-8")
    lesson = edition(tmp_path, new_code_cell("%time\nfrom helpers import deal"))
    assert set(live_contents([lesson], tmp_path / "none", True)) == {"a.ipynb", *files} - {"helpers/key.py"}


def test_links_follow_a_lesson_that_a_browser_needs_another_name_for(tmp_path):
    lessons = [edition(tmp_path, name="week #1.ipynb"), edition(tmp_path, new_markdown_cell("[1](week%20%231.ipynb)"))]
    contents = live_contents(lessons, tmp_path / "none", True)
    assert "week ＃1.ipynb" in contents and b"(week%20%EF%BC%831.ipynb)" in contents["a.ipynb"]


@pytest.mark.parametrize("tag", ["remove-input", "remove-cell"])
def test_no_error_or_warning_quotes_withheld_code(tmp_path, tag):
    def outputs():
        error = new_output("error", ename="KeyError", evalue="1", traceback=["----> 1 \x1b[32msecret\x1b[0m = {}[1]"])
        return [new_output("stream", name="stderr", text="a.py:1: UserWarning: hm\n  secret = {}[1]\n"), error]

    hidden = new_code_cell("secret = {}[1]", metadata={"tags": [tag]}, outputs=outputs())
    published = edition(tmp_path, hidden, new_code_cell("call()", outputs=outputs())).content().decode()
    assert "secret" not in published and "KeyError: 1" in published and "UserWarning: hm" in published


def test_a_comment_is_left_out_and_a_quoted_one_stays(tmp_path):
    source = (
        "<!-- secret\n\nsecret -->\n\nA<!-- secret --> `<!-- one -->`\n\n    <!-- two -->\n\n<div><!--secret--></div>"
    )
    page = new_code_cell(
        "%%html\n<!-- secret -->B", outputs=[new_output("display_data", {"text/html": "<!-- secret -->B"})]
    )
    published = edition(tmp_path, new_markdown_cell(source), page, new_code_cell("'<!-- three -->'")).content().decode()
    assert "secret" not in published and all(f"<!-- {word} -->" in published for word in ("one", "two", "three"))


@pytest.mark.parametrize("home", ["/home/ada", "/Users/ada", r"C:\Users\ada"])
def test_a_home_folder_in_an_output_is_warned_of(tmp_path, home):
    warned = new_output("stream", name="stderr", text=f"{home}/venv/a.py:3: DeprecationWarning")
    [(number, words)] = edition(tmp_path, new_code_cell("1", outputs=[warned])).warnings
    assert number == 1 and home in words


def test_github_pages_is_told_to_serve_every_file_even_if_the_lecturer_told_it_first(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDMATHS_BROWSER", "none")
    edition(tmp_path, new_markdown_cell("# A"))
    export, marker = ("export", "--no-pdf", "--lessons", tmp_path, tmp_path / "site"), ".cardmaths-output.json"
    cardmaths(*export)
    stored = json.loads((tmp_path / "site" / marker).read_bytes())
    del stored["files"][".nojekyll"]  # as release 2.0.0 left it
    (tmp_path / "site" / marker).write_text(json.dumps(stored), encoding="utf-8")
    (tmp_path / "site/.nojekyll").write_bytes(b"\r\n")
    cardmaths(*export)
    assert (tmp_path / "site/.nojekyll").read_bytes() == b"\r\n"


def test_the_preview_knows_a_script_whatever_the_system_says(tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    (tmp_path / "a.js").touch()
    with hosting(tmp_path) as address, urlopen(f"{address}a.js") as response:
        assert response.headers["Content-Type"] == "text/javascript"
    with pytest.raises(SystemExit, match="has no index.html"):
        cardmaths("preview", tmp_path)
