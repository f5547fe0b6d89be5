"""Controls for an Explorer wired by hand. A starting value out of range is an error, never clamped in silence."""

from typing import Any

import ipywidgets

from lessonkit.checks import whole

Widget = Any
_LABEL = {"description_width": "initial"}
_GAP = "2px 14px 2px 2px"


def slider(label: str, value: int, low: int, high: int, step: int = 1) -> Widget:
    value = whole(value, f"the setting “{label}”", low, high)
    if (value - low) % step:
        raise ValueError(f"The setting “{label}” goes up in steps of {step} from {low}, and misses {value}.")
    layout = {"width": "22em", "margin": _GAP}
    return ipywidgets.IntSlider(value, low, high, step, description=label, style=_LABEL, layout=layout)
