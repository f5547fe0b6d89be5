"""Marking the notebooks that come back."""
