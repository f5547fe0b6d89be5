"""Jupyter configurations name the save hook by this path."""

from cardmaths.saving import before_save

__all__ = ["before_save"]
