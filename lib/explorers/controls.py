"""For an explorer of your own; see the end of the playground."""

from lessonkit.controls.opening import slider

__all__ = ["slider"]
