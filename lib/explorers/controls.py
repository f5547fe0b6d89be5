"""Controls for an Explorer wired by hand. A starting value out of range is an error, never clamped in silence."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets

from lib.integers import whole

Widget = Any
_LABEL = {"description_width": "initial"}
_GAP = "2px 14px 2px 2px"


def slider(label: str, value: int, low: int, high: int, step: int = 1) -> Widget:
    value = whole(value, f"the setting “{label}”", low, high)
    if (value - low) % step:
        raise ValueError(f"The setting “{label}” goes up in steps of {step} from {low}, and misses {value}.")
    layout = {"width": "22em", "margin": _GAP}
    return ipywidgets.IntSlider(value, low, high, step, description=label, style=_LABEL, layout=layout)


def open_slider(label: str, value: int, low: int, high: int, most: int) -> tuple[Widget, Widget]:
    """A slider to `high`, and a box for typing numbers up to `most`, which stretch the slider."""
    value = whole(value, f"the setting “{label}”", low, most)
    bar = slider(label, value, low, max(high, value))
    bar.readout = False
    box = ipywidgets.BoundedIntText(
        value, low, most, tooltip=f"Type up to {most:,}", layout={"width": "9em", "margin": _GAP}
    )

    def typed(_: object) -> None:
        if box.value != bar.value:
            typed_value = box.value
            bar.max = max(bar.max, typed_value)  # widen, move, narrow: a browser clamps a value outside the range
            bar.value = typed_value
            bar.max = max(high, typed_value)

    box.observe(typed, "value")
    bar.observe(lambda _: setattr(box, "value", bar.value), "value")
    return bar, box


def choice(label: str, value: object, options: Sequence[object]) -> Widget:
    if value not in options:
        raise ValueError(f"The setting “{label}” must be one of {', '.join(map(repr, options))}, not {value!r}.")
    layout = {"width": "max-content", "margin": _GAP}
    return ipywidgets.Dropdown(options=options, value=value, description=label, style=_LABEL, layout=layout)


def text_box(label: str, value: str, hint: str = "", as_typed: bool = False) -> Widget:
    """Reports its text on Enter, or at every key if `as_typed`."""
    if not isinstance(value, str):
        raise TypeError(f"The setting “{label}” takes text in quotes, not {type(value).__name__}.")
    layout = {"width": "30em", "margin": _GAP}
    return ipywidgets.Text(
        value, description=label, placeholder=hint, continuous_update=as_typed, style=_LABEL, layout=layout
    )


def counter(name: str, value: int) -> Widget:
    """A number that buttons change, and that is not on view."""
    return ipywidgets.IntText(whole(value, name))


def button(label: str, action: Callable[[], object], width: str = "auto") -> Widget:
    widget = ipywidgets.Button(description=label, layout={"width": width, "min_width": "2.6em"})
    widget.on_click(lambda _: action())
    return widget


def player(steps: Widget, milliseconds: int = 1000) -> Widget:
    """Play and stop buttons that drive a slider."""
    play = ipywidgets.Play(steps.value, steps.min, steps.max, interval=milliseconds, show_repeat=False)
    ipywidgets.dlink((steps, "max"), (play, "max"))
    ipywidgets.jslink((steps, "value"), (play, "value"))
    return play
