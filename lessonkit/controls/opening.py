"""From a model, or a reader's function and widgets, to something that a lesson can call.

ipywidgets is loaded only when an explorer is opened, so that a web page can have the models without it.
"""

from collections.abc import Callable
from inspect import signature
from typing import TYPE_CHECKING, Any, ParamSpec

from lessonkit.controls.model import Model
from lessonkit.controls.parts import Number
from lessonkit.controls.settings import checked

if TYPE_CHECKING:
    from lessonkit.controls.explorer import Explorer

Arguments = ParamSpec("Arguments")
MODELS: dict[str, type[Model]] = {}  # each that has been given an opener, by name


def opener(kind: Callable[Arguments, Model]) -> Callable[Arguments, "Explorer"]:
    """A function with the model's arguments, which knows those that were given from those left to their defaults."""
    model: Any = kind
    MODELS[model.name] = model
    parameters = [each for each in signature(model).parameters.values() if each.name in model().arguments()]
    call = signature(model).replace(parameters=parameters, return_annotation="Explorer")

    def open_explorer(*args: Arguments.args, **kwargs: Arguments.kwargs) -> "Explorer":
        from lessonkit.controls.explorer import Explorer

        return Explorer(model.opened(**call.bind(*args, **kwargs).arguments))

    open_explorer.__name__ = open_explorer.__qualname__ = model.name
    open_explorer.__doc__, open_explorer.__module__ = model.__doc__, model.__module__
    open_explorer.__signature__ = call  # type: ignore[attr-defined]
    return open_explorer


def slider(label: str, value: int, low: int, high: int, step: int = 1) -> Any:
    """An IntSlider. A starting value out of range is an error, where ipywidgets would change it in silence."""
    from ipywidgets import IntSlider

    return IntSlider(checked(Number(label, low, high, step), value, low), low, high, step, description=label)
