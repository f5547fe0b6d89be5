"""What is left out is left out everywhere. tests/browser/test_withheld.py adds the PDFs and the live notebooks."""

import random

import nbformat
import pytest
from nbformat.v4 import new_notebook

from cardmaths.lessons.edition import edition_of
from tests.commands import cardmaths, contents
from tests.every_kind import code, printed, prose
from tests.planted import Planter, found_in, leaks_from


@pytest.fixture(autouse=True)
def no_browser(monkeypatch):
    monkeypatch.setenv("CARDMATHS_BROWSER", "no such browser")


def edition(tmp_path, *cells, solutions=False):
    nbformat.write(new_notebook(cells=list(cells)), tmp_path / "a.ipynb")
    return edition_of(tmp_path / "a.ipynb", solutions)


def test_no_marker_is_published_and_all_else_is(tmp_path, capsys):
    planter, site = Planter(tmp_path / "mine"), tmp_path / "site"
    random.Random(1).shuffle(cells := [*planter.removed(), *planter.solutions()])
    before = contents(planter.write(cells))
    cardmaths("export", "--no-pdf", "--no-solutions", "--lessons", planter.folder, site)
    assert leaks_from(site) == {} and "not found" not in capsys.readouterr().err
    assert found_in((site / "book/a.html").read_bytes(), "KEPT") == set(planter.kept_words)
    assert found_in((site / "files/extra/more.ipynb").read_bytes(), "KEPT") == set(planter.kept_words[:-1])
    assert contents(planter.folder) == before


def test_solutions_stay_unless_they_are_to_go_and_then_an_edited_page_cannot_keep_them(tmp_path):
    planter, site = Planter(tmp_path / "mine"), tmp_path / "site"
    export = ["export", "--no-pdf", "--lessons", planter.write(list(planter.tagged("solution"))), site]
    cardmaths(*export)
    assert len(found_in((page := site / "book/a.html").read_bytes())) == 8
    page.write_bytes(edited := page.read_bytes() + b"my edit")
    with pytest.raises(SystemExit, match=r"edited .*a\.html, which may hold what this export leaves out"):
        cardmaths(*export, "--no-solutions")
    assert page.read_bytes() == edited
    page.unlink()
    cardmaths(*export, "--no-solutions")
    assert leaks_from(site) == {}


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (prose("<details><summary>Show the solution</summary>7</details>"), "“Show the solution” may be"),
        (prose("Try it.\n\n**Solution.** It is 7."), "may be a solution"),
        (code("7", tags=["my-solution"]), "“my-solution” may be"),
        (code("### BEGIN SOLUTION\n7"), "may be a solution"),
        (code("", printed("Exercise 1.2, right.")), "your right answer to exercise 1.2"),
    ],
)
def test_a_near_miss_gets_a_warning(tmp_path, cell, words):
    [(number, said)] = edition(tmp_path, code("gone", tags=["remove-cell"]), cell).warnings
    assert number == 2 and words in said


@pytest.mark.parametrize(
    ("gone", "kept", "name"),
    [
        ("import math", "%time 1\nmath.pi", "math"),
        ("def f(): pass", "def g():\n    return [f() for _ in 'ab']", "f"),
        ("from math import *", "print(pi)", "pi"),
        ("n = 1", "n += 1", "n"),
        ("n = 1", "n = n + 1", "n"),
        ("n = 1", "n = 2\nprint(n)", None),
        ("n = 1", "def f(n): return n\nfor n in 'ab': print(n)", None),
    ],
)
def test_a_cell_that_needs_a_removed_one(tmp_path, gone, kept, name):
    for tag in ("remove-cell", "remove-input", "solution"):
        needs = edition(tmp_path, code(gone, printed("1"), tags=[tag]), code(kept)).unmet_needs
        assert [(number, said.split(",")[0]) for number, said in needs] == [(2, f"It uses {name} from cell 1")] * bool(
            name
        )
