"""From a model to the function that a lesson calls."""

from collections.abc import Callable
from inspect import signature
from typing import TYPE_CHECKING, Any, ParamSpec

from lessonkit.controls.model import Model

if TYPE_CHECKING:
    from lessonkit.controls.explorer import Explorer

Arguments = ParamSpec("Arguments")


def opener(kind: Callable[Arguments, Model]) -> Callable[Arguments, "Explorer"]:
    """A function with the model's arguments, which knows those that were given from those left to their defaults."""
    model: Any = kind
    arguments = model().arguments()
    parameters = [each for each in signature(model).parameters.values() if each.name in arguments]
    call = signature(model).replace(parameters=parameters, return_annotation="Explorer")

    def open_explorer(*args: Arguments.args, **kwargs: Arguments.kwargs) -> "Explorer":
        from lessonkit.controls.widgets import ModelExplorer

        return ModelExplorer(model.opened(**call.bind(*args, **kwargs).arguments))

    open_explorer.__name__ = open_explorer.__qualname__ = model.name
    open_explorer.__doc__, open_explorer.__module__ = model.__doc__, model.__module__
    open_explorer.__signature__ = call  # type: ignore[attr-defined]
    return open_explorer
