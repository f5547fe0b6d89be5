"""An explorer in a notebook: controls above a picture, and a still of it for the saved file."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets
from IPython.display import DisplayHandle, display

from lessonkit.drawing.picture import Picture

Widget = Any
CSS, SCRIPT = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("explorer.css", "keys.js"))
# The link borrows the picture already on the page, so that each move sends it only once.
SAVE = (
    """<a href="#" download="{name}" onclick="this.href = this.parentNode.querySelector('img').src">Save picture</a>"""
)
WAKE = "This is a still. To wake the controls, choose Run ▸ Run All Cells; the call above reopens this view."
PAUSE = 0.25  # seconds with no move, after which the still is brought up to date


class Explorer:
    """Controls wired by hand: `draw` takes each control's value under the control's name.

    `adjust` runs before each drawing, with the name of the control that moved, to keep the others in range.
    `rows` lays the widgets out; by default the controls share one row. `live` adds arguments that a still lacks.
    The course's own explorers are built from models instead, in widgets.py.
    """

    def __init__(
        self,
        name: str,
        draw: Callable[..., Picture],
        controls: Mapping[str, Widget],
        adjust: Callable[[str], None] = lambda moved: None,
        rows: Sequence[Sequence[Widget]] = (),
        live: Mapping[str, Any] | None = None,
    ) -> None:
        self._draw, self._adjust, self._live = draw, adjust, live or {}
        self._assemble(name, controls, rows or [list(controls.values())])
        adjust("")
        self._show(draw(**self.values))
        for key, control in controls.items():
            control.observe(lambda _, key=key: self._moved(key), "value")

    def _assemble(self, name: str, controls: Mapping[str, Widget], rows: Sequence[Sequence[Widget]]) -> None:
        self.name, self.controls, self._busy = name, controls, False
        self.view, self.mistake = ipywidgets.HTML(), ipywidgets.HTML()
        self._stills: list[DisplayHandle] = []
        self._timer: asyncio.TimerHandle | None = None
        # A script element would not run here, but a handler does.
        style = ipywidgets.HTML(f'<style onload="{escape(SCRIPT)}">{CSS.replace("NAME", name)}</style>')
        boxes = [ipywidgets.HBox(list(row)).add_class("cm-row") for row in rows]
        self.widget = ipywidgets.VBox([style.add_class("cm-unseen"), *boxes, self.mistake, self.view])
        self.widget.add_class("cm-explorer").add_class(f"cm-{name}")

    @property
    def picture(self) -> Picture:
        return self._picture

    @property
    def values(self) -> dict[str, Any]:
        return {key: control.value for key, control in self.controls.items()}

    @property
    def call(self) -> str:
        """The code that opens this view again."""
        return f"explorers.{self.name}({', '.join(f'{key}={value!r}' for key, value in self.values.items())})"

    def complain(self, error: ValueError | str) -> None:
        """Show a typing mistake in place, as text."""
        self.mistake.value = f'<p class="cm-mistake" role="alert">{escape(str(error))}</p>' if error else ""

    @contextmanager
    def together(self, moved: str = "") -> Iterator[None]:
        """Set several controls, and draw once at the end."""
        self._busy = True
        try:
            yield
        finally:
            self._busy = False
        self._redraw(moved)
        self._update_stills()

    def _moved(self, key: str) -> None:
        if not self._busy:
            self._redraw(key)

    def _redraw(self, moved: str) -> None:
        self._busy = True
        try:
            self._adjust(moved)
        finally:
            self._busy = False
        try:
            self._show(self._draw(**self.values, **self._live))
            self.complain("")
        except ValueError as error:
            if not any(isinstance(control, ipywidgets.Text) for control in self.controls.values()):
                raise  # nothing was typed, so the fault is ours
            self.complain(error)
            self.view.add_class("cm-stale")
        self._wait_for_a_pause()

    def _show(self, picture: Picture) -> None:
        self._picture, self._call = picture, self.call
        save = SAVE.format(name=f"{self.name}.{picture.format}")
        with self.view.hold_sync():
            self.view.value = f"{picture.html(captioned=True)}<code>{escape(self._call)}</code>{save}"
            self.view.remove_class("cm-stale")

    def _wait_for_a_pause(self) -> None:
        if self._timer:
            self._timer.cancel()
        with suppress(RuntimeError):  # outside a kernel there is no clock, and no still to update
            self._timer = asyncio.get_running_loop().call_later(PAUSE, self._paused)

    def _paused(self) -> None:
        self._update_stills()

    def _update_stills(self) -> None:
        for still in self._stills:
            still.update(self._still(self._picture_to_save()), raw=True)

    def _picture_to_save(self) -> Picture:
        return self._picture

    def _still(self, picture: Picture) -> dict[str, str]:
        lines = f'<p class="cm-wake"><code>{escape(self._call)}</code><br><small>{WAKE}</small></p>'
        html = f'<div class="cm-still cm-still-{escape(self.name)}">{picture.html(captioned=True)}{lines}</div>'
        return {**picture._repr_mimebundle_(), "text/html": html, "text/plain": picture.description}

    def __repr__(self) -> str:
        return self._picture.description

    def _ipython_display_(self) -> None:
        """Two outputs: the widget, and a still that follows it, out of sight while the widget is on the page."""
        live = self.widget._repr_mimebundle_()
        del live["text/plain"]
        display(live, raw=True, metadata={"cardmaths": "live"})
        self._stills.append(display(self._still(self.picture), raw=True, display_id=True))

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """Both in one, for a caller that takes a single output."""
        return {**self.widget._repr_mimebundle_(), **self._still(self.picture)}
