"""progress(), and a lecturer's own exercises."""

import os
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from cardmaths.lessons.finding import source_folder
from lessonkit.marking.verdict import CHECKERS
from lib.exercises import NUMBERS, Mistake, check, checker, progress
from tests.in_lessons import cells
from tools.refresh import refresh


def save(path, *verdicts, when=0):
    cells = [new_markdown_cell("### 1.2 Home in five (explore)")]
    for count, verdict in verdicts:
        output = new_output("execute_result", {"text/plain": repr(verdict)}, execution_count=count)
        cells.append(new_code_cell("", execution_count=count, outputs=[output]))
    nbformat.write(new_notebook(cells=cells), path)
    os.utime(path, (10**9 + when,) * 2)


def test_the_published_lessons_have_nothing_attempted():
    assert progress(source_folder()).verdicts == dict.fromkeys(NUMBERS, "not attempted")


def test_it_reads_a_lesson_that_was_really_answered_and_stores_nothing(tmp_path):
    path = Path(shutil.copy(source_folder() / "01_perfect_shuffle.ipynb", tmp_path))
    notebook = nbformat.read(path, 4)
    for cell in notebook.cells:
        cell.source = cell.source.replace('"1.1", ...', '"1.1", 28').replace('"1.2", ...', '"1.2", 10')
    nbformat.write(notebook, path)
    refresh(path)
    saved, shown = path.read_bytes(), progress(tmp_path)
    assert "Lesson 01: ✓ 1.1  ✗ 1.2  ○ 1.3  ○ 1.4  Next: 1.2" in repr(shown)
    [heading] = [
        cell
        for cell in nbformat.read(source_folder() / "01_perfect_shuffle.ipynb", 4).cells
        if cell.source.startswith("### 1.2")
    ]
    assert f'01_perfect_shuffle.ipynb#cell-id={heading.id}">1.2</a>' in shown._repr_html_()
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == saved


def test_a_right_answer_stands_whatever_is_tried_later(tmp_path):
    save(tmp_path / "z.ipynb", (2, check("1.1", 28)), (9, check("1.1", 5)), (3, check("1.2", 30)), (4, check("3.1", 1)))
    save(tmp_path / "a.ipynb", (1, check("3.1", ...)), (2, check("1.2", 10)), when=1)
    verdicts = progress(tmp_path).verdicts
    assert [verdicts[number] for number in ("1.1", "1.2", "3.1")] == ["right", "right", "wrong"]


def test_an_answer_whose_verdict_was_wiped_needs_running_again(tmp_path):
    notebook = nbformat.read(source_folder() / "11_your_own_shuffle.ipynb", 4)
    for cell in notebook.cells:
        cell.source = cell.source.replace('"11.1", ...)', '"11.1", 12)  # hmm...').replace('"11.2", ...', '"11.2", 6')
        if cell.cell_type == "code" and '"11.2"' not in cell.source:
            cell.outputs = []
    nbformat.write(notebook, tmp_path / "11.ipynb")
    save(tmp_path / "a guess.ipynb", (1, check("11.1", 1)), when=10**9)
    assert "↻ 11.1  ↻ 11.2  ○ 11.3" in repr(progress(tmp_path))
    assert "Your answer needs running again in 11.1, 11.2." in progress(tmp_path)._repr_html_()


def test_lesson_00s_cell_runs_in_a_new_kernel(monkeypatch):
    [source] = [cell.source for cell in cells(0) if cell.source.endswith("progress()")]
    monkeypatch.chdir(source_folder())
    *imports, call = source.splitlines()
    exec("\n".join(imports), names := {})
    assert "Lesson 01: ○ 1.1" in repr(eval(call, names))


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b"\xff\xfe\x00", b'{"cells": [1]}', b"[" * 10**5])
def test_a_damaged_notebook_is_named_and_the_rest_are_read(tmp_path, damage):
    save(tmp_path / "mine.ipynb", (1, check("1.1", 28)))
    (tmp_path / "a&b.ipynb").write_bytes(damage)
    assert "1 of" in repr(progress(tmp_path)) and "a&amp;b.ipynb could not be read" in progress(tmp_path)._repr_html_()


def test_a_folder_with_no_notebooks(tmp_path):
    with pytest.raises(ValueError, match="no notebooks"):
        progress(tmp_path / "nowhere")


@pytest.fixture
def no_additions(monkeypatch):
    monkeypatch.setattr("lessonkit.marking.verdict.CHECKERS", dict(CHECKERS))


def test_the_exercise_in_the_teaching_page(no_additions, tmp_path):
    page = (source_folder().parent / "docs/teaching.md").read_text(encoding="utf-8")
    [recipe] = [code for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if "@checker" in code]
    exec(recipe, {})
    exec(recipe, {})  # a cell may be run twice
    assert [check("A.1", answer).status for answer in (..., "six", 12, 6)] == [
        "not attempted",
        "wrong",
        "wrong",
        "right",
    ]
    assert check("A.2", lambda deck: deck[1:] + deck[:1]) and "should give" in check("A.2", sorted).message
    save(tmp_path / "week 1.ipynb", (1, check("A.1", 6)), (2, check("A.2", ...)))
    assert "Lesson A: ✓ A.1  ○ A.2  Next: A.2" in repr(progress(tmp_path))


def test_a_checker_may_return_raise_or_assert(no_additions):
    @checker("B")
    def is_eight(answer):
        assert answer != 1, "Not one."
        if answer == 2:
            raise Mistake("Not two.")
        return answer == 8

    assert check("B", 1).message.startswith("Not one.")  # pytest adds to an assertion's message
    assert [check("B", answer).message for answer in (2, 3, 8)] == ["Not two.", "That is not it.", ""]


@pytest.mark.parametrize(("number", "cause"), [("3.1", "The course has"), (3.1, "in quotes"), ("<b>", "in quotes")])
def test_a_number_that_cannot_be_used(number, cause):
    with pytest.raises(ValueError, match=cause):
        checker(number)


def test_a_checker_may_have_arguments_with_defaults(no_additions):
    checker("A.3")(lambda answer, tolerance=0.01: abs(answer - 1) < tolerance)
    assert check("A.3", 1.001) and not check("A.3", 2) and not check("A.3", 2, 5)


def test_a_verdict_belongs_to_the_text_that_earned_it(tmp_path):
    sources = ["from lib.exercises import check", 'check("4.1", 216)\n']
    nbformat.write(new_notebook(cells=list(map(new_code_cell, sources))), path := tmp_path / "mine.ipynb")
    refresh(path)
    cell = (notebook := nbformat.read(path, 4)).cells[1]

    def standing(**changes):
        cell.update(changes)
        nbformat.write(notebook, path)
        return progress(tmp_path).verdicts["4.1"]

    assert [standing(), standing(source='check("4.1", 5)')] == ["right", "needs running again"]
    cell.metadata.checked = {"of": cell.outputs[0].metadata.verdict.of, "verdicts": {"4.1": "right"}}
    assert [standing(outputs=[]), standing(source='check("4.1", 216)')] == ["needs running again", "right"]
