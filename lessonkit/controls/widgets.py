"""Any model, behind ipywidgets. The widgets decide nothing: they report events, and are told what to show."""

import json
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from html import escape
from typing import Any

import ipywidgets

from lessonkit.controls import parts
from lessonkit.controls.explorer import Explorer, Widget
from lessonkit.controls.model import Model, nearest
from lessonkit.controls.parts import Changed, Control, Event, Pressed
from lessonkit.controls.turns import Turns
from lessonkit.drawing.charts import as_png
from lessonkit.drawing.picture import Picture

Show = Callable[[Any], None]


class ModelExplorer(Explorer):
    def __init__(self, model: Model) -> None:
        self.model, self._showing = model, False
        self._widgets: dict[str, Widget] = {}
        self._shows: dict[str, Show] = {}
        self._layout = ipywidgets.Layout()  # one for all, since the style sheet does the laying out
        self._turns = Turns(self._take, self._ask_for_receipt)
        view = model.view()
        built = [[(control, self._build(control)) for control in row] for row in view.rows]
        rows = [[widget for control, widget in row if not isinstance(control, parts.Unseen)] for row in built]
        self._assemble(model.name, {name: self._widgets[name] for name in model.arguments()}, rows)
        self._listen_for_order()
        self._present(view)

    @property
    def picture(self) -> Picture:
        return as_png(self._picture_to_save())

    @property
    def call(self) -> str:
        return self._view.call

    # From the widgets to the model.

    def _report(self, event: Event) -> None:
        if self._showing:
            return
        event = event._replace(time=time.time())
        if isinstance(event, Pressed):
            self._turns.heard(event)
        else:
            self._take(event)
            if not self._busy:
                self._update_stills()  # the reader's code set it, and its cell may be the last to run

    def _take(self, event: Event) -> None:
        self.model = self.model.after(event)
        self._moved(event.name)

    def _listen(self, widget: Widget, name: str) -> None:
        """Report the widget's value, whether the browser or the reader's code sets it."""
        widget.observe(lambda change: self._report(Changed(name, change.new)), "value")
        widget.set_state = partial(self._hear, widget, name)

    def _hear(self, widget: Widget, name: str, state: dict[str, Any]) -> None:
        """Take in a browser's message. The model gets what was asked, even if a slider's range has shrunk."""
        asked = state.get("value")
        if isinstance(widget, ipywidgets.IntSlider) and asked is not None:
            state = {**state, "value": nearest(asked, widget.min, widget.max)}
        with self._quietly():
            type(widget).set_state(widget, state)
        self._turns.heard(Changed(name, widget.value if asked is None else asked, time.time()))

    def _listen_for_order(self) -> None:
        # The browser copies one number to the other, and so reports back when it has sent all that came before.
        self._request, receipt = ipywidgets.IntText(layout=self._layout), ipywidgets.IntText(layout=self._layout)
        self._link = ipywidgets.jsdlink((self._request, "value"), (receipt, "value"))
        receipt.observe(lambda _: self._turns.heard_receipt(), "value")
        # keys.js writes here whether each number's slider or its box was used last.
        used_last = ipywidgets.Textarea(layout=self._layout).add_class("cm-unseen").add_class("cm-used-last")
        used_last.observe(lambda change: self._turns.used_last.update(json.loads(change.new)), "value")
        self.widget.children += (used_last,)

    def _ask_for_receipt(self) -> None:
        self._request.value += 1

    def _paused(self) -> None:
        super()._paused()
        self._turns.catch_up()

    # From the model to the widgets.

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        self._showing = True
        try:
            yield
        finally:
            self._showing = False

    def _redraw(self, moved: str) -> None:
        self._present(self.model.view())
        self._wait_for_a_pause()

    def _present(self, view: parts.View) -> None:
        self._view = view
        if view.picture:
            self._drawn = self.model
            self._show(view.picture)
        else:
            self.view.add_class("cm-stale")
        self.complain(view.mistake)
        with self._quietly():
            for control in (control for row in view.rows for control in row):
                self._shows[control.name](control)

    def _picture_to_save(self) -> Picture:
        return self._drawn.fitted().picture()

    # Each of these builds the widgets for one kind of control, and gives them with the function that updates them.

    def _build(self, control: Control) -> Widget:
        builders: dict[type, Callable[[Any], tuple[Widget, Show]]] = {
            parts.Number: self._number,
            parts.Choice: self._choice,
            parts.Text: self._text,
            parts.Unseen: self._unseen,
            parts.Button: self._button,
            parts.Keys: self._keys,
            parts.Note: self._note,
            parts.Download: self._download,
        }
        widget, self._shows[control.name] = builders[type(control)](control)
        self._widgets.setdefault(control.name, widget)
        return widget

    def _number(self, number: parts.Number) -> tuple[Widget, Show]:
        ends = number.low, number.track_end
        slider = ipywidgets.IntSlider(
            number.value, *ends, number.step, description=number.label, readout=False, layout=self._layout
        )
        # A text box, because a number box would read 1e3 as 1, and change what is out of range without a word.
        box = ipywidgets.Text(number.text, continuous_update=False, tooltip=number.label, layout=self._layout)
        self._listen(slider, number.name)
        self._listen(box, number.name)
        self._widgets[number.name] = slider
        group = ipywidgets.HBox([slider, box], layout=self._layout).add_class("cm-number")
        group.add_class(f"cm-set-{number.name}")
        if number.play:
            group.children += (self._player(slider, number),)

        def show(number: parts.Number) -> None:
            _move_slider(slider, number.value, number.low, number.track_end)
            box.value = number.text
            if number.high > 9999:
                group.add_class("cm-long")
            else:
                group.remove_class("cm-long")
            slider.disabled = box.disabled = not number.enabled

        return group, show

    def _player(self, slider: Widget, number: parts.Number) -> Widget:
        """Only a clock: each tick moves the slider on, and the stop button sets the count back to 0."""
        play = ipywidgets.Play(1, 0, 10**9, interval=number.play, show_repeat=False, layout=self._layout)

        def tick(count: int) -> None:
            starting_again = count == 0 or slider.value == slider.max
            self._report(Changed(number.name, slider.min if starting_again else slider.value + slider.step))
            if slider.value == slider.max:
                play.playing = False

        play.observe(lambda change: tick(change.new), "value")
        return play

    def _choice(self, choice: parts.Choice) -> tuple[Widget, Show]:
        menu = ipywidgets.Dropdown(
            options=choice.options, value=choice.value, description=choice.label, layout=self._layout
        )
        self._listen(menu, choice.name)

        def show(choice: parts.Choice) -> None:
            if menu.options != choice.options:
                menu.options = choice.options
            menu.value, menu.disabled = choice.value, not choice.enabled

        return menu, show

    def _text(self, text: parts.Text) -> tuple[Widget, Show]:
        box = ipywidgets.Text(
            text.value, description=text.label, placeholder=text.hint, continuous_update=False, layout=self._layout
        )
        self._listen(box, text.name)
        if text.enter:  # a text box's only message is Enter
            box.on_msg(lambda *_: self._turns.heard_enter(text.name, Pressed(text.enter, time=time.time())))
        return box.add_class("cm-words"), lambda text: setattr(box, "value", text.value)

    def _unseen(self, unseen: parts.Unseen) -> tuple[Widget, Show]:
        """A copy of the setting, so that code can read and set it through `controls`."""
        kinds = {bool: ipywidgets.Checkbox, int: ipywidgets.IntText, str: ipywidgets.Text}
        copy = kinds[type(unseen.value)](value=unseen.value, layout=self._layout)
        self._listen(copy, unseen.name)
        return copy, lambda unseen: setattr(copy, "value", unseen.value)

    def _button(self, button: parts.Button) -> tuple[Widget, Show]:
        widget = ipywidgets.Button(description=button.label, layout=self._layout)
        widget.on_click(lambda _: self._report(Pressed(button.name)))
        widget.add_class(f"cm-press-{button.name}")
        return widget, lambda button: setattr(widget, "description", button.label)

    def _keys(self, keys: parts.Keys) -> tuple[Widget, Show]:
        pad = ipywidgets.Box(layout=self._layout).add_class("cm-keys").add_class(f"cm-keys-{keys.name}")
        spare: list[Widget] = []
        style = ipywidgets.ButtonStyle()

        def new_key() -> Widget:
            key = ipywidgets.Button(layout=self._layout, style=style).add_class("cm-card")
            key.on_click(lambda _: self._report(Pressed(keys.name, key.description)))
            return key

        def show(keys: parts.Keys) -> None:
            spare.extend(new_key() for _ in range(len(keys.labels) - len(spare)))
            for key, label in zip(spare, keys.labels):
                with key.hold_sync():
                    key.description = label
                    key.button_style, key.icon = ("primary", "check") if label in keys.chosen else ("", "")
            pad.children = spare[: len(keys.labels)]

        return pad, show

    def _note(self, _: parts.Note) -> tuple[Widget, Show]:
        label = ipywidgets.Label(layout=self._layout).add_class("cm-note")
        return label, lambda note: setattr(label, "value", note.text)

    def _download(self, _: parts.Download) -> tuple[Widget, Show]:
        link = ipywidgets.HTML(layout=self._layout)

        def show(download: parts.Download) -> None:
            name, data = escape(download.filename), b64encode(download.csv.encode()).decode()
            link.value = name and f'<a download="{name}" href="data:text/csv;base64,{data}">Save {name}</a>'

        return link, show


def _move_slider(slider: Widget, value: int, low: int, high: int) -> None:
    """Widen, move, narrow. A browser that meets a value outside the range clamps it, and reports that as a move."""
    slider.min, slider.max = min(slider.min, low), max(slider.max, high)
    narrowing = (slider.min, slider.max) != (low, high)
    if narrowing and slider.value == value:
        slider.send_state("value")  # the reader may have dragged it elsewhere, in a message still on its way
    slider.value = value
    slider.min, slider.max = low, high
