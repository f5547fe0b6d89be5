"""Pictures with controls. Each function's arguments set the opening view.

Behind each is a model in plain Python (see model.py). ipywidgets is loaded only when an explorer is opened.
"""

from typing import TYPE_CHECKING, Any

from lessonkit.controls.model import Model
from lib.explorers.practice import Partner, Trainer, partner, trainer
from lib.explorers.shuffles import (
    CycleLeader,
    Cycles,
    DivideAndConquer,
    Fairness,
    Riffles,
    Shuffling,
    Steering,
    TwentySeven,
    cycle_leader,
    cycles,
    divide_and_conquer,
    fairness,
    riffles,
    shuffling,
    steering,
    twenty_seven,
)
from lib.explorers.sizes import AnyTrick, Frontier
from lib.explorers.trick import ChicoAndDico, OpeningTrick, any_trick, chico_dico, frontier, opening_trick

if TYPE_CHECKING:
    from lessonkit.controls.explorer import Explorer

__all__ = [
    "Explorer",
    "any_trick",
    "chico_dico",
    "cycle_leader",
    "cycles",
    "divide_and_conquer",
    "fairness",
    "frontier",
    "opening_trick",
    "partner",
    "riffles",
    "shuffling",
    "steering",
    "trainer",
    "twenty_seven",
]

_ON_SHUFFLES = (Shuffling, DivideAndConquer, CycleLeader, Cycles, Steering, Fairness, Riffles, TwentySeven)
_ON_THE_TRICK = (OpeningTrick, Frontier, ChicoAndDico, AnyTrick, Trainer, Partner)
MODELS: dict[str, type[Model]] = {model.name: model for model in (*_ON_SHUFFLES, *_ON_THE_TRICK)}


def __getattr__(name: str) -> Any:
    if name == "Explorer":
        from lessonkit.controls.explorer import Explorer

        return Explorer
    raise AttributeError(f"There is no explorer called {name!r}. They are: {', '.join(sorted(MODELS))}.")
