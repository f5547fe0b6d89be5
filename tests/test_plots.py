"""Plain matplotlib, in the lessons and from our charts."""

import re
from copy import deepcopy

import nbformat
import pytest
from matplotlib import pyplot
from nbformat.v4 import new_output
from pypdf import PdfReader

from cardmaths.live.plots import HOW_TO_RUN, without_matplotlib
from cardmaths.saving import WIDGET_VIEW, before_save
from lessonkit.controls.opening import slider
from lib import explorers, figures
from tests.every_kind import code
from tests.in_lessons import cells, exercises, run_in_lesson


@pytest.fixture(autouse=True)
def nothing_left_open(monkeypatch):
    monkeypatch.setattr(pyplot, "show", pyplot.close)
    yield
    pyplot.close("all")


@pytest.mark.parametrize("lesson", [3, 5])
def test_each_plain_plot_is_saved_with_its_alt_text_and_shown_in_a_browser(lesson):
    plots = [
        place for place, cell in enumerate(cells(lesson)) if cell.cell_type == "code" and "plt.show" in cell.source
    ]
    in_a_browser = without_matplotlib(deepcopy(cells(lesson)))
    assert [place for place, cell in enumerate(in_a_browser) if HOW_TO_RUN in cell.source] == plots != []
    for place in plots:
        cell = cells(lesson)[place]
        [data] = [output.data for output in cell.outputs if "image/png" in output.data]
        assert data["image/png"].strip() in data["text/html"] and cell.metadata.alt[:25] in data["text/html"]
        assert in_a_browser[place].attachments["0.png"]["image/png"] == data["image/png"]


def test_what_a_plots_cell_defines_is_lost_with_it():
    sources = ["import math\nfrom matplotlib import pyplot as p", "a = p.gca()", "b = a", "a = 1", "print(a, math.pi)"]
    kinds = [cell.cell_type for cell in without_matplotlib([code(source) for source in sources])]
    assert kinds == ["code", "markdown", "markdown", "code", "code"]


@pytest.mark.parametrize("edit", ["", "  # mine"])
def test_saving_puts_a_still_under_the_sliders_unless_the_code_has_changed(edit):
    [cell] = [deepcopy(cell) for cell in cells(5) if cell.source.startswith("@interact")]
    cell.source += edit
    cell.outputs = [new_output("display_data", {WIDGET_VIEW: {"model_id": "a"}, "text/plain": "interactive()"})]
    before_save({"type": "notebook", "content": (notebook := nbformat.v4.new_notebook(cells=[cell]))})
    saved = nbformat.writes(notebook)
    assert WIDGET_VIEW not in saved and "To wake the sliders" in saved and ("<img" in saved) == (not edit)


@pytest.mark.parametrize("name", ["3.6", "5.6"])
def test_the_plot_in_a_solution_runs(name, capsys):
    [plot] = re.findall(r"~~~python\n(.*?)~~~", exercises(int(name[0]))[name], re.DOTALL)
    call = "with_turns(52, 3, 1, 3)" if name == "5.6" else ""
    assert run_in_lesson(name, f"sizes = orders = range(2, 9)\n{plot}\n{call}\nplt.get_fignums()") == []


@pytest.mark.usefixtures("no_matplotlib")
def test_a_chart_can_be_changed_and_saved_as_any_figure(tmp_path):
    picture = figures.frontier(52, 4, 1, turns=2, banner=False)
    curves, _ = (figure := picture.figure()).axes
    curves.set(yscale="linear", title="Mine")
    figure.savefig(tmp_path / "a.pdf")
    text = PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
    assert "Mine" in text and "2 turns" in text and "Possible" not in text
    assert picture.figure().axes[0].get_yscale() == "log"
    assert b"with 2 turns" in figures.frontier(52, 4, 0, turns=2, format="svg").image
    with pytest.raises(ValueError, match="not a chart"):
        figures.row([1]).figure()


def test_a_figure_of_the_readers_own_saves_as_vectors_and_shows_in_an_explorer(tmp_path):
    def draw(n):
        figure, axes = pyplot.subplots()
        axes.plot(range(n))
        return figure

    assert not PdfReader(figures.described(draw(3), "d").save(tmp_path / "a.pdf")).pages[0].images
    explorer = explorers.Explorer("mine", draw, {"n": slider("n", 3, 2, 9)})
    explorer.controls["n"].value = 5
    assert "The plot for n = 5." in explorer.view.value and explorer.call == "" and pyplot.get_fignums() == []


@pytest.mark.parametrize("picture", [lambda: figures.row([1]), figures.cutoff])
@pytest.mark.usefixtures("no_matplotlib")
def test_saving_again(picture, tmp_path):
    path = picture().save(tmp_path / "a.pdf")
    assert picture().save(path) == path
    with pytest.raises(FileExistsError, match="overwrite=True"):
        figures.row([2]).save(path)
    figures.row([2]).save(path, overwrite=True)
    assert [each.name for each in tmp_path.iterdir()] == ["a.pdf"]


@pytest.mark.parametrize("count", [5, 8])
@pytest.mark.usefixtures("no_matplotlib")
def test_many_series_differ_and_their_key_fits(count):
    label = "cost in $ (at 5% per $)"
    picture = figures.lines(["$a_$", "b"], {f"{label} {i}": [i, i] for i in range(count)}, label, label, "d")
    assert len({(line.colour, line.marker) for line in picture.chart.panels[0].marks}) == count
    (figure := picture.figure()).canvas.draw()
    assert all(figure.bbox.contains(*corner) for corner in figure.axes[0].get_legend().get_window_extent().corners())


@pytest.mark.usefixtures("no_matplotlib")
def test_series_are_joined_as_asked():
    def marks(joined):
        return figures.lines([1, 2], {"a": [1, 2], "b": [2, 3]}, "x", "y", "d", joined=joined).chart.panels[0].marks

    assert [line.width for line in marks(False)] == [0, 0]
    assert [(line.width, line.marker) for line in marks(["b"])] == [(0, "circle"), (2, "")]


def test_a_figure_that_is_not_there_is_named():
    with pytest.raises(AttributeError, match="Do you mean cycle_diagram"):
        figures.cycles(10)
