"""Paint a Chart with matplotlib. It does without pyplot, so that no figure is ever left open."""

import re
from functools import lru_cache
from io import BytesIO, StringIO
from typing import Any

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.text import Text
from matplotlib.ticker import NullLocator
from matplotlib.transforms import Affine2D, Transform

from lessonkit.drawing.chart import Area, Axis, Bars, Chart, Line, Mark, Panel, Words
from lessonkit.drawing.style import FAINT, FONT, INK, PAPER

DPI = 72  # so that matplotlib's points are the chart's pixels
DENSITY = 2  # a PNG has this many dots to a pixel, to be sharp on a high-density screen
MARKERS = {"": "", "circle": "o", "ring": "o", "square": "s", "triangle": "^", "diamond": "D", "wedge": "v"}
HATCHES = {"": "", "stripes": "//", "dots": ".."}
NO_METADATA: Any = dict.fromkeys(("Date", "Creator", "Format", "Type"))
SVG_SETTINGS: Any = {"svg.fonttype": "none", "svg.hashsalt": "cardmaths"}  # words stay text, and ids stay the same


class _FlatRenderer(RendererSVG):
    """It leaves out the hundreds of named groups, which a browser would have to read at every move."""

    def open_group(self, s: str, gid: str | None = None) -> None:
        pass

    def close_group(self, s: str) -> None:
        pass


def _renderer(figure: Figure, file: StringIO) -> Any:
    return _FlatRenderer(figure.bbox.width, figure.bbox.height, file, metadata=NO_METADATA)  # type: ignore[no-untyped-call]


@lru_cache(maxsize=4)
def paint_png(chart: Chart) -> bytes:
    file = BytesIO()
    _figure(chart).savefig(file, format="png", dpi=DPI * DENSITY, metadata={"Software": None})
    return file.getvalue()


def paint_svg(chart: Chart) -> bytes:
    """The same picture as paint_png, but quick under a slider: only the marks that have moved are painted afresh."""
    with rc_context(SVG_SETTINGS):
        figure, backdrop = _backdrop(chart.backdrop())
        layers = [_layer(mark, figure, None) for mark in chart.moving]
        for panel, axes in zip(chart.panels, figure.axes):
            layers += [_layer(mark, figure, axes) for mark in panel.moving]
    return backdrop.replace("</svg>", f"{''.join(layers)}</svg>").encode()


@lru_cache(maxsize=16)
def _backdrop(chart: Chart) -> tuple[Figure, str]:
    figure, file = _figure(chart), StringIO()
    renderer = _renderer(figure, file)
    figure.draw(renderer)
    renderer.finalize()
    return figure, _tidied(file.getvalue())


@lru_cache(maxsize=64)
def _layer(mark: Mark, figure: Figure, axes: Axes | None) -> str:
    """One mark, as SVG elements to lay over the backdrop."""
    artist, file = _artist(mark, figure, axes), StringIO()
    artist.set_figure(figure)
    renderer = _renderer(figure, file)
    if isinstance(artist, Text):  # Text.draw would first measure the words, which a browser does for itself
        pen = renderer.new_gc()
        pen.set_foreground(artist.get_color())
        x, y = artist.get_transform().transform(artist.get_position())
        renderer.draw_text(pen, x, renderer.height - y, artist.get_text(), artist.get_fontproperties(), 0, mtext=artist)
    else:
        artist.draw(renderer)
    renderer.finalize()
    _, after_heading = file.getvalue().split("</defs>", 1)
    return _tidied(after_heading.removesuffix("</svg>\n"))


def _tidied(svg: str) -> str:
    """Less for a browser to read, and a second font for a computer that lacks matplotlib's."""
    svg = re.sub(r' d="[^"]*"', lambda path: re.sub(r"(\.\d)\d+", r"\1", path[0]), svg)  # tenths of a pixel will do
    svg = re.sub(r"\s+", " ", svg)
    return re.sub(r"'DejaVu Sans'[^;\"]*", FONT, svg)


def _figure(chart: Chart) -> Figure:
    figure = Figure((chart.width / DPI, chart.height / DPI), DPI, facecolor=PAPER)
    for panel in chart.panels:
        _add_panel(figure, chart, panel)
    for order, mark in enumerate((*chart.marks, *chart.moving)):
        figure.add_artist(_artist(mark, figure, None)).set_zorder(order + 1)
    return figure


def _page(figure: Figure) -> Transform:
    """From pixels, counted down from the top, to matplotlib's own coordinates."""
    width, height = figure.get_size_inches() * DPI
    return Affine2D().scale(1 / width, -1 / height).translate(0, 1) + figure.transFigure


def _add_panel(figure: Figure, chart: Chart, panel: Panel) -> None:
    left, top, width, height = panel.box
    bottom = chart.height - top - height
    box = (left / chart.width, bottom / chart.height, width / chart.width, height / chart.height)
    axes = figure.add_axes(box, facecolor="none")
    axes.set(xscale="log" if panel.x.log else "linear", yscale="log" if panel.y.log else "linear")
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_axisbelow(True)
    for order, mark in enumerate(panel.marks, 1):
        _add_mark(figure, axes, mark, order)
    if any(isinstance(mark, Line | Bars) and mark.name for mark in panel.marks):  # no moving mark is in the key
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=4, frameon=False, fontsize=16, labelcolor=INK)
    for order, mark in enumerate(panel.moving, len(panel.marks) + 1):
        _add_mark(figure, axes, mark, order)
    axes.autoscale_view()
    _set_axis(axes, "x", panel.x)
    _set_axis(axes, "y", panel.y)


def _add_mark(figure: Figure, axes: Axes, mark: Mark, order: int) -> None:
    if isinstance(mark, Bars):
        style: dict[str, Any] = {"color": mark.colour, "hatch": HATCHES[mark.pattern], "edgecolor": PAPER}
        axes.bar(mark.xs, mark.heights, mark.width, label=mark.name, zorder=order, **style)
        return
    artist = _artist(mark, figure, axes)
    artist.set_zorder(order)
    if isinstance(artist, Line2D):
        axes.add_line(artist)  # unlike add_artist, this widens the axes to fit
    else:
        axes.add_artist(artist)


def _set_axis(axes: Axes, name: str, axis: Axis) -> None:
    drawn = axes.xaxis if name == "x" else axes.yaxis
    drawn.set_label_text(axis.label, fontsize=16, color=INK)
    drawn.set_tick_params(labelsize=15, colors=INK)
    if axis.ticks:
        drawn.set_ticks(axis.ticks, labels=axis.tick_labels or None)
        drawn.set_minor_locator(NullLocator())
        drawn.set_tick_params(length=0, pad=6)
    if axis.limits:
        axes.set(**{f"{name}lim": axis.limits})
    if axis.grid:
        drawn.grid(color=FAINT, linewidth=1)


def _artist(mark: Mark, figure: Figure, within: Axes | None) -> Artist:
    """A mark on the page, or `within` axes, which cut off lines and areas but not words or a lone marker."""
    artist: Artist
    if isinstance(mark, Words):
        font = FontProperties(family=["DejaVu Sans"], size=mark.size, weight="bold" if mark.bold else "normal")
        style: dict[str, Any] = {"color": mark.colour, "fontproperties": font, "horizontalalignment": mark.align}
        artist = Text(mark.x, mark.y, mark.text, parse_math=False, **style)
    elif isinstance(mark, Area):
        artist = Polygon(list(zip(mark.xs, mark.ys)), facecolor=mark.colour, linewidth=0)
    elif isinstance(mark, Line):
        artist = _line(mark)
    else:
        raise TypeError("Bars belong among a panel's fixed marks.")
    artist.set_transform(within.transData if within else _page(figure))
    if within is None or isinstance(mark, Words) or len(mark.xs) == 1:
        artist.set_clip_on(False)
    else:
        artist.set_clip_box(within.bbox)
    return artist


def _line(line: Line) -> Line2D:
    hollow = line.marker == "ring"
    dashes: Any = line.dashes if line.width else "none"
    return Line2D(
        line.xs,
        line.ys,
        color=line.colour,
        linewidth=line.width,
        linestyle=dashes,
        marker=MARKERS[line.marker],
        markersize=line.marker_size,
        markerfacecolor="none" if hollow else line.colour,
        markeredgewidth=line.marker_size / 7 if hollow else 0,
        label=line.name,
    )
