import json
import re
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import run
from cardmaths import cli
from cardmaths.lessons.finding import source_folder
from cardmaths.saving import WIDGET_VIEW
from tests.commands import cardmaths, contents
from tools.refresh import refresh

LESSONS = sorted(source_folder().glob("*.ipynb"))


@pytest.fixture
def edited(tmp_path, monkeypatch):
    """A lecturer's own notebook, on a computer with no browser."""
    monkeypatch.setenv("CARDMATHS_BROWSER", "no such browser")
    error = new_output("error", ename="E", evalue="<i>", traceback=["E: <i>"])
    outputs = [new_output("stream", text="<script>printed</script>"), error]
    cells = [
        new_markdown_cell(
            "# Mine & `<u>`\n\n$x^2$ [on](other.ipynb) [again](my%20%231.ipynb) ![dot](attachment:a.png)"
        ),
        new_code_cell("'</script>'", outputs=outputs),
    ]
    cells[0].attachments = {"a.png": {"image/png": "AAAA"}}
    cells[0].metadata.slideshow = {"slide_type": "slide"}
    (folder := tmp_path / "my lessons").mkdir()
    nbformat.write(new_notebook(cells=cells), folder / "my #1.ipynb")
    return folder


@pytest.mark.parametrize("command", ["init", "lab", "app", "export", "preview", "sheets", "mark"])
def test_help(command, capsys):
    with pytest.raises(SystemExit) as stop:
        cardmaths(command, "--help")
    assert stop.value.code == 0 and f"usage: cardmaths {command}" in capsys.readouterr().out


def test_init_leaves_the_readers_work_alone(tmp_path, capsys):
    cardmaths("init", folder := tmp_path / "a b" / "c")
    assert contents(folder).pop(".cardmaths-lessons.json") and len(contents(folder)) == len(LESSONS) + 1
    assert all((folder / path.name).read_bytes() == path.read_bytes() for path in LESSONS)
    (folder / "03_cycles.ipynb").write_text("mine", encoding="utf-8")
    (folder / "playground.ipynb").unlink()
    cardmaths("init", folder)
    assert (folder / "03_cycles.ipynb").read_text(encoding="utf-8") == "mine" and (folder / "playground.ipynb").exists()
    assert re.search(
        rf"1 unpacked, {len(LESSONS) - 2} already there, 1 left alone\.\n.*03_cycles", capsys.readouterr().out
    )


def test_the_same_seed_gives_the_same_sheets(tmp_path):
    for name, seed in [("a", 7), ("b", 7), ("c", 8)]:
        cardmaths("sheets", "--count", 3, "--seed", seed, "--title", "<b>Week 1", tmp_path / name)
    assert contents(tmp_path / "a") == contents(tmp_path / "b") != contents(tmp_path / "c")
    sheet, key = (contents(tmp_path / "a")[name].decode() for name in ("sheet-002.html", "answer-key.html"))
    assert "&lt;b&gt;Week 1" in sheet and "<b>Week" not in sheet + key
    assert sheet.count("<li ") == 8 and key.count("Answer: ") == 3 * 8 and "Answer" not in sheet


def test_with_no_seed_the_key_records_a_random_one(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / ".DS_Store").touch()
        cardmaths("sheets", "--count", 1, tmp_path / name)
    first = contents(tmp_path / "a")
    seed = re.search(rb"Seed (\d+)", first["answer-key.html"])[1]
    cardmaths("sheets", "--count", 1, "--seed", seed.decode(), tmp_path / "a")
    assert contents(tmp_path / "a") == first != contents(tmp_path / "b")


def test_a_rerun_replaces_only_its_own_files(tmp_path):
    cardmaths("sheets", "--count", 3, tmp_path)
    for name in ("notes.txt", "sheet-004.html"):
        (tmp_path / name).write_text("mine", encoding="utf-8")
    cardmaths("sheets", "--count", 2, tmp_path)
    assert not (tmp_path / "sheet-003.html").exists()
    with pytest.raises(SystemExit, match="sheet-004.html was not made"):
        cardmaths("sheets", "--count", 4, tmp_path)
    assert contents(tmp_path)["notes.txt"] == contents(tmp_path)["sheet-004.html"] == b"mine"


@pytest.mark.parametrize("command", ["export", "sheets"])
def test_a_strangers_folder_is_refused(command, tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    for target, words in [(tmp_path, "did not make"), (tmp_path / "index.html", "is a file")]:
        with pytest.raises(SystemExit, match=words):
            cardmaths(command, target)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_export_of_an_edited_notebook(edited, tmp_path, capsys):
    cardmaths("export", "--no-pdf", "--lessons", edited, out := tmp_path / "out")
    index, chapter = (contents(out)[name].decode() for name in ("index.html", "book/my #1.html"))
    assert 'href="slides/my%20%231.html"' in index and "Mine &amp; &lt;u&gt;" in index and ".pdf" not in index
    assert "\\u003c/script>" in index and "&lt;script&gt;printed" in chapter and "E: &lt;i&gt;" in chapter
    assert "$x^2$" in chapter and "base64,AAAA" in chapter and "other.html" not in chapter
    assert 'href="../book/my%20%231.html"' in chapter
    said = capsys.readouterr()
    assert "were not checked" in said.out and "my #1.ipynb, cell 1: The link to other.ipynb" in said.err


@pytest.mark.parametrize("damage", ["{", "[]", '{"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [{}]}'])
def test_a_failed_export_keeps_the_earlier_one(edited, tmp_path, damage):
    cardmaths("export", "--no-pdf", "--lessons", edited, out := tmp_path / "out")
    before = contents(out)
    (edited / "z.ipynb").write_text(damage, encoding="utf-8")
    with pytest.raises(SystemExit, match="z.ipynb is not a notebook"):
        cardmaths("export", "--no-pdf", "--lessons", edited, out)
    assert contents(out) == before


def test_what_is_missing_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDMATHS_BROWSER", str(tmp_path / "nothing"))
    with pytest.raises(SystemExit, match="--no-pdf"):
        cardmaths("export", tmp_path / "out")
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match=r"pip install.*\[export\]"):
        cardmaths("export", tmp_path / "out")


@pytest.mark.parametrize("count", ["0", "1001", "many", "-3"])
def test_a_bad_count(count, tmp_path, capsys):
    with pytest.raises(SystemExit):
        cardmaths("sheets", "--count", count, tmp_path)
    assert "from 1 to 1000" in capsys.readouterr().err


def test_the_app_is_local_by_default():
    assert cli.parser().parse_args(["app"]).host == "127.0.0.1"


@pytest.mark.slow
def test_a_second_refresh_of_a_whole_lesson_changes_nothing(tmp_path):
    (path := tmp_path / "lesson.ipynb").write_bytes((source_folder() / "00_start_here.ipynb").read_bytes())
    refresh(path)
    assert not refresh(path) and WIDGET_VIEW not in json.dumps(nbformat.read(path, 4))


def test_a_view_set_by_code_is_the_one_saved_and_a_second_refresh_changes_nothing(tmp_path):
    sources = ["from lib import explorers\n(shown := explorers.cycles())", "shown.controls['n'].value = 20"]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    nbformat.write(notebook, path := tmp_path / "mine.ipynb")
    assert refresh(path)
    assert not refresh(path)
    assert WIDGET_VIEW not in path.read_text(encoding="utf-8")
    [still] = nbformat.read(path, 4).cells[0].outputs
    assert "of 20 cards" in still.data["text/plain"] and "explorers.cycles(n=20," in still.data["text/html"]


def test_run_py_recovers_from_an_interrupted_install(tmp_path, monkeypatch):
    calls, codes = [], iter([1, 0])
    monkeypatch.setattr(run, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    monkeypatch.setattr(run, "has_pip", lambda: True)
    monkeypatch.setattr(subprocess, "call", lambda line, **_: calls.append(line) or next(codes))
    with pytest.raises(SystemExit, match="again"):
        run.set_up("test")
    run.set_up("test")
    run.set_up("test")
    assert ["--ignore-installed" in line for line in calls] == [False, True]
