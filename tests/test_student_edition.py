import shutil

import nbformat
import pytest

from cardmaths.lessons.finding import lessons_in, source_folder
from cardmaths.lessons.unpacking import unpack
from tests.commands import cardmaths, contents


def test_init_leaves_out_the_solutions_and_nothing_else(tmp_path, capsys):
    cardmaths("init", "--no-solutions", tmp_path)
    assert capsys.readouterr().err == ""
    for path in lessons_in(source_folder()):
        nbformat.validate(copy := nbformat.read(tmp_path / path.name, 4))
        assert copy.cells == [cell for cell in nbformat.read(path, 4).cells if "<summary>Solution" not in cell.source]


@pytest.mark.parametrize("lost", [["03_cycles.ipynb"], ["03_cycles.ipynb", ".cardmaths-lessons.json"]])
def test_they_never_come_back(tmp_path, tmp_path_factory, monkeypatch, capsys, lost):
    two_lessons = tmp_path_factory.mktemp("course")
    for name in ("01_perfect_shuffle.ipynb", "03_cycles.ipynb"):
        shutil.copy(source_folder() / name, two_lessons)
    monkeypatch.setattr("cardmaths.lessons.unpacking.source_folder", lambda: two_lessons)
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
