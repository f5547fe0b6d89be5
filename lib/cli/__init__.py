"""The command lives in the `cardmaths` package. This path to it keeps working."""

from cardmaths import main

__all__ = ["main"]
