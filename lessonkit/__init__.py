"""Machinery that would serve any course: drawing, controls and marking. It knows nothing of the subject."""
