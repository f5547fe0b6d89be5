import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from cardmaths.lessons import lessons_in, source_folder
from cardmaths.unpacking import unpack
from tests.commands import cardmaths, contents


def test_init_leaves_out_the_solutions_and_nothing_else(tmp_path):
    cardmaths("init", "--no-solutions", tmp_path)
    for path in lessons_in(source_folder()):
        nbformat.validate(copy := nbformat.read(tmp_path / path.name, 4))
        assert copy.cells == [cell for cell in nbformat.read(path, 4).cells if "<summary>Solution" not in cell.source]


@pytest.mark.parametrize("lost", [["03_cycles.ipynb"], ["03_cycles.ipynb", ".cardmaths-lessons.json"]])
def test_they_never_come_back(tmp_path, capsys, lost):
    cardmaths("init", "--no-solutions", tmp_path)
    before = contents(tmp_path)
    for again in (lambda: unpack(tmp_path, update=True), lambda: cardmaths("init", tmp_path)):
        for name in lost:
            (tmp_path / name).unlink()
        again()
        assert contents(tmp_path) == before
        assert "is a student edition, and stays one" in capsys.readouterr().out


def test_a_folder_that_has_solutions_is_not_passed_off_as_one_without(tmp_path):
    cardmaths("init", tmp_path)
    with pytest.raises(SystemExit, match="has solutions in it"):
        cardmaths("init", "--no-solutions", tmp_path)


def test_export_of_a_lecturers_copy(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CARDMATHS_BROWSER", "no such browser")
    folds = "<details><summary>Hint 1</summary>Nudge</details>\n<details>\n<summary><b>Solution to 1.1</b></summary>"
    cells = [
        new_markdown_cell(f"{folds}\n\nSECRET <details>SECRET</details> SECRET</details>\n\n[More](more/b.ipynb)"),
        new_code_cell("SECRET", metadata={"tags": ["solution"]}),
        new_code_cell("", outputs=[new_output("stream", text="Exercise 1.2, right.")]),
    ]
    (tmp_path / "mine/more").mkdir(parents=True)
    for name in ("a", "more/b"):
        nbformat.write(new_notebook(cells=cells), tmp_path / f"mine/{name}.ipynb")
    before = contents(tmp_path / "mine")
    cardmaths("export", "--no-pdf", "--lessons", tmp_path / "mine", tmp_path / "out")
    assert b"SECRET" in contents(tmp_path / "out")["files/more/b.ipynb"]
    cardmaths("export", "--no-pdf", "--no-solutions", "--lessons", tmp_path / "mine", tmp_path / "out")
    site = contents(tmp_path / "out")
    assert not any(b"SECRET" in content for content in site.values()) and b"Nudge" in site["book/a.html"]
    assert "a.ipynb holds your right answer to exercise 1.2" in capsys.readouterr().err
    assert contents(tmp_path / "mine") == before


@pytest.mark.browser
def test_the_live_site_has_none(tmp_path):
    shutil.copy(source_folder() / "03_cycles.ipynb", tmp_path)
    cardmaths("export", "--live", "--no-pdf", "--no-solutions", "--lessons", tmp_path, tmp_path / "site")
    site = contents(tmp_path / "site")
    assert all(b"Hint 2" in site[name] for name in ("book/03_cycles.html", "jupyter/files/03_cycles.ipynb"))
    assert [name for name, content in site.items() if b"Solution to " in content] == []
