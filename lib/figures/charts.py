"""From a chart to a Picture, and the two everyday charts: lines and bars."""

from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import Any, SupportsFloat

from lib.figures.canvas import BLUE, GREEN, GREY, ORANGE, PURPLE
from lib.figures.chart import Axis, Bars, Box, Chart, Line, Mark, Panel
from lib.figures.picture import Picture

COLOURS = (BLUE, ORANGE, GREEN, PURPLE, GREY)
MARKERS = ("circle", "square", "triangle", "diamond", "wedge")
PATTERNS = ("", "stripes", "dots")


def painted(chart: Chart, description: str, format: str = "png", caption: str = "") -> Picture:
    from lib.figures.painter import paint_png, paint_svg  # matplotlib is slow to load, and half the lessons need none

    if format not in ("png", "svg"):
        raise ValueError(f'The format of a chart must be "png" or "svg", not {format!r}.')
    image = paint_png(chart) if format == "png" else paint_svg(chart)
    return Picture(image, format, description, chart.width, caption, chart)


def as_png(picture: Picture) -> Picture:
    """A chart as PNG. Any other picture comes back as it is."""
    if picture.chart is None or picture.format == "png":
        return picture
    return painted(picture.chart, picture.description, "png", picture.caption)


def _one_panel(x: Axis, y: Axis, marks: Iterable[Mark]) -> Chart:
    return Chart(800, 380, (Panel(Box(left=92, top=42, width=688, height=281), x, y, tuple(marks)),))


def lines(
    xs: Iterable[float],
    series: Mapping[str, Iterable[SupportsFloat]],
    x: str,
    y: str,
    description: str,
    log: str = "",
    joined: bool = True,
) -> Picture:
    """Named series against the same xs. `log` names the axes to make logarithmic: "x", "y" or "xy"."""
    across = tuple(map(float, xs))
    width, size = 2 if joined else 0, 9 if len(across) < 40 else 6
    curves = [
        Line(across, tuple(map(float, ys)), colour, width, marker=marker, marker_size=size, name=name)
        for (name, ys), colour, marker in zip(series.items(), cycle(COLOURS), cycle(MARKERS))
    ]
    if len(curves) == 2:  # two curves may lie on top of one another
        curves[1] = curves[1]._replace(width=2, dashes="dotted", marker="ring", marker_size=15)
    return painted(_one_panel(Axis(x, log="x" in log), Axis(y, log="y" in log), curves), description)


def bars(series: Mapping[str, Mapping[Any, SupportsFloat]], x: str, y: str, description: str) -> Picture:
    """Named series of {label: height}, side by side."""
    labels = sorted({label for heights in series.values() for label in heights})
    group_width = 0.8
    width, marks = group_width / len(series), []
    for i, ((name, heights), colour, pattern) in enumerate(zip(series.items(), cycle(COLOURS), cycle(PATTERNS))):
        offset = (i + 0.5) * width - group_width / 2
        places = tuple(place + offset for place in range(len(labels)))
        marks.append(
            Bars(places, tuple(float(heights.get(label, 0)) for label in labels), width, colour, pattern, name)
        )
    across = Axis(x, ticks=tuple(range(len(labels))), tick_labels=tuple(map(str, labels)), grid=False)
    return painted(_one_panel(across, Axis(y), marks), description)
