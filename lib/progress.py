"""A progress bar for long runs."""

from typing import Any


def progress_bar(hands: int) -> Any:
    """It appears after two seconds, and leaves no trace in a saved notebook."""
    from tqdm import tqdm  # here, so that importing the mathematics stays light

    return tqdm(total=hands, unit=" hands", unit_scale=hands >= 10**6, delay=2, leave=False)
